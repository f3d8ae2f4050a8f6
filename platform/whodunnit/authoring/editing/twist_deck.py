"""Twists, and the squares that they are drawn on: neither is of any use without the other."""

from collections.abc import Sequence

from whodunnit.authoring.editing import entries
from whodunnit.authoring.editing.change import Change
from whodunnit.edition.board import CORRIDOR
from whodunnit.edition.effects import Effect
from whodunnit.edition.model import Edition
from whodunnit.i18n import _, speaking
from whodunnit.packs.draft import SQUARES, TWISTS

# As in the shipped edition that has twists, where about four are drawn in a game.
_SQUARES_TO_EACH = 9


def _drawing_squares(change: Change) -> list[str]:
    return [own.id for own in change.before.draft.features[SQUARES].values() if own.effect is Effect.DRAW]


def _spread_over(edition: Edition) -> list[str]:
    """Plain squares, each as far as can be from those before it."""
    board = edition.board
    assert board
    taken = {*edition.special_at, *(end for pair in board.stairs for end in pair)}
    taken |= {str(edition.cards[pawn].start) for pawn in edition.suspects}
    free = {
        name: own
        for name, own in board.corridor.items()
        if board.symbol(own) == CORRIDOR and name not in taken
    }
    apart, chosen = dict.fromkeys(free, board.width + board.height), list[str]()
    for _count in range(min(len(free), max(2, len(free) // _SQUARES_TO_EACH))):
        # Dead ends are seldom walked on.
        chosen.append(
            last := max(
                apart, key=lambda name: (apart[name] > 0, len(board.neighbours[name]) > 1, apart[name])
            )
        )
        for name, own in free.items():
            apart[name] = min(
                apart[name], abs(own.column - free[last].column) + abs(own.row - free[last].row)
            )
    return chosen


def add(change: Change, names: Sequence[str], effect: str) -> None:
    edition = change.before.pack.edition
    entries.add(change, TWISTS, names, effect=effect)
    if not _drawing_squares(change) and edition and edition.board and (squares := _spread_over(edition)):
        with speaking(change.before.draft.language):
            name = _("Twist")
        entries.add(change, SQUARES, [name], effect=Effect.DRAW.value, at=squares)


def after_removing(change: Change) -> None:
    if len(change.before.draft.features[TWISTS]) == 1:
        for square in _drawing_squares(change):
            entries.remove(change, SQUARES, square)
