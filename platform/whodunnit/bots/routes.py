"""How many turns it takes to get to a room, by the dice's odds, the doors and the passages."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import product

from whodunnit.edition.board import Board
from whodunnit.engine.view import View

NEVER = 1000.0


@lru_cache(maxsize=3)
def roll_odds(dice: int) -> dict[int, float]:
    rolls = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    return {roll: rolls.count(roll) / len(rolls) for roll in sorted(set(rolls))}


def chance_to_reach(steps: int | None, dice: int) -> float:
    return 0.0 if steps is None else sum(chance for roll, chance in roll_odds(dice).items() if roll >= steps)


class Routes:
    """On an empty board: the pawns will have moved by the time it matters."""

    def __init__(self, board: Board, dice: int) -> None:
        self.board = board
        self._odds = roll_odds(dice)
        self._walks = [0.0]
        self._from: dict[str, dict[str, float]] = {}
        places = list(board.areas)
        self._between = between = {origin: self._on_foot(origin) for origin in places}
        for origin in places:
            between[origin].update(dict.fromkeys(board.passages[origin], 1.0))
        for via, origin, goal in product(places, repeat=3):
            between[origin][goal] = min(between[origin][goal], between[origin][via] + between[via][goal])

    def _turns_to_walk(self, steps: int) -> float:
        while (known := len(self._walks)) <= steps:
            self._walks.append(
                1 + sum(p * self._walks[max(0, known - roll)] for roll, p in self._odds.items())
            )
        return self._walks[steps]

    def _on_foot(self, position: str) -> dict[str, float]:
        steps = {place: self.board.steps_to(place).get(position) for place in self.board.areas}
        # The small term prefers the nearer of two squares that are both within any roll.
        return {
            place: NEVER if n is None else self._turns_to_walk(n) + n / 1000 for place, n in steps.items()
        }

    def turns(self, position: str) -> dict[str, float]:
        """The expected turns to enter each place. The one that the pawn is in must be left first."""
        if position not in self._from:
            between = self._between
            if position in between:
                loops = (
                    turns + between[via][position]
                    for via, turns in between[position].items()
                    if via != position
                )
                self._from[position] = {**between[position], position: min([2.5, *loops])}
            else:
                first = self._on_foot(position).items()
                self._from[position] = {
                    goal: min([t + between[via][goal] for via, t in first]) for goal in between
                }
        return self._from[position]

    def to_any(self, position: str, goals: Iterable[str]) -> float:
        return min(map(self.turns(position).__getitem__, goals))


_routes = lru_cache(maxsize=32)(Routes)


def routes_of(view: View) -> Routes:
    assert view.edition.board
    return _routes(view.edition.board, view.rules.dice)


def pawn_in_the_way(view: View, goals: Collection[str]) -> str | None:
    """A pawn that will never move by itself, and that bars the walk to every goal."""
    now, board, me = view.now, view.edition.board, view.seat
    if board is None or me is None:
        return None
    idle = [
        pawn
        for pawn, position in now.pawns.items()
        if position in board.corridor
        and (pawn not in now.seats or pawn in now.out)
        and (len(board.neighbours[position]) > 1 or board.places_off(position))
    ]
    elsewhere = [goal for goal in goals if goal != now.pawns[me] and now.pawns[me] in board.steps_to(goal)]
    if not idle or not elsewhere:
        return None

    def is_barred(pawns: list[str]) -> bool:
        walker = now._replace(pawns={pawn: now.pawns[pawn] for pawn in (me, *pawns)}).walker(me)
        return all(walker.steps_to(goal) is None for goal in elsewhere)

    if not is_barred(idle):
        return None
    return next((pawn for count, pawn in enumerate(idle, 1) if is_barred(idle[:count])), None)
