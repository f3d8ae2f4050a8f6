"""Draws deals that fit the facts, a whole hand at a time, and likelier hands more often."""

from functools import lru_cache
from itertools import chain, combinations
from math import comb, prod
from typing import NamedTuple

import numpy as np

from whodunnit.bots.reading.arrays import Array, drawn, mask_type, thinned, union
from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.search import Narrowed

_MAX_CHOICES = 6000
# How many part deals and hands are matched at each step; more, if too few of them come through.
_WIDTHS = (1.0, 4.0)
_FEW = 0.25


class Choices(NamedTuple):
    """What one holder, or the envelope, may have. Sorted; and a sample, unless `is_complete`."""

    masks: Array
    is_complete: bool


@lru_cache(maxsize=256)
def _subsets(cards: int, size: int) -> Array:
    flat = np.fromiter(chain.from_iterable(combinations(range(cards), size)), np.intp)
    return flat.reshape(comb(cards, size), size).T.copy()


class Dealer:
    """Its owners are the holders, and last the envelope as one."""

    def __init__(self, facts: Facts, known: Narrowed, rng: np.random.Generator) -> None:
        self._facts, self._known, self._rng = facts, known, rng
        self.type = mask_type(len(facts.deck.bit))
        self._allowed = [*known.allowed[: facts.holders], facts.in_envelope(known.allowed)]
        self.choices = [*map(self._hands, range(facts.holders)), self._envelopes()]

    def _each(self, cards: int) -> Array:
        return np.array(list(bits(cards)), self.type)

    def _hands(self, holder: int) -> Choices:
        allowed = self._allowed[holder]
        own, cards = allowed & self._known.placed, self._each(allowed & ~self._known.placed)
        missing = self._facts.sizes[holder] - own.bit_count()
        if is_complete := comb(len(cards), missing) <= _MAX_CHOICES:
            picks = _subsets(len(cards), missing)
        else:
            picks = self._rng.random((len(cards), _MAX_CHOICES // 2)).argpartition(missing, 0)[:missing]
        hands = union(cards[picks]) | self.type(own)
        return Choices(np.sort(hands[self._fits(holder, hands)]), is_complete)

    def _envelopes(self) -> Choices:
        slots = [self._each(cards) for cards in self._known.allowed[self._facts.holders :]]
        if is_complete := prod(map(len, slots)) <= _MAX_CHOICES:
            envelopes = slots[0]
            for cards in slots[1:]:
                envelopes = (cards[:, None] | envelopes).ravel()
        else:
            envelopes = union(np.array([self._rng.choice(cards, _MAX_CHOICES) for cards in slots]))
        return Choices(np.sort(envelopes[self._fits(self._facts.holders, envelopes)]), is_complete)

    def _fits(self, owner: int, masks: Array) -> Array:
        fits: Array = masks & self._allowed[owner] == masks
        if owner < self._facts.holders:
            for holder, cards in self._known.clauses:
                if holder == owner:
                    fits &= masks & cards != 0
            return fits
        for cards in self._facts.deck.categories:
            fits &= masks & cards != 0
        for cards in self._known.wrong:
            fits &= masks != cards
        return fits

    def deal(self, leanings: list[Array], size: int) -> tuple[Array, Array] | None:
        """So many deals, with each owner in a row; and by what factor `leanings` favoured each of them.

        `leanings` has a weight for each of each owner's choices. None if no deal came through.
        """
        if not all(len(own.masks) for own in self.choices):
            return None
        order = sorted(
            range(len(leanings)), key=lambda own: (not self.choices[own].is_complete, len(leanings[own]))
        )
        for width in _WIDTHS:
            deals, weights, favour, is_whole = self._matched(order, leanings, int(width * size))
            if is_whole or len(weights) > _FEW * size:
                break
        if not len(weights):
            return None
        picks = np.repeat(np.arange(len(weights)), drawn(weights, size, self._rng))
        return deals[:, picks][np.argsort(order)], favour[picks]

    def _matched(
        self, order: list[int], leanings: list[Array], width: int
    ) -> tuple[Array, Array, Array, bool]:
        deals, used = np.zeros((0, 1), self.type), np.zeros(1, self.type)
        weights, favour, is_whole = np.ones(1), np.ones(1), True
        for step, owner in enumerate(order[:-1], 1):
            kept, shares = thinned(leanings[owner], width, self._rng)
            hands, later = self.choices[owner].masks[kept], 0
            for other in order[step:]:
                later |= self._allowed[other]
            # No card twice, and none left that nobody to come may hold.
            due = self._facts.cards & ~later & ~used
            rows, columns = np.divmod(
                np.flatnonzero((used | due)[:, None] & hands == due[:, None]), len(hands)
            )
            if not len(rows):
                return deals, weights[:0], favour, False
            room = width * (4 if step == len(order) - 1 else 1)
            is_whole &= len(rows) <= room and len(kept) == len(leanings[owner])
            pairs, weights = thinned(weights[rows] * shares[columns], room, self._rng)
            rows, columns = rows[pairs], columns[pairs]
            deals, used = np.vstack([deals[:, rows], hands[columns]]), used[rows] | hands[columns]
            favour = favour[rows] * leanings[owner][kept[columns]]
        last, rest = order[-1], used ^ self._facts.cards
        fit = self._fits(last, rest).nonzero()[0]
        masks, is_complete = self.choices[last]
        leaning = leanings[last][masks.searchsorted(rest[fit])] if is_complete else 1.0
        return (
            np.vstack([deals, rest])[:, fit],
            weights[fit] * leaning,
            favour[fit] * leaning,
            is_whole and is_complete,
        )
