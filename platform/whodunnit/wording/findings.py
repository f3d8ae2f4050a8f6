"""What the detective at a real table has found, and what one entry has changed of that."""

from typing import NamedTuple

from whodunnit.deduction.case import ANY_HAND, HIDDEN
from whodunnit.deduction.case_file import Notebook
from whodunnit.deduction.notepad import Cell, Notepad, with_odds
from whodunnit.deduction.odds import Odds
from whodunnit.deduction.questions import Questions
from whodunnit.edition.model import ROOM
from whodunnit.i18n import _
from whodunnit.wording.conclusions import likeliest, names_in
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import statement
from whodunnit.wording.sightings import advice_to_look


class Findings(NamedTuple):
    notepad: Notepad
    # A heading, and a line for each category; or the solution alone.
    likeliest: list[str]
    # The best suggestion in each room, the most telling first.
    suggestions: list[str]
    # Which hidden cards to go and see, if only that can settle something.
    looking: str = ""


def findings_of(notebook: Notebook, odds: Odds) -> Findings:
    case, notepad, best = notebook.case, with_odds(notebook.case, odds), []
    in_doubt = [[card for card in cards if 0 < odds.envelope[card] < 1] for cards in case.deck]
    looking = advice_to_look(notepad, in_doubt, names_in(notebook)) if case.me is not None else ""
    if case.me is not None and not all(notepad.is_in_no_hand(card) for own in in_doubt for card in own):
        questions = Questions(case, odds, notebook.all_refute)
        rooms = case.deck[ROOM] if len(case.deck) > ROOM else ()
        best = [questions.ranked({ROOM: room})[0] for room in rooms] or questions.ranked({})[:1]
    suggestions = [
        names_in(notebook).theory(cards) for _value, cards in sorted(best, key=lambda pair: -pair[0])
    ]
    return Findings(notepad, likeliest(notebook, odds), suggestions, looking)


def advice_in_full(found: Findings) -> list[str]:
    looking = [found.looking] if found.looking else []
    if not found.suggestions:
        return looking
    is_by_room = len(found.suggestions) > 1
    heading = (
        _("The best suggestion in each room, the most telling first:")
        if is_by_room
        else _("The best suggestion:")
    )
    return [heading, *(f"  {suggestion}" for suggestion in found.suggestions), *looking]


def what_changed(before: Findings, after: Findings, names: Names) -> list[str]:
    lines = []
    if news := _known_only_in(after.notepad, before.notepad, names):
        lines += [_("Newly known:"), *(f"  {sentence}" for sentence in news)]
    if lost := _known_only_in(before.notepad, after.notepad, names):
        lines += [_("No longer certain:"), *(f"  {sentence}" for sentence in lost)]
    heading, *categories = after.likeliest
    if (
        moved := [line for line in categories if line not in before.likeliest]
    ) or heading not in before.likeliest:
        lines += [heading, *moved]
    if after.suggestions and after.suggestions[:1] != before.suggestions[:1]:
        lines.append(_("The best suggestion:") + f" {after.suggestions[0]}")
    if after.looking and after.looking != before.looking:
        lines.append(after.looking)
    return lines or [_("That tells you nothing new.")]


def _known_only_in(notepad: Notepad, other: Notepad, names: Names) -> list[str]:
    """Where a card is; or else who lacks it, with each owner's cards in one sentence."""
    fresh = {cell: holds for cell, holds in notepad.known.items() if other.known.get(cell) != holds}
    placed = [cell for cell, holds in fresh.items() if holds and not _is_in_a_known_place(cell, notepad)]
    sentences = [statement(notepad.case, owner, (card,), True, names) for card, owner in placed]
    settled = {card for card, _owner in placed}
    if notepad.case.hidden:
        sentences += _lacked_by_all(notepad, other, settled, names)
        fresh = {cell: holds for cell, holds in fresh.items() if _is_worth_telling(cell, notepad)}
    for owner in (None, *notepad.case.holders, *([HIDDEN] if notepad.case.hidden else [])):
        lacked = [card for card, own in fresh if own == owner and card not in settled]
        # That the rest of a category is not in the envelope goes without saying.
        groups = (
            [(card,) for card in lacked if not _is_solved(card, notepad)]
            if owner is None
            else [tuple(lacked)]
        )
        sentences += [statement(notepad.case, owner, cards, False, names) for cards in groups if cards]
    return sentences


def _is_in_a_known_place(cell: Cell, notepad: Notepad) -> bool:
    return cell[1] == HIDDEN and notepad.holder(cell[0]) in notepad.case.hidden


def _lacked_by_all(notepad: Notepad, other: Notepad, settled: set[str], names: Names) -> list[str]:
    cards = (card for own in notepad.case.deck for card in own if card not in settled)
    unheld = tuple(card for card in cards if notepad.is_in_no_hand(card) and not other.is_in_no_hand(card))
    return [statement(notepad.case, ANY_HAND, unheld, False, names)] if unheld else []


def _is_worth_telling(cell: Cell, notepad: Notepad) -> bool:
    """Not each hand, where no hand has the card; nor what else a place lacks, once its cards are known."""
    card, owner = cell
    if owner is None or owner in notepad.case.players:
        return owner is None or not notepad.is_in_no_hand(card)
    return bool(notepad.unknown_in(owner) and (owner == HIDDEN or notepad.places_for(card)))


def _is_solved(card: str, notepad: Notepad) -> bool:
    kind = next(cards for cards in notepad.case.deck if card in cards)
    return any(notepad.known.get((other, None)) for other in kind)
