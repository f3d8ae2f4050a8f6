"""What one seat knows. It is built from what may be seen, never by hiding parts of the state."""

from collections.abc import Mapping
from typing import NamedTuple

from whodunnit.edition.effects import Effect
from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.actions import SHOW, Action, Refusal
from whodunnit.engine.events import Accused, Event, Found, GameOver, Peeked, TurnBegan, cards_seen_in
from whodunnit.engine.legality import fixed_room
from whodunnit.engine.situation import Situation
from whodunnit.engine.verbs import refusal


class View(NamedTuple):
    """`seat` is None for a spectator. `legal` is empty unless the seat is to act."""

    seat: str | None
    hand: tuple[str, ...]
    hand_sizes: Mapping[str, int]
    face_up: tuple[str, ...]
    events: tuple[Event, ...]
    legal: tuple[str, ...]
    now: Situation

    @property
    def edition(self) -> Edition:
        return self.now.edition

    @property
    def rules(self) -> Rules:
        return self.now.rules

    @property
    def deck(self) -> tuple[tuple[str, ...], ...]:
        return self.now.edition.deck

    @property
    def seats(self) -> tuple[str, ...]:
        return self.now.seats

    @property
    def positions(self) -> dict[str, str]:
        return self.now.positions

    @property
    def moves(self) -> tuple[str, ...]:
        return self.now.moves if self.legal else ()

    @property
    def shows(self) -> tuple[str, ...]:
        return (
            tuple([card for card in self.now.suggestion if card in self.hand]) if SHOW in self.legal else ()
        )

    @property
    def passages(self) -> tuple[str, ...]:
        board = self.now.edition.board
        return tuple(board.passages.get(self.now.pawns[self.seat], ())) if board and self.seat else ()

    @property
    def ending(self) -> GameOver | None:
        last = self.events[-1]
        return last if isinstance(last, GameOver) else None

    @property
    def is_solved(self) -> bool:
        return any(isinstance(event, Accused) and event.correct for event in self.events[-3:])

    @property
    def hidden(self) -> Mapping[str, int]:
        """How many cards lie hidden in each place."""
        return self.now.hidden

    @property
    def seen(self) -> tuple[str, ...]:
        """The cards that the seat has seen in hiding or by peeking, sorted."""
        if not self.now.hidden and Effect.PEEK not in self.edition.effects:
            return ()
        own = (
            event for event in self.events if isinstance(event, Found | Peeked) and event.seat == self.seat
        )
        return tuple(sorted({card for event in own for card in cards_seen_in(event)}))

    def turn_began(self, at_the_latest: int | None = None) -> int:
        """The number of the event that began the latest turn, or the turn of the event named."""
        index = len(self.events) - 1 if at_the_latest is None else min(at_the_latest, len(self.events) - 1)
        while index > 0 and type(self.events[index]) is not TurnBegan:
            index -= 1
        return max(index, 0)

    def room_for(self, verb: str) -> str | None:
        """The room that `suggest` or `accuse` must name now; None if any will do."""
        return fixed_room(self.now, verb)

    def refusal(self, action: Action) -> Refusal | None:
        return refusal(self.now, self.hand, action)
