"""Finds and reads a pack's own board, as far as it can be read."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.edition.board import WALL, Square
from whodunnit.errors import UserError
from whodunnit.packs.board_reader import Grid, read_grid
from whodunnit.packs.draft import SPACES, SQUARES, Draft
from whodunnit.packs.home_made import is_home_made_board
from whodunnit.packs.loader import board_files
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.problems import Unheard
from whodunnit.packs.room_cells import RoomCells, can_be_a_mark
from whodunnit.packs.spec import TopSpec
from whodunnit.packs.workbook import Sheet, is_workbook, read_sheet

# What each square holds that is not wall: a board's symbol, or `PLACE` and a place's id.
Cells = dict[Square, str]
PLACE = ":"


class Reading(NamedTuple):
    grid: Grid | None
    cells: Cells


def wish_of(now: Snapshot) -> bool | str:
    """The value of `board`."""
    try:
        return TopSpec.model_validate({"board": now.draft.document.value("board")}).board
    except ValidationError:
        return True


def own_file(now: Snapshot) -> PackFile | None:
    with suppress(UserError):
        return next(iter(board_files(now.pack.files, wish_of(now) or True)), None)
    return None


def has_board(now: Snapshot) -> bool:
    """Also one that is missing or can't be read."""
    parent = now.pack.inherited
    inherits_none = parent is not None and parent.grid is None and not now.draft.is_own("board")
    return wish_of(now) is not False and not (inherits_none and own_file(now) is None)


def sound_marks(draft: Draft, marks: Mapping[str, str] | None = None) -> dict[str, str]:
    """By place. Of two with the same, the first has it."""
    owners: dict[str, str] = {}
    for place in draft.places:
        mark = place.values.get("mark", "") if marks is None else marks.get(place.id, "")
        if can_be_a_mark(mark, place.group == SPACES):
            owners.setdefault(mark, place.id)
    return {place: mark for mark, place in owners.items()}


def written_marks(now: Snapshot) -> dict[str, str]:
    """Without those that the loader gives to places that the cells name."""
    draft, inherited = now.draft, now.pack.inherited.cards if now.pack.inherited else {}
    return {
        place.id: place.values["mark"]
        for place in draft.places
        if "mark" in place.values
        and (
            draft.document.value(place.group, place.id, "mark")
            or (place.id in inherited and "mark" in inherited[place.id].values)
        )
    }


def cells_of(grid: Grid | None, marks: Mapping[str, str]) -> Cells:
    if grid is None:
        return {}
    places = {mark: PLACE + place for place, mark in marks.items()}
    cells = {
        Square(column, row): places.get(symbol, symbol)
        for row, line in enumerate(grid.rows)
        for column, symbol in enumerate(line)
        if symbol != WALL
    }
    return cells | {square: sign for sign, squares in grid.marked.items() for square in squares}


def room_cells(draft: Draft, marks: Mapping[str, str]) -> RoomCells:
    return RoomCells(marks, {place.id: draft.names_of(place) for place in draft.places})


def read_as_the_loader(source: str | Sheet, draft: Draft, marks: Mapping[str, str]) -> Reading:
    rooms = room_cells(draft, marks)
    if is_home_made_board(source, rooms):
        return Reading(None, {})
    signs = {own.mark: draft.label(own) for own in draft.features[SQUARES].values() if own.mark}
    grid = read_grid(source, "", rooms, signs, Unheard(), is_lenient=True)
    return Reading(grid, cells_of(grid, sound_marks(draft, rooms.marks)))


def read_board(now: Snapshot, file: PackFile | None) -> Reading:
    draft = now.draft
    if file is None or (draft.grid and not draft.grid_is_inherited):
        return Reading(draft.grid, cells_of(draft.grid, sound_marks(draft)))
    with suppress(UserError):
        source = read_sheet(file) if is_workbook(file.name) else now.pack.files.text(file, Unheard())
        if source is not None:
            return read_as_the_loader(source, draft, written_marks(now))
    return Reading(None, {})
