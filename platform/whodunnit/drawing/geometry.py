"""The shapes of a floor plan, worked out once for the terminal and for print."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from whodunnit.edition.board import CENTRE, Board, Door, InnerDoor, Square

Corner = tuple[int, int]
# A square's side in a drawing. In print, that is millimetres.
SQUARE = 20
_TURNS = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}


class Rect(NamedTuple):
    """In a drawing's lengths."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left < x < self.right and self.top < y < self.bottom


class Spot(NamedTuple):
    x: float
    y: float
    # 1 fills a square.
    scale: float = 1


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def in_lengths(self) -> Rect:
        return Rect(*(SQUARE * squares for squares in self))


class Area(NamedTuple):
    """A place, or the stairs. `core` is the largest box in it, where its name goes."""

    id: str
    squares: frozenset[Square]
    core: Box
    tint: int

    @property
    def bounds(self) -> Box:
        columns, rows = zip(*self.squares, strict=True)
        return Box(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)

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


def rows_for(count: int, width: float, height: float, largest: float) -> tuple[int, float]:
    """The number of rows that makes so many things largest in a box, and their side."""

    def side_with(rows: int) -> float:
        return min(largest, height / rows, width / ceil(count / rows))

    rows = max(range(1, count + 1), key=side_with)
    return rows, side_with(rows)


@lru_cache(maxsize=1024)
def in_rows(box: Rect, count: int, largest: float) -> list[Spot]:
    rows, side = rows_for(count, box.width, box.height, largest)
    middle, columns = Spot(*box.middle), ceil(count / rows)
    spots = []
    for index in range(count):
        row, column = divmod(index, columns)
        beside = min(columns, count - row * columns)
        x, y = (
            middle.x + (column - (beside - 1) / 2) * side,
            middle.y + (row - (rows - 1) / 2) * side,
        )
        spots.append(Spot(round(x, 1), round(y, 1), round(side / SQUARE, 2)))
    return spots


def both_ways(door: InnerDoor) -> tuple[Door, Door]:
    """A door between two places, as a door into each."""
    (one, other), (here, there) = door
    return Door(one, there, here), Door(other, here, there)


def doors_into(place: str, board: Board) -> list[Door]:
    inner = (door for own in board.inner_doors for door in both_ways(own))
    return [door for door in (*board.doors, *inner) if door.place == place]


def inward(door: Door) -> tuple[int, int]:
    return door.inside.column - door.step.column, door.inside.row - door.step.row


def outline_path(area: Area) -> str:
    return " ".join(
        "M" + "L".join(f"{x * SQUARE} {y * SQUARE}" for x, y in loop) + "Z" for loop in area.outlines()
    )


def threshold(door: Door) -> dict[str, float]:
    """The middle of the threshold, and the turn that makes the room lie upward."""
    right, down = inward(door)
    x, y = door.step.column + (1 + right) / 2, door.step.row + (1 + down) / 2
    return {"x": x * SQUARE, "y": y * SQUARE, "turn": _TURNS[right, down]}


def heading_to(one: Box, other: Box) -> tuple[int, int]:
    """Which of the eight ways the other box lies, as steps right and down."""
    right = (2 * other.left + other.width) - (2 * one.left + one.width)
    down = (2 * other.top + other.height) - (2 * one.top + one.height)

    def sign(own: int, across: int) -> int:
        return 0 if abs(own) * 2 < abs(across) else 1 if own > 0 else -1

    return sign(right, down), sign(down, right)
