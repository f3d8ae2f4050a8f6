"""The chance that each card lies in the envelope or in each hand, every fitting deal counting once."""

from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

from whodunnit.deduction.case import Case
from whodunnit.deduction.counting import Counter, Shares
from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.search import Narrowed, Search, TooHardError, narrow, narrowed, possible

# A cell that the sample never met counts as one in so many.
_UNMET_IN_THE_SAMPLE = 10**6
_MAX_ENVELOPE_SEARCHES = 4000


class Budget(NamedTuple):
    """The states to count exactly, and how many to keep for each card once they are used up."""

    states: int
    sample: int


FULL = Budget(500_000, 100_000)
QUICK = Budget(30_000, 15_000)


class ClashError(Exception):
    """No deal fits the facts."""


class Odds(NamedTuple):
    """A chance of exactly 0 or 1 is proved, also where the rest is sampled."""

    deals: int
    envelope: dict[str, float]
    holders: dict[str, dict[str, float]]
    exact: bool

    def chance(self, card: str, player: str | None) -> float:
        return self.envelope[card] if player is None else self.holders[card][player]

    def certain(self, card: str, player: str | None) -> bool | None:
        chance = self.chance(card, player)
        return bool(chance) if chance in (0, 1) else None


def odds_of(case: Case, budget: Budget = FULL, seed: int = 0, prove: bool = True) -> Odds:
    """Without `prove`, a sampled cell stays open unless the plain conclusions settle it."""
    facts = Facts(case)
    if (known := narrowed(facts)) is None:
        raise ClashError
    try:
        if (deal := Search(facts).deal(known)) is None:
            raise ClashError
    except TooHardError:
        deal = None
    counter = Counter(facts, known)
    width = max(8, int(budget.sample / facts.bulk) // max(1, len(counter.order)))
    total, shares, exact = counter.tally(int(budget.states / facts.bulk), width, Random(seed), deal)
    if not total:
        raise ClashError if exact else TooHardError
    if not exact:
        shares = _with_unproved_cells(facts, known, deal, total, shares, prove)
    envelope = dict.fromkeys(facts.deck.bit, 0.0)
    names = case.holders
    holders = {card: dict.fromkeys(names, 0.0) for card in envelope}
    for bit, by_owner in shares.items():
        card, whole = facts.deck.card[bit], sum(by_owner.values())
        for owner, share in by_owner.items():
            chance = min(max(float(share / whole), 1e-300), 1 - 1e-12) if len(by_owner) > 1 else 1.0
            if owner < facts.holders:
                holders[card][names[owner]] = chance
            else:
                envelope[card] = chance
    return Odds(max(1, round(total)), envelope, holders, exact)


def _with_unproved_cells(
    facts: Facts, known: Narrowed, deal: list[int] | None, total: float, shares: Shares, prove: bool
) -> Shares:
    """What the sample never met is not thereby impossible."""
    owners = range(len(facts.sizes))
    met = [sum(card for card, by_owner in shares.items() if owner in by_owner) for owner in owners]
    allowed = possible(facts, known, deal or [0] * len(owners), met) if prove else known.allowed
    return {
        card: {
            owner: by_owner.get(owner, total / _UNMET_IN_THE_SAMPLE)
            for owner in owners
            if allowed[owner] & card
        }
        for card, by_owner in shares.items()
    }


def count_envelopes(case: Case, odds: Odds) -> tuple[int, bool]:
    """How many envelopes fit, and whether that is exact. Cards that the facts treat alike are tried once."""
    facts = Facts(case)
    known = narrowed(facts)
    assert known
    named = [*known.allowed, *(cards for _owner, cards in known.clauses), *known.wrong]
    kinds: list[list[list[int]]] = []
    for cards in case.deck:
        alike: dict[tuple[bool, ...], list[int]] = {}
        for bit in bits(facts.deck.mask(card for card in cards if odds.envelope[card])):
            alike.setdefault(tuple([bool(bit & mask) for mask in named]), []).append(bit)
        kinds.append(list(alike.values()))
    searches = int(_MAX_ENVELOPE_SEARCHES / facts.bulk)
    exact = prod(map(len, kinds)) <= searches
    near, budget = [0] * len(facts.sizes), 10 * searches

    def fits(envelope: tuple[list[int], ...]) -> bool:
        nonlocal near, exact, budget
        allowed = known.allowed[: facts.holders] + [kind[0] for kind in envelope]
        search = Search(facts, allowance := max(20, min(budget, 2000)))
        try:
            found = search.deal(narrow(facts, allowed, known.clauses, known.wrong), near)
        except TooHardError:
            exact = False
            return True
        finally:
            budget -= allowance - search.budget
        near = found or near
        return found is not None

    if exact:
        return sum(prod(map(len, envelope)) for envelope in product(*kinds) if fits(envelope)), exact
    rng, tries = Random(0), searches // 4 + 1
    drawn = (tuple(rng.choices(own, list(map(len, own)))[0] for own in kinds) for _ in range(tries))
    candidates = prod(sum(map(len, own)) for own in kinds)
    return max(1, candidates * sum(map(fits, drawn)) // tries), False
