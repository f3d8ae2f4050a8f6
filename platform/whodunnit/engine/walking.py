"""Where a roll can take a pawn. A set of squares is the bits of one integer, so a step is four shifts,
and a look at each flight of stairs.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from whodunnit.edition.board import Board
from whodunnit.edition.rules import Rules


class _Bits:
    def __init__(self, board: Board) -> None:
        self.stride = board.width + 1  # The spare column keeps a step from wrapping to the next row.
        self.of = {
            name: 1 << square.row * self.stride + square.column for name, square in board.corridor.items()
        }
        self.names = {bit.bit_length(): name for name, bit in self.of.items()}
        self.corridor = sum(self.of.values())
        self.doorsteps = {
            place: sum(map(self.of.__getitem__, steps)) for place, steps in board.doorsteps.items()
        }
        flights = [(self.of[one], self.of[other]) for one, other in board.stairs]
        self.flights = flights + [(other, one) for one, other in flights]
        self.landings = sum({one for one, _other in self.flights})
        self.has_odd_loops = bool(flights) and self._has_odd_loops()

    def _has_odd_loops(self) -> bool:
        """Without any, the squares have two colours as on a chessboard, and each step changes colour."""
        unseen = self.corridor
        while ring := unseen & -unseen:
            while ring:
                unseen ^= ring
                if (near := self.beside(ring)) & ring:
                    return True
                ring = near & unseen
        return False

    def beside(self, squares: int) -> int:
        near = squares << 1 | squares >> 1 | squares << self.stride | squares >> self.stride
        if squares & self.landings:
            for one, other in self.flights:
                if squares & one:
                    near |= other
        return near

    def named(self, squares: int) -> list[str]:
        names = []
        while squares:
            length = squares.bit_length()
            names.append(self.names[length])
            squares ^= 1 << length - 1
        return names


_bits_of = lru_cache(maxsize=32)(_Bits)


def _each(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest
        squares ^= lowest


class Walker:
    """One pawn's walks, with the other pawns standing where they are."""

    def __init__(self, board: Board, rules: Rules, pawns: Mapping[str, str], pawn: str) -> None:
        self.bits = bits = _bits_of(board)
        self.rules = rules
        self.origin = pawns[pawn]
        self.start = bits.of.get(self.origin, 0)
        self.taken = 0
        for position in pawns.values():
            self.taken |= bits.of.get(position, 0)
        self.taken &= ~self.start
        self.open = bits.corridor & ~self.start & ~(0 if rules.pass_pawns else self.taken)
        self.shut = self.taken if rules.door_blocking else 0
        self.exits = bits.doorsteps.get(self.origin, 0) & ~self.shut
        self.next_door = board.next_door.get(self.origin, ())

    def destinations(self, roll: int) -> list[str]:
        rings = self._rings(roll)
        places = [place for place, steps in self._steps_into(rings).items() if steps <= roll]
        if self.rules.short_moves:
            squares = sum(rings[1:]) & ~self.taken
        else:
            squares = self._ends(roll, rings)
            while not squares and not places and roll > 1:
                roll -= 1
                squares = self._ends(roll, rings)
        return sorted(places + self.bits.named(squares))

    def steps_to(self, position: str) -> int | None:
        """The shortest walk there, or None if pawns or walls bar every way."""
        rings = self._rings(len(self.bits.of) + 1)
        if bit := self.bits.of.get(position):
            return next((steps for steps, ring in enumerate(rings) if ring & bit), None)
        return self._steps_into(rings).get(position)

    def path(self, to: str, roll: int) -> list[str]:
        """The squares of one legal walk to a destination, for a screen to show."""
        if to in self.next_door:
            return []
        bits, rings = self.bits, self._rings(roll)
        if to in bits.of and not self.rules.short_moves:
            walks = (
                self._walk(first, steps, bits.of[to], self.open & ~first)
                for total in range(roll, 0, -1)
                for first, steps in self._openings(total)
            )
            walk = next(filter(None, walks), [])
        else:
            last = bits.of.get(to) or bits.doorsteps[to] & ~self.shut
            walk = []
            for steps, ring in enumerate(rings):
                squeezed = 0 if to in bits.of else bits.beside(rings[steps - 1] if steps else 0) & self.taken
                if end := (ring | squeezed) & last:
                    walk = [end & -end]
                    for earlier in reversed(rings[:steps]):
                        before = bits.beside(walk[0]) & earlier
                        walk[:0] = [before & -before] if before else []
                    break
        return [bits.names[square.bit_length()] for square in walk if square != self.start]

    def _walk(self, square: int, steps: int, goal: int, free: int) -> list[int]:
        if not steps:
            return [square] if square == goal else []
        for near in _each(self.bits.beside(square) & free):
            if not self._missed(near, steps - 1, free ^ near, goal):
                return [square, *self._walk(near, steps - 1, goal, free ^ near)]
        return []

    def _rings(self, roll: int) -> list[int]:
        """The squares whose shortest walk is 0, 1, 2 … steps."""
        rings = [self.start] if self.start else [0, self.exits]
        unseen, beside = self.open & ~self.exits, self.bits.beside
        while len(rings) <= roll and (ring := rings[-1]):
            ring = beside(ring) & unseen
            unseen ^= ring
            rings.append(ring)
        return rings

    def _steps_into(self, rings: list[int]) -> dict[str, int]:
        if not self.rules.door_blocking and not self.rules.pass_pawns:
            # An occupied doorstep is still crossed as the step just before its door.
            before = [0, *rings[:-1]]
            rings = [
                ring | self.bits.beside(last) & self.taken for ring, last in zip(rings, before, strict=True)
            ]
        within = 0
        for ring in rings:
            within |= ring
        within &= ~self.shut
        found = {}
        for place, doorsteps in self.bits.doorsteps.items():
            if (usable := doorsteps & within) and place != self.origin:
                found[place] = next(steps for steps, ring in enumerate(rings, 1) if ring & usable)
        for place in self.next_door:
            found[place] = 1
        return found

    def _openings(self, roll: int) -> list[tuple[int, int]]:
        """The squares that a walk sets out from, with the steps left there."""
        return [(self.start, roll)] if self.start else [(step, roll - 1) for step in _each(self.exits)]

    def _ends(self, roll: int, rings: list[int]) -> int:
        """The free squares on which a walk of exactly this many steps can end."""
        ends = rings[roll] & ~self.taken if roll < len(rings) else 0
        for first, steps in self._openings(roll):
            free = self.open & ~first
            # Where each step changes a square's colour, only every other ring can be an end.
            ring, unseen, wanted = first, free, 0 if steps else first
            for left in range(steps - 1, -1, -1):
                ring = self.bits.beside(ring) & unseen
                unseen ^= ring
                if not left % 2 or self.bits.has_odd_loops:
                    wanted |= ring
            if wanted := wanted & ~self.taken & ~ends:
                ends |= wanted & ~self._missed(first, steps, free, wanted)
        return ends

    def _missed(self, square: int, steps: int, free: int, wanted: int) -> int:
        """Those of the wanted squares that no walk of exactly so many steps over free squares ends on."""
        search = self._missed_with_stairs if self.bits.flights else self._missed_on_one_floor
        return search(square, steps, free, wanted)

    def _missed_on_one_floor(self, square: int, steps: int, free: int, wanted: int) -> int:
        """A shortest way never crosses itself, so the squares exactly `steps` away are reached for sure.
        Only while a wanted square lies nearer is there any need to try a step and look again.
        """
        stride = self.bits.stride
        ring, unseen = square, free
        for _ in range(steps):
            ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & unseen
            unseen ^= ring
        wanted &= ~ring
        nearer = free ^ unseen
        choices = (square << 1 | square >> 1 | square << stride | square >> stride) & free
        while choices and wanted & nearer:
            near = choices & -choices
            choices ^= near
            wanted = self._missed_on_one_floor(near, steps - 1, free ^ near, wanted)
        return wanted

    def _missed_with_stairs(self, square: int, steps: int, free: int, wanted: int) -> int:
        """The same, where distance says nothing of parity.

        A square is worth another try only if a walk that may cross itself ends there.
        """
        beside = self.bits.beside
        ring, unseen, loose_ends = square, free, square
        for _ in range(steps):
            loose_ends = beside(loose_ends) & free
            ring = loose_ends & unseen
            unseen ^= ring
        wanted &= ~ring
        choices = beside(square) & free
        while choices and wanted & loose_ends:
            near = choices & -choices
            choices ^= near
            wanted = self._missed_with_stairs(near, steps - 1, free ^ near, wanted)
        return wanted
