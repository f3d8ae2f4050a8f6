"""Reads a line about hidden cards, a peek or an ask."""

from collections.abc import Sequence

from whodunnit.deduction.case import ANY_HAND, Case, Entry, Note, Source
from whodunnit.deduction.case_checks import check_entry
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.i18n.matching import fold, matches
from whodunnit.i18n.safe_text import excerpt
from whodunnit.screens.plain.entry_words import SIGHTINGS, Words
from whodunnit.wording.names import Names
from whodunnit.wording.sightings import in_place, only_so_many


def read_sighting(words: Words) -> list[Entry]:
    verb = next(filter(words.has_had, SIGHTINGS))
    if verb == "hidden":
        return _lies_hidden(words)
    head = words.cut_at(verb)
    if verb == "found":
        return _find(head, words)
    by = _who(head)
    note = _peek(by, words) if verb == "peeked" else _ask(by, words)
    _must_end(words)
    check_entry(words.case, note)
    return [note]


def found(case: Case, by: str, place: str, cards: Sequence[str], names: Names) -> list[Entry]:
    if len(cards) > case.hidden[place]:
        raise UserError(only_so_many(case, place, names))
    return [Note(place, (card,), True, None, Source.FOUND, by) for card in cards]


def asked(by: str, card: str, holder: str | None) -> Note:
    return Note(holder or ANY_HAND, (card,), holder is not None, None, Source.ASKED, by)


def hiding_place(words: Words, place: str | None) -> str:
    hidden = words.case.hidden
    if not hidden:
        raise UserError(_("This notebook was started without hidden cards."))
    if place not in hidden:
        somewhere = all_of(in_place(own, words.names) for own in hidden)
        raise UserError(_("Say where, too. Cards are hidden only {somewhere}.", somewhere=somewhere))
    return str(place)


def _must_end(words: Words) -> None:
    words.skip_fillers("aside", "has")
    if words.left:
        raise UserError(_("“{text}” is not understood here.", text=excerpt(words.left[0])))


def _who(head: Words) -> str:
    """The words before the verb. With none, it is you."""
    by = head.case.me if not head.left and head.case.me else head.player()
    _must_end(head)
    return by


def _place_at_the_end(words: Words) -> str | None:
    """A room may be a card too, and then its place in the line tells which is meant."""
    places, left = words.places(), words.left
    for start in range(len(left)):
        if fitting := matches(" ".join(left[start:]), places):
            if start and fold(left[start - 1]) in words.keywords["and"] | words.keywords["or"]:
                return None
            words.left = left[:start]
            hiding = [place for place in fitting if place in words.case.hidden]
            return hiding[0] if len(hiding) == 1 else None
    return None


def _cards(words: Words) -> tuple[str, ...]:
    words.drop("aside")
    if not (cards := words.cards()):
        raise UserError(_("Name a card too."))
    return cards


def _find(head: Words, words: Words) -> list[Entry]:
    """The place comes last, or first: "in the study I found", "i hallen fant jeg"."""
    words.drop("hidden")
    is_a_player = matches(" ".join(head.left), {player: [player] for player in head.case.players})
    if head.left[1:] and not is_a_player and head.begins_with(head.place):
        place = hiding_place(words, head.place())
        by = _who(head) if head.left else words.player()
    else:
        place, by = hiding_place(words, _place_at_the_end(words)), _who(head)
    if words.has_had("or") or words.drop("not"):
        raise UserError(_("Name only the cards that were found."))
    return found(words.case, by, place, _cards(words), words.names)


def _lies_hidden(words: Words) -> list[Entry]:
    words.drop("hidden")
    holds = not words.drop("not")
    place = hiding_place(words, _place_at_the_end(words))
    return held(words, place, holds, _cards(words))


def held(words: Words, holder: str, holds: bool, cards: tuple[str, ...]) -> list[Entry]:
    """With "or" it is one of the cards, and with "and" all of them."""
    if not (holds and words.has_had("or")):
        return [Note(holder, (card,), holds) for card in cards]
    if words.has_had("and") and cards[2:]:
        raise UserError(_("With both “and” and “or”, that can be read in two ways. Make it two lines."))
    return [Note(holder, cards, True)]


def _peek(by: str, words: Words) -> Note:
    """Whoever is not named is you: "Per peeked and saw the rope"."""
    me = words.case.me
    words.skip_fillers("aside")
    holder = me if me and by != me and not words.begins_with(words.player) else words.player()
    words.skip_fillers("aside", "has")
    if not words.left:
        raise UserError(_("A peek needs an entry only if you know the card. Name it too."))
    return Note(holder, (words.card(),), True, None, Source.PEEKED, by)


def _ask(by: str, words: Words) -> Note:
    words.skip_fillers("aside", "has")
    card = words.card()
    words.skip_fillers("aside", "has")
    if not words.left:
        raise UserError(_("Say who has the card too, or “nobody”."))
    return asked(by, card, words.holder())
