"""`simulate`: plays the games, with a progress bar, and reports."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from whodunnit.cli.flags import read_bots, read_rules
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.screens.plain.editions import read_edition
from whodunnit.screens.plain.output import console, notice, say_json
from whodunnit.simulation.games import Plan
from whodunnit.simulation.runner import run_games, usable_cores
from whodunnit.simulation.totals import Totals
from whodunnit.table.players import check_hidden_cards, check_seat_count
from whodunnit.table.setup import house_rules


def simulate(
    name: str,
    bots: str,
    games: int,
    overrides: list[str] | None,
    compare: str | None,
    seed: int | None,
    cores: int | None,
    as_json: bool,
) -> None:
    for option, count in (("--games", games), ("--cores", cores)):
        if count is not None and count < 1:
            raise UsageError(_("{option} must be at least 1.", option=option))
    edition, levels, rules = read_edition(name), tuple(read_bots(bots)), read_rules(overrides)
    check_seat_count(edition, len(levels))
    # Short enough to type again; these games have no secrets to keep.
    seed = int.from_bytes(os.urandom(6)) if seed is None else seed
    plans = [Plan(edition, house_rules(edition, rules), levels, seed)]
    if compare is not None:
        plans.append(plans[0]._replace(rules=house_rules(edition, rules | read_rules([compare]))))
    for plan in plans:
        check_hidden_cards(edition, plan.rules, len(levels))
    results = [Totals() for _plan in plans]
    try:
        with _stopped_by_sigterm_too(), _progress(games * len(plans)) as advance:
            for plan, totals in zip(plans, results, strict=True):
                with closing(run_games(plan, games, min(cores or usable_cores(), usable_cores()))) as batches:
                    for batch in batches:
                        totals.add(batch)
                        advance(batch.games)
    except KeyboardInterrupt:
        notice(_("Stopped. This is what had been played."))
    _report(plans, results, as_json)


@contextmanager
def _stopped_by_sigterm_too() -> Iterator[None]:
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _games: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (_("Playing"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No thread of its own: the workers are forked while it runs.
    with Progress(*columns, console=console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=total)
        yield lambda games: bar.update(task, advance=games, refresh=True)


def _report(plans: list[Plan], results: list[Totals], as_json: bool) -> None:
    if as_json:
        first, *compared = (_facts(plan, totals) for plan, totals in zip(plans, results, strict=True))
        say_json(first | ({"compare": compared[0]} if compared else {}))
        return
    from whodunnit.screens.plain.balance_report import comparison, report
    from whodunnit.screens.plain.output import show

    show(*report(plans[0], results[0]))
    if len(plans) > 1 and results[1].games:
        show(*comparison(plans, results))


def _facts(plan: Plan, totals: Totals) -> dict[str, object]:
    bots, edition = range(len(plan.bots)), plan.edition
    return {
        "games": totals.games,
        "wins": [totals.wins[bot] for bot in bots],
        "wrong_accusations": [totals.wrong_accusations[bot] for bot in bots],
        "unsolved": totals.unsolved,
        "mean_rounds": totals.mean_rounds,
        "edition": edition.id,
        "bots": plan.bots,
        "seed": plan.seed,
        "rules": plan.rules.model_dump(),
        "wins_by_seat": [totals.wins_by_seat[seat] for seat in bots],
        "wins_by_pawn": {pawn: totals.wins_by_pawn[pawn] for pawn in edition.suspects},
        "games_by_pawn": {pawn: totals.games_by_pawn[pawn] for pawn in edition.suspects},
        "visits": {room: totals.visits[room] for room in edition.rooms},
        "turns": totals.turns,
        "turns_blocked": totals.turns_blocked,
        "turns_missed": totals.turns_missed,
        "out_by_clock": totals.out_by_clock,
        "landings": {square.id: totals.landings[square.id] for square in edition.squares},
        "twists": {twist.id: totals.twists[twist.id] for twist in edition.twists},
        "searches": {place: totals.searches[place] for place in plan.hidden},
    }
