"""Writes squares into a board's text or CSV, and leaves its title, its key and all other cells as they are.

The reader guesses at much, so there are several ways, the gentlest first. One must read back.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import count

from whodunnit.authoring.editing.painting.board_file import Cells, Reading
from whodunnit.authoring.editing.painting.layout import Shift, far_corner_of
from whodunnit.authoring.editing.saved_text import SavedText
from whodunnit.edition.board import WALL, Square
from whodunnit.packs.board_margins import FENCE
from whodunnit.packs.board_reader import delimiter_of


class BoardLines:
    def __init__(self, content: bytes, cells: Cells, spelt: Callable[[str], str]) -> None:
        """`spelt` gives the text of a cell."""
        self._content, self._cells, self._spelt = content, cells, spelt
        self._width, self._height = (side + 1 for side in far_corner_of(cells))
        text = SavedText(content)
        self._lines = [text.line(number) for number in range(1, len(text) + 1)]
        self._delimiter = delimiter_of([line.rstrip() for line in self._lines])

    def ways(self, old: Reading, shift: Shift, touched: Collection[Square]) -> Iterator[bytes]:
        if self._delimiter and any(line.count('"') % 2 for line in self._lines):
            return  # A cell of several lines would be cut.
        if old.grid is None:
            if block := self._walls():
                yield from self._with_block(*block, self._whole())
            return
        first, last = old.grid.lines[0], old.grid.lines[-1]
        if self._cells:
            yield from self._with_block(first, last, self._patched(old, shift, touched))
        yield from self._with_block(first, last, self._whole())

    def _walls(self) -> tuple[int, int] | None:
        """The first and last line of a board that has nothing else."""
        is_wall = [not line.strip(f"{WALL} {self._delimiter}") for line in self._lines]
        if all(is_wall):
            return 1, len(is_wall)
        drawn = [number for number, line in enumerate(self._lines, 1) if is_wall[number - 1] and WALL in line]
        return (drawn[0], drawn[-1]) if drawn and all(is_wall[drawn[0] : drawn[-1]]) else None

    def _with_block(self, first: int, last: int, rows: list[int | str]) -> Iterator[bytes]:
        """A number is a line that stays as it is."""
        fence = self._delimiter.join(FENCE)
        has_fence = first > 1 and self._lines[first - 2].strip() == fence
        for lines in (rows, [fence, *rows]):
            text, end, fresh = SavedText(self._content), last, list[str]()
            for own in reversed(lines):
                if isinstance(own, str):
                    fresh.insert(0, own)
                else:
                    text.replace(own + 1, end, fresh)
                    end, fresh = own - 1, []
            text.replace(first - has_fence, end, fresh)
            yield text.content

    def _whole(self) -> list[int | str]:
        return [self._joined(self._row(row), "") for row in range(self._height)]

    def _row(self, row: int) -> list[str]:
        return [self._text_of(Square(column, row)) for column in range(self._width)]

    def _patched(self, old: Reading, shift: Shift, touched: Collection[Square]) -> list[int | str]:
        assert old.grid
        numbers, width = old.grid.lines, len(old.grid.rows[0])
        is_spaced = not self._delimiter and all(not self._lines[own - 1][1::2].strip() for own in numbers)
        gap = " " if is_spaced and any(len(self._lines[own - 1]) > 4 for own in numbers) else ""
        rows: list[int | str] = []
        for row in range(self._height):
            if not 0 <= (was := row - shift.down) < len(numbers):
                rows.append(self._joined(self._row(row), gap))
                continue
            rows += range(numbers[was - 1] + 1, numbers[was]) if was and row else ()
            changed = [
                column
                for column in range(max(self._width, width + shift.right))
                if (square := Square(column - shift.right, was)) in touched
                or old.cells.get(square) != self._cells.get(Square(column, row))
            ]
            if not (changed or shift.right or (self._width > width and not self._delimiter and not gap)):
                rows.append(numbers[was])
                continue
            cells = self._split(self._lines[numbers[was] - 1], gap)
            # A row that ran to the board's edge still does.
            length = self._width if len(cells) == width and not self._delimiter else 0
            cells = [self._wall] * shift.right + cells[max(0, -shift.right) :]
            cells += [self._wall] * (max([length, *(column + 1 for column in changed)]) - len(cells))
            for column in changed:
                cells[column] = self._text_of(Square(column, row))
            while length and len(cells) > length and self._width < width + shift.right and cells[-1] == WALL:
                cells.pop()
            rows.append(self._joined(cells, gap))
        return rows

    @property
    def _wall(self) -> str:
        return "" if self._delimiter else WALL

    def _text_of(self, square: Square) -> str:
        if square not in self._cells:
            return self._wall
        text = self._spelt(self._cells[square])
        # A spreadsheet would take a lone sign for the start of a formula.
        text = f"'{text}" if self._delimiter and text[0] in "+-=@" else text
        needs_quotes = self._delimiter and (self._delimiter in text or '"' in text)
        return '"{}"'.format(text.replace('"', '""')) if needs_quotes else text

    def _split(self, line: str, gap: str) -> list[str]:
        if not self._delimiter:
            return list(line.expandtabs()[:: len(gap) + 1])
        mark = re.escape(self._delimiter)
        return re.findall(rf'((?: *+"(?:[^"]|"")*+")?[^{mark}]*+){mark}', line + self._delimiter)

    def _joined(self, cells: list[str], gap: str) -> str:
        if not any(cell.strip() for cell in cells):  # An empty line may be read as no row.
            cells = [WALL, *cells[1:]]
        return (
            self._delimiter.join([*cells, ""][: max(2, len(cells))]) if self._delimiter else gap.join(cells)
        )


def free_file_name(is_taken: Callable[[str], object]) -> str:
    names = (f"board-{number}.txt" if number > 1 else "board.txt" for number in count(1))
    return next(name for name in names if not is_taken(name))
