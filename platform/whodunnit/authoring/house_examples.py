"""Rooms and squares for the commented examples in a new pack, chosen so that they work on its board."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from whodunnit.edition.board import CORRIDOR, Board


class Examples(NamedTuple):
    # Two rooms that touch, and have no door between them yet.
    door: tuple[str, str] | None
    stairs: list[str]
    squares: list[str]


def examples_on(board: Board, rooms: Sequence[str], taken: Collection[str] = ()) -> Examples:
    pairs = (pair for pair in combinations(rooms, 2) if not board.next_door[pair[0]])
    door = next((pair for pair in pairs if board.shared_wall(*pair)), None)
    free = [
        name for name, own in board.corridor.items() if board.symbol(own) == CORRIDOR and name not in taken
    ]
    if len(free) < 5:
        return Examples(door, [], [])
    return Examples(door, [free[0], free[-1]], [free[len(free) * part // 4] for part in (1, 2, 3)])
