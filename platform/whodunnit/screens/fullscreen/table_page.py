"""The table as one seat sees it: board, hand, notepad and log. Playing and replaying both build on it."""

import asyncio
from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from whodunnit.deduction.notepad import Cell, Help, Notepad
from whodunnit.deduction.witness import case_of
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.board_view import BoardView
from whodunnit.screens.fullscreen.cards import laid_out
from whodunnit.screens.fullscreen.dialogs import Reader
from whodunnit.screens.fullscreen.log import LogPanel
from whodunnit.screens.fullscreen.log_dialog import LogDialog
from whodunnit.screens.fullscreen.notepad_view import NotepadView
from whodunnit.screens.fullscreen.page import Page
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.screens.terminal.scene import scene_of
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names, local
from whodunnit.wording.narration import turn_heading
from whodunnit.wording.reasons import explain_cell
from whodunnit.wording.seats import help_levels
from whodunnit.wording.signs import column_name, key_to_the_marks

# The lines under the board, and the columns beside it, that the rest needs at the least.
_DESK, _SIDE = 9, 31
_ROOMY_LOG = 8


class TablePage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [("l", "log"), ("n", "notepad")]
    AUTO_FOCUS = "#choices"
    sets_the_level = False

    def __init__(self, names: Names, view: View, notes: Notes) -> None:
        super().__init__()
        self.names, self.view, self.notes = names, view, notes
        self.pawn, self.heading = turn_heading(view, names)
        # Who plays, in the notepad's place, while the table is public.
        self.roster: RenderableType | None = None
        self.board = BoardView(self.names, view.hidden) if view.edition.board else None
        self.notepad = NotepadView(self.names, case_of(view))
        self.notepad.chosen, self.notepad.moved = self.cell_chosen, self.show_notes
        self.choices = Menu(id="choices")
        self._side = _SIDE

    def chips(self) -> Iterator[Chip]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Horizontal(classes="bar"):
            yield Words(id="status", classes="grow")
            yield from self.chips()
        with Horizontal():
            with Vertical(id="left"):
                if self.board:
                    yield self.board
                yield Words(id="hand")
                yield LogPanel(self.names, id="near-log")
                with Vertical(id="desk"):
                    yield Words(id="prompt")
                    yield Words(id="remark")
                    yield self.choices
            with Vertical(id="right"):
                yield Words(id="roster")
                yield self.notepad
                yield Words(id="level")
                yield LogPanel(self.names, id="far-log")

    def on_resize(self) -> None:
        (width, height), view = self.size, self.view
        columns = len(view.seats) + bool(view.hidden) + 1
        side = max(_SIDE, min(18 + 5 * columns, width // 3 + 6) if width >= 100 else 0)
        if self.board:
            size = self.board.fit(width - _SIDE - 1, height - 1 - _DESK)
            side = max(_SIDE, min(width - size.width - 2, max(side, width * 2 // 5)))
            self.board.styles.height = max(
                3, min(size.height + (size.width > width - side), height - 1 - _DESK)
            )
        self.query_one("#right").styles.width = self._side = side
        lines = len(view.edition.category_of) + len(view.deck) + 1
        roomy = height - 2 - lines >= _ROOMY_LOG and self.board is not None
        self.set_class(roomy, "roomy")
        self.notepad.styles.height = lines if roomy else "1fr"
        self.present(view, self.pawn, self.heading)

    def beside_the_notepad(self) -> int:
        return self.size.width - self._side

    def present(self, view: View, pawn: str, heading: str) -> None:
        self.view, self.pawn, self.heading, names = view, pawn, heading, self.names
        title = (f"   {local(view.edition.title)}" if self.size.width >= 100 else "", "dim")
        self.query_one("#status", Words).update(
            Text.assemble(pawn_chip(pawn, names), " ", (heading, "bold"), title)
        )
        if self.board:
            self.board.show(scene_of(view, view.moves), view.now.here)
        self.set_class(self.has_class("roomy") or bool(self.roster and self.board), "log-aside")
        self.set_class(self.roster is not None, "public")
        self.query_one("#roster", Words).update(self.roster or "")
        self._show_hand()
        self.show_notes()
        for log in self.query(LogPanel):
            log.show(view)

    def show_notes(self) -> None:
        view = self.view
        self.notepad.show(case_of(view), owner := self.notes)
        key, level = f"bold {self.gold}", help_levels()[owner.help][0]
        if self.roster:
            line = Text.assemble(("c ", key), _("My cards and notes"))
        elif self.notepad.has_focus:
            keys = _("Enter: why?  n: back") if owner.help is Help.FULL else _("Enter: mark  n: back")
            line = Text.assemble((self._owner_of(self.notepad.cursor), key), "  ", keys)
        elif view.seat and self.sets_the_level:
            line = Text.assemble(("n ", key), _("Notepad"), ("  f ", key), level)
        else:
            line = Text.assemble(("n ", key), level if view.seat else _("What everyone has seen"))
        self.query_one("#level", Words).update(line)

    def _owner_of(self, cell: Cell) -> str:
        return column_name(cell[1], self.names)

    def on_descendant_focus(self) -> None:
        if self.query("#level"):  # The focus also moves while the screen is taken down.
            self.show_notes()

    on_descendant_blur = on_descendant_focus

    def _show_hand(self) -> None:
        view, hand = self.view, self.query_one("#hand", Words)
        hand.display = bool(view.hand or view.face_up)
        # The notepad has them all too, and the log needs its lines.
        hand.styles.max_height = (3 if self.size.height < 30 else 4) if self.board else self.size.height // 2
        room = self.beside_the_notepad() - 1
        drawn, lines = laid_out(view.hand, self.names, self.gold, room)
        if self.board is None and view.hand and lines <= self.size.height // 2 - 2:
            hand.update(Group(Text.assemble((_("Your cards:"), f"bold {self.gold}")), drawn, self._piles(())))
        else:
            hand.update(self._piles(view.hand))

    def _piles(self, hand: tuple[str, ...]) -> Text:
        piles = ((_("Your cards:"), hand), (_("Face up:"), self.view.face_up))
        return Text("  ").join(
            Text.assemble((label, f"bold {self.gold}"), " ", ", ".join(map(self.names.name, cards)))
            for label, cards in piles
            if cards
        )

    def say(self, prompt: Text | str, remark: str = "") -> None:
        self.query_one("#prompt", Words).update(prompt)
        self.remark(remark)

    def remark(self, text: str) -> None:
        remark = self.query_one("#remark", Words)
        remark.update(text)
        remark.display = bool(text)

    def action_log(self) -> None:
        self.app.push_screen(LogDialog(self.view, self.names))

    def action_notepad(self) -> None:
        self.set_focus(
            self.notepad if not self.notepad.has_focus else self.choices if self.choices.display else None
        )

    def cell_chosen(self, cell: Cell) -> None:
        begin(self, partial(self._tell_why, cell), "why")

    async def _tell_why(self, cell: Cell) -> None:
        if reasons := await self.reasons(cell):
            self.app.push_screen(Reader(reasons))

    async def reasons(self, cell: Cell) -> Group | None:
        """None if another seat has come to the screen while the detective was thinking."""
        notepad: Notepad = self.notepad.notepad
        sentences = await asyncio.to_thread(explain_cell, notepad, *cell, self.names)
        if notepad.case.me != self.view.seat or not self.is_active:
            return None
        heading = Text(f"{self.names.name(cell[0])} – {self._owner_of(cell)}\n", f"bold {self.gold}")
        return Group(
            heading, *map(Text, sentences), Text("\n" + key_to_the_marks(notepad, self.names), "dim")
        )
