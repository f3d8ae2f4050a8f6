"""Tells a board's rows from the title above them and the key below."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from whodunnit.edition import limits
from whodunnit.edition.board import CENTRE, CORRIDOR, WALKABLE, WALL
from whodunnit.i18n.matching import fold
from whodunnit.packs.room_cells import RoomCells

# A line of its own. The board begins below it, however much its first row looks like a title.
FENCE = "+--+"


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_wall(self) -> bool:
        return all(cell == WALL for cell in self.cells)


def is_symbol(cell: str) -> bool:
    return len(cell) == 1 and (cell in WALKABLE or cell == WALL or cell.isalpha())


def without_margins(rows: list[Row], marks: Collection[str]) -> list[Row]:
    first = fenced = next((below for below, row in enumerate(rows, 1) if row.cells == [*FENCE]), 0)
    last = len(rows)
    while first < last and (
        rows[first].is_wall or (not fenced and _is_title(rows[first], rows[first + 1 :], marks))
    ):
        first += 1
    while first < last and (rows[last - 1].is_wall or _is_note(rows[last - 1])):
        last -= 1
    return rows[first:last]


def with_empty_rows(rows: list[Row]) -> list[Row]:
    """An empty line is a row of wall; but where it would cut through a room or corridor, only spacing."""
    kept = rows[:1]
    spaced_out = all(below.line - above.line > 1 for above, below in pairwise(rows))
    for above, below in pairwise(rows):
        if not spaced_out and all(WALL in pair for pair in zip(above.cells, below.cells, strict=False)):
            room_left = limits.BOARD_SIDE - len(rows) - (len(kept) - rows.index(below))
            kept += [Row(line, []) for line in range(above.line + 1, below.line)[:room_left]]
        kept.append(below)
    return kept


def _is_note(row: Row) -> bool:
    """In a spreadsheet: a row that is mostly words."""
    filled = [cell for cell in row.cells if cell != WALL]
    return sum(len(cell) > 1 for cell in filled) * 2 >= len(filled)


def _is_title(row: Row, below: list[Row], marks: Collection[str]) -> bool:
    """A title may be spelt with rooms' letters; but a room's letter repeats beside or below itself."""
    cells = row.cells
    if _is_note(row) or not any(is_symbol(cell) for cell in cells if cell != WALL):
        return True
    letters = [index for index, cell in enumerate(cells) if cell.isalpha() and cell != "v"]
    if not any(a.isalpha() and b.isalpha() and a != b for a, b in pairwise(cells)):
        return False
    known = all(cell in WALKABLE or cell in marks or cell in (WALL, CENTRE) for cell in cells)
    if known and any(cell in WALKABLE for cell in cells):
        return False
    # Rooms that open into each other need no corridor, but each must be somewhere.
    if known and {*cells}.intersection(marks).difference(*(own.cells for own in below)):
        return False
    under = below[0].cells if below else []
    joined = sum(
        cells[index]
        in (*under[index : index + 1], *cells[index + 1 : index + 2], *cells[max(index - 1, 0) : index])
        for index in letters
    )
    return joined < 0.7 * len(letters)


def without_margins_by_name(rows: list[Row], rooms: RoomCells) -> list[Row]:
    """Where the cells hold names, a row of words may well be a part of the board."""
    rows = [row for row in rows if not row.is_wall]
    gap = min((below.line - above.line for above, below in pairwise(rows)), default=1)
    rows_with = Counter(place for row in rows for place in set(map(rooms.place_at, row.cells)))
    for end, step in ((-1, -1), (0, 1)):
        while rows[1:]:
            row, inner = rows[end], rows[end + step]
            is_apart = abs(inner.line - row.line) > gap and WALKABLE.isdisjoint(row.cells)
            if not _is_margin(row, [] if is_apart else inner.cells, rows_with, rooms):
                break
            rows_with.subtract(set(map(rooms.place_at, rows.pop(end).cells)))
    return rows


def _is_margin(row: Row, beside: list[str], rows_with: Counter[str | None], rooms: RoomCells) -> bool:
    filled = [cell for cell in row.cells if cell != WALL]
    named = {column: place for column, cell in enumerate(row.cells) if (place := rooms.place_in(cell))}
    unknown = [cell for cell in filled if not is_symbol(cell) and not rooms.place_in(cell)]
    # Only a room has its name in cell after cell, rightly spelt or not.
    if any(len(cell) > 1 and fold(cell) == fold(other) for cell, other in pairwise(row.cells)):
        return False
    if _is_key(filled, rooms):
        return True
    joined = {
        named[column] for column, cell in enumerate(beside) if rooms.place_at(cell) == named.get(column, "")
    }
    if len(unknown) * 2 >= len(filled):
        return not (joined and all(rooms.place_meant_by(word) in joined for word in unknown))
    if len(named) * 2 < len(filled):
        return False
    # A list of the rooms names them once more, away from where they are.
    return any(rows_with[place] > 1 for place in set(named.values()) - joined)


def _is_key(filled: list[str], rooms: RoomCells) -> bool:
    """Nothing but pairs such as `K;Kjøkken`, either way round."""
    pairs = [tuple(sorted(pair, key=len)) for pair in zip(filled[::2], filled[1::2], strict=False)]
    owners = {mark: place for place, mark in rooms.marks.items()}
    # A special square's mark reads as corridor by now.
    pairs = [(a, b) for a, b in pairs if a != CORRIDOR or len(b) == 1 or rooms.place_in(b)] or pairs
    return len(filled) % 2 == 0 and all(
        len(letter) == 1 < len(word)
        and letter.isalpha()
        and letter not in ("v", CENTRE)
        and owners.get(letter) in (None, rooms.place_in(word))
        for letter, word in pairs
    )
