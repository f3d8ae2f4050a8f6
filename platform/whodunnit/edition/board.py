"""The board as geometry: squares, doors and distances. It knows no pawns."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

WALL, CORRIDOR, CENTRE, ANY_DOOR = "#", ".", "X", "+"
ARROWS = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}
WALKABLE = frozenset(CORRIDOR + ANY_DOOR + "0123456789" + "".join(ARROWS))
_SQUARE_NAME = re.compile("([a-z]{1,2})([1-9][0-9]{0,2})")


class Square(NamedTuple):
    """Counted from 0 at the top left."""

    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def beside(self) -> Iterator["Square"]:
        return (Square(self.column + right, self.row + down) for right, down in ARROWS.values())


@lru_cache(maxsize=256)
def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def square_named(name: str) -> Square | None:
    if not (found := _SQUARE_NAME.fullmatch(name)):
        return None
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return Square(column - 1, int(found[2]) - 1)


def apart(one: Square, other: Square) -> int:
    """In steps, as if there were no walls."""
    return abs(one.column - other.column) + abs(one.row - other.row)


def flood(start: Square, within: Iterable[Square]) -> set[Square]:
    """The squares joined to the start."""
    left, reached, edge = set(within), {start}, [start]
    while edge:
        for square in edge.pop().beside():
            if square in left and square not in reached:
                reached.add(square)
                edge.append(square)
    return reached


class Door(NamedTuple):
    place: str
    step: Square
    inside: Square


class InnerDoor(NamedTuple):
    """Between two places, in the middle of the wall that they share. `sides` are the squares at it."""

    places: tuple[str, str]
    sides: tuple[Square, Square]


Pairs = Iterable[tuple[str, str]]


class Board:
    """A *place* is a room or a space; a *position* is a place's id or a corridor square's name."""

    def __init__(
        self,
        rows: Sequence[str],
        marks: Mapping[str, str],
        passages: Pairs = (),
        inner_doors: Pairs = (),
        stairs: Pairs = (),
    ) -> None:
        self.rows = tuple(rows)
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        self.areas: dict[str, list[Square]] = {place: [] for place in marks.values()}
        self.place_at: dict[Square, str] = {}
        self.corridor: dict[str, Square] = {}
        self.centre: list[Square] = []
        for row, line in enumerate(rows):
            for column, symbol in enumerate(line):
                square = Square(column, row)
                if symbol in WALKABLE:
                    self.corridor[square.name] = square
                elif symbol in marks:
                    self.areas[marks[symbol]].append(square)
                    self.place_at[square] = marks[symbol]
                elif symbol == CENTRE:
                    self.centre.append(square)
        self.doors = [door for square in self.corridor.values() for door in self._doors_at(square)]
        self.doorsteps: dict[str, list[str]] = {place: [] for place in self.areas}
        for door in self.doors:
            self.doorsteps[door.place].append(door.step.name)
        self.passages = self._both_ways(passages)
        # The places that each opens straight into.
        self.next_door = self._both_ways(inner_doors)
        self.stairs = tuple(stairs)
        self._steps_to: dict[str, dict[str, int]] = {}

    def _both_ways(self, pairs: Pairs) -> dict[str, list[str]]:
        ends: dict[str, list[str]] = {place: [] for place in self.areas}
        for one, other in sorted({pair for a, b in pairs for pair in ((a, b), (b, a))}):
            ends[one].append(other)
        return ends

    def symbol(self, square: Square) -> str:
        column, row = square
        return (
            self.rows[row][column] if 0 <= row < self.height and 0 <= column < len(self.rows[row]) else WALL
        )

    def _doors_at(self, step: Square) -> Iterable[Door]:
        symbol = self.symbol(step)
        if symbol in ARROWS:
            right, down = ARROWS[symbol]
            beyond = [Square(step.column + right, step.row + down)]
        elif symbol == ANY_DOOR:
            beyond = list(step.beside())
        else:
            return ()
        doors = (Door(self.place_at[inside], step, inside) for inside in beyond if inside in self.place_at)
        return {door.place: door for door in doors}.values()

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        """The corridor squares that are one step away, along the floor or by stairs."""
        names = {square: name for name, square in self.corridor.items()}
        near_to = {
            name: [names[near] for near in square.beside() if near in names] for square, name in names.items()
        }
        for one, other in self.stairs:
            if other not in near_to[one]:
                near_to[one].append(other)
                near_to[other].append(one)
        return near_to

    def shared_wall(self, one: str, other: str) -> list[tuple[Square, Square]]:
        """Each square of the one place that touches the other, with the square that it touches."""
        return [
            (square, near)
            for square in self.areas[one]
            for near in square.beside()
            if self.place_at.get(near) == other
        ]

    @cached_property
    def inner_doors(self) -> list[InnerDoor]:
        pairs = ((one, other) for one, others in self.next_door.items() for other in others if one < other)
        walls = {pair: self.shared_wall(*pair) for pair in pairs}
        return [InnerDoor(pair, wall[len(wall) // 2]) for pair, wall in walls.items() if wall]

    def square_at(self, position: str) -> Square:
        """The square itself, or a place's first."""
        return self.corridor.get(position) or self.areas[position][0]

    def has_way_in(self, place: str) -> bool:
        return bool(self.doorsteps[place] or self.next_door[place] or self.passages[place])

    def places_off(self, square: str) -> list[str]:
        """The places that this square is a doorstep of, in the pack's order."""
        return [place for place, steps in self.doorsteps.items() if square in steps]

    def can_set_out(self, starts: Sequence[str]) -> dict[str, bool]:
        """Whether a pawn on each start can get to a door while pawns stand on all the others."""
        free = {step for steps in self.doorsteps.values() for step in steps} - set(starts)
        edge = list(free)
        while edge:
            fresh = [near for near in self.neighbours[edge.pop()] if near not in free and near not in starts]
            free.update(fresh)
            edge += fresh
        return {
            start: start in self.areas or bool(self.places_off(start) or free & {*self.neighbours[start]})
            for start in starts
        }

    def steps_to(self, place: str) -> dict[str, int]:
        """The shortest walk into the place from every position that has one, on an empty board."""
        if place not in self._steps_to:
            steps = dict.fromkeys(self.doorsteps[place], 1)
            queue = deque(steps)
            while queue:
                square = queue.popleft()
                for near in self.neighbours[square]:
                    if near not in steps:
                        steps[near] = steps[square] + 1
                        queue.append(near)
            for other, doorsteps in self.doorsteps.items():
                if walks := [steps[step] + 1 for step in doorsteps if step in steps]:
                    steps[other] = min(walks)
            self._steps_to[place] = steps | dict.fromkeys(self.next_door[place], 1) | {place: 0}
        return self._steps_to[place]
