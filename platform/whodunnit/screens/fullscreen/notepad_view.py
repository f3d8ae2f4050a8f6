"""The notepad as a widget, with a head that stays while the cards scroll."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual import events
from textual.geometry import Region, Size, Spacing
from textual.scroll_view import ScrollView
from textual.strip import Strip

from whodunnit.deduction.case import Case
from whodunnit.deduction.notepad import Cell, Help, Notepad, notepad_of
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.parts import CURSOR_KEYS
from whodunnit.screens.terminal.notepad_text import Sheet, draw_notepad
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names


def _first_cell(case: Case) -> Cell:
    return case.deck[0][0], case.players[0]


class NotepadView(ScrollView, can_focus=True):
    BINDINGS = CURSOR_KEYS

    def __init__(self, names: Names, case: Case) -> None:
        super().__init__()
        self.names, self.notes = names, Notes()
        self.notepad: Notepad = notepad_of(case, Help.FACTS)
        self.chosen: Callable[[Cell], None] = lambda _cell: None
        self.moved: Callable[[], None] = lambda: None
        self.cursor = _first_cell(case)
        self._wanted: tuple[Case, Help] | None = None
        self._sheet: Sheet | None = None

    def show(self, case: Case, notes: Notes) -> None:
        """The detective thinks on another thread; until it is done, nothing of another seat may stay."""
        self.notes = notes
        if case.me != self.notepad.case.me:
            # Where someone was looking tells what they suspect.
            self.cursor = _first_cell(case)
            self.scroll_to(0, 0, animate=False, force=True, immediate=True)
        if self._wanted != (case, notes.help):
            before, self._wanted = self.notepad.case, (case, notes.help)
            if notes.help is not Help.FULL:
                self.notepad = notepad_of(case, notes.help)
            else:
                if before.me != case.me or len(before.log) > len(case.log):
                    self.notepad = notepad_of(case, Help.FACTS)
                begin(self, partial(self._deduce, case), "deduce")
        self.redraw()

    async def _deduce(self, case: Case) -> None:
        notepad = await asyncio.to_thread(notepad_of, case, Help.FULL)
        if self._wanted == (case, Help.FULL):
            self.notepad = notepad
            self.redraw()

    def redraw(self) -> None:
        deck, (width, height) = self.notepad.case.deck, self.size
        cards = sum(map(len, deck))
        categories = [self.names.category(i) for i in range(len(deck))] if cards + len(deck) < height else []
        cursor = self.cursor if self.has_focus else None
        width -= cards >= height
        self._sheet = sheet = draw_notepad(
            self.notepad, self.names, width, categories=categories, notes=self.notes, cursor=cursor
        )
        self.virtual_size = Size(sheet.head.cell_len, len(sheet.lines) + 1)
        self.refresh()

    @property
    def heads(self) -> dict[str, str]:
        return self._sheet.heads if self._sheet else {}

    def on_resize(self) -> None:
        self.redraw()

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        sheet, (left, top) = self._sheet, self.scroll_offset
        if sheet is None or y + top > len(sheet.lines):
            return Strip.blank(self.size.width, self.rich_style)
        line = sheet.lines[y + top - 1] if y else sheet.head
        strip = Strip(line.render(self.app.console)).apply_style(self.rich_style)
        # The names stay too, while the columns scroll.
        names, rest = strip.crop(0, sheet.name_width), strip.crop(sheet.name_width + left)
        return Strip.join([names, rest]).crop_extend(0, self.size.width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        if self._sheet and event.y:
            x = event.x + (self.scroll_offset.x if event.x >= self._sheet.name_width else 0)
            if cell := self._sheet.cell_at(x, event.y + self.scroll_offset.y - 1):
                self.cursor = cell
                self.action_choose()

    def action_step(self, right: int, down: int) -> None:
        assert self._sheet
        sheet, cards = self._sheet, list(filter(None, self._sheet.cards))
        card = cards[(cards.index(self.cursor[0]) + down) % len(cards)]
        owners = list(sheet.widths)
        owner = owners[(owners.index(self.cursor[1]) + right) % len(owners)]
        self.cursor = (card, owner)
        spot = Region(sheet.left_of(owner), sheet.cards.index(card) + 1, sheet.widths[owner], 1)
        self.scroll_to_region(
            spot.grow(Spacing(2, 0, 0, sheet.name_width)), animate=False, force=True, immediate=True
        )
        self.redraw()
        self.moved()

    def action_choose(self) -> None:
        self.chosen(self.cursor)
