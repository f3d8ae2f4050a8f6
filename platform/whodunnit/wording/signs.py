"""What stands in a notepad's cell, on any screen."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from whodunnit.deduction.case import HIDDEN, Case
from whodunnit.deduction.notepad import Cell, Notepad
from whodunnit.i18n import _
from whodunnit.table.notes import Mark
from whodunnit.wording.names import Names, short_tags
from whodunnit.wording.sightings import place_name

_MARKS = {"yes": "✓", "no": "×", "maybe": "?"}


class Sign(NamedTuple):
    symbol: str
    # "chance" is that a player has the card, and "envelope" that the envelope has.
    kind: Literal["has", "lacks", "marked", "chance", "envelope", "perhaps", "open", "place"]
    # What a place's two letters stand for.
    label: str = ""


_HAS, _LACKS = Sign(_MARKS["yes"], "has"), Sign(_MARKS["no"], "lacks")
_PERHAPS, _OPEN = Sign("?", "perhaps"), Sign("·", "open")


def place_signs(case: Case, names: Names) -> dict[str, Sign]:
    """Two letters for each hiding place, which stand in the hidden cards' column."""
    whole = {place: place_name(place, names) for place in case.hidden}
    return {place: Sign(tag, "place", whole[place]) for place, tag in short_tags(whole).items()}


def sign_in(
    notepad: Notepad, cell: Cell, own: Mark | None, with_odds: bool = True, places: Mapping[str, Sign] = {}
) -> Sign:
    known = notepad.known.get(cell)
    if known and cell[1] == HIDDEN:
        return places.get(notepad.holder(cell[0]) or "", _HAS)
    if known is not None:
        return _HAS if known else _LACKS
    if own:
        return Sign(_MARKS[own], "marked")
    if notepad.odds and with_odds:
        whole = min(99, max(1, round(100 * notepad.chance(*cell))))
        return Sign(str(whole), "chance" if cell[1] else "envelope")
    return _PERHAPS if cell in notepad.perhaps else _OPEN


def column_name(owner: str | None, names: Names) -> str:
    """Outside a sentence."""
    if owner is None:
        return _("the envelope")
    return _("the hidden cards") if owner == HIDDEN else names.heading(owner)


def key_to_the_marks(notepad: Notepad, names: Names) -> str:
    if notepad.odds:
        key = _("✓ has it, × doesn't have it, and a number is the chance in per cent.")
    else:
        key = _("✓ has it, × doesn't have it, ? may have shown it to someone.")
    if not (case := notepad.case).hidden:
        return key
    places = ", ".join(
        f"{sign.symbol} = {sign.label} ({case.hidden[place]})"
        for place, sign in place_signs(case, names).items()
    )
    return f"{key} " + _("Where cards are hidden, and how many: {places}.", places=places)
