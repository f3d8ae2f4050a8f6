"""Steps back and forth through a game, from any seat."""

import asyncio
from collections.abc import Iterator
from typing import ClassVar

from textual.binding import Binding, BindingType

from whodunnit.deduction.notepad import Help
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Over
from whodunnit.presenter.replay import Replay
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.parts import Chip
from whodunnit.screens.fullscreen.table_page import TablePage
from whodunnit.table.notes import Notes
from whodunnit.wording.narration import turn_heading


class ReplayScreen(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left", "step(-1)"),
        ("right,space", "step(1)"),
        Binding("pageup", "turn(-1)", priority=True),
        Binding("pagedown", "turn(1)", priority=True),
        Binding("home", "step(-1000000)", priority=True),
        Binding("end", "step(1000000)", priority=True),
        ("s", "next_seat"),
        ("escape", "leave"),
    ]
    AUTO_FOCUS = ""

    def __init__(self, replay: Replay, seat: str | None, over: Over | None) -> None:
        """`over` is the ending to go back to."""
        self.replay, self.over = replay, over
        self.views, self.step = replay.views(seat), 0
        super().__init__(replay.names, self.views[0], Notes(Help.FULL))

    def chips(self) -> Iterator[Chip]:
        yield Chip(_("Back"), lambda: self.action_step(-1), key="←", id="earlier")
        yield Chip(_("Next"), lambda: self.action_step(1), key="→", id="later")
        yield Chip(_("Seat"), self.action_next_seat, key="s", id="seat")
        yield Chip(_("Log"), self.action_log, key="l", id="log")
        yield Chip(_("Close"), self.action_leave, key="Esc", id="leave")

    def on_mount(self) -> None:
        self.choices.display = False
        self.action_step(0)

    def action_step(self, steps: int) -> None:
        self.step = max(0, min(len(self.views) - 1, self.step + steps))
        view = self.views[self.step]
        self.present(view, *turn_heading(view, self.names))
        eyes = self.names.heading(view.seat) if view.seat else _("A spectator")
        where = _(
            "Step {step} of {steps}, seen by: {player}",
            step=self.step,
            steps=len(self.views) - 1,
            player=eyes,
        )
        self.say(where, _("PgUp and PgDn go a whole turn."))

    def action_turn(self, turns: int) -> None:
        wanted = self.view.now.number + turns
        first = self.views.start_of_turn(wanted)
        self.action_step(first - self.step)

    def action_next_seat(self) -> None:
        seats = [None, *self.view.seats]
        self.views = self.replay.views(seats[(seats.index(self.view.seat) + 1) % len(seats)])
        self.action_step(0)

    def action_leave(self) -> None:
        begin(self, self._leave, "leave")

    async def _leave(self) -> None:
        if over := self.over or await asyncio.to_thread(self.replay.ending, self.view.seat):
            self.stage.open_ending(over, self.replay)
        else:
            self.app.exit()
