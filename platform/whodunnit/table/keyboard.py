"""Who is at the keyboard, and so whose cards may be on the screen. Both screens go by this."""

from whodunnit.bots.roster import NORMAL
from whodunnit.engine.situation import Phase
from whodunnit.engine.view import View
from whodunnit.table.table import Table


class Keyboard:
    def __init__(self, table: Table) -> None:
        self.table = table
        # None while anyone may be looking. A screen sets it only after a hand-over.
        self.holder: str | None = table.people[0] if len(table.people) == 1 else None
        self.bots_may_finish = False

    @property
    def is_shared(self) -> bool:
        return len(self.table.people) > 1

    @property
    def view(self) -> View:
        return self.table.view(self.holder)

    def change_seat(self, seat: str) -> None:
        """A bot takes over from the person, or hands the seat back."""
        self.table.hand_to_bot(seat, NORMAL if self.table.players[seat].is_present else None)
        people = self.table.people
        if seat in people or seat == self.holder:
            self.holder = seat if people == [seat] else None

    def should_offer_back(self, seat: str) -> bool:
        """With nobody at the keyboard, the bots would finish the game before anyone could return."""
        table = self.table
        unattended = not table.people and not self.bots_may_finish
        return unattended and table.players[seat].is_away and table.now.phase is Phase.OPENING
