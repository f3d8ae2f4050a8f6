"""One table, and the steps that nobody is asked about. Every device at the table shares one of these."""

from functools import cached_property

from whodunnit.deduction.questions import safest_to_show
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import SHOW, Action
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.handle import Handle
from whodunnit.table.table import Table
from whodunnit.wording.names import Names


class Presenter:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._bots = BotRunner(table)

    @cached_property
    def names(self) -> Names:
        return Names.at_table(self.table.now.edition, self.table.players)

    def handle(self, seat: str | None) -> Handle:
        return Handle(self.table, seat)

    def go_on(self, shows_unless_told: bool) -> bool:
        """Lets a bot act, or shows a card for someone who wants that. Whether there was such a step."""
        seat = self.table.now.to_act
        view, revision, players, notes = self.table.sight(seat)
        if not (seat and view.legal):
            return False
        if players[seat].bot:
            return self._bots.step() is not None
        if view.shows and notes.settled(shows_unless_told).shows_for_me:
            card = safest_to_show(case_of(view), view.now.turn, view.shows)
            return self.table.act(seat, Action(SHOW, (card,)), revision) is None
        return False
