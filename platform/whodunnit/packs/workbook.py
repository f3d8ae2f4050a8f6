"""The one sheet of an `.xlsx` workbook that holds a board."""

import io
import re
import warnings
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean_line
from whodunnit.packs.pack_files import PackFile
from whodunnit.storage.files import too_large

# The rows and columns that are read: enough to see that a board is too large, wherever it begins.
_SIDE = 3 * limits.BOARD_SIDE
# Only values matter, and the styles are where programs differ most.
_NEEDED = re.compile(r"(?!docProps/|xl/(styles\.xml|theme/|calcChain\.xml)).*\.(xml|rels)")
_ROW = re.compile(rb"<row[ >]")
_EMPTY_CELL = re.compile(rb'<c r="[A-Z0-9]{2,10}"(?: [st]="\w{1,6}"){0,2} ?(?:/>|></c>)')
_MERGED = re.compile(rb"""<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")


class Merged(NamedTuple):
    """Counted from 0."""

    rows: range
    columns: range


class Sheet(NamedTuple):
    rows: list[list[str]]
    merged: list[Merged]

    def filled(self, spreads: Callable[[str], object]) -> list[list[str]]:
        """With the text of a merged range in all of its cells, if it `spreads`."""
        cells = [[*row, *[""] * (_SIDE - len(row))] for row in self.rows]
        cells += [[""] * _SIDE for _row in range(len(cells), _SIDE)]
        for rows, columns in self.merged:
            if (text := cells[rows[0]][columns[0]]) and spreads(text):
                for row in rows:
                    cells[row][columns.start : columns.stop] = [text] * len(columns)
        return _trimmed(cells)


def is_workbook(name: str) -> bool:
    return name.lower().endswith(".xlsx")


def read_sheet(file: PackFile) -> Sheet:
    """The first visible sheet that has anything in it."""
    from openpyxl import load_workbook

    if file.size > limits.WORKBOOK_SIZE:
        raise UserError(too_large(file.name, limits.WORKBOOK_SIZE))
    content = file.read()
    try:
        with warnings.catch_warnings(action="ignore"):
            parts = _parts(content, file.name)
            book = load_workbook(_zipped(parts), read_only=True, data_only=True, keep_links=False)
            visible = (own for own in book.worksheets if own.sheet_state == "visible")
            sheets = (_sheet(own, parts) for own in visible)
            return next((sheet for sheet in sheets if sheet.rows), Sheet([], []))
    except UserError:
        raise
    except Exception as error:  # The zip, the XML and the library each have errors of their own.
        message = _(
            "“{name}” is damaged, has a password, or is not an Excel workbook. "
            "Open it, and save it again as .xlsx without a password.",
            name=file.name,
        )
        raise UserError(message) from error


def bare_workbook(sheet: Sheet) -> bytes:
    """The sheet's values alone: no author, comment, formula or other sheet."""
    from openpyxl import Workbook

    book, content = Workbook(), io.BytesIO()
    book.properties.creator = None
    page = book.worksheets[0]
    for number, row in enumerate(sheet.rows, 1):
        for column, text in enumerate(row, 1):
            if text:
                page.cell(number, column, text).data_type = "s"
    for rows, columns in sheet.merged:
        page.merge_cells(None, rows.start + 1, columns.start + 1, rows.stop, columns.stop)
    book.save(content)
    return content.getvalue()


def _parts(content: bytes, name: str) -> dict[str, bytes]:
    """Unpacked here, since the library would unpack without a bound."""
    import zipfile

    too_much = UserError(
        _("“{name}” holds far more than a board. Copy the board into a new workbook.", name=name)
    )
    if content.count(b"PK\x01\x02") > limits.FILES:
        raise too_much
    parts = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = [entry for entry in archive.infolist() if _NEEDED.fullmatch(entry.filename)]
        if sum(entry.file_size for entry in entries) > limits.WORKBOOK_UNPACKED_SIZE:
            raise too_much
        for entry in entries:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError(entry.compress_type)
            with archive.open(entry) as part:
                parts[entry.filename] = _without_empty_cells(part.read(entry.file_size + 1))
    if sum(map(len, parts.values())) > limits.WORKBOOK_XML_SIZE:
        raise too_much
    # Entities can grow without a bound, and no spreadsheet writes any. The zeros are those of UTF-16.
    if any(b"<!DOCTYPE" in part.replace(b"\0", b"") for part in parts.values()):
        raise ValueError(name)
    if sum(len(re.findall(rb"[<:]sheet\s", part)) for part in parts.values()) > limits.WORKBOOK_SHEETS:
        raise too_much
    return parts


def _without_empty_cells(part: bytes) -> bytes:
    """A colour on whole rows or columns can give a million empty cells, which the library would parse."""
    far = (row.start() for row in islice(_ROW.finditer(part), _SIDE, None))
    if (start := next(far, None)) and (end := part.rfind(b"</sheetData>")) > start:
        part = part[:start] + part[end:]
    return _EMPTY_CELL.sub(b"", part)


def _zipped(parts: dict[str, bytes]) -> io.BytesIO:
    import zipfile

    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content


def _sheet(page: Any, parts: dict[str, bytes]) -> Sheet:
    from openpyxl.worksheet.cell_range import CellRange

    values = page.iter_rows(1, _SIDE, 1, _SIDE, values_only=True)
    rows = _trimmed([["" if value is None else _text(value) for value in row] for row in values])
    merged, area = [], 0
    # The library lists them only where it also makes an object of each merged cell, however many.
    for found in _MERGED.finditer(parts[page._worksheet_path]):
        left, top, right, bottom = CellRange(found[1].decode()).bounds
        if top <= len(rows) and left <= len(rows[top - 1]):
            merged.append(Merged(range(top - 1, min(bottom, _SIDE)), range(left - 1, min(right, _SIDE))))
            if (area := area + len(merged[-1].rows) * len(merged[-1].columns)) > _SIDE**2:
                raise ValueError("merged ranges overlap")
    return Sheet(rows, merged)


def _text(value: object) -> str:
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return clean_line(str(whole)[: 2 * limits.NAME_LENGTH].replace("_x000D_", ""))


def _trimmed(rows: list[list[str]]) -> list[list[str]]:
    for row in rows:
        while row and not row[-1]:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    return rows
