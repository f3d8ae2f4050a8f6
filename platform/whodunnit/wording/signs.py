"""What stands in a notepad's cell, on any screen."""

from typing import Literal, NamedTuple

from whodunnit.deduction.notepad import Cell, Notepad
from whodunnit.i18n import _
from whodunnit.table.notes import Mark

_MARKS = {"yes": "✓", "no": "×", "maybe": "?"}


class Sign(NamedTuple):
    symbol: str
    # "chance" is that a player has the card, and "envelope" that the envelope has.
    kind: Literal["has", "lacks", "marked", "chance", "envelope", "perhaps", "open"]


_HAS, _LACKS = Sign(_MARKS["yes"], "has"), Sign(_MARKS["no"], "lacks")
_PERHAPS, _OPEN = Sign("?", "perhaps"), Sign("·", "open")


def sign_in(notepad: Notepad, cell: Cell, own: Mark | None, with_odds: bool = True) -> Sign:
    known = notepad.known.get(cell)
    if known is not None:
        return _HAS if known else _LACKS
    if own:
        return Sign(_MARKS[own], "marked")
    if notepad.odds and with_odds:
        whole = min(99, max(1, round(100 * notepad.odds.chance(*cell))))
        return Sign(str(whole), "chance" if cell[1] else "envelope")
    return _PERHAPS if cell in notepad.perhaps else _OPEN


def key_to_the_marks(notepad: Notepad) -> str:
    if notepad.odds:
        return _("✓ has it, × doesn't have it, and a number is the chance in per cent.")
    return _("✓ has it, × doesn't have it, ? may have shown it to someone.")
