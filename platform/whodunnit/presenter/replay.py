"""A recorded game, step by step. It is opened on purpose from its file, so any seat's eyes will do."""

from whodunnit.engine.view import View
from whodunnit.presenter.ending import over, people_at
from whodunnit.presenter.prompts import Over
from whodunnit.table.history import History
from whodunnit.table.table import Table
from whodunnit.wording.names import Names


class Replay:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.players = table.players
        self.names = Names.at_table(table.now.edition, table.players)

    def views(self, seat: str | None) -> History:
        """At the start, and after each action."""
        return self._table.history(seat)

    def last_view(self, seat: str | None) -> View:
        return self._table.sight(seat).view

    def ending(self, seat: str | None) -> Over | None:
        """As the seat is told it. A spectator gets the lessons of all the people, by name."""
        return None if self._table.now.to_act else over(self._table, self.names, seat, people_at(self._table))
