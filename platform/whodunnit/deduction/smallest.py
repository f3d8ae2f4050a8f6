"""The fewest log entries that clash, or that force a cell."""

from collections.abc import Callable

from whodunnit.deduction.case import Case
from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.search import is_consistent

_MAX_CHECKS = 6000
_MAX_PICKS = 150_000


def clashing_entries(case: Case) -> list[int] | None:
    """None if a deal fits; empty if the hands alone are impossible."""
    return _smallest(len(case.log), lambda entries: not is_consistent(Facts(case.with_only(entries))))


def forcing_entries(case: Case, card: str, player: str | None, holds: bool) -> list[int] | None:
    """None if the whole log does not force the cell."""

    def forces(entries: list[int]) -> bool:
        facts = Facts(case.with_only(entries))
        bit = facts.deck.bit[card]
        owners = [facts.slot_of(bit)] if player is None else [facts.seat[h] for h in case.meant_by(player)]
        for other in range(len(facts.sizes)):
            if (other in owners) == holds:
                facts.allowed[other] &= ~bit
        return not is_consistent(facts)

    return _smallest(len(case.log), forces)


def _smallest(count: int, enough: Callable[[list[int]], bool]) -> list[int] | None:
    """A set that is enough must take an entry from outside every set that is not: a hitting set.

    Past a budget, gives a set from which no entry can be spared, though a smaller one may exist.
    """
    checks = 0

    def is_enough(entries: int) -> bool:
        nonlocal checks
        checks += 1 + count // 100
        return enough([bit.bit_length() - 1 for bit in bits(entries)])

    def grown(entries: int, more: list[int]) -> int:
        """Adds all of `more` that can be added without the set becoming enough."""
        if not is_enough(entries | sum(more)):
            return entries | sum(more)
        half = len(more) // 2
        return grown(grown(entries, more[:half]), more[half:]) if half else entries

    def shrunk(entries: int, spare: list[int]) -> int:
        if is_enough(entries & ~sum(spare)):
            return entries & ~sum(spare)
        half = len(spare) // 2
        return shrunk(shrunk(entries, spare[:half]), spare[half:]) if half else entries

    everything = (1 << count) - 1
    if not is_enough(everything):
        return None
    best = shrunk(everything, list(bits(everything))[::-1])
    hitter, size = _Hitter(), 0
    while size < best.bit_count() and checks < _MAX_CHECKS and hitter.picks < _MAX_PICKS:
        picked = hitter.hit(hitter.sets, size)
        if picked is None:
            size += 1
        elif is_enough(picked):
            best = picked
        else:
            hitter.sets.append(everything ^ grown(picked, list(bits(everything ^ picked))))
    return [bit.bit_length() - 1 for bit in bits(best)]


class _Hitter:
    def __init__(self) -> None:
        self.sets: list[int] = []
        self.picks = 0

    def hit(self, sets: list[int], size: int) -> int | None:
        """At most `size` entries that take one from each set."""
        if not sets:
            return 0
        self.picks += 1
        if not size or self.picks >= _MAX_PICKS:
            return None
        tried = 0
        for entry in bits(min(sets, key=int.bit_count)):
            rest = self.hit([others & ~tried for others in sets if not others & entry], size - 1)
            if rest is not None:
                return rest | entry
            tried |= entry
        return None
