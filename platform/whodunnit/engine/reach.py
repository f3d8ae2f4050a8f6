"""Where a pawn can ever get to, in any number of turns, past pawns that stand still."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from itertools import combinations

from whodunnit.edition.board import Board
from whodunnit.edition.effects import may_lead_to_any_room
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.situation import Phase, Situation

# Pawns that stand still, each with its square.
Standing = Mapping[str, str]


class Floor:
    """The board as a graph. The squares that `zones` gives the same name count as one."""

    def __init__(self, board: Board, zones: Mapping[str, str]) -> None:
        self.zones, self.passages, self._next_door = zones, board.passages, board.next_door
        self._beside: dict[str, set[str]] = {zone: set() for zone in zones.values()}
        self._places_off: dict[str, set[str]] = {zone: set() for zone in zones.values()}
        self._doorsteps: dict[str, set[str]] = {place: set() for place in board.areas}
        for square, neighbours in board.neighbours.items():
            self._beside[zones[square]].update([zones[near] for near in neighbours])
        for door in board.doors:
            self._places_off[zones[door.step.name]].add(door.place)
            self._doorsteps[door.place].add(zones[door.step.name])

    def hops(self, position: str, taken: Collection[str], rules: Rules) -> dict[str, int]:
        """The next positions on foot where a pawn can stand, with the steps to each. Hops work both ways."""
        in_place, best_roll = position in self._doorsteps, 6 * rules.dice
        if in_place:
            found = dict.fromkeys(self._next_door[position], 1)
            ring = {step for step in self._doorsteps[position] if not (rules.door_blocking and step in taken)}
        else:
            found, ring = dict.fromkeys(self._places_off[position], 1), self._beside[position]
        seen, steps = {position}, 1
        while ring and steps <= best_roll:
            seen |= ring
            beyond: set[str] = set()
            for square in ring:
                if square not in taken:
                    found[square] = steps
                    continue
                if not rules.door_blocking and steps < best_roll:
                    found = dict.fromkeys(self._places_off[square], steps + 1) | found
                if rules.pass_pawns or (in_place and steps == 1):
                    beyond |= self._beside[square]
            ring, steps = beyond - seen, steps + 1
        found.pop(position, None)
        return found

    def leads_into(
        self, origins: Iterable[str], goals: Collection[str], standing: Standing, rules: Rules
    ) -> bool:
        """Whether a pawn from one of the origins can enter a goal. One that it is in must be left first."""
        taken = set(standing.values())
        edge = [self.zones.get(origin, origin) for origin in origins]
        seen = set(edge)
        while edge:
            position = edge.pop()
            for near in (*self.hops(position, taken, rules), *self.passages.get(position, ())):
                if near in goals:
                    return True
                if near not in seen:
                    seen.add(near)
                    edge.append(near)
        return False


@lru_cache(maxsize=8)
def whole_floor(board: Board) -> Floor:
    return Floor(board, {square: square for square in board.corridor})


@lru_cache(maxsize=16)
def _floor_between(board: Board, squares: frozenset[str]) -> Floor:
    """Each stretch of corridor between these squares is one zone, which makes even a huge board small."""
    zones = {square: square for square in squares}
    for first in board.corridor:
        edge = [first]
        while edge:
            if (square := edge.pop()) not in zones:
                zones[square] = first
                edge += board.neighbours[square]
    return Floor(board, zones)


def _those_needed(standing: Standing, is_barred: Callable[[Standing], bool]) -> tuple[str, ...]:
    """Pawns that bar the way together, and of which none can be spared; () if the way is open."""
    if not is_barred(standing):
        return ()
    for spared in list(standing):
        if is_barred(rest := {pawn: square for pawn, square in standing.items() if pawn != spared}):
            standing = rest
    return tuple(standing)


def idle_pawns(now: Situation) -> dict[str, str]:
    """Those in the corridors that only a suggestion can move: nobody's, and those of seats that are out."""
    corridor = now.edition.board.corridor if now.edition.board else {}
    return {
        pawn: position
        for pawn, position in now.pawns.items()
        if position in corridor and (pawn not in now.seats or pawn in now.out)
    }


def shortcut_squares(edition: Edition) -> frozenset[str]:
    """The special squares that may take a pawn to any room."""
    twists, specials = {twist.effect for twist in edition.twists}, edition.special_at.items()
    return frozenset(square for square, own in specials if may_lead_to_any_room(own.effect, twists))


def idle_pawns_barring(now: Situation, pawns: Iterable[str], goals: Collection[str]) -> tuple[str, ...]:
    """The idle pawns that keep all of these pawns away from all the goals; () if one can get there."""
    board, idle = now.edition.board, idle_pawns(now)
    if board is None or not idle:
        return ()
    floor = _floor_between(board, frozenset([*idle.values(), *filter(board.corridor.__contains__, goals)]))
    origins = [now.pawns[pawn] for pawn in pawns]
    return _those_needed(idle, lambda standing: not floor.leads_into(origins, goals, standing, now.rules))


def rooms_walled_off_by(now: Situation, other_goals: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The pawns in the way, if no seat can ever suggest again, nor be in one of the other goals.

    Seats in play count as no hindrance to each other, so a doubt always ends in ().
    """
    if now.edition.board is None or now.to_act is None:
        return ()
    seats = [seat for seat in now.seats if seat not in now.out]
    if any(now.pawns[seat] in other_goals or _may_suggest_in_place(now, seat) for seat in seats):
        return ()
    if now.goes_anywhere:
        return ()
    return idle_pawns_barring(now, seats, {*now.edition.rooms, *other_goals, *shortcut_squares(now.edition)})


def _may_suggest_in_place(now: Situation, seat: str) -> bool:
    return now.pawns[seat] in now.edition.rooms and (
        now.rules.stay_and_suggest
        or (now.rules.summoned_may_suggest and seat in now.summoned)
        or (seat == now.turn and now.phase is Phase.ENTERED)
    )


def walled_off_seats(
    board: Board, rules: Rules, starts: Mapping[str, str], goals: Collection[str]
) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    """Seats that can never get from their starts to a goal, and the unplayed pawns in their way."""
    floor = _floor_between(board, frozenset([*starts.values(), *goals]).intersection(board.corridor))

    def unplayed(seats: tuple[str, ...]) -> Standing:
        return {
            pawn: start for pawn, start in starts.items() if pawn not in seats and start in board.corridor
        }

    def are_barred(seats: tuple[str, ...], standing: Standing) -> bool:
        return not floor.leads_into([starts[seat] for seat in seats], goals, standing, rules)

    # A further seat only takes a pawn out of the way, so the smallest tables are the worst.
    shut_in = [pawn for pawn in starts if are_barred((pawn,), unplayed((pawn,)))]
    tables = (seats for seats in combinations(shut_in, MIN_SEATS) if are_barred(seats, unplayed(seats)))
    if (seats := next(tables, None)) is None:
        return None
    return seats, _those_needed(unplayed(seats), lambda standing: are_barred(seats, standing))
