"""The end: the envelope opens, card by card, and then the review and the hands."""

import asyncio
from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll

from whodunnit.i18n import _
from whodunnit.presenter.pace import seconds_a_step
from whodunnit.presenter.prompts import Over
from whodunnit.presenter.replay import Replay
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.cards import laid_out
from whodunnit.screens.fullscreen.page import Page
from whodunnit.screens.fullscreen.parts import Chip, Words
from whodunnit.screens.terminal.review_text import review_in_parts
from whodunnit.screens.terminal.running_text import as_rich


class EndingScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [("a", "rematch"), ("r", "replay"), ("n", "menu")]

    def __init__(self, over: Over, replay: Replay) -> None:
        super().__init__()
        self.over, self.replay = over, replay
        self.hurried = False

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="column"):
            yield Words(self.over.verdict, classes="title")
            yield Words(id="envelope")
            yield Words(id="solution", classes="centred")
            yield Words(id="score", classes="title")
            yield Words(id="epilogue")
        with Horizontal(classes="bar"):
            yield Words(_("↑↓ reads on"), classes="grow")
            if self.over.may_rematch:
                yield Chip(_("Rematch"), self.action_rematch, key="a", id="rematch")
            yield Chip(_("Replay"), self.action_replay, key="r", id="replay")
            yield Chip(_("New game"), self.action_menu, key="n", id="again")
            yield Chip(_("Quit"), self.app.exit, key="q", id="quit")

    def on_mount(self) -> None:
        self.query_one("#score").display = bool(self.over.score)
        begin(self, self._open_the_envelope)

    def on_key(self) -> None:
        self.hurried = True

    async def _open_the_envelope(self) -> None:
        over, room = self.over, min(84, self.app.size.width - 6)
        for turned in range(len(over.envelope) + 1):
            drawn, _lines = laid_out(over.envelope, self.replay.names, self.gold, room, turned)
            self.query_one("#envelope", Words).update(drawn)
            await asyncio.sleep(0 if self.hurried else min(0.5, seconds_a_step()))
        self.query_one("#solution", Words).update(over.solution)
        self.query_one("#score", Words).update(over.score)
        self.query_one("#epilogue", Words).update(self._epilogue(room - 2))

    def _epilogue(self, width: int) -> Group:
        over, gold = self.over, self.gold
        parts = [
            as_rich(list(over.scene), gold),
            *review_in_parts(over.review, self.replay.names, width, gold),
            as_rich(list(over.hands), gold),
        ]
        return Group(*(own for part in parts for own in (part, Text())))

    def action_rematch(self) -> None:
        if self.over.may_rematch and self.stage.sitting and self.is_active:
            self.stage.open_table(self.stage.sitting.rematch())

    def action_replay(self) -> None:
        self.stage.open_replay(self.replay, self.over.review.graph.reader, self.over)

    def action_menu(self) -> None:
        self.stage.open_menu()
