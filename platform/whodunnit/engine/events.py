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
    """`envelope` is None for all but the accuser."""

    seat: str
    cards: tuple[str, ...]
    correct: bool
    envelope: tuple[str, ...] | None


@event("stepped_aside", all_see="seat to")
class SteppedAside(NamedTuple):
    seat: str
    to: str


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
    | GameOver
)
