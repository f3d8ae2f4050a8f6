"""How many envelopes fitted what a seat had seen, after each entry of its log."""

import time
from collections.abc import Iterator
from itertools import pairwise
from math import prod
from typing import NamedTuple

from whodunnit.deduction.case import Case
from whodunnit.deduction.odds import Budget, Odds, count_envelopes, odds_of
from whodunnit.deduction.search import TooHardError

# What is impossible is proved whatever the budget, so it only sets how well questions are ranked.
_BUDGET = Budget(6_000, 3_000)


class Allowance:
    """Seconds of this thread's own work, so that a busy machine gives the same review as an idle one."""

    def __init__(self, seconds: float) -> None:
        self._ends = time.thread_time() + seconds

    def share(self, parts: int) -> "Allowance":
        """Of what is left, so that one job's overrun is taken from the rest."""
        return Allowance((self._ends - time.thread_time()) / parts)

    def check(self) -> None:
        if time.thread_time() >= self._ends:
            raise TooHardError


class Count(NamedTuple):
    envelopes: int
    exact: bool
    # For each category, the cards that may be in the envelope.
    candidates: tuple[tuple[str, ...], ...]


def count(case: Case, allowance: Allowance) -> Count:
    """A count of 1 is always proved."""
    odds = weighed(case, allowance)
    candidates = tuple(tuple(card for card in cards if odds.envelope[card]) for cards in case.deck)
    if prod(map(len, candidates)) == 1:
        return Count(1, True, candidates)
    envelopes, exact = count_envelopes(case, odds)
    return Count(envelopes if exact else max(2, envelopes), exact, candidates)


def weighed(case: Case, allowance: Allowance) -> Odds:
    allowance.check()
    return odds_of(case, _BUDGET)


class Doubt:
    """Counts on demand, and keeps what it has counted. Past the allowance it raises `TooHardError`."""

    def __init__(self, case: Case) -> None:
        self.case = case
        # By the number of entries.
        self.counts: dict[int, Count] = {}

    def up_to(self, entries: int) -> Case:
        return self.case._replace(log=self.case.log[:entries])

    def after(self, entries: int, allowance: Allowance) -> Count:
        if entries not in self.counts:
            self.counts[entries] = count(self.up_to(entries), allowance)
        return self.counts[entries]

    def first_certain(self, allowance: Allowance) -> int | None:
        """The fewest entries that leave one envelope."""
        if self.after(high := len(self.case.log), allowance).envelopes > 1:
            return None
        low = 0
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self.after(middle, allowance).envelopes == 1 else (middle + 1, high)
        return high

    def fill_in(self, allowance: Allowance) -> Iterator[None]:
        """Halves the gaps, pausing after each count, so that what is done at any pause is evenly spread."""
        while gaps := list(self._gaps()):
            for low, high in gaps:
                self.after((low + high) // 2, allowance)
                yield

    def _gaps(self) -> Iterator[tuple[int, int]]:
        """Doubt never grows, so between two equal counts there is nothing to count."""
        for low, high in pairwise(sorted(self.counts)):
            if (before := self.counts[low]).exact and before == self.counts[high]:
                self.counts.update(dict.fromkeys(range(low, high), before))
            elif high - low > 1:
                yield low, high

    def by_turn(self) -> tuple[tuple[int, int], ...]:
        """The count at the deal, as turn 0, and after each turn in which it fell."""
        log, fewest, turns = self.case.log, self.counts[0].envelopes, {0: self.counts[0].envelopes}
        for entries, own in sorted(self.counts.items()):
            if own.envelopes < fewest:
                fewest = turns[log[entries - 1].turn or 0] = own.envelopes
        return tuple(turns.items())
