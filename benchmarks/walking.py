"""The destinations of every roll from every position, against a plain enumeration of walks."""

import sys
from pathlib import Path

from timing import seconds
from whodunnit.engine.walking import Walker
from whodunnit.packs.loader import load_edition

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
import plain_walks


def fast(board, rules, pawns, pawn, roll):
    return Walker(board, rules, pawns, pawn).destinations(roll)


def everywhere(edition, destinations):
    pawn, *others = edition.suspects
    standing = {other: edition.cards[other].start for other in others}
    for position in [*edition.board.corridor, *edition.rooms]:
        for roll in range(2, 13) if position not in standing.values() else ():
            destinations(edition.board, edition.rules, {pawn: position, **standing}, pawn, roll)


for name in ("villa-storslatt", "boddy-mansion"):
    own, plain = (
        min(seconds(everywhere, load_edition(name), way) for _ in range(3))
        for way in (fast, plain_walks.destinations)
    )
    print(f"{name}: {own:.3f} s against {plain:.2f} s, {plain / own:.1f} times as fast")
