"""Reads a turn at a real table from one line, with names as people type them."""

import re
from collections.abc import Callable

from whodunnit.deduction.case import Accusation, Answer, Entry, Note, Suggestion
from whodunnit.deduction.case_checks import check_entry, check_refuter
from whodunnit.deduction.case_file import Notebook
from whodunnit.errors import UserError
from whodunnit.i18n import _, pgettext
from whodunnit.i18n.formats import one_of
from whodunnit.i18n.matching import closest, fold, matches
from whodunnit.i18n.safe_text import excerpt
from whodunnit.wording.names import Names

_LONGEST_NAME = 8
_LONGEST_KEYWORD = 3
_MAX_WORDS = 400


def _keywords() -> dict[str, list[str]]:
    listed = {
        "me": pgettext("typed words", "I, me"),
        "accuses": pgettext("typed words", "accuses, accuse, accused"),
        "right": pgettext("typed words", "right, rightly, correct"),
        "has": pgettext("typed words", "has, have, holds"),
        "lacks": pgettext("typed words", "lacks, lack"),
        "not": pgettext("typed words", "not, no"),
        "nobody": pgettext("typed words", "nobody, none")
        + ","
        + pgettext("typed words", "no one, noone, all passed, all pass, everyone passed, everybody passed"),
        "envelope": pgettext("typed words", "envelope, the envelope"),
        "passes": pgettext("typed words", "pass, passes, passed"),
        "filler": pgettext(
            "typed words",
            "suggests, suggest, suggested, shows, showed, refutes, wrong, wrongly, in, with, the, and, or, "
            "by",
        ),
    }
    return {meaning: [fold(word) for word in words.split(",")] for meaning, words in listed.items()}


class Words:
    """The words of a line, taken from the left."""

    def __init__(self, line: str, notebook: Notebook, names: Names) -> None:
        self.left = [word for word in re.split(r"[\s,;:]+", line) if word][:_MAX_WORDS]
        self.case, self.names, self.keywords = notebook.case, names, _keywords()
        self.keywords["nobody"] += ["-", "0"]

    def keyword(self, meaning: str) -> bool:
        for count in range(min(len(self.left), _LONGEST_KEYWORD), 0, -1):
            if " ".join(map(fold, self.left[:count])) in self.keywords[meaning]:
                self.left = self.left[count:]
                return True
        return False

    def holder(self) -> str | None:
        """None is the envelope, which holds what nobody does."""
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
        return any(fold(word) not in self.keywords["filler"] for word in self.left)

    def _next(self) -> str:
        return excerpt(next((word for word in self.left if fold(word) not in self.keywords["filler"]), ""))

    def player(self) -> str:
        if self.case.me is not None and self.keyword("me"):
            return self.case.me
        unknown = _("No player is called “{text}”.", text=self._next())
        return self._one({player: [player] for player in self.case.players}, unknown)

    def card(self, among: tuple[str, ...] = ()) -> str:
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


def read_entries(line: str, notebook: Notebook, names: Names) -> tuple[list[Entry], bool]:
    """The line's entries, and whether it is a suggestion whose answer is still to be asked for."""
    words = Words(line, notebook, names)
    if (player := words.holder()) is None:
        if not (words.keyword("has") and (cards := words.cards())):
            raise UserError(
                _(
                    "To note that a card is in the envelope, type: nobody has {card}",
                    card=_example(notebook, names),
                )
            )
        return [Note(None, (card,), True) for card in cards], False
    if words.keyword("passes"):
        if not words.has_more():
            raise UserError(
                _(
                    "A pass needs no entry. Type the whole turn: "
                    "all who are asked before the one who shows a card have passed."
                )
            )
        return [Note(player, (card,), False) for card in words.cards()], False
    if (has := words.keyword("has")) or words.keyword("lacks"):
        holds = has and not words.keyword("not")
        if not (cards := words.cards()):
            raise UserError(_("Name a card too."))
        # "has A or B" is one of them; "has A and B" is both.
        is_choice = holds and pgettext("typed words", "or") in line.lower().split()
        return [Note(player, cards, True)] if is_choice else [
            Note(player, (card,), holds) for card in cards
        ], False
    if words.keyword("accuses"):
        accusation = Accusation(player, words.one_of_each(), words.keyword("right"))
        if words.has_more():
            raise UserError(
                _("The line goes on after the accusation, with “{text}”.", text=excerpt(words.left[0]))
            )
        return [accusation], False
    cards = words.one_of_each()
    if not words.has_more():
        return [Suggestion(player, cards, ())], True
    shown, yet_to_answer = _answers(words, cards, notebook.case.after(player), notebook.all_refute)
    return [suggestion(notebook, player, cards, shown)], bool(yet_to_answer and not shown)


def _example(notebook: Notebook, names: Names) -> str:
    return names.name(notebook.case.deck[-1][-1]).lower()


def _answers(
    words: Words, cards: tuple[str, ...], asked: tuple[str, ...], several: bool
) -> tuple[dict[str, str | None], set[str]]:
    """Each refuter, with the card if it was seen; and those who are not said to have passed."""
    shown: dict[str, str | None] = {}
    left = set(asked)
    while words.has_more():
        if words.keyword("nobody"):
            return shown, set()
        refuter = words.player()
        if words.keyword("passes"):
            left.discard(refuter)
            continue
        another = words.begins_with(words.player)
        if words.begins_with(lambda: words.card(cards)) and not (several and another):
            shown[refuter] = words.card(cards)
        else:
            shown[refuter] = words.card() if words.has_more() and not another else None
    return shown, left


def suggestion(
    notebook: Notebook, by: str, cards: tuple[str, ...], shown: dict[str, str | None]
) -> Suggestion:
    """`shown` has each refuter, with the card if it was seen."""
    case = notebook.case
    for refuter, card in shown.items():
        check_refuter(by, refuter, card)
    if notebook.all_refute:
        answers = tuple(Answer(player, player in shown, shown.get(player)) for player in case.after(by))
    elif len(shown) > 1:
        raise UserError(_("Only the first player who can, shows a card."))
    else:
        answers = case.answers_until(by, *next(iter(shown.items()), (None, None)))
    entry = Suggestion(by, cards, answers)
    check_entry(case, entry)
    return entry
