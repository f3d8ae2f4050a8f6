"""What happens at the table, and who may see it. A seat is named by its pawn's id."""

from collections.abc import Mapping
from typing import NamedTuple

from whodunnit.engine.secrecy import event


@event("turn_began", all_see="seat number")
class TurnBegan(NamedTuple):
    seat: str
    number: int


@event("rolled", all_see="seat dice")
class Rolled(NamedTuple):
    seat: str
    dice: tuple[int, ...]


@event("stuck", all_see="seat")
class Stuck(NamedTuple):
    seat: str


@event("moved", all_see="seat origin to")
class Moved(NamedTuple):
    seat: str
    origin: str
    to: str


@event("took_passage", all_see="seat to")
class TookPassage(NamedTuple):
    seat: str
    to: str


@event("suggested", all_see="seat cards")
class Suggested(NamedTuple):
    seat: str
    cards: tuple[str, ...]


@event("summoned", all_see="pawn to")
class Summoned(NamedTuple):
    pawn: str
    to: str


@event("passed", all_see="seat")
class Passed(NamedTuple):
    seat: str


@event("showed", all_see="seat to", the_rest_is_for="seat to")
class Showed(NamedTuple):
    """`card` is None for all but the two seats."""

    seat: str
    to: str
    card: str | None


@event("unrefuted", all_see="seat")
class Unrefuted(NamedTuple):
    seat: str


@event("accused", all_see="seat cards correct", the_rest_is_for="seat")
class Accused(NamedTuple):
    """`envelope` is None for all but the accuser, and for one who has another try."""

    seat: str
    cards: tuple[str, ...]
    correct: bool
    envelope: tuple[str, ...] | None


@event("stepped_aside", all_see="seat to")
class SteppedAside(NamedTuple):
    seat: str
    to: str


@event("spared", all_see="seat tries_left")
class Spared(NamedTuple):
    """Follows a wrong accusation that does not put the seat out."""

    seat: str
    tries_left: int


@event("found", all_see="seat place", the_rest_is_for="seat")
class Found(NamedTuple):
    """The seat sees the cards that are hidden in the place. `cards` is None for all the others."""

    seat: str
    place: str
    cards: tuple[str, ...] | None


@event("landed", all_see="seat square special")
class Landed(NamedTuple):
    """`special` is the id of the kind of special square."""

    seat: str
    square: str
    special: str


@event("reshuffled", all_see="seat")
class Reshuffled(NamedTuple):
    seat: str


@event("drew", all_see="seat twist")
class Drew(NamedTuple):
    seat: str
    twist: str


@event("peeked", all_see="seat at", the_rest_is_for="seat at")
class Peeked(NamedTuple):
    """`card` is None for all but the two seats."""

    seat: str
    at: str
    card: str | None


@event("asked", all_see="seat card holder")
class Asked(NamedTuple):
    """`holder` is None if no hand has the card."""

    seat: str
    card: str
    holder: str | None


@event("out_of_rolls", all_see="seat")
class OutOfRolls(NamedTuple):
    seat: str


@event("waited", all_see="seat")
class Waited(NamedTuple):
    """The seat's turn passes it by."""

    seat: str


@event("clock_struck", all_see="seat left")
class ClockStruck(NamedTuple):
    """With no clock `left` in the deck, the seat is out."""

    seat: str
    left: int


@event("uncovered", all_see="hidden")
class Uncovered(NamedTuple):
    """Comes just before the end of a game with hidden cards."""

    hidden: Mapping[str, tuple[str, ...]]


@event("game_over", all_see="winner envelope hands")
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
    | Spared
    | Found
    | Landed
    | Reshuffled
    | Drew
    | Peeked
    | Asked
    | OutOfRolls
    | Waited
    | ClockStruck
    | Uncovered
    | GameOver
)


def cards_seen_in(event: Event) -> tuple[str, ...]:
    """Those that the event's own seat has seen in hiding or by peeking."""
    if type(event) is Found:
        return event.cards or ()
    return (event.card,) if type(event) is Peeked and event.card else ()
