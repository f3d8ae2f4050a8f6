"""Spreads the games over all cores, a few batches at a time, so that memory stays flat."""

import os
import signal
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice
from multiprocessing import active_children, parent_process
from threading import Thread

from whodunnit.bots.roster import is_available, named_on_the_command_line
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_wishes, set_language
from whodunnit.i18n.languages import Wishes, use_own_catalogs
from whodunnit.simulation.games import Plan, play_game
from whodunnit.simulation.totals import Totals
from whodunnit.storage.folders import locales_folder

_plan: Plan | None = None


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(61, os.cpu_count() or 1)


def _start_worker(plan: Plan, wishes: Wishes) -> None:
    global _plan
    _plan = plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_the_parent, daemon=True).start()
    use_own_catalogs(locales_folder())
    set_language(*wishes)
    for bot in plan.bots:
        if not is_available(bot):
            named_on_the_command_line(bot)


def _end_with_the_parent() -> None:
    """However that ends, also by `kill -9`."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play(numbers: range, plan: Plan | None = None) -> Totals:
    totals, plan = Totals(), plan or _plan
    assert plan
    for number in numbers:
        play_game(plan, number, totals)
    return totals


def run_games(plan: Plan, games: int, cores: int) -> Generator[Totals, None, None]:
    """The totals of each batch, as it is finished."""
    size = max(1, min(5, games // (8 * cores)))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if min(cores, games) == 1:
        yield from (_play(batch, plan) for batch in batches)
        return
    pool = ProcessPoolExecutor(
        min(cores, games), initializer=_start_worker, initargs=(plan, current_wishes())
    )
    running: set[Future[Totals]] = set()
    others, is_done = set(active_children()), False
    try:
        while running := running | {
            pool.submit(_play, batch) for batch in islice(batches, 2 * cores - len(running))
        }:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
        is_done = True
    except BrokenExecutor as error:
        raise UserError(
            _("A process that played the games was stopped. Try again with --cores 1.")
        ) from error
    finally:
        # A game of a large pack may take minutes, and nobody wants the rest of it.
        for worker in () if is_done else set(active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)
