"""Spreads the games over all cores, a few batches at a time, so that memory stays flat.

Each worker has a pipe of its own. In Python's pools they share one, which hangs if a worker is killed.
"""

import os
import signal
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread

from whodunnit.bots.roster import is_available, named_on_the_command_line
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_wishes, set_language
from whodunnit.i18n.languages import Wishes, use_own_catalogs
from whodunnit.simulation.games import Plan, play_game
from whodunnit.simulation.totals import Totals
from whodunnit.storage.folders import locales_folder


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(61, os.cpu_count() or 1)


def _work(pipe: "Connection[Totals | Exception, range]", plan: Plan, wishes: Wishes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_the_parent, daemon=True).start()
    use_own_catalogs(locales_folder())
    with suppress(EOFError, OSError):
        while numbers := pipe.recv():
            try:
                set_language(*wishes)
                for bot in plan.bots:
                    if not is_available(bot):
                        named_on_the_command_line(bot)
                pipe.send(_play(numbers, plan))
            except UserError as error:
                pipe.send(error)


def _end_with_the_parent() -> None:
    """However that ends, also by `kill -9`."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play(numbers: range, plan: Plan) -> Totals:
    totals = Totals()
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
    workers, pipes = [], []
    try:
        for _core in range(min(cores, games)):
            ours, theirs = Pipe()
            (worker := Process(target=_work, args=(theirs, plan, current_wishes()))).start()
            workers.append(worker)
            pipes.append(ours)
            theirs.close()
        yield from _results(pipes, batches)
    except (EOFError, ConnectionError) as error:
        raise UserError(
            _("A process that played the games was stopped. Try again with --cores 1.")
        ) from error
    finally:
        # A game of a large pack may take minutes, and nobody wants the rest of it.
        for worker in workers:
            worker.kill()
            worker.join()
        for pipe in pipes:
            pipe.close()


def _results(
    pipes: "list[Connection[range, Totals | Exception]]", batches: Iterator[range]
) -> Iterator[Totals]:
    """A worker always has its next batch waiting."""
    owed = dict.fromkeys(pipes, 0)
    for pipe, batch in zip(pipes * 2, batches, strict=False):
        pipe.send(batch)
        owed[pipe] += 1
    while busy := [pipe for pipe in pipes if owed[pipe]]:
        for pipe in filter(wait(busy).__contains__, busy):
            if isinstance(result := pipe.recv(), Exception):
                raise result
            owed[pipe] -= 1
            for batch in islice(batches, 1):
                pipe.send(batch)
                owed[pipe] += 1
            yield result
