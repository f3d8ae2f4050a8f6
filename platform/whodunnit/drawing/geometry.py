"""The shapes of a floor plan, worked out once for the terminal and for print."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from whodunnit.edition.board import CENTRE, Board, Door, Square

Corner = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Area(NamedTuple):
    """A place, or the stairs. `core` is the largest box in it, where its name goes."""

    id: str
    squares: frozenset[Square]
    core: Box
    tint: int

    def outlines(self) -> Iterator[list[Corner]]:
        """Its walls as closed loops, clockwise, with the room on the right."""
        onward: dict[Corner, list[Corner]] = {}
        for x, y in sorted(self.squares):
            corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
            for side, beyond in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
                if beyond not in self.squares:
                    onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
        for start in list(onward):
            loop, corner = [], start
            while onward[corner]:
                loop.append(corner)
                corner = onward[corner].pop()
            if loop:
                yield loop


@lru_cache(maxsize=16)
def areas_of(board: Board) -> dict[str, Area]:
    """By place id; the stairs go by `CENTRE`, which no id can be."""
    groups = {**board.areas, **({CENTRE: board.centre} if board.centre else {})}
    return {
        place: Area(place, frozenset(squares), largest_box(set(squares)), index)
        for index, (place, squares) in enumerate(groups.items())
    }


def largest_box(squares: Collection[Square]) -> Box:
    """Width counts a little more than height, since names run sideways."""
    tall: dict[Square, int] = {}
    best, best_worth = Box(0, 0, 0, 0), 0.0
    for x, y in sorted(squares):
        height = tall[Square(x, y)] = tall.get(Square(x, y - 1), 0) + 1
        width = 0
        while (column := tall.get(Square(x - width, y))) is not None:
            width, height = width + 1, min(height, column)
            if (worth := width**1.2 * height) > best_worth:
                best, best_worth = Box(x - width + 1, y - height + 1, width, height), worth
    return best


def inward(door: Door) -> tuple[int, int]:
    return door.inside.column - door.step.column, door.inside.row - door.step.row


def heading_to(one: Box, other: Box) -> tuple[int, int]:
    """Which of the eight ways the other box lies, as steps right and down."""
    right = (2 * other.left + other.width) - (2 * one.left + one.width)
    down = (2 * other.top + other.height) - (2 * one.top + one.height)

    def sign(own: int, across: int) -> int:
        return 0 if abs(own) * 2 < abs(across) else 1 if own > 0 else -1

    return sign(right, down), sign(down, right)
