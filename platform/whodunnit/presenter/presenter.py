"""One table and its bots. Every device at the table shares one of these."""

from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.handle import Handle
from whodunnit.table.table import Table
from whodunnit.wording.names import Names


class Presenter:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.bots = BotRunner(table)
        self._named, self._names = table.players, Names.at_table(table.now.edition, table.players)

    @property
    def names(self) -> Names:
        """They change when a person takes over a bot's seat."""
        if (players := self.table.players) is not self._named:
            self._named, self._names = players, Names.at_table(self.table.now.edition, players)
        return self._names

    def handle(self, seat: str | None) -> Handle:
        return Handle(self.table, seat)

    def let_a_bot_act(self) -> bool:
        return self.bots.step() is not None
