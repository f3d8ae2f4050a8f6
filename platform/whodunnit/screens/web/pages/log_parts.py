"""A seat's log. News only ever adds to it: a turn, or a line of the latest."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from whodunnit.engine.events import TurnBegan
from whodunnit.engine.secrecy import is_private
from whodunnit.engine.view import View
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.wording.hosting import announced
from whodunnit.wording.narration import narrate


class LogParts:
    """For one page."""

    def __init__(self) -> None:
        self._told = 0

    def of(self, visit: Visit, view: View, shared: dict[int, Markup]) -> Iterator[Part]:
        """`shared` has the public lines that other pages have drawn at this revision."""
        events, fresh = view.events, range(self._told, len(view.events))
        self._told = len(events)
        starts = [index for index in fresh if type(events[index]) is TurnBegan]
        for index in range(fresh.start, starts[0] if starts else fresh.stop):
            yield Part(f"line-{index}", None, partial(_line, visit, view, index, shared))
        for start, end in pairwise([*starts, len(events)]):
            yield Part(f"turn-{start}", None, partial(_turn, visit, view, range(start, end), shared))


def _turn(visit: Visit, view: View, events: range, shared: dict[int, Markup]) -> Markup:
    # A seat that changes hands draws the page anew, so its news is never added later.
    news = [
        (
            max(1, own.events) - 0.5,
            macro("log", "line")(
                f"news-{number}", events.start, announced(own, visit.names), "announcement", ""
            ),
        )
        for number, own in enumerate(visit.poster.announcements)
        if events.start < max(1, own.events) <= events.stop
    ]
    lines = [(index, _line(visit, view, index, shared)) for index in events[1:]]
    heading = next(narrate(view, visit.names, events.start))
    drawn = Markup("".join(markup for _place, markup in sorted([*lines, *news], key=lambda pair: pair[0])))
    return macro("log", "turn")(events.start, visit.art.pawn(heading.seats[0]), heading.text, drawn)


def _line(visit: Visit, view: View, index: int, shared: dict[int, Markup]) -> Markup:
    is_secret = is_private(view.events[index])
    if not is_secret and index in shared:
        return shared[index]
    line = next(narrate(view, visit.names, index))
    about = (
        [f"card:{card}" for card in line.cards] + [f"seat:{seat}" for seat in line.seats]
        if line.is_evidence
        else []
    )
    weight = "secret" if is_secret else "evidence" if line.is_evidence else "aside"
    drawn = macro("log", "line")(f"line-{index}", view.turn_began(index), line.text, weight, " ".join(about))
    if not is_secret:
        shared[index] = drawn
    return drawn
