"""The table while a game is played: the questions to a person, the notepad's marks, and the menu's keys."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.widgets import OptionList

from whodunnit.deduction.notepad import Cell, Help
from whodunnit.engine.actions import MOVE, Action
from whodunnit.i18n import _
from whodunnit.screens.fullscreen.dialogs import Question
from whodunnit.screens.fullscreen.host import Host
from whodunnit.screens.fullscreen.menu import GameMenu
from whodunnit.screens.fullscreen.parts import Chip
from whodunnit.screens.fullscreen.table_page import TablePage
from whodunnit.screens.terminal.board_text import scene_of
from whodunnit.table.keyboard import Keyboard
from whodunnit.table.players import ENVELOPE_COLUMN, Mark, Player
from whodunnit.wording.choices import Choice, blocked_doors
from whodunnit.wording.hints import hint_for
from whodunnit.wording.refusals import explain_refusal

_MARKS: tuple[Mark | None, ...] = (None, "no", "yes", "maybe")


class PlayScreen(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("h", "hint"),
        ("f", "level"),
        ("m", "menu"),
        ("question_mark,f1", "help"),
        ("escape", "escape"),
        ("left", "to_the_board(-1)"),
        ("right", "to_the_board(1)"),
    ]

    sets_the_level = True

    def __init__(self, keyboard: Keyboard) -> None:
        super().__init__(keyboard.table, keyboard.view)
        self.keyboard = keyboard
        self.host = Host(self)
        self.offered: Sequence[Choice] = ()
        self.hinted: Action | None = None
        self.skipped = asyncio.Event()
        self._answer: asyncio.Future[Action] | None = None
        if self.board:
            self.board.pointed, self.board.chosen = self._point_at, self._go_to

    def chips(self) -> Iterator[Chip]:
        yield Chip(_("Hint"), self.action_hint, key="h", id="hint")
        yield Chip(_("Log"), self.action_log, key="l", id="log")
        yield Chip(_("Help"), self.action_help, key="?", id="help")
        yield Chip(_("Menu"), self.action_menu, key="m", id="menu")

    def owner(self) -> Player:
        return self.table.players[self.view.seat] if self.view.seat else Player()

    def on_mount(self) -> None:
        self.table.on_save_trouble = lambda message: self.notify(
            message, severity="error", markup=False, timeout=20
        )
        if self.table.save_error:
            self.table.on_save_trouble(self.table.save_error)
        self.call_after_refresh(self.run_worker, self.host.run())

    def on_resize(self) -> None:
        self.call_after_refresh(self._point_at_the_choice)

    def on_key(self) -> None:
        self.skipped.set()

    def on_click(self, event: events.Click) -> None:
        self.skipped.set()
        if event.widget and event.widget.id == "level":
            self.action_level()

    def action_level(self) -> None:
        GameMenu(self).next_level()

    @property
    def is_asking(self) -> bool:
        return self._answer is not None and not self._answer.done()

    async def ask(self, offered: Sequence[Choice]) -> Action:
        self.offered, self._answer = offered, asyncio.get_running_loop().create_future()
        self.choices.offer(choice.label for choice in offered)
        if self.board:
            self.board.can_focus = bool(self.view.moves)
        if not self.notepad.has_focus:
            self.choices.focus()
        try:
            return await self._answer
        finally:
            self.offered = ()
            self.choices.offer([])
            if self.board and self.board.has_focus:
                self.choices.focus()

    def _give(self, action: Action) -> None:
        if self._answer and self.is_asking:
            self._answer.set_result(action)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        with suppress(IndexError):
            self._give(self.offered[event.option_index].action)

    def on_option_list_option_highlighted(self) -> None:
        self._point_at_the_choice()

    def _point_at_the_choice(self) -> None:
        index = self.choices.highlighted
        if (
            index is not None
            and index < len(self.offered)
            and (action := self.offered[index].action).verb == MOVE
        ):
            self._point_at(action.args[0], follow=True)

    def _point_at(self, position: str, follow: bool = False) -> None:
        view = self.view
        if not (self.board and self.is_asking and view.moves):
            return
        refusal = view.refusal(Action(MOVE, (position,)))
        path = () if refusal else view.now.walker(view.now.turn).path(position, sum(view.now.dice))
        self.board.show(scene_of(view)._replace(cursor=position, path=path), position if follow else None)
        if refusal or self.hinted is None:
            doors = " ".join(blocked_doors(view, self.names))
            self.remark(
                explain_refusal(refusal, self.names)
                if refusal
                else doors or _("Click a lit square, or use ← → to find one.")
            )

    def _go_to(self, position: str) -> None:
        if position in self.view.moves:
            self._give(Action(MOVE, (position,)))

    def action_to_the_board(self, right: int) -> None:
        if self.board and self.is_asking and self.view.moves:
            self.board.focus()
            self.board.action_step(right, 0)

    def action_escape(self) -> None:
        if self.choices.has_focus:
            self.action_menu()
        else:
            self.choices.focus()
            self._point_at_the_choice()

    def action_menu(self) -> None:
        GameMenu(self).open()

    def action_help(self) -> None:
        GameMenu(self).help()

    def action_hint(self) -> None:
        if self.is_asking:
            self.run_worker(self._hint(), group="hint", exclusive=True)

    async def _hint(self) -> None:
        view = self.view
        action, words = await asyncio.to_thread(hint_for, view, self.names, self.table.rng())
        if self.view is not view or not self.is_asking:
            return
        self.hinted = action
        self.remark(words)
        fitting = (
            i for i, choice in enumerate(self.offered) if choice.action in (action, Action(action.verb))
        )
        if (index := next(fitting, None)) is not None:
            self.choices.highlighted = index
            self.choices.focus()
        elif self.board and action.verb == MOVE:
            self.board.focus()
            self._point_at(action.args[0], follow=True)

    def cell_chosen(self, cell: Cell) -> None:
        if self.view.seat is None:
            return
        if self.owner().help is Help.FULL:
            self.run_worker(self._explain(cell), group="why", exclusive=True)
        elif cell not in self.notepad.notepad.known:
            own = self.owner().notes.get(cell[0], {}).get(cell[1] or ENVELOPE_COLUMN)
            self._mark(cell, _MARKS[(_MARKS.index(own) + 1) % len(_MARKS)])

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
        if self.view.seat:
            self.table.write_note(self.view.seat, cell[0], cell[1] or ENVELOPE_COLUMN, mark)
            self.notepad.redraw()
