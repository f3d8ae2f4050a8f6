"""How a step is shown in time: dice that tumble, a pawn that walks, and a pause to read in."""

from collections.abc import Sequence
from typing import NamedTuple

from whodunnit.engine.events import Accused, ClockStruck, Drew, Event, Moved, Rolled, Suggested, TurnBegan
from whodunnit.i18n import pgettext
from whodunnit.presenter.prompts import Frame, Wait
from whodunnit.storage.settings import remember, setting

_SECONDS = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}
_A_GLIMPSE = 0.05
_TUMBLES = 6
_ON_A_TWIST = (Drew, ClockStruck)
# A key that comes this soon at a hand-over was meant for the question before, and must not show a hand.
CALM_SECONDS = 0.6


class Beat(NamedTuple):
    """Shown for so long: these dice, or this pawn on this square."""

    seconds: float
    dice: tuple[int, ...] = ()
    pawn: str = ""
    square: str = ""


def beats_between(before: Frame, after: Frame) -> list[Beat]:
    """What to show before the later frame is drawn."""
    now, beats = before.view.now, list[Beat]()
    for event in after.view.events[len(before.view.events) :] if seconds_a_step() else ():
        if isinstance(event, Rolled):
            beats += [
                Beat(
                    _A_GLIMPSE, tuple((5 * n + 3 * die + face) % 6 + 1 for die, face in enumerate(event.dice))
                )
                for n in range(_TUMBLES)
            ]
        elif isinstance(event, Moved) and event.seat == now.turn and event.to in now.moves and now.dice:
            path = now.walker(event.seat).path(event.to, sum(now.dice))
            beats += [Beat(_A_GLIMPSE, pawn=event.seat, square=square) for square in path]
    return beats


def pause_after(before: Frame, after: Frame) -> float:
    """For a step that nobody chose just now. It depends on public events alone, and so gives nothing away."""
    events = after.view.events[len(before.view.events) :]
    if not (events and isinstance(before.prompt, Wait)) or isinstance(events[0], TurnBegan):
        return 0
    if isinstance(events[0], Rolled):
        return seconds_a_step() / 2
    return seconds_a_step() * (2 if isinstance(events[0], Suggested | Accused) else reading_time(events))


def reading_time(events: Sequence[Event]) -> int:
    """In steps: a twist that has just been drawn takes a while to read."""
    return 3 if any(type(event) is Drew for event in events[-2:]) and type(events[-1]) in _ON_A_TWIST else 1


def _pace() -> str:
    return pace if (pace := setting("pace")) in _SECONDS else "normal"


def seconds_a_step() -> float:
    return _SECONDS[_pace()]


def seconds_from_afar(pace: str = "normal") -> float:
    """Between a bot's steps at a hosted table, where they are read from a sofa and no key skips them."""
    return 2 * _SECONDS[pace]


def pace_names() -> dict[str, str]:
    return {
        "slow": pgettext("pace", "slow"),
        "normal": pgettext("pace", "normal"),
        "fast": pgettext("pace", "fast"),
        "instant": pgettext("pace", "instant"),
    }


def pace_name() -> str:
    return pace_names()[_pace()]


def choose_next_pace() -> None:
    paces = list(_SECONDS)
    remember("pace", paces[(paces.index(_pace()) + 1) % len(paces)])
