"""A seat's log, a part for each turn, so that news only ever adds to it."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from whodunnit.engine.events import Event, TurnBegan
from whodunnit.engine.secrecy import is_private
from whodunnit.engine.view import View
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.wording.hosting import announced
from whodunnit.wording.narration import Line, narrate


def log_parts(visit: Visit, view: View, sent: dict[str, object]) -> Iterator[Part]:
    since = sent.get("log", 0)
    assert isinstance(since, int)
    starts = [index for index in range(since, len(view.events)) if isinstance(view.events[index], TurnBegan)]
    sent["log"] = starts[-1]
    for start, end in pairwise([*starts, len(view.events)]):
        events = view.events[start:end]
        # A turn that holds nothing private reads the same to all.
        draw = partial(_turn, visit, view, start, events)
        yield Part(f"turn-{start}", events, draw, not any(map(is_private, events)), "turn")


def _turn(visit: Visit, view: View, start: int, events: tuple[Event, ...]) -> Markup:
    heading, *lines = narrate(view._replace(events=events), visit.names)
    told: list[tuple[float, str, str]] = [
        (index, line.text, _weight(line)) for index, line in enumerate(lines, start + 1)
    ]
    told += [
        (news.events - 0.5, announced(news, visit.names), "announcement")
        for news in visit.poster.announcements
        if start < max(1, news.events) <= start + len(events)
    ]
    evidence = [line for line in lines if line.is_evidence]
    about = {f"card:{card}" for line in evidence for card in line.cards}
    about |= {f"seat:{seat}" for line in evidence for seat in line.seats}
    return macro("log", "turn")(
        start, visit.art.pawn(heading.seats[0]), heading.text, sorted(told), sorted(about)
    )


def _weight(line: Line) -> str:
    return "secret" if is_private(line.event) else "evidence" if line.is_evidence else "aside"
