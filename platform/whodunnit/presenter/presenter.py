"""One table and its bots. Every device at the table shares one of these."""

from functools import cached_property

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

    def let_a_bot_act(self) -> bool:
        return self._bots.step() is not None
