"""Turns a board file, as text or as a spreadsheet's CSV, into rows of symbols."""

import csv
import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from whodunnit.edition import limits
from whodunnit.edition.board import CENTRE, CORRIDOR, WALKABLE, WALL, Square
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt, normalized
from whodunnit.packs.problems import Report, Spot

_LOOKALIKES = {"": WALL, "V": "v", "ˆ": "^", "↑": "^", "↓": "v", "←": "<", "→": ">", "·": CORRIDOR}
_KEY_LINE = re.compile(r"\s*+[^\s=:]{1,12}\s*+[=:]\s*+[^\W\d]{2}")


class Grid(NamedTuple):
    rows: tuple[str, ...]
    file: str
    lines: tuple[int, ...]

    def spot(self, square: Square) -> Spot:
        return Spot(self.file, self.lines[square.row], square.column + 1)


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_wall(self) -> bool:
        return all(cell == WALL for cell in self.cells)


def read_grid(text: str, file: str, marks: Collection[str], report: Report) -> Grid | None:
    too_large = _(
        "The board is larger than {side} by {side} squares. Make it smaller.", side=limits.BOARD_SIDE
    )
    split = _split(text)
    if split is None:
        report.error("too-large", Spot(file, 1, 1), too_large)
        return None
    rows = _without_margins(split, marks)
    if not rows:
        report.error(
            "empty-board", Spot(file, 1, 1), _("The board is empty. Draw it, or write board = false.")
        )
        return None
    if len(rows) > limits.BOARD_SIDE or any(len(row.cells) > limits.BOARD_SIDE for row in rows):
        report.error("too-large", Spot(file, rows[0].line, 1), too_large)
        return None
    for row in rows:
        for column, cell in enumerate(row.cells):
            if not _is_symbol(cell):
                message = _(
                    "“{symbol}” means nothing on a board. A square is one of . # + ^ v < >, a digit or a "
                    "room's letter.",
                    symbol=excerpt(cell) or "?",
                )
                report.error("unknown-symbol", Spot(file, row.line, column + 1), message)
                row.cells[column] = CORRIDOR
    rows = _with_empty_rows(rows)
    width = max(len(row.cells) for row in rows)
    return Grid(
        tuple("".join(row.cells).ljust(width, WALL) for row in rows), file, tuple(row.line for row in rows)
    )


def _is_symbol(cell: str) -> bool:
    return len(cell) == 1 and (cell in WALKABLE or cell == WALL or cell.isalpha())


def _symbol(cell: str) -> str:
    cell = cell.strip().removeprefix("'")  # Spreadsheets guard a "+" with an apostrophe.
    if len(cell) > 1 and (digit := re.fullmatch(r'(\d)[.,]0+|="(.)"', cell)):
        cell = digit[1] or digit[2]
    cell = cell.upper() if len(cell.upper()) == len(cell) else cell
    return _LOOKALIKES.get(cell, cell)


def _split(text: str) -> list[_Row] | None:
    """The file's rows without their trailing walls, or None if it is far too large to be a board."""
    lines = [normalized("NFKC", line).rstrip() for line in text.rstrip().split("\n")]
    count, delimiter = max((sum(mark in line for line in lines), mark) for mark in "|,\t;")
    tabular = count * 2 > sum(map(bool, lines))
    if not tabular:
        lines = _as_squares(lines)
    rows: list[_Row] = []
    for number, line in enumerate(lines, 1):
        line = line.rstrip(delimiter + " ") if tabular else line
        if not line:
            continue
        if len(line) > 20 * limits.BOARD_SIDE or len(rows) > 2 * limits.BOARD_SIDE:
            return None
        line = line.replace("\0", "?")
        cells = (
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if tabular else list(line)
        )
        symbols = [_symbol(cell) for cell in cells]
        while symbols and symbols[-1] == WALL:
            symbols.pop()
        rows.append(_Row(number, symbols))
    return rows


def _as_squares(lines: list[str]) -> list[str]:
    """A text board as it looks in an editor: without a key below it, or a space after every square."""
    end = len(lines)
    while end and (not lines[end - 1] or _KEY_LINE.match(lines[end - 1])):
        end -= 1
    lines = [line[: 21 * limits.BOARD_SIDE].expandtabs() for line in lines[:end]]
    spaced = [line for line in lines if len(line) > 4 and not line[1::2].strip()]
    if len(spaced) >= max(2, sum(len(line) > 4 for line in lines) - 1):
        return [line[::2] if not line[1::2].strip() else line for line in lines]
    return lines


def _without_margins(rows: list[_Row], marks: Collection[str]) -> list[_Row]:
    first, last = 0, len(rows)
    while first < last and (
        rows[first].is_wall or _is_title(rows[first], rows[first + 1 : first + 2], marks)
    ):
        first += 1
    while first < last and (rows[last - 1].is_wall or _is_note(rows[last - 1])):
        last -= 1
    return rows[first:last]


def _with_empty_rows(rows: list[_Row]) -> list[_Row]:
    """An empty line is a row of wall; but where it would cut through a room or corridor, only spacing."""
    kept = rows[:1]
    spaced_out = all(below.line - above.line > 1 for above, below in pairwise(rows))
    for above, below in pairwise(rows):
        if not spaced_out and all(WALL in pair for pair in zip(above.cells, below.cells, strict=False)):
            room_left = limits.BOARD_SIDE - len(rows) - (len(kept) - rows.index(below))
            kept += [_Row(line, []) for line in range(above.line + 1, below.line)[:room_left]]
        kept.append(below)
    return kept


def _is_note(row: _Row) -> bool:
    """In a spreadsheet: a row that is mostly words."""
    filled = [cell for cell in row.cells if cell != WALL]
    return sum(len(cell) > 1 for cell in filled) * 2 >= len(filled)


def _is_title(row: _Row, below: list[_Row], marks: Collection[str]) -> bool:
    """A title may be spelt with rooms' letters; but a room's letter repeats beside or below itself."""
    cells = row.cells
    if _is_note(row) or not any(_is_symbol(cell) for cell in cells if cell != WALL):
        return True
    letters = [index for index, cell in enumerate(cells) if cell.isalpha() and cell != "v"]
    if not any(a.isalpha() and b.isalpha() and a != b for a, b in pairwise(cells)):
        return False
    known = all(cell in WALKABLE or cell in marks or cell in (WALL, CENTRE) for cell in cells)
    if known and any(cell in WALKABLE for cell in cells):
        return False
    under = below[0].cells if below else []
    joined = sum(
        cells[index]
        in (*under[index : index + 1], *cells[index + 1 : index + 2], *cells[max(index - 1, 0) : index])
        for index in letters
    )
    return joined < 0.7 * len(letters)
