"""The end: the envelope opens, card by card, and then the hands and the review."""

import asyncio
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll

from whodunnit.i18n import _
from whodunnit.screens.fullscreen.cards import laid_out
from whodunnit.screens.fullscreen.pace import seconds_a_step
from whodunnit.screens.fullscreen.parts import Chip, Page, Words
from whodunnit.screens.terminal.running_text import as_rich
from whodunnit.table.table import Table
from whodunnit.wording.ending import epilogue, solution
from whodunnit.wording.names import Names
from whodunnit.wording.narration import verdict


class EndingScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [("r", "replay"), ("n", "again")]

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.names = table, Names.at_table(table.now.edition, table.players)
        self.hurried = False

    def compose(self) -> ComposeResult:
        view = self.table.view(None)
        assert view.ending
        self.envelope = view.ending.envelope
        with VerticalScroll(classes="column"):
            yield Words(verdict(view.ending, view, self.names), classes="title")
            yield Words(id="envelope")
            yield Words(id="solution", classes="centred")
            yield Words(id="epilogue")
        with Horizontal(classes="bar"):
            yield Words(_("↑↓ reads on"), classes="grow")
            yield Chip(_("Replay"), self.action_replay, key="r", id="replay")
            yield Chip(_("New game"), self.action_again, key="n", id="again")
            yield Chip(_("Quit"), self.app.exit, key="q", id="quit")

    def on_mount(self) -> None:
        self.run_worker(self._open_the_envelope())

    def on_key(self) -> None:
        self.hurried = True

    async def _open_the_envelope(self) -> None:
        for turned in range(len(self.envelope) + 1):
            shown = self.query_one("#envelope", Words)
            shown.update(
                laid_out(self.envelope, self.names, self.gold, min(84, self.app.size.width - 6), turned)[0]
            )
            await asyncio.sleep(0 if self.hurried else min(0.5, seconds_a_step()))
        self.query_one("#solution", Words).update(solution(self.table, self.names))
        blocks = await asyncio.to_thread(epilogue, self.table, self.names)
        self.query_one("#epilogue", Words).update(as_rich(blocks, self.gold))

    def action_replay(self) -> None:
        self.whodunnit.open_replay(self.table)

    def action_again(self) -> None:
        self.whodunnit.open_menu()
