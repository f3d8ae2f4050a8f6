"""The notepad as sentences, for those who can't see its grid."""

from collections.abc import Iterator, Sequence

from whodunnit.deduction.case import ANY_HAND, HIDDEN
from whodunnit.deduction.notepad import Notepad, columns_of
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized, percent
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import statement
from whodunnit.wording.sightings import hidden_in_sentences


def notepad_in_sentences(
    notepad: Notepad, names: Names, categories: Sequence[str], notes: Notes | None = None
) -> list[str]:
    """What matters most comes first: what may still be in the envelope."""
    names = names.apart_from_cards(notepad.case.players)
    sentences = [
        _of_the_envelope(notepad, names, *pair) for pair in zip(categories, notepad.case.deck, strict=True)
    ]
    sentences += [
        sentence for player in notepad.case.players for sentence in _of_a_hand(notepad, names, player)
    ]
    if notepad.case.hidden:
        if unheld := tuple(filter(notepad.is_in_no_hand, _loose(notepad))):
            sentences.append(statement(notepad.case, ANY_HAND, unheld, False, names))
        sentences += hidden_in_sentences(notepad, names)
    if face_up := notepad.case.face_up:
        sentences.append(
            ngettext(
                "{cards} lies face up.", "{cards} lie face up.", len(face_up), cards=names.all_nouns(face_up)
            )
        )
    return [*map(capitalized, sentences), *(_own_marks(notepad, names, notes) if notes else ())]


def _of_the_envelope(notepad: Notepad, names: Names, category: str, cards: Sequence[str]) -> str:
    def with_chance(card: str) -> str:
        if notepad.odds is None or notepad.known.get((card, None)):
            return names.noun(card)
        return _("{card} with {chance}", card=names.noun(card), chance=percent(notepad.odds.envelope[card]))

    left = [card for card in cards if notepad.known.get((card, None), True)]
    left.sort(key=lambda card: -notepad.odds.envelope[card] if notepad.odds else 0)
    return ngettext(
        "{category}: only {cards} is left.",
        "{category}: {count} are left, which are {cards}.",
        len(left),
        category=category,
        cards=all_of(map(with_chance, left)),
    )


def _loose(notepad: Notepad) -> list[str]:
    """That nobody else has a card goes without saying, once its place is known."""
    case = notepad.case
    cards = (card for own in case.deck for card in own if card not in case.face_up)
    return [card for card in cards if notepad.holder(card) is None and not notepad.known.get((card, HIDDEN))]


def _of_a_hand(notepad: Notepad, names: Names, player: str) -> Iterator[str]:
    case = notepad.case
    cards = [card for own in case.deck for card in own]
    if held := [card for card in cards if notepad.known.get((card, player))]:
        yield (
            _("You hold {card}.", card=names.all_nouns(held))
            if player == case.me
            else _("{player} has {card}.", player=names.player(player), card=names.all_nouns(held))
        )
    loose = [card for card in _loose(notepad) if not (case.hidden and notepad.is_in_no_hand(card))]
    if player != case.me and (
        lacked := [card for card in loose if notepad.known.get((card, player)) is False]
    ):
        yield statement(case, player, tuple(lacked), False, names)
    if perhaps := [card for card in loose if (card, player) in notepad.perhaps]:
        yield _(
            "{player} may have shown {cards}.", player=names.player(player), cards=names.any_noun(perhaps)
        )


def _own_marks(notepad: Notepad, names: Names, notes: Notes) -> Iterator[str]:
    case = notepad.case
    for cell in ((card, owner) for own in case.deck for card in own for owner in columns_of(case)):
        if (mark := notes.mark_in(cell)) and cell not in notepad.known:
            said = statement(case, cell[1], cell[:1], mark != "no", names)
            yield (
                _("You have marked this as a perhaps: {mark}", mark=said)
                if mark == "maybe"
                else _("You have marked: {mark}", mark=said)
            )
