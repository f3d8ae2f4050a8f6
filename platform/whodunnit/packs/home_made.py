"""Knows a home-made board by its layout: a grid with a letter in each cell, and marks as in `W^` or `KU`."""

import csv
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, groupby, islice
from pathlib import Path
from string import ascii_uppercase

from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import decode
from whodunnit.i18n.safe_text import clean_line
from whodunnit.packs.pack_files import PackFile, PackFiles, file_on_disk
from whodunnit.packs.room_cells import RoomCells
from whodunnit.packs.workbook import Sheet, is_workbook, read_sheet
from whodunnit.storage.names import for_the_shell

# Rows of equal length. A cell is empty, or a letter with its marks.
Layout = list[list[str]]

_TEXT_SUFFIXES = ("", ".csv", ".tsv", ".txt", ".cfg", ".conf", ".config", ".dat", ".ini")
_CELL = re.compile(r"[^\W\d_](?![a-z]{2})\S{0,2}")
_DOOR = re.compile(r".[<>^vUDLR].?")
# What is left of a non-breaking space or a byte-order mark that an editor has misread.
_DEBRIS = re.compile("[\u200b\ufffd]|ï»¿|Â(?=\xa0)")
# Far more than a layout or a legend has, of each.
_TEXT_SIZE, _LINES, _WORKBOOKS = 200_000, 3 * limits.BOARD_SIDE, 5


def files_around(files: PackFiles) -> list[PackFile]:
    """Those of a folder or a zip; or, if the path is one loose file, that one and those beside it."""
    path = files.path
    if not is_loose_file(files):
        return [file for file in files.all() if not Path(file.name).name.startswith("~$")]
    found = []
    with suppress(OSError):
        found.append(file_on_disk(path.name, path))
        others = (own for own in path.parent.iterdir() if is_text(own.name) or is_workbook(own.name))
        for own in sorted(islice(others, limits.FILES)):
            if own.name != path.name and not own.name.startswith((".", "~$")) and os.path.isfile(own):  # noqa: PTH113 - never raises
                found.append(file_on_disk(own.name, own))
    return found


def is_loose_file(files: PackFiles) -> bool:
    name = files.path.name
    return files.is_zip and bool(files.path.suffix) and (is_text(name) or is_workbook(name))


def is_text(name: str) -> bool:
    return Path(name).suffix.lower() in _TEXT_SUFFIXES


def lines_in(file: PackFile) -> list[list[str]]:
    """Each line's fields. A file that is no short text has none."""
    if not is_text(file.name) or file.size > _TEXT_SIZE:
        return []
    return split_lines(decode(file.read()).text)


def split_lines(text: str) -> list[list[str]]:
    lines = [line[: 10 * _LINES] for line in _DEBRIS.sub(" ", text).split("\n") if line.strip()][:_LINES]
    delimiter = max(",;\t|", key=lambda mark: sum(mark in line.strip() for line in lines))
    split = (
        csv.reader([line.replace("\0", "")], delimiter=delimiter, skipinitialspace=True) for line in lines
    )
    return [[clean_line(field) for field in next(fields, [])] for fields in split]


def layout_in(lines: list[list[str]]) -> Layout | None:
    """Without what a spreadsheet has around it: a title, a key, and the numbers of the rows and columns."""
    numbers = [number for number, line in enumerate(lines) if _is_a_row(line)]
    if len(numbers) < 3 or len(numbers) * 2 <= numbers[-1] - numbers[0]:
        return None
    rows = lines[numbers[0] : numbers[-1] + 1]
    width = max(map(len, rows))
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    runs = groupby(zip(*rows, strict=True), _is_a_column)
    columns = max((list(run) for fits, run in runs if fits), key=len, default=[])
    letters = {cell[0] for column in columns for cell in column if cell}
    if len(columns) < 3 or len(letters) < 2 or "." in letters:  # A full stop is our own corridor.
        return None
    return [[cell.replace(" ", "") for cell in row] for row in zip(*columns, strict=True)]


def is_cell(text: str) -> bool:
    return _CELL.fullmatch(text.replace(" ", "")) is not None


def _is_a_row(line: list[str]) -> bool:
    filled = [field for field in line if field and not field.isdecimal()]
    is_heading = len(filled) > 5 and "".join(filled[:26]) == ascii_uppercase[: len(filled)]
    return len(filled) > 2 and not is_heading and sum(map(is_cell, filled)) * 3 > len(filled) * 2


def _is_a_column(cells: tuple[str, ...]) -> bool:
    return sum(map(is_cell, cells)) * 2 > sum(map(bool, cells))


def has_doors(layout: Layout) -> bool:
    return sum(_DOOR.fullmatch(cell) is not None for row in layout for cell in row) > 1


def sheet_layout(file: PackFile) -> Layout | None:
    return layout_in([row for row in read_sheet(file).filled(is_cell) if row])


def sheet_layouts(files: Iterable[PackFile]) -> Iterable[tuple[PackFile, Layout]]:
    """Of the workbooks with the shortest names, since each takes a while."""
    workbooks = sorted((file for file in files if is_workbook(file.name)), key=lambda file: len(file.name))
    for file in workbooks[:_WORKBOOKS]:
        with suppress(UserError):
            if layout := sheet_layout(file):
                yield file, layout


def looks_home_made(files: PackFiles) -> bool:
    """Whether there is a layout with doors, for `edition import`. Never raises."""
    with suppress(UserError):
        around = sorted(files_around(files), key=lambda file: not file.name.lower().endswith(".csv"))
        layouts = chain(map(layout_in, map(lines_in, around)), (own for _file, own in sheet_layouts(around)))
        return any(map(has_doors, filter(None, layouts)))
    return False


def is_home_made_board(source: str | Sheet, rooms: RoomCells) -> bool:
    """For a pack that names such a layout as its board. A short name in a cell is no door."""
    if isinstance(source, str) and not re.search(r"[,;\t]\w[<>^vUDLR]\W", source):
        return False
    layout = layout_in(split_lines(source) if isinstance(source, str) else source.rows) or []
    cells = {cell for row in layout for cell in row}
    return has_doors(layout) and not any(len(cell) > 1 and rooms.place_in(cell) for cell in cells)


def import_it(path: Path) -> str:
    return _(
        "This is a home-made board, not a pack. Turn it into one with: "
        "whodunnit edition import {name} {folder}",
        name=for_the_shell(path),
        folder=_("my-edition"),
    )
