"""The way to a goal with the pawns where they stand, for a bot that the empty board's routes have failed."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from random import Random

from whodunnit.edition.board import Board
from whodunnit.edition.rules import Rules
from whodunnit.engine.actions import PASSAGE, ROLL, Action
from whodunnit.engine.reach import idle_pawns, idle_pawns_barring, shortcut_squares, whole_floor
from whodunnit.engine.view import View

_STEPS_A_DIE = 3.5
# Pawns that all choose their best can keep in each other's way for ever.
_WHIM = 0.1


@lru_cache(maxsize=32)
def _steps_to(
    board: Board, rules: Rules, goals: frozenset[str], taken: frozenset[str]
) -> Mapping[str, float]:
    """From each position that has a way. A passage counts as a mean roll, and a stop on the way as half."""
    floor, roll = whole_floor(board), _STEPS_A_DIE * rules.dice
    steps: dict[str, float] = {}
    queue = [(0.0, goal) for goal in sorted(goals)]
    while queue:
        so_far, position = heappop(queue)
        if position not in steps:
            steps[position] = so_far
            stop = roll / 2 if so_far and position in board.areas else 0
            for near, hop in floor.hops(position, taken, rules).items():
                if near not in steps:
                    heappush(queue, (so_far + stop + hop, near))
            for end in board.passages.get(position, ()):
                heappush(queue, (so_far + roll, end))
    return steps


class _Way:
    def __init__(self, view: View, goals: Collection[str], taken: Collection[str]) -> None:
        board, rules, here = view.edition.board, view.rules, str(view.now.here)
        assert board
        self._steps = _steps_to(board, rules, frozenset(goals), frozenset(taken))
        hops = whole_floor(board).hops(here, taken, rules)
        self.on_foot = min([hop + self.steps_from(near) for near, hop in hops.items()], default=inf)
        self.by_passage = _STEPS_A_DIE * rules.dice + min(map(self.steps_from, view.passages), default=inf)
        self.is_open = min(self.on_foot, self.by_passage) < inf

    def steps_from(self, position: str) -> float:
        return self._steps.get(position, inf)


class Detour:
    """Goes round idle pawns, or to a room from which to summon them; and gives way to earlier seats."""

    def __init__(self, view: View, goals: Collection[str]) -> None:
        self.view = view
        now = view.now
        # The pawn to name in the next suggestion, since no goal can be reached while it stands there.
        self.in_the_way = next(iter(idle_pawns_barring(now, [now.turn], goals)), None)
        self._goals = view.edition.rooms if self.in_the_way else goals

    def destination(self, rng: Random) -> str:
        view, steps_from = self.view, self._way().steps_from
        safe = [move for move in view.moves if not (view.now.risks_the_last_clock(move) and steps_from(move))]
        moves = safe or list(view.moves)
        rng.shuffle(moves)
        best = min(moves, key=steps_from)
        return moves[0] if steps_from(best) and rng.random() < _WHIM else best

    def setting_out(self, rng: Random) -> Action:
        view = self.view
        if PASSAGE not in view.legal:
            return Action(ROLL)
        if rng.random() < _WHIM:
            return rng.choice([Action(ROLL), *(Action(PASSAGE, (end,)) for end in view.passages)])
        way = self._way()
        if way.on_foot < way.by_passage:
            return Action(ROLL)
        return Action(PASSAGE, (min(view.passages, key=way.steps_from),))

    def _way(self) -> _Way:
        view, now = self.view, self.view.now
        idle = set(idle_pawns(now).values())
        if not view.rules.pass_pawns:
            # Of two that meet in a narrow corridor, one must back out, and both must agree on which.
            ahead = idle | {now.pawns[seat] for seat in now.seats[: now.seats.index(now.turn)]}
            for goals in (self._goals, view.edition.places):
                if (way := _Way(view, goals, ahead)).is_open:
                    return way
        way, shortcuts = _Way(view, self._goals, idle), shortcut_squares(view.edition) - idle
        return way if way.is_open or not shortcuts else _Way(view, shortcuts, idle)
