"""What a suggestion would teach me, and what it would teach the others, tried out in every imagined deal."""

import numpy as np

from whodunnit.bots.reading.arrays import Array, count, if_alone, union
from whodunnit.bots.reading.belief import Belief
from whodunnit.bots.reading.minds import doubt_in
from whodunnit.bots.tuning import TUNING

# Less likely envelopes are told apart only by which of the named cards they hold: the rest would be noise.
_WORTH_A_LABEL = 0.025


def _entropy(chances: Array) -> Array:
    """Of each row."""
    flat = chances.reshape(len(chances), -1).astype(np.float32)
    bits: Array = -(flat * np.log2(flat + 1e-20)).sum(1)
    return bits


class Asking:
    """A suggestion is a row of its cards' places in the deck."""

    def __init__(self, belief: Belief, all_refute: bool) -> None:
        self._belief, self._all_refute = belief, all_refute
        heard, deals = belief.heard, belief.deals
        self._order = [(heard.me + step) % heard.players for step in range(1, heard.players)]
        self._categories = np.array(heard.facts.deck.categories, deals.dtype)
        self._bits = np.array(list(heard.facts.deck.card), deals.dtype)
        # By card and deal: how many would pass before its holder is asked.
        self._passes = np.full((len(self._bits), deals.shape[1]), len(self._order), np.int16)
        for passes, seat in enumerate(self._order):
            self._passes[deals[seat] & self._bits[:, None] != 0] = passes
        self._in_envelope = (deals[-1] & self._bits[:, None] != 0).astype(np.int16)
        _envelopes, which = np.unique(deals[-1], return_inverse=True)
        is_likely = np.bincount(which, belief.weights) >= _WORTH_A_LABEL
        self._likely = int(is_likely.sum())
        self._label = np.where(is_likely, is_likely.cumsum() - 1, self._likely)[which].astype(np.int16)

    def _answers(self, suggestions: Array) -> tuple[Array, int]:
        """By suggestion and deal, a number for what I would see; and how many such there can be."""
        passes, width, rivals = self._passes, suggestions.shape[1], len(self._order)
        index = np.arange(width, dtype=np.int16)[:, None]
        if self._all_refute:
            return ((passes[suggestions] < rivals) << index).sum(1), 1 << width
        # One who holds two shows the one that I know of, or else either.
        is_news = (passes != passes[:, :1]).any(1)[suggestions][:, :, None]
        turn = (index + np.arange(passes.shape[1], dtype=np.int16)) % width + 1
        first = (passes[suggestions] << 7 | is_news * turn << 3 | index).min(1)
        return np.minimum((first >> 7) * width + (first & 7), rivals * width), rivals * width + 1

    def gains(self, suggestions: Array) -> Array:
        """In bits about the envelope, with a little for the hands and more for coming close."""
        answers, kinds = self._answers(suggestions)
        many, width = suggestions.shape
        hits = (self._in_envelope[suggestions] << np.arange(width, dtype=np.int16)[:, None]).sum(1, np.int16)
        labels = self._likely + (1 << width)
        cells = (np.arange(many)[:, None] * kinds + answers) * labels + self._label
        cells += hits * (self._label == self._likely)
        joint = np.bincount(cells.ravel(), np.tile(self._belief.weights, many), many * kinds * labels)
        joint = joint.reshape(many, kinds, labels)
        surprise, before = _entropy(joint.sum(2)), joint.sum(1)
        gains: Array = (1 + TUNING.hands) * surprise + _entropy(before) - _entropy(joint)
        if self._likely:
            best_guess = joint[:, :, : self._likely].max(2).sum(1) - before[:, : self._likely].max(1)
            gains += TUNING.closing * best_guess
        return gains

    def leaks(self, suggestions: Array) -> Array:
        """How much nearer each would bring the rivals, all told, if they go by logic."""
        (known, may_hold), weights = self._belief.minds, self._belief.weights
        if not len(known):
            return np.zeros(len(suggestions))
        envelope, order, deals = self._belief.deals[-1], self._order, np.arange(len(weights))
        named = union(self._bits[suggestions], 1)[:, None]
        passes = self._passes[suggestions].min(1)
        never_pass = [holder for holder in range(may_hold.shape[1]) if holder not in order]
        in_turn = np.concatenate([may_hold[:, order], union(may_hold[:, never_pass], 1)[:, None]], 1)
        from_there_on = np.bitwise_or.accumulate(in_turn[:, ::-1], 1)[:, ::-1]
        shown = if_alone(in_turn[:, passes, deals] & named) * (passes < len(order))
        nowhere = named & envelope & ~from_there_on[:, passes, deals]
        after = self._nearness(known[:, None] | shown | nowhere) - self._nearness(known)[:, None]
        leaks: Array = (after.sum(0) * weights).sum(1)
        return leaks

    def _nearness(self, known: Array) -> Array:
        nearness: Array = count(doubt_in(known, self._belief.deals[-1], self._categories)).prod(0) ** -0.5
        return nearness
