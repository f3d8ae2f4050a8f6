"""The board for a screen, which may be a phone's: large names, and room under them for pawns and weapons."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from whodunnit.drawing.board_svg import SQUARE, Label, fitted, outline_path, threshold
from whodunnit.drawing.geometry import Area, Box, areas_of, heading_to
from whodunnit.edition.board import CENTRE, Board
from whodunnit.wording.names import Names

_MARGIN = 7
_PADDING = 6
_LARGEST_PIECE = 26
_ARROWS = {
    **{(-1, -1): "↖", (0, -1): "↑", (1, -1): "↗", (-1, 0): "←"},
    **{(1, 0): "→", (-1, 1): "↙", (0, 1): "↓", (1, 1): "↘"},
}
# Without this, a phone draws some of the arrows as emoji.
_AS_TEXT = "\ufe0e"


class Spot(NamedTuple):
    x: float
    y: float
    # 1 fills a square.
    scale: float = 1


class Room(NamedTuple):
    """From the top of its core: the name, the floor for the pieces, and the secret passages."""

    id: str
    path: str
    tint: int
    name: Label
    name_at: Spot
    passages: Label
    passages_at: Spot
    floor_at: Spot
    floor: tuple[float, float]


class ScreenBoard:
    """In the language that was spoken when it was made."""

    def __init__(self, board: Board, names: Names) -> None:
        self._board, areas = board, areas_of(board)
        self.box = Box(
            -_MARGIN, -_MARGIN, board.width * SQUARE + 2 * _MARGIN, board.height * SQUARE + 2 * _MARGIN
        )
        self.rooms = {place: _room(areas[place], board, names) for place in board.areas}
        self.doors = [threshold(door) for door in board.doors]
        self.stairs = None
        if stairs := areas.get(CENTRE):
            left, top, width, height = (SQUARE * length for length in stairs.core)
            self.stairs = (
                outline_path(stairs),
                Spot(left + width / 2, top + height / 2, min(width, height) / 40),
            )

    def corridor(self, parity: int) -> str:
        """Every other square, as a path."""
        return "".join(
            f"M{column * SQUARE} {row * SQUARE}h{SQUARE}v{SQUARE}h-{SQUARE}Z"
            for column, row in self._board.corridor.values()
            if (column + row) % 2 == parity
        )

    def middle(self, position: str) -> Spot:
        if room := self.rooms.get(position):
            return room.floor_at
        column, row = self._board.corridor[position]
        return Spot(column * SQUARE + SQUARE // 2, row * SQUARE + SQUARE // 2, 1.1)

    def spots(self, positions: Mapping[str, str]) -> dict[str, Spot]:
        together: dict[str, list[str]] = {}
        for piece, position in positions.items():
            together.setdefault(position, []).append(piece)
        spots: dict[str, Spot] = {}
        for position, pieces in together.items():
            room = self.rooms.get(position)
            spots |= dict(
                zip(
                    pieces,
                    _in_rows(room.floor_at, *room.floor, len(pieces)) if room else [self.middle(position)],
                    strict=False,
                )
            )
        return {piece: spots[piece] for piece in positions}


def _room(area: Area, board: Board, names: Names) -> Room:
    left, top, width, height = (SQUARE * length for length in area.core)
    across, areas = max(width - 2 * _PADDING, SQUARE), areas_of(board)
    name = fitted(names.name(area.id), across * 1.03, height * 0.42, 17)
    ways = [
        f"{_ARROWS.get(heading_to(area.core, areas[end].core), '→')}{_AS_TEXT}\u00a0{names.name(end)}"
        for end in board.passages[area.id]
    ]
    passages = fitted(" ".join(ways), across * 1.15, height * 0.18, 11)
    x, free = left + width / 2, height - 2 * _PADDING - name.height - passages.height
    # In a long, low room the passages go beside the name, or the pieces would hide them.
    is_beside = bool(ways) and free < SQUARE * 0.7 and name.width + passages.width < across
    free += passages.height * is_beside
    above = top + _PADDING + max(0, free - 1.6 * _LARGEST_PIECE) / 2
    name_at = Spot(x - passages.width / 2 * is_beside, round(above + name.height / 2, 1))
    passages_at = (
        Spot(x + name.width / 2, name_at.y)
        if is_beside
        else Spot(x, round(top + height - _PADDING - passages.height / 2, 1))
    )
    depth = min(max(free - (above - top - _PADDING), SQUARE * 0.7), 2 * _LARGEST_PIECE)
    floor_at = Spot(x, round(above + name.height + depth / 2, 1))
    return Room(
        area.id,
        outline_path(area),
        area.tint,
        name,
        name_at,
        passages,
        passages_at,
        floor_at,
        (across, depth),
    )


@lru_cache(maxsize=1024)
def _in_rows(middle: Spot, width: float, height: float, count: int) -> list[Spot]:

    def side_with(rows: int) -> float:
        return min(_LARGEST_PIECE, height / rows, width / ceil(count / rows))

    rows = max(range(1, count + 1), key=side_with)
    side, columns = side_with(rows), ceil(count / rows)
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
