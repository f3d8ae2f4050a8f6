"""One seat's hold on the table. No call of it names a seat, so it can reach no other."""

from collections.abc import Callable
from random import Random

from whodunnit.engine.actions import Action, Refusal
from whodunnit.table.notes import Notes
from whodunnit.table.sight import Sight
from whodunnit.table.table import Table


class Handle:
    def __init__(self, table: Table, seat: str | None) -> None:
        """None is a spectator, who can change nothing."""
        self._table, self._seat = table, seat

    def sight(self) -> Sight:
        return self._table.sight(self._seat)

    def act(self, action: Action, revision: int) -> Refusal | None:
        return self._table.act(self._seat, action, revision)

    def change_notes(self, change: Callable[[Notes], Notes]) -> None:
        if self._seat:
            self._table.change_notes(self._seat, change)

    def rng(self) -> Random:
        return self._table.rng()
