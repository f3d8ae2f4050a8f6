"""The table while a game is played: its keys, and the marks in the notepad."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from whodunnit.deduction.notepad import Cell, Help
from whodunnit.i18n import _
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.desk import DeskPage
from whodunnit.screens.fullscreen.dialogs import Question
from whodunnit.screens.fullscreen.host import Host
from whodunnit.screens.fullscreen.menu import GameMenu
from whodunnit.screens.fullscreen.parts import Chip
from whodunnit.table.notes import Mark

_MARKS: tuple[Mark | None, ...] = (None, "no", "yes", "maybe")


class PlayScreen(DeskPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("c", "cards"),
        ("h", "hint"),
        ("f", "level"),
        ("m", "menu"),
        ("question_mark,f1", "help"),
        ("escape", "escape"),
    ]

    sets_the_level = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.host = Host(self)

    def chips(self) -> Iterator[Chip]:
        if self.keyboard.is_shared:
            yield Chip(_("Cards"), self.action_cards, key="c", id="own-cards")
        yield Chip(_("Hint"), self.action_hint, key="h", id="hint")
        yield Chip(_("Log"), self.action_log, key="l", id="log")
        yield Chip(_("Help"), self.action_help, key="?", id="help")
        yield Chip(_("Menu"), self.action_menu, key="m", id="menu")

    def on_mount(self) -> None:
        self.call_after_refresh(begin, self, self.host.run)

    def on_key(self) -> None:
        self.host.skipped.set()

    def on_click(self, event: events.Click) -> None:
        self.host.skipped.set()
        if event.widget and event.widget.id == "level":
            self.action_level()

    def action_cards(self) -> None:
        if not (self.is_asking and self.keyboard.is_shared):
            return
        if self.view.seat:
            self.keyboard.hide_cards()
        else:
            self.keyboard.ask_for_cards()
        self.give(None)

    def action_notepad(self) -> None:
        if self.roster:
            self.action_cards()
        else:
            super().action_notepad()

    def action_level(self) -> None:
        if self.roster:
            self.action_cards()
        else:
            GameMenu(self).next_level()

    def action_hint(self) -> None:
        if self.is_asking and self.roster:
            self.wants_a_hint = True
            self.action_cards()
        elif self.is_asking:
            self.give_a_hint()

    def action_escape(self) -> None:
        if self.choices.has_focus:
            self.action_menu()
        else:
            self.back_to_the_choices()

    def action_menu(self) -> None:
        GameMenu(self).open()

    def action_help(self) -> None:
        GameMenu(self).help()

    def cell_chosen(self, cell: Cell) -> None:
        if self.view.seat is None:
            return
        if self.notes.help is Help.FULL:
            begin(self, partial(self._explain, cell), "why")
        elif cell not in self.notepad.notepad.known:
            self._mark(cell, _MARKS[(_MARKS.index(self.notes.mark_in(cell)) + 1) % len(_MARKS)])

    async def _explain(self, cell: Cell) -> None:
        if cell in self.notepad.notepad.known:
            await self._tell_why(cell)
        elif reasons := await self.reasons(cell):
            answers = [
                _("Close"),
                _("Mark it × (no)"),
                _("Mark it ✓ (yes)"),
                _("Mark it ? (perhaps)"),
                _("Rub out my mark"),
            ]
            if answer := await self.app.push_screen_wait(Question(reasons, answers)):
                self._mark(cell, _MARKS[answer % len(_MARKS)])

    def _mark(self, cell: Cell, mark: Mark | None) -> None:
        self.keyboard.mark(cell, mark)
        self.take_in_notes()
