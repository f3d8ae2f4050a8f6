"""The whole log, in a dialog that can filter."""

from collections.abc import Iterable
from typing import ClassVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList

from whodunnit.engine.events import Suggested, TurnBegan
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.screens.fullscreen.dialogs import Dialog
from whodunnit.screens.fullscreen.log import style_of
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.wording.names import Names
from whodunnit.wording.narration import Line, narrate


def _as_table(lines: Iterable[Line], names: Names) -> RenderableType:
    table, turn = Table.grid(padding=(0, 1)), 0
    table.add_column(no_wrap=True, justify="right")
    for line in lines:
        if not isinstance(line.event, TurnBegan):
            number = (f"{line.turn} ", "dim")
            chip = Text.assemble(number, pawn_chip(line.seats[0], names)) if line.turn != turn else Text()
            table.add_row(chip, Text(line.text, style_of(line)))
            turn = line.turn
    return table


class LogDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("l", "answer(None)")]
    AUTO_FOCUS = "Menu"

    def __init__(self, view: View, names: Names) -> None:
        super().__init__()
        self.names, self.lines = names, list(narrate(view, names))
        self.players, self.cards = view.seats, list(view.edition.category_of)

    def compose(self) -> ComposeResult:
        names = self.names
        players = [Text.assemble(pawn_chip(seat, names), " ", names.heading(seat)) for seat in self.players]
        with Vertical(classes="box"):
            with Horizontal(id="pages"):
                yield Menu([_("Everything"), *players, *(f"   {names.name(card)}" for card in self.cards)])
                with VerticalScroll(id="entries"):
                    yield Words(id="lines")
            with Horizontal(classes="buttons"):
                yield Chip(_("Close"), lambda: self.action_answer(None), id="close", main=True)
                yield Words(_("Choose a player or a card, to see only that."), classes="aside")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        index, lines = event.option_index - 1, self.lines
        if index >= len(self.players):
            lines = [
                line
                for line in lines
                if line.is_evidence and self.cards[index - len(self.players)] in line.cards
            ]
        elif index >= 0:
            own = [line for line in lines if line.is_evidence and self.players[index] in line.seats]
            turns = {line.turn for line in own}
            lines = [
                line
                for line in lines
                if line in own or (line.turn in turns and isinstance(line.event, Suggested))
            ]
        shown = _as_table(lines, self.names) if lines else Text(_("There is nothing to show yet."))
        self.query_one("#lines", Words).update(shown)
        self.query_one("#entries").scroll_end(animate=False)
