"""A terminal's cells, to draw a board in. What is claimed is never written over."""

from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from whodunnit.edition.board import Square


class Scale(NamedTuple):
    """A square's size in cells. With `height` 0, two rows share a line; that needs colour."""

    width: int
    height: int

    def size(self, columns: int, rows: int) -> tuple[int, int]:
        return columns * self.width, rows * self.height or (rows + 1) // 2

    def cell_of(self, column: int, row: int) -> tuple[int, int]:
        return column * self.width, row * self.height if self.height else row // 2

    def squares_at(self, x: int, y: int) -> list[Square]:
        """Of two that share a cell, the upper comes first in the left half."""
        column = x // self.width
        if self.height:
            return [Square(column, y // self.height)]
        rows = (2 * y, 2 * y + 1)
        return [Square(column, row) for row in (rows if x % self.width * 2 < self.width else rows[::-1])]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[(" ", "")] * width for _row in range(height)]
        self.claimed: set[tuple[int, int]] = set()

    def put(self, x: int, y: int, text: str, style: str) -> None:
        for character in text:
            cells = cell_len(character)
            if cells and 0 <= x <= self.width - cells and 0 <= y < self.height and (x, y) not in self.claimed:
                self.cells[y][x : x + cells] = [(character, style), ("", style)][:cells]
            x += cells

    def claim(self, x: int, y: int, text: str, style: str) -> None:
        self.put(x, y, text, style)
        self.claimed.update((x + step, y) for step in range(cell_len(text)))

    def lines(self, color: bool) -> list[Text]:
        def styled(style: str) -> str:
            return style if color else "bold reverse" if style.startswith("bold") else ""

        return [
            Text.assemble(
                *(
                    ("".join(c for c, _style in run), styled(style))
                    for style, run in groupby(row, lambda c: c[1])
                ),
                no_wrap=True,
            )
            for row in self.cells
        ]
