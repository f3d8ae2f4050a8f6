"""What a person keeps to themselves at the table: the notepad's level and marks, and their habits."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from whodunnit.deduction.notepad import Cell, Help

Mark = Literal["yes", "no", "maybe"]
_ENVELOPE_COLUMN = ""


class Notes(NamedTuple):
    help: Help = Help.FACTS
    # By card, and then by seat.
    marks: Mapping[str, Mapping[str, Mark]] = {}
    # None leaves it to the device: yes at a shared keyboard and for someone who is out, and else no.
    shows_for_me: bool | None = None
    # How many events there had been when the person last took in something private.
    looked: int = 0

    def mark_in(self, cell: Cell) -> Mark | None:
        card, owner = cell
        return self.marks.get(card, {}).get(owner or _ENVELOPE_COLUMN)

    def marked(self, cell: Cell, mark: Mark | None) -> "Notes":
        card, column = cell[0], cell[1] or _ENVELOPE_COLUMN
        row = {other: own for other, own in self.marks.get(card, {}).items() if other != column}
        return self._replace(marks={**self.marks, card: {**row, column: mark} if mark else row})

    def settled(self, shows_unless_told: bool) -> "Notes":
        return self._replace(shows_for_me=shows_unless_told) if self.shows_for_me is None else self

    def habits(self) -> "Notes":
        """What carries over to another game."""
        return Notes(self.help, shows_for_me=self.shows_for_me)
