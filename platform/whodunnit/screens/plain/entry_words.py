"""The words of a typed line: keywords, players and cards, as people spell them."""

import re
from collections.abc import Callable, Iterator
from copy import copy

from whodunnit.deduction.case_file import Notebook
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language, pgettext, speaking
from whodunnit.i18n.formats import one_of
from whodunnit.i18n.languages import available_languages
from whodunnit.i18n.matching import closest, fold, matches
from whodunnit.i18n.safe_text import excerpt
from whodunnit.i18n.tags import chain
from whodunnit.wording.names import Names
from whodunnit.wording.sightings import place_spellings

_LONGEST_NAME = 8
_LONGEST_KEYWORD = 3
_MAX_WORDS = 400
SIGHTINGS = ("found", "hidden", "peeked", "asked")


def _listed() -> Iterator[tuple[str, str]]:
    yield "me", pgettext("typed words", "I, me")
    yield "accuses", pgettext("typed words", "accuses, accuse, accused")
    yield "right", pgettext("typed words", "right, rightly, correct")
    yield "has", pgettext("typed words", "has, have, holds")
    yield "has", pgettext("typed words", "had, has got")
    yield "lacks", pgettext("typed words", "lacks, lack")
    yield "lacks", pgettext("typed words", "doesn't have, does not have, don't have, didn't have, hasn't")
    yield "not", pgettext("typed words", "not, no")
    yield "not", pgettext("typed words", "neither")
    yield "nobody", pgettext("typed words", "nobody, none")
    yield (
        "nobody",
        pgettext("typed words", "no one, noone, all passed, all pass, everyone passed, everybody passed"),
    )
    yield "envelope", pgettext("typed words", "envelope, the envelope")
    yield "passes", pgettext("typed words", "pass, passes, passed")
    yield "found", pgettext("typed words", "found, find, finds")
    yield "hidden", pgettext("typed words", "hidden")
    yield "peeked", pgettext("typed words", "peeked, peek, peeks")
    yield "asked", pgettext("typed words", "asked, ask, asks")
    yield (
        "aside",
        pgettext(
            "typed words", "saw, see, sees, that, at, for, about, who, it, does, do, the card, my, are, lie"
        ),
    )
    yield "or", pgettext("typed words", "or")
    yield "and", pgettext("typed words", "and")
    yield "filler", pgettext("typed words", "a card, either, nor, is, lies")
    yield "article", pgettext("typed words", "a, an")
    yield (
        "filler",
        pgettext(
            "typed words",
            "suggests, suggest, suggested, shows, showed, refutes, wrong, wrongly, in, with, the, and, or, "
            "by",
        ),
    )


def _keywords() -> dict[str, set[str]]:
    """Also those of the languages that this one falls back on, since the examples may be in them."""
    keywords: dict[str, set[str]] = {"nobody": {"-", "0"}}
    for language in chain((current_language(),), tuple(available_languages())):
        with speaking(language):
            for meaning, words in _listed():
                keywords.setdefault(meaning, set()).update(map(fold, re.split("[,;]", words)))
    return keywords


class Words:
    """The words of a line, taken from the left."""

    def __init__(self, line: str, notebook: Notebook, names: Names) -> None:
        self.left = [word for word in re.split(r"[\s,;:]+", line) if word][:_MAX_WORDS]
        self.case, self.names, self.keywords = notebook.case, names, _keywords()
        # A player or a card may be called "An" or "A".
        cards = (name for own in self.case.deck for card in own for name in (card, names.name(card)))
        taken = set(map(fold, (*self.case.players, *cards)))
        self.keywords["filler"] -= taken
        for meaning in ("article", "aside", *SIGHTINGS):
            self.keywords[meaning] -= taken
        self._meanings = {
            meaning for meaning, own in self.keywords.items() if not own.isdisjoint(map(fold, self.left))
        }

    def has_had(self, meaning: str) -> bool:
        """Anywhere in the line."""
        return meaning in self._meanings

    def ends_with(self, meaning: str) -> bool:
        """The last word, which is then taken."""
        is_last = bool(self.left[1:]) and fold(self.left[-1]) in self.keywords[meaning]
        self.left = self.left[:-1] if is_last else self.left
        return is_last

    def cut_at(self, meaning: str) -> "Words":
        """Takes the first such word, and gives all that came before it."""
        head, at = copy(self), next(i for i, w in enumerate(self.left) if fold(w) in self.keywords[meaning])
        head.left, self.left = self.left[:at], self.left[at + 1 :]
        return head

    def drop(self, meaning: str) -> bool:
        """Takes such words wherever they are, unless they are part of a card's name."""
        names = {word for own in self.case.deck for c in own for word in fold(self.names.name(c)).split()}
        before, self.left = self.left, [w for w in self.left if fold(w) not in self.keywords[meaning] - names]
        return before != self.left

    def skip_fillers(self, *more: str) -> None:
        while any(map(self.keyword, ("filler", *more))):
            pass

    def player_further_on(self) -> str | None:
        players = {player: [player] for player in self.case.players}
        idle = self.keywords["filler"] | self.keywords["article"] | self.keywords["me"]
        words = (word for word in self.left if fold(word) not in idle)
        return next((word for word in words if matches(word, players)), None)

    def keyword(self, meaning: str) -> bool:
        for count in range(min(len(self.left), _LONGEST_KEYWORD), 0, -1):
            if " ".join(map(fold, self.left[:count])) in self.keywords[meaning]:
                self.left = self.left[count:]
                return True
        return False

    def holder(self) -> str | None:
        """None is nobody, or the envelope."""
        is_a_player = bool(self.left) and fold(self.left[0]) in map(fold, self.case.players)
        if not is_a_player and (self.keyword("nobody") or self.keyword("envelope")):
            return None
        return self.player()

    def _take(self, known: dict[str, list[str]], shortest: int = 1) -> list[str]:
        for count in range(min(len(self.left), _LONGEST_NAME), shortest - 1, -1):
            if found := matches(" ".join(self.left[:count]), known):
                if len(found) == 1:
                    del self.left[:count]
                return found
        return []

    def _one(self, known: dict[str, list[str]], unknown: str) -> str:
        # "in the hall" is a name, but "in" alone is no start of one.
        while len(found := self._take(known, 2)) != 1 and self.keyword("filler"):
            pass
        found = found or self._take(known)
        if len(found) > 1:
            choices = one_of(map(self.names.name, found))
            raise UserError(_("“{text}” could be {choices}.", text=excerpt(self.left[0]), choices=choices))
        if not found:
            # Any of the pack's languages is understood, but a hint is in the user's own.
            words = [word for key in known for word in self.names.name(key).split()]
            near = closest(self._next(), words) if self.left else None
            mend = " " + _("Did you mean “{word}”?", word=near) if near else ""
            raise UserError(unknown + mend if self.left else _("The line ends too soon."))
        return found[0]

    def has_more(self) -> bool:
        before = self.left
        self.skip_fillers()
        rest, self.left = self.left, before
        return bool(rest)

    def _next(self) -> str:
        return excerpt(next((word for word in self.left if fold(word) not in self.keywords["filler"]), ""))

    def player(self) -> str:
        if self.case.me is not None and self.keyword("me"):
            return self.case.me
        unknown = _("No player is called “{text}”.", text=self._next())
        return self._one({player: [player] for player in self.case.players}, unknown)

    def places(self) -> dict[str, list[str]]:
        """Also those that hide nothing, so that one of them is not taken for another."""
        on_the_board = self.names.edition.places if self.names.edition else ()
        return {place: place_spellings(place, self.names) for place in (*self.case.hidden, *on_the_board)}

    def place(self) -> str:
        return self._one(self.places(), _("No place is called “{text}”.", text=self._next()))

    def card(self, among: tuple[str, ...] = ()) -> str:
        if self.left[1:]:
            self.keyword("article")
        cards = among or [card for own in self.case.deck for card in own]
        unknown = _("No card is called “{text}”.", text=self._next())
        return self._one({card: self.names.spellings(card) for card in cards}, unknown)

    def cards(self) -> tuple[str, ...]:
        found = []
        while self.has_more():
            found.append(self.card())
        return tuple(dict.fromkeys(found))

    def one_of_each(self) -> tuple[str, ...]:
        named: dict[int, str] = {}
        deck = self.case.deck
        while len(named) < len(deck):
            # What is still to be named settles a start that two categories share.
            before = self.left[:]
            try:
                card = self.card(
                    tuple(c for index, own in enumerate(deck) if index not in named for c in own)
                )
            except UserError:
                self.left = before
                if not self.keyword("nobody") and not self.begins_with(self.player):
                    self.card()
                raise UserError(_("Name one card of each category.")) from None
            named[next(index for index, own in enumerate(deck) if card in own)] = card
        return tuple(named[index] for index in range(len(deck)))

    def begins_with(self, take: Callable[[], str]) -> bool:
        before = self.left[:]
        try:
            return bool(take())
        except UserError:
            return False
        finally:
            self.left = before
