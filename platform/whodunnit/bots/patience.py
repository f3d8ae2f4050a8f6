"""Tells when a seat has gone so long without news that its usual way of playing has failed."""

from whodunnit.engine.events import Found, Showed, Suggested, TurnBegan, Unrefuted
from whodunnit.engine.view import View

_TURNS_WITHOUT_NEWS = 10


class Patience:
    """Follows one seat through one game, reading each event once.

    News is a card that is shown to the seat, is found by it or goes unrefuted for it, for the first time.
    There is only so much of it, so no loop can renew the patience for ever.
    """

    def __init__(self) -> None:
        self._read = 0
        self._turns = 0
        self._suggestion: tuple[str, ...] = ()
        self._settled: set[str] = set()

    def has_run_out(self, view: View) -> bool:
        for event in view.events[self._read :]:
            if type(event) is TurnBegan:
                self._turns += event.seat == view.seat
            elif type(event) is Suggested:
                self._suggestion = event.cards
            elif type(event) is Showed and event.to == view.seat:
                self._learn({str(event.card)})
            elif type(event) is Unrefuted and event.seat == view.seat:
                self._learn(set(self._suggestion).difference(view.hand, view.face_up))
            elif type(event) is Found and event.cards:
                self._learn({f"{event.place}/{card}" for card in event.cards})
        self._read = len(view.events)
        return self._turns > _TURNS_WITHOUT_NEWS

    def _learn(self, cards: set[str]) -> None:
        if not cards <= self._settled:
            self._settled |= cards
            self._turns = 0
