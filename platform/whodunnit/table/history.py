"""A seat's view at the start and after each action. The events are kept once, and not once a view."""

from collections.abc import Iterable, Iterator

from whodunnit.engine.actions import Action
from whodunnit.engine.match import Match
from whodunnit.engine.state import State
from whodunnit.engine.view import View


class History:
    def __init__(self, opening: State, actions: Iterable[Action], seat: str | None) -> None:
        match = Match(opening)
        self._steps = [(match.glance(seat), len(match.events))]
        for action in actions:
            match.play(action)
            self._steps.append((match.glance(seat), len(match.events)))
        self._events = match.view(seat).events

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, step: int) -> View:
        view, events = self._steps[step]
        return view._replace(events=self._events[:events])

    def __iter__(self) -> Iterator[View]:
        return map(self.__getitem__, range(len(self)))

    def glances(self, since: int = 0) -> Iterator[View]:
        """Views without their events, which cost nothing however long the game is."""
        return (view for view, _events in self._steps[since:])

    def start_of_turn(self, number: int) -> int:
        """Past the end, if the game has no such turn."""
        return next(
            (step for step, (view, _events) in enumerate(self._steps) if view.now.number >= number), len(self)
        )
