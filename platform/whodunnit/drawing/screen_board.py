"""The board for a screen, and where each piece stands on it."""

from collections.abc import Mapping

from whodunnit.drawing.geometry import (
    SQUARE,
    Box,
    Rect,
    Spot,
    areas_of,
    both_ways,
    in_rows,
    outline_path,
    threshold,
)
from whodunnit.drawing.screen_room import room_of
from whodunnit.drawing.square_marks import marked_squares
from whodunnit.edition.board import CENTRE, Board
from whodunnit.wording.names import Names

_MARGIN = 7
_LARGEST_PIECE = 30


class ScreenBoard:
    """In the language that was spoken when it was made."""

    def __init__(self, board: Board, names: Names) -> None:
        assert names.edition
        self._board, areas = board, areas_of(board)
        self.box = Box(
            -_MARGIN, -_MARGIN, board.width * SQUARE + 2 * _MARGIN, board.height * SQUARE + 2 * _MARGIN
        )
        self.rooms = {place: room_of(areas[place], board, names) for place in board.areas}
        self.doors = [threshold(door) for door in board.doors]
        self.inner_doors = {door.places: threshold(both_ways(door)[0]) for door in board.inner_doors}
        self.marked = marked_squares(names.edition)
        self.marked_at = {self.middle(square)[:2]: own for square, own in self.marked.items()}
        self.flights = [[self.middle(end) for end in ends] for ends in board.stairs]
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
            return Spot(*(round(length, 1) for length in room.floor.middle))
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
                    _in_rows(room.floor, len(pieces)) if room else [self.middle(position)],
                    strict=False,
                )
            )
        return {piece: spots[piece] for piece in positions}


def _in_rows(floor: Rect, count: int) -> list[Spot]:
    box = Rect.around(*floor.middle, max(floor.width, SQUARE * 0.8), max(floor.height, SQUARE * 0.8))
    return in_rows(box, count, _LARGEST_PIECE)
