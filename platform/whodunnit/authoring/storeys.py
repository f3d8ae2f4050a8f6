"""Lays out a house of several floors from a seed. They lie side by side, and all start in the entrance.

A floor is rows of rooms, wall to wall, with a corridor between each two. A stairwell joins the corridors.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from random import Random
from statistics import median
from typing import NamedTuple

from whodunnit.edition.board import CORRIDOR, WALL, Board, Square

MAX_FLOORS = 3
ROOMS_FOR_ONE_DIE = 4
_ROOM_WIDTH, _ROOM_HEIGHT = 5, 5
# The width of the corridors and the stairwell, and of the gap between floors.
_GAP = 2
# The stairs are in a recess off the first corridor.
_STAIRS_ROW = _ROOM_HEIGHT - 1
_BEST_ROLL = 6
_ROOMS_FOR_TWO_PASSAGES = 6


class House(NamedTuple):
    """Rooms are named by their marks."""

    rows: list[str]
    stairs: list[tuple[str, str]]
    passages: dict[str, str]


def lay_out_house(marks: Sequence[str], entrance: str, floors: int, seed: int) -> House:
    """The first rooms are on the ground floor. There must be one for each floor."""
    rng = Random(seed)
    ground, *upper = _shared_out([entrance, *marks], floors)
    builder = _Builder(len(ground), len(upper[-1]), rng)
    bands = [builder.bands_of(ground[1:] + ground[:1]), *map(builder.bands_of, upper)]
    bands[0][-1].insert(len(bands[0][-1]) // 2, bands[0][-1].pop())
    rows = [(WALL * _GAP).join(parts) for parts in zip(*map(builder.floor, bands), strict=True)]
    # Each flight has its own side of the recess, and both its ends lie alike on their floors.
    columns = [builder.well + floor * (builder.width + _GAP) for floor in range(floors)]
    stairs = [
        (
            Square(low + flight % 2, _STAIRS_ROW).name,
            Square(high + flight % 2, _STAIRS_ROW).name,
        )
        for flight, (low, high) in enumerate(pairwise(columns))
    ]
    board = Board(rows, {mark: mark for mark in (entrance, *marks)}, stairs=stairs)
    return House(rows, stairs, _passages(board, marks))


def _shared_out(marks: Sequence[str], parts: int) -> list[list[str]]:
    """As evenly as can be. The first parts get what is over."""
    ends = [part * (len(marks) // parts) + min(part, len(marks) % parts) for part in range(parts + 1)]
    return [list(marks[start:end]) for start, end in pairwise(ends)]


def _passages(board: Board, rooms: Sequence[str]) -> dict[str, str]:
    """From the first room or two, and from any that lies far from the rest; each to the farthest."""
    walks = {room: {other: board.steps_to(room)[other] for other in rooms if other != room} for room in rooms}
    nearest = {room: min(own.values()) for room, own in walks.items()}
    usual = median(nearest.values())
    too_far = min(2 * _BEST_ROLL, max(_BEST_ROLL, 2 * usual))
    passages: dict[str, str] = {}
    ends = rooms[: 2 if len(rooms) >= _ROOMS_FOR_TWO_PASSAGES else 1]
    for room in (*ends, *(own for own in rooms if nearest[own] > too_far)):
        if room not in (*passages, *passages.values()):
            free = [other for other in walks[room] if other not in (*passages, *passages.values())]
            passages[room] = max(free or walks[room], key=walks[room].__getitem__)
    return passages


class _Builder:
    """All its floors have the same outline, and the stairwell in the same place."""

    def __init__(self, most: int, fewest: int, rng: Random) -> None:
        self.rng = rng
        self.band_count = 2 if most <= 7 else max(3, ceil(most / 4))
        across = ceil(most / self.band_count)
        # In the smallest houses, the stairwell lies along the outer wall.
        self.is_split = fewest // self.band_count >= 2 or (self.band_count == 2 and fewest >= 3)
        left, right = (max(1, ceil(across / 2)), max(1, across // 2)) if self.is_split else (across, 0)
        slack = 1 + (left + right <= 2)
        self.well = left * _ROOM_WIDTH + rng.randint(0, slack)
        self.width = self.well + _GAP + (right * _ROOM_WIDTH + rng.randint(0, slack) if right else 0)

    def bands_of(self, marks: list[str]) -> list[list[str]]:
        return _shared_out(marks, self.band_count)

    def floor(self, bands: list[list[str]]) -> list[str]:
        rows: list[list[str]] = []
        plots = []
        for index, band in enumerate(bands):
            line = self._line(band, has_well=index < len(bands) - 1)
            plots += [(mark, len(rows), line) for mark in band]
            rows += [line.copy() for _row in range(_ROOM_HEIGHT)] + [
                [CORRIDOR] * self.width for _row in range(_GAP)
            ]
        del rows[-_GAP:]
        for row in rows[:_STAIRS_ROW]:  # The rooms meet behind the stairs.
            row[self.well], row[self.well + 1] = (
                row[self.well - 1],
                row[self.well + _GAP if self.is_split else self.well - 1],
            )
        for mark, top, line in plots:
            columns = [column for column, own in enumerate(line) if own == mark][1:-1]
            for step, arrow in ((top - 1, "v"), (top + _ROOM_HEIGHT, "^")):
                if 0 <= step < len(rows):
                    rows[step][self.rng.choice(columns)] = arrow
        return ["".join(row) for row in rows]

    def _line(self, band: list[str], has_well: bool) -> list[str]:
        """What lies across a band, square by square."""
        if not has_well:
            return self._across(band, self.width)
        left = ceil(len(band) / 2) if self.is_split else len(band)
        return [
            *self._across(band[:left], self.well),
            *CORRIDOR * _GAP,
            *self._across(band[left:], self.width - self.well - _GAP),
        ]

    def _across(self, marks: list[str], width: int) -> list[str]:
        if not marks:
            return [WALL] * width
        spare = self.rng.choices(
            marks, k=width - len(marks) * (least := min(_ROOM_WIDTH, width // len(marks)))
        )
        return [mark for mark in marks for _square in range(least + spare.count(mark))]
