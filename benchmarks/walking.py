"""The destinations of every roll from every position, against a plain enumeration of walks."""

import sys
from pathlib import Path

from timing import seconds
from whodunnit.edition.model import Edition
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


def compare(label, edition):
    own, plain = (
        min(seconds(everywhere, edition, way) for _ in range(3)) for way in (fast, plain_walks.destinations)
    )
    print(f"{label}: {own:.3f} s against {plain:.2f} s, {plain / own:.1f} times as fast")


for name in ("villa-storslatt", "boddy-mansion"):
    compare(name, load_edition(name))
# Three flights that make loops of odd length, so that parity is of no help.
villa = load_edition("villa-storslatt")
flights = [
    {"id": one, "between": (one, other)} for one, other in (("h10", "q19"), ("g8", "i10"), ("i17", "j18"))
]
compare("villa-storslatt, with stairs", Edition.model_validate(villa.model_dump() | {"stairs": flights}))
