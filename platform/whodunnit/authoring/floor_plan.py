"""Lays out a board from a seed: bands of rooms, with corridors two squares wide between them."""

from collections import deque
from collections.abc import Sequence
from itertools import count
from math import atan2, tau
from random import Random
from typing import NamedTuple

from whodunnit.edition.board import ARROWS, CENTRE, CORRIDOR, WALL, Board, Square, apart

MAX_ROOMS = MAX_SUSPECTS = 16
ROOMS_FOR_ONE_DIE = 6
_GAP = 2
# For each number of rooms, the bands from top to bottom: "r" is a room, and "X" the stairs.
_BANDS = {
    2: "r r",
    3: "rr r",
    4: "rr rr",
    5: "rrr rr",
    6: "rr rXr rr",
    7: "rrr rXr rr",
    8: "rrr rXr rrr",
    9: "rrr rXr rrrr",
    10: "rrrr rXr rrrr",
    11: "rrr rXr rrr rrr",
    12: "rrr rXrr rrr rrr",
    13: "rrrr rXrr rrr rrr",
    14: "rrrr rXrr rrr rrrr",
    15: "rrrr rXrr rrrr rrrr",
    16: "rrrr rrrr rrrr rrrr",
}


class FloorPlan(NamedTuple):
    rows: list[str]
    passages: dict[str, str]
    # One for each suspect, clockwise. The first nine are also digits on the board.
    starts: list[str]


class _Plot(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def squares(self) -> list[Square]:
        return [Square(self.left + x, self.top + y) for y in range(self.height) for x in range(self.width)]


class _Doorway(NamedTuple):
    mark: str
    arrow: str
    step: Square


def lay_out(marks: Sequence[str], suspects: int, seed: int) -> FloorPlan:
    rng = Random(seed)
    # Where the suspects crowd a small house, each few failures settle for a shorter first walk.
    plans = (_Builder(marks, rng).build(suspects, max(2, 6 - attempt // 6)) for attempt in count())
    return next(filter(None, plans))


class _Builder:
    def __init__(self, marks: Sequence[str], rng: Random) -> None:
        self.marks, self.rng = marks, rng
        bands = _BANDS[len(marks)].split()
        widest = max(map(len, bands))
        self.width = {1: 24, 2: 17, 3: 23, 4: 27}[widest]
        heights = [rng.randint(5, 6) if len(bands) < 4 else rng.randint(4, 5) for _ in bands]
        self.height = sum(heights) + _GAP * (len(bands) - 1)
        self.symbols = dict.fromkeys(_Plot(0, 0, self.width, self.height).squares(), CORRIDOR)
        self.bands: list[list[str]] = []
        unplaced, top = iter(marks), 0
        for band, height in zip(bands, heights, strict=True):
            self.bands.append([CENTRE if kind == CENTRE else next(unplaced) for kind in band])
            left = 0
            for mark, width in zip(self.bands[-1], self._widths(band), strict=True):
                self._carve(_Plot(left, top, width, height), mark)
                left += width + _GAP
            top += height + _GAP

    def _widths(self, band: str) -> list[int]:
        widths = [4 if kind == CENTRE else 5 for kind in band]
        while sum(widths) + _GAP * (len(band) - 1) < self.width:
            widths[self.rng.randrange(len(band))] += 1
        return widths

    def _carve(self, plot: _Plot, mark: str) -> None:
        """Nicks some corners, which gives the rooms their different shapes."""
        self.symbols.update(dict.fromkeys(plot.squares(), mark))
        corners = [(right, down) for right in (0, 1) for down in (0, 1)]
        for right, down in self.rng.sample(
            corners, 0 if mark == CENTRE else self.rng.choice((0, 1, 1, 2, 2))
        ):
            width = self.rng.randint(1, 2) if plot.width > 6 else 1
            nick = _Plot(
                plot.left + right * (plot.width - width), plot.top + down * (plot.height - 1), width, 1
            )
            outside = nick.left in (0, self.width - width) or nick.top in (0, self.height - 1)
            self.symbols.update(dict.fromkeys(nick.squares(), WALL if outside else CORRIDOR))

    def build(self, suspects: int, first_walk: int) -> FloorPlan | None:
        """Places the starts, then the doors: each start is `first_walk` steps from a room, or one more."""
        starts = self._starts(suspects)
        walks = [self._walks_from(start) for start in starts]
        free = [way for way in self._doorways() if all(walk[way.step] + 1 >= first_walk for walk in walks)]
        doors: list[_Doorway] = []

        def add(candidates: list[_Doorway]) -> bool:
            fitting = [way for way in candidates if not any(_crowds(way, door) for door in doors)]
            self.rng.shuffle(fitting)
            doors.extend(sorted(fitting, key=lambda way: sum(door.mark == way.mark for door in doors))[:1])
            return bool(fitting)

        for walk in walks:
            near = [way for way in free if walk[way.step] <= first_walk]
            if not set(near) & set(doors) and not add(near):
                return None
        for mark in self.marks:
            for _ in range(self.rng.choice((1, 2, 2)) - sum(door.mark == mark for door in doors)):
                add([way for way in free if way.mark == mark])
        if {door.mark for door in doors} != set(self.marks):
            return None
        self.symbols.update({door.step: door.arrow for door in doors})
        self.symbols.update({start: str(digit) for digit, start in enumerate(starts[:9], 1)})
        rows = ["".join(self.symbols[Square(x, y)] for x in range(self.width)) for y in range(self.height)]
        names = [start.name for start in starts]
        board = Board(rows, {mark: mark for mark in self.marks})
        plan = FloorPlan(rows, self._passages(), names)
        return plan if all(board.can_set_out(names).values()) and _has_no_remote_room(board, plan) else None

    def _starts(self, suspects: int) -> list[Square]:
        """Where the corridors meet the outer wall, as far apart as they can be; further in if need be."""
        corridor = [square for square, symbol in self.symbols.items() if symbol == CORRIDOR]
        mouths = [s for s in corridor if s.column in (0, self.width - 1) or s.row in (0, self.height - 1)]
        chosen = [self.rng.choice(mouths)]
        while len(chosen) < suspects:
            left = [square for square in mouths if square not in chosen]
            if not left:
                left = [
                    s for s in corridor if s not in chosen and min(apart(s, other) for other in chosen) > 1
                ]
                chosen.append(self.rng.choice(left or [s for s in corridor if s not in chosen]))
            else:
                chosen.append(max(left, key=lambda square: min(apart(square, other) for other in chosen)))
        return sorted(chosen, key=lambda s: atan2(s.column - self.width / 2, self.height / 2 - s.row) % tau)

    def _walks_from(self, start: Square) -> dict[Square, int]:
        steps, queue = {start: 0}, deque([start])
        while queue:
            square = queue.popleft()
            for near in square.beside():
                if near not in steps and self.symbols.get(near) == CORRIDOR:
                    steps[near] = steps[square] + 1
                    queue.append(near)
        return steps

    def _doorways(self) -> list[_Doorway]:
        """Every corridor square that faces a straight piece of a room's wall."""
        found = []
        for step in (square for square, symbol in self.symbols.items() if symbol == CORRIDOR):
            for arrow, (right, down) in ARROWS.items():
                wall = [
                    Square(step.column + right + k * down, step.row + down + k * right) for k in (-1, 0, 1)
                ]
                marks = {self.symbols.get(square, WALL) for square in wall}
                if len(marks) == 1 and (mark := marks.pop()) in self.marks:
                    found.append(_Doorway(mark, arrow, step))
        return found

    def _passages(self) -> dict[str, str]:
        top, bottom = self.bands[0], self.bands[-1]
        diagonals = [(top[0], bottom[-1]), (top[-1], bottom[0])]
        return dict(diagonals[: 2 if len(self.marks) >= 6 else 1 if len(self.marks) >= 4 else 0])


def _has_no_remote_room(board: Board, plan: FloorPlan) -> bool:
    """From each room, a middling roll reaches another; or it has a passage."""
    roll = 6 if len(board.areas) <= ROOMS_FOR_ONE_DIE else 9
    linked = {*plan.passages, *plan.passages.values()}
    return all(
        room in linked
        or any(board.steps_to(room).get(other, roll + 1) <= roll for other in board.areas if other != room)
        for room in board.areas
    )


def _crowds(one: _Doorway, other: _Doorway) -> bool:
    return apart(one.step, other.step) < (4 if one.mark == other.mark else 2)
