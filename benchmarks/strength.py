"""One expert against two and against five rivals, with seats rotated: strength.py [GAMES] [SEED]."""

import sys

from whodunnit.bots.roster import named_on_the_command_line
from whodunnit.edition.model import Edition
from whodunnit.packs.loader import load_edition
from whodunnit.simulation.games import Plan
from whodunnit.simulation.runner import run_games, usable_cores
from whodunnit.simulation.totals import Share, Totals


def won(edition: Edition, rivals: tuple[str, ...], games: int, seed: int) -> str:
    totals = Totals()
    for batch in run_games(Plan(edition, edition.rules, ("expert", *rivals), seed), games, usable_cores()):
        totals.add(batch)
    share = Share(totals.wins[0], games)
    return "{:.1f} ({:.1f}–{:.1f})".format(*(100 * value for value in (share.value, *share.interval())))


def main(games: int = 3000, seed: int = 2026) -> None:
    villa, bluffer = load_edition("villa-storslatt"), named_on_the_command_line("bluffer:Bluffer")
    editions = {
        "Villa Storslått": villa,
        "Boddy Mansion": load_edition("boddy-mansion"),
        "A Stormy Night": load_edition("uvaersnatten"),
        "No board": Edition.model_validate(villa.model_dump() | {"grid": None}),
    }
    print("| Per cent won against | 2 normal | 5 normal | 2 bluffers | 5 bluffers |")
    for label, edition in editions.items():
        cells = [
            won(edition, (rival,) * count, games, seed) for rival in ("normal", bluffer) for count in (2, 5)
        ]
        print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
