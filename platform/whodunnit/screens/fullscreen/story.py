"""The story and the suspects, before the board."""

from typing import ClassVar

from rich.console import Group
from rich.panel import Panel
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll

from whodunnit.i18n import _
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.page import Page
from whodunnit.screens.fullscreen.parts import Chip, Words
from whodunnit.screens.terminal.running_text import as_rich
from whodunnit.wording.blocks import in_sections
from whodunnit.wording.story import biographies, opening_story


class StoryScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [("enter,escape,space", "begin")]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting

    def compose(self) -> ComposeResult:
        edition = self.sitting.edition
        introduction, *documents = in_sections(opening_story(edition))
        papers = [
            Panel(as_rich(blocks, self.gold), padding=(0, 2), border_style="dim") for blocks in documents
        ]
        rolls = self.sitting.opening_rolls()
        lives = as_rich(biographies(edition), self.gold)
        with VerticalScroll(classes="column"):
            yield Words(
                Group(as_rich(introduction, self.gold), Text(), *papers, *map(Text, rolls), Text(), lives)
            )
        with Horizontal(classes="buttons"):
            yield Chip(_("To the table (Enter)"), self.action_begin, id="begin", main=True)
            yield Words(_("↑↓ reads on"), classes="aside")

    def action_begin(self) -> None:
        if self.is_active:
            self.stage.open_table(self.sitting)
