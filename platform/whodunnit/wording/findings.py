"""What the detective at a real table has found, and what one entry has changed of that."""

from typing import NamedTuple

from whodunnit.deduction.case_file import Notebook
from whodunnit.deduction.notepad import Notepad, with_odds
from whodunnit.deduction.odds import Odds
from whodunnit.deduction.questions import Questions
from whodunnit.edition.model import ROOM
from whodunnit.i18n import _
from whodunnit.wording.conclusions import likeliest, names_in
from whodunnit.wording.names import Names
from whodunnit.wording.reasons import statement


class Findings(NamedTuple):
    notepad: Notepad
    # A heading, and a line for each category; or the solution alone.
    likeliest: list[str]
    # The best suggestion in each room, the most telling first.
    suggestions: list[str]


def findings_of(notebook: Notebook, odds: Odds) -> Findings:
    case, best = notebook.case, []
    if case.me is not None and any(0 < chance < 1 for chance in odds.envelope.values()):
        questions = Questions(case, odds, notebook.all_refute)
        rooms = case.deck[ROOM] if len(case.deck) > ROOM else ()
        best = [questions.ranked({ROOM: room})[0] for room in rooms] or questions.ranked({})[:1]
    suggestions = [
        names_in(notebook).theory(cards) for _value, cards in sorted(best, key=lambda pair: -pair[0])
    ]
    return Findings(with_odds(case, odds), likeliest(notebook, odds), suggestions)


def advice_in_full(found: Findings) -> list[str]:
    if not found.suggestions:
        return []
    is_by_room = len(found.suggestions) > 1
    heading = (
        _("The best suggestion in each room, the most telling first:")
        if is_by_room
        else _("The best suggestion:")
    )
    return [heading, *(f"  {suggestion}" for suggestion in found.suggestions)]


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
    return lines or [_("That changes nothing of what you know.")]


def _known_only_in(notepad: Notepad, other: Notepad, names: Names) -> list[str]:
    """Where a card is; or else who lacks it, with each owner's cards in one sentence."""
    fresh = {cell: holds for cell, holds in notepad.known.items() if other.known.get(cell) != holds}
    placed = [cell for cell, holds in fresh.items() if holds]
    sentences = [statement(notepad.case, owner, (card,), True, names) for card, owner in placed]
    settled = {card for card, _owner in placed}
    for owner in (None, *notepad.case.players):
        lacked = [card for card, own in fresh if own == owner and card not in settled]
        # That the rest of a category is not in the envelope goes without saying.
        groups = (
            [(card,) for card in lacked if not _is_solved(card, notepad)]
            if owner is None
            else [tuple(lacked)]
        )
        sentences += [statement(notepad.case, owner, cards, False, names) for cards in groups if cards]
    return sentences


def _is_solved(card: str, notepad: Notepad) -> bool:
    kind = next(cards for cards in notepad.case.deck if card in cards)
    return any(notepad.known.get((other, None)) for other in kind)
