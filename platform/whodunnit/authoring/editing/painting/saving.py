"""Writes a layout into its pack, with as few changes as will make it read back the same."""

from collections.abc import Mapping

from whodunnit.authoring.editing.change import Change
from whodunnit.authoring.editing.leaving_out import take_out
from whodunnit.authoring.editing.painting.board_file import (
    PLACE,
    Cells,
    cells_of,
    read_as_the_loader,
    room_cells,
    sound_marks,
    wish_of,
    written_marks,
)
from whodunnit.authoring.editing.painting.board_lines import BoardLines, free_file_name
from whodunnit.authoring.editing.painting.layout import (
    Layout,
    Position,
    Shift,
    corner_of,
    digit_of,
    far_corner_of,
    first_of,
    ground_of,
    is_on_top,
    start_of,
)
from whodunnit.edition import limits
from whodunnit.edition.board import CORRIDOR, WALL, Square
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import decode
from whodunnit.packs.board_margins import FENCE
from whodunnit.packs.draft import SQUARES, STAIRS, CardDraft, Feature
from whodunnit.packs.loader import BOARD_FILE
from whodunnit.packs.room_cells import free_mark
from whodunnit.packs.toml_reader import Keys
from whodunnit.packs.workbook import is_workbook


def save(change: Change, layout: Layout) -> Shift:
    """Gives how far the squares' names have moved."""
    return _Saving(change, layout).run()


def too_large() -> UserError:
    return UserError(_("A board is at most {side} by {side} squares.", side=limits.BOARD_SIDE))


def _shift_of(layout: Layout) -> Shift:
    """The reader counts from the first row that has anything. An outer wall to the left is the author's."""
    corner, had_a_wall = corner_of(layout.ground), corner_of(layout.as_read.cells).column > 0
    return Shift(0 if had_a_wall and corner.column > 0 else -corner.column, -corner.row)


def _fits(layout: Layout) -> bool:
    return max(_shift_of(layout).of(far_corner_of(layout.ground))) < limits.BOARD_SIDE


def _moved(cells: Cells, shift: Shift) -> Cells:
    return {shift.of(square): cell for square, cell in cells.items()} if any(shift) else cells


def _on_top_of(cells: Cells) -> Cells:
    return {square: cell for square, cell in cells.items() if is_on_top(cell)}


def _inherited_cells(layout: Layout) -> Cells:
    parent, now = layout.now.pack.inherited, layout.now
    return cells_of(parent.grid, sound_marks(now.draft, written_marks(now))) if parent else {}


def onto_the_inherited(layout: Layout) -> Shift | None:
    """What lays it on the inherited board, if that will do."""
    ground, inherited = layout.ground, _inherited_cells(layout)
    if not inherited or len(inherited) != len(ground) or not _own_file_may_go(layout):
        return None
    theirs, ours = corner_of(inherited), corner_of(ground)
    shift = Shift(theirs.column - ours.column, theirs.row - ours.row)
    return shift if _moved(ground, shift) == ground_of(inherited) else None


def _own_file_may_go(layout: Layout) -> bool:
    """Only one that has just been painted back, that has no title or key, and that hides no other."""
    file, grid = layout.file, layout.as_read.grid
    if file is None:
        return True
    if file.name != BOARD_FILE or layout.ground == ground_of(layout.as_read.cells):
        return False
    lines = enumerate(decode(file.read()).text.split("\n"), 1)
    margins = {line.strip(f"{WALL} ") for number, line in lines if not grid or number not in grid.lines}
    others = map(layout.now.pack.files.find, ("board.csv", "board.xlsx"))
    return margins <= {"", FENCE} and not any(others)


class _Saving:
    def __init__(self, change: Change, layout: Layout) -> None:
        self.change, self.layout, self.draft = change, layout, layout.now.draft
        self.parent = layout.now.pack.inherited
        self.marks = written_marks(layout.now)
        shift = onto_the_inherited(layout)
        self.is_inherited = shift is not None
        # Whether the board stays as it is, so that all on it must be said by keys.
        self.is_fixed = self.is_inherited or self._workbook_will_do()
        self.shift = shift or _shift_of(layout)
        # Digits and signs, as they will be in the file.
        self.on_top = (
            _on_top_of(_inherited_cells(layout) if self.is_inherited else layout.as_read.cells)
            if self.is_fixed
            else _moved(
                {own: cell for own, cell in layout.on_top.items() if layout.at(own) == CORRIDOR}, self.shift
            )
        )

    def _workbook_will_do(self) -> bool:
        layout, cells = self.layout, self.layout.as_read.cells
        if not (layout.file and is_workbook(layout.file.name) and cells) or layout.touched:
            return False
        kinds = (own for own in self.draft.features[SQUARES].values() if own.mark)
        signs = {(square, kind.mark) for kind in kinds for square in layout.specials[kind.id]}
        signs |= {own for own in layout.on_top.items() if not own[1].isdigit()}
        drawn = {own for own in _on_top_of(cells).items() if not own[1].isdigit()}
        return layout.ground == ground_of(cells) and signs == drawn

    def run(self) -> Shift:
        layout = self.layout
        if not (self.is_inherited or _fits(layout)):
            raise too_large()
        # Before the starts: a kind that can't keep its sign needs a long list, and a start only one name.
        for kind in self.draft.features[SQUARES].values():
            self._special(kind)
        for suspect in self.draft.suspects:
            self._start(suspect)
        for place in self.draft.places:
            self._joins(place)
        self._stairs()
        if not self.is_fixed:
            self._write()
        elif self.is_inherited:
            self._give_marks()
            if layout.file:
                self.change.write(layout.file.name, None)
            if layout.file or wish_of(layout.now) is not True:
                self.change.drop(("board",))
        return self.shift

    def _put(self, keys: Keys, value: str | list[str], inherited: object) -> None:
        if value == inherited or not (value or inherited):
            self.change.drop(keys)
        else:
            self.change.manifest.set(keys, value)

    def _placed(self, position: Position) -> Position:
        if isinstance(position, str):
            return position
        # Only what lies on a wall can be left outside.
        return Square(*(max(0, side) for side in self.shift.of(position)))

    def _names(self, positions: list[Position]) -> list[str]:
        return [own if isinstance(own, str) else own.name for own in map(self._placed, positions)]

    def _can_draw_on(self, position: Position) -> bool:
        return not self.is_fixed and isinstance(position, Square) and self.layout.at(position) == CORRIDOR

    def _special(self, kind: Feature) -> None:
        squares, keys = self.layout.specials[kind.id], (SQUARES, kind.id)
        names = self._names(squares)

        def where(own: Feature) -> set[str]:
            return {*own.squares} or {square.name for square, cell in self.on_top.items() if cell == own.mark}

        is_alone = sum(own.mark == kind.mark for own in self.draft.features[SQUARES].values()) == 1
        if kind.mark and is_alone and not self.is_fixed and all(map(self._can_draw_on, squares)):
            self.on_top |= {self.shift.of(own): kind.mark for own in squares if isinstance(own, Square)}
        elif where(kind) != {*names}:
            self.change.drop((*keys, "mark"))
            theirs = self.parent.features[SQUARES].get(kind.id) if self.parent and kind.is_inherited else None
            is_theirs = theirs and where(theirs) == {*names} and (self.is_inherited or not theirs.mark)
            self._put((*keys, "at"), names, names if is_theirs else theirs)

    def _start(self, suspect: CardDraft) -> None:
        position, digit = self.layout.starts[suspect.id], digit_of(suspect)
        wanted = position and self._placed(position)
        if start_of(suspect, self.on_top) == wanted:
            return
        if digit and not self.is_fixed:
            self.on_top = {square: cell for square, cell in self.on_top.items() if cell != digit}
            if position is None:
                return
            is_free = isinstance(wanted, Square) and self.on_top.get(wanted, digit).isdigit()
            if isinstance(wanted, Square) and is_free and len(digit) == 1 and self._can_draw_on(position):
                self.on_top[wanted] = digit
                return
        keys, name = (suspect.group, suspect.id, "start"), self._names([position])[0] if position else ""
        theirs = self.parent.cards.get(suspect.id) if self.parent and suspect.is_inherited else None
        by_default = start_of(theirs, self.on_top) if theirs else first_of(str(suspect.digit), self.on_top)
        self._put(keys, name, name if by_default == wanted else theirs and theirs.values.get("start"))

    def _joins(self, place: CardDraft) -> None:
        theirs = self.parent.cards.get(place.id) if self.parent and place.is_inherited else None
        if (end := self.layout.passages[place.id]) != place.values.get("passage", ""):
            self._put((place.group, place.id, "passage"), end, theirs and theirs.values.get("passage"))
        if (ends := self.layout.inner_doors[place.id]) != place.doors:
            self._put((place.group, place.id, "doors"), ends, theirs and theirs.doors)

    def _stairs(self) -> None:
        before = self.draft.features[STAIRS]
        for flight, ends in self.layout.stairs.items():
            theirs = self.parent.features[STAIRS].get(flight) if self.parent else None
            if flight not in before or before[flight].squares != self._names(ends):
                self._put((STAIRS, flight, "between"), self._names(ends), theirs and theirs.squares)
        for gone in before.values():
            if gone.id not in self.layout.stairs:
                take_out(self.change, self.draft, gone)

    def _new_marks(self) -> dict[str, str]:
        """None that an inherited room has, removed or not: that would open its squares again."""
        sound, painted = sound_marks(self.draft, self.marks), self.layout.areas()
        taken = {*self.marks.values(), *self.layout.ground.values()}
        taken |= {own.values.get("mark", "") for own in self.parent.places} if self.parent else set()
        marks: dict[str, str] = {}
        for place in self.draft.places:
            lacks_one = place.id not in self.marks and "mark" not in place.spoilt
            if place.id not in sound and (place.id in painted or lacks_one):
                marks[place.id] = free_mark(self.draft.label(place), {*taken, *marks.values()})
        return marks

    def _give_marks(self) -> None:
        for place, mark in self._new_marks().items():
            self.change.manifest.set((self.draft.cards[place].group, place, "mark"), mark)
            self.marks[place] = mark

    def _write(self) -> None:
        layout, file = self.layout, self.layout.file
        cells, (grid, old) = _moved(layout.ground, self.shift) | self.on_top, layout.as_read
        if not (grid and grid.has_names and file):
            self._give_marks()
        if file and cells == old and not (layout.touched or any(self.shift)):
            return
        # A workbook holds much that we could not write back, and so may a file that can't be read.
        if file and not is_workbook(file.name) and file.size <= limits.TEXT_FILE_SIZE:
            spellings = self._by_name() if grid and grid.has_names else self.marks
            if (content := self._content(file.read(), cells, spellings)) is not None:
                self.change.write(file.name, content)
                return
        self._give_marks()
        name = free_file_name(self.change.files.find)
        self.change.write(name, self._content(b"", cells, self.marks))
        if name == BOARD_FILE and not self.change.files.find("board.csv"):
            self.change.drop(("board",))
        else:
            self.change.manifest.set(("board",), name)

    def _by_name(self) -> dict[str, str]:
        """Its id, while a place's name is no name of its own."""
        rooms = room_cells(self.draft, self.marks)
        names = {place: own[0] for place, own in rooms.names.items()}
        return {
            place: name if len(name) > 1 and rooms.place_in(name) == place else place
            for place, name in names.items()
        }

    def _content(self, before: bytes, cells: Cells, spellings: Mapping[str, str]) -> bytes | None:
        lines = BoardLines(before, cells, lambda cell: spellings[cell[1:]] if cell[0] == PLACE else cell)
        old = self.layout.as_read if before else self.layout.as_read._replace(grid=None)
        ways = lines.ways(old, self.shift, self.layout.touched)
        return next(
            (
                own
                for own in ways
                if read_as_the_loader(decode(own).text, self.draft, self.marks).cells == cells
            ),
            None,
        )
