"""Names as people type them, or paste them from a spreadsheet or a document."""

import csv
import io
import re
from collections.abc import Sequence

from whodunnit.authoring.new_pack import split_names
from whodunnit.edition.model import BASIC_CATEGORIES
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold
from whodunnit.i18n.safe_text import clean_line, is_visible

_BULLET = re.compile(r"^(?:[-–*•·]|\d{1,2}[.)])\s+")
_LONE_BULLET = re.compile(r"\s*(?:[-–*•·]|\d{1,2}[.)]?)\s*")
_LONGEST = 50_000


def _headings() -> list[set[str]]:
    """For each basic category; and last, for any."""
    words = (
        f"suspect, suspects, people, {_('Suspect')}, {_('Suspects')}",
        f"weapon, weapons, {_('Weapon')}, {_('Weapons')}",
        f"room, rooms, {_('Room')}, {_('Rooms')}",
        f"name, names, {_('Name')}",
    )
    return [set(map(fold, split_names(own))) for own in words]


def _rows(text: str) -> list[list[str]]:
    text = re.sub("\r\n?", "\n", text[:_LONGEST].replace("\0", ""))
    # A spreadsheet quotes a cell that has a line break or a quote in it.
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter="\t", strict=True))
    except csv.Error:
        rows = [line.split("\t") for line in text.split("\n")]
    # Word and spreadsheets put a list's bullet or number in a cell of its own.
    is_a_list = sum(any(map(is_visible, row)) for row in rows) > 1
    rows = [row[1:] if is_a_list and any(row[1:]) and _LONE_BULLET.fullmatch(row[0]) else row for row in rows]
    cells = [[_BULLET.sub("", clean_line(cell)).strip(",; ") for cell in row] for row in rows]
    return [row for row in cells if any(map(is_visible, row))]


def names_in(text: str) -> list[str]:
    """One to a line, or all in one with commas or tabs. In many rows, a row's cells are one name."""
    rows = _rows(text)
    if len(rows) > 1 and any(fold(cell) in own for own in _headings() for cell in rows[0]):
        rows = [[" ".join(row)] for row in rows[1:]]
    if len(rows) == 1:
        cells = [cell for cell in rows[0] if cell]
        names = split_names(cells[0]) if len(cells) == 1 else cells
    else:
        lines = [" ".join(filter(None, row)) for row in rows]
        # One comma is "Hansen, Kari", and more are a list.
        names = [name for line in lines for name in (split_names(line) if line.count(",") > 1 else [line])]
    return [name for name in map(clean_line, names) if is_visible(name)]


def lists_in(boxes: Sequence[str]) -> list[list[str]]:
    """The suspects, weapons and rooms; also where all three columns are pasted into one of their boxes."""
    filled = [rows for rows in map(_rows, boxes) if rows]
    width = len(BASIC_CATEGORIES)
    if len(filled) == 1 and len(rows := filled[0]) > 1:
        widest = max(map(len, rows))
        columns = [[row[index] for row in rows if "".join(row[index : index + 1])] for index in range(widest)]
        if len(columns := list(filter(None, columns))) == width:
            kinds = [[own for own in columns if fold(own[0]) in words] for words in _headings()[:width]]
            if all(kinds):
                return [own[0][1:] for own in kinds]
            return [own[any(kinds) :] for own in columns]
    return list(map(names_in, boxes))
