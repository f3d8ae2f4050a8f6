"""The board as a drawing, for print and for editing. Lengths are in millimetres."""

import textwrap
from typing import NamedTuple

from rich.cells import cell_len

from whodunnit.drawing.geometry import Area, areas_of, inward
from whodunnit.edition.board import CENTRE, Board, Door
from whodunnit.edition.colors import ink_on
from whodunnit.edition.model import Edition
from whodunnit.i18n import _
from whodunnit.i18n.templates import render_template
from whodunnit.wording.names import Names, local

SQUARE = 20
FRAME = 12
# A generous guess at a letter's width, since the drawing may be shown in any serif font.
_LETTER_WIDTH = 0.6
_LINE_HEIGHT = 1.15
_TURNS = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}


class Label(NamedTuple):
    lines: list[str]
    size: float

    @property
    def width(self) -> float:
        return max(map(cell_len, self.lines), default=0) * self.size * _LETTER_WIDTH

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE_HEIGHT


def fitted(text: str, width: float, height: float, size: float) -> Label:
    """Wraps between words, then shrinks, and as a last resort breaks a word. Nothing is ever cut."""
    smallest_unbroken = size * 0.45
    while True:
        across = max(1, int(width / (size * _LETTER_WIDTH) * len(text) / max(1, cell_len(text))))
        label = Label(textwrap.wrap(text, across, break_long_words=size < smallest_unbroken), round(size, 2))
        if size < 0.3 or (label.width <= width and label.height <= height):
            return label
        size *= 0.94


def board_size(board: Board) -> tuple[int, int]:
    return board.width * SQUARE + 2 * FRAME, board.height * SQUARE + 2 * FRAME


def board_svg(edition: Edition, ink_saver: bool) -> str:
    board, names = edition.board, Names(edition)
    assert board
    starts = []
    for pawn in edition.suspects:
        square, color = board.corridor[str(edition.cards[pawn].start)], str(names.color(pawn))
        label = fitted(names.name(pawn), SQUARE - 2, 7, 2.9)
        starts.append(
            {"square": square, "color": color, "ink": ink_on(color), "tag": names.tags[pawn], "label": label}
        )
    return render_template(
        "print/board.svg.j2",
        title=local(edition.title),
        size=board_size(board),
        side=SQUARE,
        frame=FRAME,
        fills=not ink_saver,
        corridor=list(board.corridor.values()),
        areas=[_area(area, board, names) for area in areas_of(board).values()],
        doors=[threshold(door) for door in board.doors],
        starts=starts,
    )


def _area(area: Area, board: Board, names: Names) -> dict[str, object]:
    assert names.edition
    left, top, width, height = (SQUARE * length for length in area.core)
    is_stairs = area.id == CENTRE
    ends = [] if is_stairs else board.passages[area.id]
    passages = [_("Secret passage to {room}", room=names.noun(end)) for end in ends]
    name = local(names.edition.title) if is_stairs else names.name(area.id)
    inner = max(width * 0.62, width - 34)
    return {
        "path": outline_path(area),
        "tint": area.tint,
        "is_stairs": is_stairs,
        "box": (left, top, width, height),
        "name": fitted(name, inner, height * 0.3, 11),
        "passages": fitted(" · ".join(passages), min(inner, 76), height * 0.2, 5.2) if passages else None,
    }


def outline_path(area: Area) -> str:
    return " ".join(
        "M" + "L".join(f"{x * SQUARE} {y * SQUARE}" for x, y in loop) + "Z" for loop in area.outlines()
    )


def threshold(door: Door) -> dict[str, float]:
    """The middle of the threshold, and the turn that makes the room lie upward."""
    right, down = inward(door)
    x, y = door.step.column + (1 + right) / 2, door.step.row + (1 + down) / 2
    return {"x": x * SQUARE, "y": y * SQUARE, "turn": _TURNS[right, down]}
