"""The latest of the log, beside the board. No answer is shown without its suggestion."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rich.text import Text
from textual.widget import Widget

from whodunnit.engine.events import Accused, ClockStruck, Drew, Passed, Suggested, Summoned, TurnBegan, Waited
from whodunnit.engine.secrecy import is_private
from whodunnit.engine.view import View
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.wording.names import Names
from whodunnit.wording.narration import Line, narrate

_RECENT_EVENTS = 160
_INDENT = 3


def style_of(line: Line) -> str:
    if is_private(line.event) or isinstance(line.event, Accused | Drew | ClockStruck):
        return "bold"
    return "" if line.is_evidence else "dim"


class _Entry(NamedTuple):
    turn: int
    pawn: str
    # Ways to tell it, from the fullest to the shortest.
    tellings: list[Text]


def _entries(view: View, names: Names) -> Iterator[_Entry]:
    """Of earlier turns, only the evidence, and what befell the one before this."""
    lines = list(narrate(view, names, max(0, len(view.events) - _RECENT_EVENTS)))
    if not lines:
        return
    kept = (
        line
        for line in lines
        if not isinstance(line.event, TurnBegan)
        and (
            line.is_evidence
            or line.turn == lines[-1].turn
            or (line.turn == lines[-1].turn - 1 and isinstance(line.event, Drew | ClockStruck | Waited))
        )
        # The first turn may have lost its beginning.
        and (line.turn != lines[0].turn or isinstance(lines[0].event, TurnBegan))
    )
    for _key, group in groupby(
        kept, lambda line: (line.turn, line.cards or line.text, isinstance(line.event, Accused))
    ):
        first, *answers = together = list(group)
        told = [Text(line.text, style_of(line)) for line in together]
        tellings = [Text("\n").join(told), Text(" ").join(told)]
        if answers and isinstance(first.event, Suggested | Accused):
            telling = (line for line in answers if not isinstance(line.event, Passed | Summoned))
            asked = Text(", ".join(map(names.telling_word, first.cards)) + "?")
            tellings.append(Text(" ").join([asked, *(Text(line.text, style_of(line)) for line in telling)]))
        yield _Entry(first.turn, first.seats[0], tellings)


class LogPanel(Widget):
    def __init__(self, names: Names, id: str) -> None:
        super().__init__(id=id)
        self.names = names
        self._view: View | None = None

    def show(self, view: View) -> None:
        self._view = view
        self.refresh()

    def render(self) -> Text:
        width, room = max(1, self.size.width - _INDENT), self.size.height
        fitted: list[tuple[_Entry, list[Text]]] = []
        for entry in reversed(list(_entries(self._view, self.names)) if self._view else []):
            ways = [list(telling.wrap(self.app.console, width)) for telling in entry.tellings]
            rows = next((way for way in ways if len(way) <= room), None)
            if rows is None and fitted:
                break
            # Cut from the end, if it must be: the suggestion is what stays.
            fitted.insert(0, (entry, rows := rows or ways[-1][:room]))
            room -= len(rows)
        drawn, turn = [], 0
        for entry, rows in fitted:
            for row in rows:
                chip = pawn_chip(entry.pawn, self.names) if entry.turn != turn else Text("  ")
                drawn.append(Text.assemble(chip, " ", row))
                turn = entry.turn
        return Text("\n", no_wrap=True).join(drawn)
