"""What is worth showing of the latest events. It follows from a view alone, so a page needs no history."""

from enum import StrEnum, auto
from typing import NamedTuple

from whodunnit.engine.events import (
    Accused,
    Moved,
    Passed,
    Rolled,
    Showed,
    Suggested,
    TurnBegan,
    Unrefuted,
)
from whodunnit.engine.view import View


class Reply(StrEnum):
    PASSED = auto()
    SHOWED = auto()


class Claim(NamedTuple):
    """The latest suggestion or accusation, with the replies so far."""

    # Its number among the events.
    event: int
    seat: str
    cards: tuple[str, ...]
    is_accusation: bool
    replies: tuple[tuple[str, Reply], ...]
    is_unrefuted: bool


def latest_claim(view: View) -> Claim | None:
    replies: list[tuple[str, Reply]] = []
    is_unrefuted = False
    for index in range(len(view.events) - 1, -1, -1):
        event = view.events[index]
        if isinstance(event, Suggested | Accused):
            said = (event.seat, event.cards, isinstance(event, Accused))
            return Claim(index, *said, tuple(reversed(replies)), is_unrefuted)
        if isinstance(event, Passed | Showed):
            replies.append((event.seat, Reply.PASSED if isinstance(event, Passed) else Reply.SHOWED))
        is_unrefuted = is_unrefuted or isinstance(event, Unrefuted)
    return None


def dice_on_the_table(view: View) -> tuple[int, ...]:
    rolled = [event for event in view.events[view.turn_began() :] if isinstance(event, Rolled)]
    return rolled[-1].dice if rolled else ()


def latest_walk(view: View, pawn: str) -> list[str]:
    """The squares that the pawn passed, if it has just walked."""
    match [event for event in view.events[-3:] if not isinstance(event, TurnBegan)][-2:]:
        case [Rolled(_roller, dice), Moved(walker, origin, to)] if walker == pawn:
            before = view.now._replace(pawns={**view.now.pawns, pawn: origin})
            return before.walker(pawn).path(to, sum(dice))
    return []
