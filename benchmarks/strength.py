"""The expert, and `normal` in its place, against each style of rival. Seats are rotated.

Prints the wins as a table, and then how far the expert's stated chances were from the truth.
With --keep, cells that are already in that file are not played again.
"""

import argparse
import json
from collections.abc import Iterator
from functools import cache
from itertools import product
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import ClassVar, NamedTuple

from whodunnit.bots import Action, View
from whodunnit.bots.expert import Expert
from whodunnit.bots.roster import named_on_the_command_line
from whodunnit.bots.sleuth import FORCED
from whodunnit.edition.model import Edition
from whodunnit.packs.loader import load_edition
from whodunnit.simulation.games import Plan, play_game
from whodunnit.simulation.runner import usable_cores
from whodunnit.simulation.totals import Share, Totals

STYLES = "Honest,OneOwn,Prober,Anchor,Echo,AtRandom,Changer,Mixed,Decoy,Counter"
# An edition's id; with a minus, the same without its board.
TABLES = "villa-storslatt,boddy-mansion-"
BATCH = 100
ENOUGH_CASES = 200


class Cell(NamedTuple):
    bot: str
    style: str
    table: str
    seats: int
    games: int
    seed: int


class Result(NamedTuple):
    wins: int
    wrong_accusations: int
    # For each tenth of the scale: the guesses, the sum of their chances, and how many were right.
    tenths: list[list[float]]


class Watched(Expert):
    """Notes its best guess, with the chance that a hint would give, on each of its turns: before it asks,
    and again after the answer if it may then accuse. A later note never replaces one that came true.
    """

    # The table makes the bot, so this is where its notes can be found.
    guesses: ClassVar[dict[tuple[int, bool], tuple[tuple[str, ...], float]]] = {}

    def act(self, view: View, rng: Random) -> Action:
        action = super().act(view, rng)
        if view.now.turn == view.seat and view.legal not in FORCED:
            moment = view.now.number, "end" in view.legal
            self.guesses.setdefault(moment, self.best_guess(view))
        return action


@cache
def edition_of(table: str) -> Edition:
    edition = load_edition(table.removesuffix("-"))
    return Edition.model_validate(edition.model_dump() | {"grid": None}) if table.endswith("-") else edition


def play_batch(job: tuple[Cell, range]) -> Result:
    cell, numbers = job
    edition, totals, tenths = edition_of(cell.table), Totals(), [[0.0] * 3 for _tenth in range(10)]
    bot = named_on_the_command_line("strength:Watched" if cell.bot == "expert" else cell.bot)
    rival = named_on_the_command_line(cell.style if ":" in cell.style else f"rivals:{cell.style}")
    from strength import Watched  # The class that the table makes, also when this file is the main one.

    for number in numbers:
        Watched.guesses.clear()
        plan = Plan(edition, edition.rules, (bot, *[rival] * (cell.seats - 1)), cell.seed)
        ending = play_game(plan, number, totals).ending
        for cards, chance in Watched.guesses.values() if ending else ():
            if chance < 1:
                tenth = tenths[int(10 * chance)]
                tenth[:] = tenth[0] + 1, tenth[1] + chance, tenth[2] + (cards == ending.envelope)
    return Result(totals.wins[0], totals.wrong_accusations[0], tenths)


def results(cells: list[Cell], keep: Path | None) -> Iterator[tuple[Cell, Result]]:
    lines = keep.read_text().splitlines() if keep and keep.exists() else []
    kept = {Cell(*cell): Result(*result) for cell, result in map(json.loads, lines)}
    with Pool(usable_cores()) as pool:
        pending = {
            cell: pool.map_async(
                play_batch,
                [(cell, range(cell.games)[at : at + BATCH]) for at in range(0, cell.games, BATCH)],
                1,
            )
            for cell in cells
            if cell not in kept
        }
        for cell in cells:
            if cell not in kept:
                wins, wrong, tenths = zip(*pending[cell].get(), strict=True)
                summed = [list(map(sum, zip(*own, strict=True))) for own in zip(*tenths, strict=True)]
                kept[cell] = Result(sum(wins), sum(wrong), summed)
                if keep:
                    with keep.open("a") as file:
                        print(json.dumps([cell, kept[cell]]), file=file)
            yield cell, kept[cell]


def per_cent(share: Share) -> str:
    return "{:.1f} ({:.1f}–{:.1f})".format(*(100 * value for value in (share.value, *share.interval())))


def lead_needed(normal: float, seats: int) -> float:
    points = 0.10 if seats <= 3 else 0.05
    return min(points, (1 - normal) / 4) if normal > 0.6 else points


def worst_tenth(tenths: list[list[float]]) -> float:
    """By how many points the stated chance was above the truth, where it was furthest from it."""
    gaps = [100 * (said - right) / count for count, said, right in tenths if count >= ENOUGH_CASES]
    return max(gaps, key=abs, default=0.0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 2000, "seed": 2026, "styles": STYLES, "tables": TABLES}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    parser.add_argument("--keep", type=Path)
    given = parser.parse_args()
    rows = product(given.styles.split(","), given.tables.split(","), (3, 6))
    cells = [Cell(bot, *row, given.games, given.seed) for row in rows for bot in ("normal", "expert")]
    print("| Rivals | Table | Seats | normal | expert | Lead | Needed | Wrong guesses | Worst tenth |")
    played = results(cells, given.keep)
    for (cell, normal), (_cell, expert) in zip(played, played, strict=True):
        low, high = Share(normal.wins, cell.games), Share(expert.wins, cell.games)
        figures = (
            *(cell.style, cell.table, str(cell.seats), per_cent(low), per_cent(high)),
            f"{100 * (high.value - low.value):+.1f}",
            f"{100 * lead_needed(low.value, cell.seats):.1f}",
            str(expert.wrong_accusations),
            f"{worst_tenth(expert.tenths):+.1f}",
        )
        print(f"| {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
