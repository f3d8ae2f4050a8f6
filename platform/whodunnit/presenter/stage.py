"""What is worth showing of the latest events. It follows from a view alone, so a page needs no history."""

from enum import StrEnum, auto
from typing import NamedTuple

from whodunnit.engine.events import (
    Accused,
    Asked,
    ClockStruck,
    Drew,
    Found,
    Landed,
    Moved,
    OutOfRolls,
    Passed,
    Peeked,
    Rolled,
    Showed,
    Spared,
    Suggested,
    TurnBegan,
    Unrefuted,
    Waited,
)
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.wording.names import Names
from whodunnit.wording.narration import accusation_words

_OUTCOMES = (Peeked, Asked, ClockStruck, OutOfRolls)
_AFTER_A_WALK = (TurnBegan, Landed, Found, Waited, OutOfRolls)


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
    # Of a wrong accuser who stays in the game.
    tries_left: int = 0


class Drawn(NamedTuple):
    """The latest twist, with what has come of it so far."""

    event: int
    seat: str
    twist: str
    # The number of the event.
    outcome: int | None


def latest_claim(view: View) -> Claim | None:
    replies: list[tuple[str, Reply]] = []
    is_unrefuted, tries_left = False, 0
    for index in range(len(view.events) - 1, -1, -1):
        event = view.events[index]
        if isinstance(event, Suggested | Accused):
            said = (event.seat, event.cards, isinstance(event, Accused))
            return Claim(index, *said, tuple(reversed(replies)), is_unrefuted, tries_left)
        if isinstance(event, Spared):
            tries_left = event.tries_left
        if isinstance(event, Passed | Showed):
            replies.append((event.seat, Reply.PASSED if isinstance(event, Passed) else Reply.SHOWED))
        is_unrefuted = is_unrefuted or isinstance(event, Unrefuted)
    return None


def latest_twist(view: View, claim: Claim | None) -> Drawn | None:
    """None if there has been a claim since."""
    events = view.events
    for index in range(len(events) - 1, claim.event if claim else -1, -1) if view.edition.twists else ():
        if type(drew := events[index]) is Drew:
            has_outcome = any(isinstance(own, _OUTCOMES) for own in events[index + 1 : index + 2])
            return Drawn(index, drew.seat, drew.twist, index + 1 if has_outcome else None)
    return None


def last_words(view: View, names: Names) -> tuple[str, str]:
    """The seat that ended the game, and what is told of that before the envelope opens."""
    for event in reversed(view.events):
        if isinstance(event, Accused):
            return event.seat, _("“{text}”", text=accusation_words(event.cards, names))
        if isinstance(event, ClockStruck):
            return event.seat, _("“{text}”", text=_("Oh no, the last clock!"))
    raise AssertionError("a game ends with an accusation or a clock")


def dice_on_the_table(view: View) -> tuple[int, ...]:
    rolled = [event for event in view.events[view.turn_began() :] if isinstance(event, Rolled)]
    return rolled[-1].dice if rolled else ()


def latest_walk(view: View, pawn: str) -> list[str]:
    """The squares that the pawn passed, if it has just walked."""
    match [event for event in view.events[-5:] if not isinstance(event, _AFTER_A_WALK)][-2:]:
        case [Rolled(_roller, dice), Moved(walker, origin, to)] if walker == pawn:
            before = view.now._replace(pawns={**view.now.pawns, pawn: origin})
            return before.walker(pawn).path(to, sum(dice))
    return []
