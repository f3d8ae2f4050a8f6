"""A game as it unfolds: the state, the actions so far, and each seat's own account of them."""

from whodunnit.engine.actions import Action, Refusal
from whodunnit.engine.events import Event, Found, Peeked, TurnBegan, cards_seen_in
from whodunnit.engine.secrecy import as_seen_by
from whodunnit.engine.state import State
from whodunnit.engine.verbs import apply, legal_verbs
from whodunnit.engine.view import View


class Match:
    def __init__(self, opening: State) -> None:
        self.opening = self.state = opening
        self.actions: list[Action] = []
        self.events: list[Event] = [TurnBegan(opening.now.turn, 1)]
        self._seen: dict[str | None, tuple[Event, ...]] = {}
        self._cards_seen: dict[str, set[str]] = {seat: set() for seat in opening.now.seats}
        self._events_searched = 0
        self._hand_sizes = {seat: len(hand) for seat, hand in opening.deal.hands.items()}

    def play(self, action: Action) -> Refusal | None:
        outcome = apply(self.state, action)
        if isinstance(outcome, Refusal):
            return outcome
        self.state, events = outcome
        self.actions.append(action)
        self.events += events
        return None

    def one_action_ago(self) -> "Match":
        earlier = Match(self.opening)
        for action in self.actions[:-1]:
            earlier.play(action)
        return earlier

    def cards_seen(self) -> dict[str, list[str]]:
        """What `View.seen` gives, for every seat."""
        for event in self.events[self._events_searched :]:
            if isinstance(event, Found | Peeked):
                self._cards_seen[event.seat].update(cards_seen_in(event))
        self._events_searched = len(self.events)
        return {seat: sorted(cards) for seat, cards in self._cards_seen.items()}

    def view(self, seat: str | None) -> View:
        seen = self._seen.get(seat, ())
        seen = self._seen[seat] = seen + tuple(
            [as_seen_by(event, seat) for event in self.events[len(seen) :]]
        )
        return self.glance(seat, seen)

    def glance(self, seat: str | None, events: tuple[Event, ...] = ()) -> View:
        """A view without the events, which costs the same however long the game has been."""
        now, deal = self.state
        legal = legal_verbs(now) if seat == now.to_act else ()
        return View(
            seat, deal.hands[seat] if seat else (), self._hand_sizes, deal.face_up, events, legal, now
        )
