"""“Is it fair?”: the games of `simulate`, for one edition at a time."""

import time
from collections.abc import Iterator
from functools import partial
from threading import Lock
from weakref import WeakKeyDictionary

from whodunnit.authoring.editing.bench import Bench
from whodunnit.edition.model import Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.finishing.job import Job
from whodunnit.simulation.games import Plan, play_game, what_decides
from whodunnit.simulation.runner import usable_cores
from whodunnit.simulation.totals import Totals
from whodunnit.table.players import check_hidden_cards, check_seat_count

# With four players, so many show the least unfairness that the verdicts care about.
GAMES = 1200
# A slow edition makes do with half the games after half the time, and with any number after all of it.
SECONDS = 30
# Always the same, so that asking again gives the same answer until the edition changes.
SEED = 1
_MOST_CORES = 6
_SECONDS_BETWEEN_WORDS = 0.25


def _play(edition_as_json: str, bots: tuple[str, ...], numbers: range) -> Iterator[Totals]:
    edition = Edition.model_validate_json(edition_as_json)
    plan, totals, told = Plan(edition, edition.rules, bots, SEED), Totals(), time.monotonic()
    for number in numbers:
        play_game(plan, number, totals)
        if number == numbers[-1] or time.monotonic() - told > _SECONDS_BETWEEN_WORDS:
            yield totals
            totals, told = Totals(), time.monotonic()


class Trial:
    def __init__(self, edition: Edition, bots: tuple[str, ...]) -> None:
        self.plan, self.totals = Plan(edition, edition.rules, bots, SEED), Totals()
        self.was_stopped = False
        self._lock, self._begun = Lock(), time.monotonic()
        play, cores = partial(_play, edition.model_dump_json(), bots), min(usable_cores(), _MOST_CORES)
        self._jobs = [
            Job(partial(play, range(first, GAMES, cores)), self._add, SECONDS) for first in range(cores)
        ]

    def _add(self, batch: Totals) -> None:
        with self._lock:
            self.totals.add(batch)
        if self.totals.games < GAMES and self.progress == 1:
            self._end()

    @property
    def is_running(self) -> bool:
        """Until it is not, only the number of games may be read from the totals."""
        return any(job.is_running for job in self._jobs)

    @property
    def progress(self) -> float:
        games, seconds = self.totals.games / GAMES, (time.monotonic() - self._begun) / SECONDS
        return min(1, max(games, seconds, 2 * min(games, seconds)))

    @property
    def failure(self) -> str:
        """Running out of time is none: what was played is judged."""
        return next((job.failure for job in self._jobs if job.has_broken_down), "")

    def holds_for(self, edition: Edition) -> bool:
        return what_decides(edition) == what_decides(self.plan.edition)

    def stop(self) -> None:
        self.was_stopped |= self.is_running
        self._end()

    def _end(self) -> None:
        for job in self._jobs:
            job.stop()


class Trials:
    def __init__(self) -> None:
        # Each open pack's latest.
        self.of: WeakKeyDictionary[Bench, Trial] = WeakKeyDictionary()
        self._latest: Trial | None = None
        self._lock = Lock()

    def begin(self, bench: Bench, edition: Edition, bots: tuple[str, ...]) -> None:
        check_seat_count(edition, len(bots))
        check_hidden_cards(edition, edition.rules, len(bots))
        with self._lock:
            if not (self._latest and self._latest.is_running):
                self._latest = self.of[bench] = Trial(edition, bots)
            elif self._latest is not self.of.get(bench):
                raise UserError(_("The bots are trying another edition. Ask again in half a minute."))
