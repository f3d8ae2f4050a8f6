"""How near each rival is to winning."""

from math import prod

from whodunnit.bots.recollection import unsearched
from whodunnit.bots.routes import chance_to_reach
from whodunnit.bots.sleuth import place_to_accuse
from whodunnit.deduction.odds import Odds
from whodunnit.edition.model import ROOM
from whodunnit.engine.view import View


class Rivals:
    def __init__(self, view: View, odds: Odds, readiness: dict[str, float]) -> None:
        """`readiness`: the chance that each could name the envelope on their next turn, if standing well."""
        self.odds = odds
        self.seats = [seat for seat in view.seats if seat != view.seat and seat not in view.now.out]
        self.readiness = dict.fromkeys(self.seats, 0.0) | readiness
        self._unsearched = {seat: unsearched(view, seat) for seat in self.seats}

    def would_find(self, seat: str, place: str) -> bool:
        """Whether the pawn is a rival's who has yet to see what is hidden there."""
        return place in self._unsearched.get(seat, ())

    def threat(self, view: View, seat: str, dragged_to: str | None = None) -> float:
        """The chance that the rival wins on their next turn."""
        board = view.edition.board
        if seat in view.now.waiting:
            return 0.0
        if board is None:
            return self.readiness[seat]
        position, reach = dragged_to or view.now.pawns[seat], 0.0
        for room in view.deck[ROOM]:
            if chance := self.odds.envelope[room]:
                place = place_to_accuse(view, room)
                if place in (None, position) or place in board.passages.get(position, ()):
                    reach += chance
                else:
                    reach += chance * chance_to_reach(
                        board.steps_to(str(place)).get(position), view.rules.dice
                    )
        return self.readiness[seat] * reach

    def danger(self, view: View) -> float:
        """The chance that someone wins before this seat's next turn."""
        return 1 - prod(1 - self.threat(view, seat) for seat in self.seats)
