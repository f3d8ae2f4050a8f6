"""What happens at the table. A seat is named by its pawn's id."""

from collections.abc import Mapping
from typing import NamedTuple

# Named tuples are plain data, and quick to make by the million. Tell them apart by class, not by ==.


class TurnBegan(NamedTuple):
    seat: str
    number: int


class Rolled(NamedTuple):
    seat: str
    dice: tuple[int, ...]


class Stuck(NamedTuple):
    seat: str


class Moved(NamedTuple):
    seat: str
    origin: str
    to: str


class TookPassage(NamedTuple):
    seat: str
    to: str


class Suggested(NamedTuple):
    seat: str
    cards: tuple[str, ...]


class Summoned(NamedTuple):
    pawn: str
    to: str


class Passed(NamedTuple):
    seat: str


class Showed(NamedTuple):
    """`card` is None for all but the two seats."""

    seat: str
    to: str
    card: str | None


class Unrefuted(NamedTuple):
    seat: str


class Accused(NamedTuple):
    """`envelope` is None for all but the accuser."""

    seat: str
    cards: tuple[str, ...]
    correct: bool
    envelope: tuple[str, ...] | None


class SteppedAside(NamedTuple):
    seat: str
    to: str


class GameOver(NamedTuple):
    winner: str | None
    envelope: tuple[str, ...]
    hands: Mapping[str, tuple[str, ...]]


Event = (
    TurnBegan
    | Rolled
    | Stuck
    | Moved
    | TookPassage
    | Suggested
    | Summoned
    | Passed
    | Showed
    | Unrefuted
    | Accused
    | SteppedAside
    | GameOver
)


def as_seen_by(event: Event, seat: str | None) -> Event:
    if type(event) is Showed and seat not in (event.seat, event.to):
        return Showed(event.seat, event.to, None)
    if type(event) is Accused and seat != event.seat:
        return Accused(event.seat, event.cards, event.correct, None)
    return event
