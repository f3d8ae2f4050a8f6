"""The icons on corridor squares, and where each stands when it shares its square."""

from collections.abc import Mapping
from typing import NamedTuple

from whodunnit.drawing.geometry import SQUARE, Box, Rect, Spot, in_rows, inward
from whodunnit.edition.board import Board, Square
from whodunnit.edition.model import Edition
from whodunnit.wording.board_key import STAIRS, stairs_at

START = "start"
_DOORS_ARROW = 3.5


class Mark(NamedTuple):
    """`kind` is an icon in `marks.svg.j2`. `text` is a flight's letter, or the pawn that starts there."""

    kind: str
    text: str
    at: Spot


class MarkedSquare(NamedTuple):
    square: Square
    marks: list[Mark]


def marked_squares(edition: Edition, starts: Mapping[str, str] = {}) -> dict[str, MarkedSquare]:
    """By name. `starts` has the pawn that starts on each square, if that is to be shown."""
    board, letters, marked = edition.board, stairs_at(edition), {}
    assert board
    for name in dict.fromkeys((*edition.special_at, *letters)):
        icons = [(str(edition.special_at[name].effect), "")] if name in edition.special_at else []
        icons += [(START, starts[name])] if name in starts else []
        # Last, where nothing lies over the letter.
        icons += [(STAIRS, letter) for letter in letters.get(name, "")]
        square = board.corridor[name]
        spots = _spots(_clear_of_doors(square, board), len(icons))
        marked[name] = MarkedSquare(square, [Mark(*icon, at) for icon, at in zip(icons, spots, strict=True)])
    return marked


def _clear_of_doors(square: Square, board: Board) -> Rect:
    ways = {inward(door) for door in board.doors if door.step == square}
    left, right, top, bottom = (_DOORS_ARROW * (way in ways) for way in ((-1, 0), (1, 0), (0, -1), (0, 1)))
    whole = Box(*square, 1, 1).in_lengths
    return Rect(whole.left + left, whole.top + top, SQUARE - left - right, SQUARE - top - bottom)


def _spots(box: Rect, count: int) -> list[Spot]:
    if count != 2:
        return in_rows(box, count, SQUARE)
    # Two are larger corner to corner than side by side.
    side = min(box.width, box.height) * 0.66
    corners = ((box.left + side / 2, box.top + side / 2), (box.right - side / 2, box.bottom - side / 2))
    return [Spot(round(x, 1), round(y, 1), round(side / SQUARE, 2)) for x, y in corners]
