"""A seat's log, a part for each turn, so that news only ever adds to it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from whodunnit.engine.events import TurnBegan
from whodunnit.engine.secrecy import is_private
from whodunnit.engine.view import View
from whodunnit.presenter.hosting.outlook import Poster
from whodunnit.screens.web.pages.art import Art, macro
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.wording.hosting import announced
from whodunnit.wording.names import Names
from whodunnit.wording.narration import Line, narrate


class LogParts:
    """For one page. The turns before the latest that it was sent can't have changed."""

    def __init__(self) -> None:
        self._since = 0

    def of(self, visit: Visit, view: View, public_turn: Callable[[int, int], Markup]) -> Iterator[Part]:
        events, spectators = view.events, visit.outlook.spectators
        assert spectators
        starts = [index for index in range(self._since, len(events)) if type(events[index]) is TurnBegan]
        self._since = starts[-1]
        for start, end in pairwise([*starts, len(events)]):
            if events[start:end] == spectators.view.events[start:end]:
                yield Part(f"turn-{start}", end, partial(public_turn, start, end))
            else:
                yield Part(
                    f"turn-{start}",
                    end,
                    partial(turn_markup, visit.art, visit.poster, visit.names, view, start, end),
                )


def turn_markup(art: Art, poster: Poster, names: Names, view: View, start: int, end: int) -> Markup:
    heading, *lines = narrate(view._replace(events=view.events[start:end]), names)
    told: list[tuple[float, str, str]] = [
        (index, line.text, _weight(line)) for index, line in enumerate(lines, start + 1)
    ]
    told += [
        (news.events - 0.5, announced(news, names), "announcement")
        for news in poster.announcements
        if start < max(1, news.events) <= end
    ]
    evidence = [line for line in lines if line.is_evidence]
    about = {f"card:{card}" for line in evidence for card in line.cards}
    about |= {f"seat:{seat}" for line in evidence for seat in line.seats}
    return macro("log", "turn")(
        start, art.pawn(heading.seats[0]), heading.text, sorted(told), " ".join(sorted(about))
    )


def _weight(line: Line) -> str:
    return "secret" if is_private(line.event) else "evidence" if line.is_evidence else "aside"
