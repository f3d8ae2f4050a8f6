"""The key along the foot of the printed board. Lengths are in millimetres."""

from math import ceil
from typing import NamedTuple

from whodunnit.drawing.geometry import Rect
from whodunnit.drawing.lettering import Label, fitted
from whodunnit.wording.board_key import KeyEntry

_ROW, _GAP, _ICON = 13, 2, 13.5
_NARROWEST, _WIDEST = 62, 96
# The first row lies partly on the frame, so that a key seldom costs another row of sheets.
_ON_THE_FRAME = 4


class Plate(NamedTuple):
    entry: KeyEntry
    box: Rect
    name: Label
    label: Label


def _shape(entries: int, width: float) -> tuple[int, int]:
    """Rows and columns, with the rows about equally full."""
    rows = ceil(entries / max(1, width // _NARROWEST))
    return rows, ceil(entries / max(1, rows))


def key_height(entries: int, width: float) -> int:
    """What it adds to the board."""
    return max(0, _shape(entries, width)[0] * (_ROW + _GAP) - _ON_THE_FRAME)


def plates(key: list[KeyEntry], width: float, top: float) -> list[Plate]:
    columns, laid = _shape(len(key), width)[1], []
    for index, entry in enumerate(key):
        (row, column), step = divmod(index, columns), min(_WIDEST, (width + _GAP) / columns)
        left = (width + _GAP - min(columns, len(key) - row * columns) * step) / 2 + column * step
        box = Rect(round(left, 1), top + 3 + row * (_ROW + _GAP), round(step - _GAP, 1), _ROW)
        room = box.width - _ICON - 1
        laid.append(
            Plate(entry, box, fitted(entry.name, room, 6.6, 5), fitted(entry.label, room * 1.2, 4.8, 4))
        )
    return laid
