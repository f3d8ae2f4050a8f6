"""Turns a board file, as text, as a CSV or as a workbook's sheet, into rows of symbols."""

import csv
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from whodunnit.edition import limits
from whodunnit.edition.board import CORRIDOR, WALL, Square
from whodunnit.edition.effects import SQUARE_MARKS
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold
from whodunnit.i18n.safe_text import excerpt, normalized
from whodunnit.packs.board_margins import (
    Row,
    is_symbol,
    with_empty_rows,
    without_margins,
    without_margins_by_name,
)
from whodunnit.packs.problems import Report, Spot
from whodunnit.packs.room_cells import RoomCells
from whodunnit.packs.workbook import Sheet

_LOOKALIKES = {"": WALL, "V": "v", "ˆ": "^", "↑": "^", "↓": "v", "←": "<", "→": ">", "·": CORRIDOR}
_LONGEST_LINE = limits.BOARD_SIDE * (limits.NAME_LENGTH + 4)
# A long name may be broken over two lines in its cell.
_QUOTED_CELL = re.compile(r'(?<![^|,\t;\n])"[^"]{0,200}+"(?![^|,\t;\n])')
_KEY_LINE = re.compile(r"\s*+[^\s=:]{1,12}\s*+[=:]\s*+[^\W\d]{2}")


class Grid(NamedTuple):
    rows: tuple[str, ...]
    file: str
    lines: tuple[int, ...]
    # Whether its cells hold rooms' names, so that the author may know of no marks.
    has_names: bool = False
    # Where each of `SQUARE_MARKS` stands, whether a special square has it or not. In `rows`, it is corridor.
    marked: Mapping[str, list[Square]] = {}

    def spot(self, square: Square) -> Spot:
        return Spot(self.file, self.lines[square.row], square.column + 1, square=square)


def read_grid(
    source: str | Sheet,
    file: str,
    rooms: RoomCells,
    square_marks: Mapping[str, str],
    report: Report,
    is_lenient: bool = False,
) -> Grid | None:
    """`rooms` gains a mark for each place that has none, and that the cells name.

    `square_marks` has the special squares' names, by mark. With `is_lenient`, a name that is no room's is
    corridor, as an unknown sign always is.
    """
    too_large = _(
        "The board is larger than {side} by {side} squares. Make it smaller.", side=limits.BOARD_SIDE
    )
    draw_anew = _("The board is too large to be shown. Generate a new one, or paint one on this sheet.")
    split = _split(source) if isinstance(source, str) else _split_sheet(source, rooms)
    if split is None:
        report.error("too-large", Spot(file, 1, 1), too_large, plainly=draw_anew)
        return None
    lifted = _lift_marks(split, square_marks)
    rows = without_margins(split, rooms.marks.values())
    has_names = not _is_whole_by_marks(rows, rooms) and _has_names(split, rooms)
    rows = without_margins_by_name(split, rooms) if has_names else rows
    if not rows:
        message = _("The board is empty. Draw it, or write board = false.")
        report.error("empty-board", Spot(file, 1, 1), message, plainly=nothing_is_painted())
        return None
    if len(rows) > limits.BOARD_SIDE or any(len(row.cells) > limits.BOARD_SIDE for row in rows):
        report.error("too-large", Spot(file, rows[0].line, 1), too_large, plainly=draw_anew)
        return None
    rows = with_empty_rows(rows)
    if has_names and not _mark_the_names(rows, file, rooms, square_marks, report) and not is_lenient:
        return None
    unclaimed = _lift_marks(rows, set(SQUARE_MARKS))
    for number, row in enumerate(rows):
        for column, cell in enumerate(row.cells):
            if not is_symbol(cell):
                spot = Spot(file, row.line, column + 1, square=Square(column, number))
                report.error("unknown-symbol", spot, unknown_symbol(cell), plainly=paint_over(cell))
                row.cells[column] = CORRIDOR
    width = max(len(row.cells) for row in rows)
    squares = tuple("".join(row.cells).ljust(width, WALL) for row in rows)
    marked: dict[str, list[Square]] = {}
    for number, row in enumerate(rows):
        for column, mark in (*lifted.get(row.line, ()), *unclaimed.get(row.line, ())):
            marked.setdefault(mark, []).append(Square(column, number))
    return Grid(squares, file, tuple(row.line for row in rows), has_names, marked)


def _lift_marks(rows: list[Row], marks: Collection[str]) -> dict[int, list[tuple[int, str]]]:
    """Makes them corridor, and gives each with its column, by line. Other signs may adorn a title."""
    lifted = {row.line: [(i, cell) for i, cell in enumerate(row.cells) if cell in marks] for row in rows}
    for row in rows:
        for column, _mark in lifted[row.line]:
            row.cells[column] = CORRIDOR
    return lifted


def nothing_is_painted() -> str:
    return _("The sheet is empty. Choose a room and drag over the sheet, or have a board generated.")


def paint_over(cell: str) -> str:
    return _(
        "This square holds “{symbol}”, which means nothing here. Paint over it.", symbol=excerpt(cell) or "?"
    )


def unknown_symbol(cell: str) -> str:
    return _(
        "“{symbol}” means nothing on a board. A square is one of . # + ^ v < >, a digit or a room's letter.",
        symbol=excerpt(cell) or "?",
    )


def _is_whole_by_marks(rows: list[Row], rooms: RoomCells) -> bool:
    """Then the names around it are only a key, whatever they lie next to."""
    cells = {cell for row in rows for cell in row.cells}
    return all(map(is_symbol, cells)) and all(rooms.marks.get(place) in cells for place in rooms.names)


def _has_names(rows: list[Row], rooms: RoomCells) -> bool:
    """Names that stand in a key or a title alone don't count."""
    cells = {cell for row in rows for cell in row.cells}
    is_spreadsheet = any(len(cell) > 1 for cell in cells)
    if not (is_spreadsheet and any(map(rooms.place_in, cells))) or any(
        len(row.cells) > 2 * limits.BOARD_SIDE for row in rows
    ):
        return False
    return any(
        len(cell) > 1 and rooms.place_in(cell)
        for row in without_margins_by_name(rows, rooms)
        for cell in row.cells
    )


def _mark_the_names(
    rows: list[Row], file: str, rooms: RoomCells, square_marks: Mapping[str, str], report: Report
) -> bool:
    """A misspelt name is told once, and read as the nearest. False if there is one that is near to none."""
    places: dict[str, str | None] = {}
    misspelt: dict[str, str | None] = {}
    for number, row in enumerate(rows):
        for column, cell in enumerate(row.cells):
            if (place := rooms.place_in(cell)) is None and len(cell) > 1:
                if fold(cell) not in misspelt:
                    spot = Spot(file, row.line, column + 1, square=Square(column, number))
                    misspelt[fold(cell)] = _room_meant_by(cell, spot, rooms, square_marks, report)
                place = misspelt[fold(cell)]
            places[cell] = place
    rooms.give_marks(filter(None, places.values()), [cell for cell, place in places.items() if not place])
    for row in rows:
        row.cells[:] = [rooms.marks[place] if (place := places[cell]) else cell for cell in row.cells]
    return all(misspelt.values())


def _room_meant_by(
    cell: str, spot: Spot, rooms: RoomCells, square_marks: Mapping[str, str], report: Report
) -> str | None:
    meant = None
    if mark := next((mark for mark, name in square_marks.items() if fold(name) == fold(cell)), None):
        mend = _("For the special square, write its mark: {mark}", mark=mark)
    elif meant := rooms.place_meant_by(cell):
        mend = _("Did you mean “{word}”?", word=rooms.names[meant][0])
    else:
        mend = _(
            "A corridor is a full stop, the stairs an X, and a wall an empty cell. "
            "A key goes below the board."
        )
    cause = _("No room is called “{text}”.", text=excerpt(cell))
    report.error("unknown-symbol", spot, cause, mend, plainly=paint_over(cell))
    return meant


def _symbol(cell: str) -> str:
    cell = cell.strip().removeprefix("'")  # Spreadsheets guard a "+" with an apostrophe.
    if len(cell) > 1 and (digit := re.fullmatch(r'(\d)[.,]0+|="(.)"', cell)):
        cell = digit[1] or digit[2]
    cell = cell.upper() if len(cell.upper()) == 1 else cell
    return _LOOKALIKES.get(cell, cell)


def delimiter_of(lines: list[str]) -> str:
    """Nothing, where each character is a square."""
    count, delimiter = max((sum(mark in line for line in lines), mark) for mark in "|,\t;")
    return delimiter if count * 2 > sum(map(bool, lines)) else ""


def _split(text: str) -> list[Row] | None:
    """The file's rows without their trailing walls, or None if it is far too large to be a board."""
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = [normalized("NFKC", line).rstrip() for line in text.rstrip().split("\n")]
    tabular = bool(delimiter := delimiter_of(lines))
    if not tabular:
        lines = _as_squares(lines)
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        line = line.rstrip(delimiter + " ") if tabular else line
        if not line:
            continue
        if len(line) > _LONGEST_LINE or len(rows) > 2 * limits.BOARD_SIDE:
            return None
        line = line.replace("\0", "?")
        cells = (
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if tabular else list(line)
        )
        rows.append(_row(number, cells))
    return rows


def _split_sheet(sheet: Sheet, rooms: RoomCells) -> list[Row] | None:
    @cache
    def is_square(text: str) -> bool:
        """A title or a key may be merged too, and must stay one cell."""
        return len(_symbol(text)) == 1 or bool(rooms.place_in(text) or rooms.place_meant_by(text))

    lines = [(number, cells) for number, cells in enumerate(sheet.filled(is_square), 1) if cells]
    if len(lines) > 2 * limits.BOARD_SIDE:
        return None
    return [_row(number, [normalized("NFKC", cell) for cell in cells]) for number, cells in lines]


def _row(line: int, cells: list[str]) -> Row:
    symbols = [_symbol(cell) for cell in cells]
    while symbols and symbols[-1] == WALL:
        symbols.pop()
    return Row(line, symbols)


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
