"""Imagined deals that fit a seat's view, each weighed by how well it explains what the rivals have done."""

from typing import NamedTuple

import numpy as np

from whodunnit.bots.reading.arrays import MAX_CARDS, Array, count
from whodunnit.bots.reading.deals import Choices, Dealer
from whodunnit.bots.reading.minds import Minds, doubt_in, minds_at
from whodunnit.bots.reading.styles import Styles, aimlessness, at_one_table, expected_of, over_time
from whodunnit.bots.reading.transcript import Transcript
from whodunnit.bots.tuning import HABITS
from whodunnit.deduction.case import Case
from whodunnit.deduction.facts import Facts
from whodunnit.deduction.search import narrowed
from whodunnit.engine.view import View

DEALS = 500
# The weights are flattened until they rest on at least so many deals: fewer would be sure by mere luck.
_ENOUGH = 40


class Belief(NamedTuple):
    heard: Transcript
    # A row for each holder, and last the envelope.
    deals: Array
    weights: Array
    # Of each rival that is still in, now.
    minds: Minds
    aimless: dict[int, float]


def belief_of(view: View, case: Case) -> Belief | None:
    """The same view always gives the same belief. None if the deck is too large to imagine."""
    facts = Facts(case)
    if len(facts.deck.bit) > MAX_CARDS or (known := narrowed(facts)) is None:
        return None
    heard, rng = Transcript(view, facts), np.random.default_rng([len(case.log), facts.deck.mask(case.hand)])
    dealer = Dealer(facts, known, rng)
    styles = Styles(heard, np.dtype(dealer.type)) if heard.questions else None
    rows = {seat: [] for seat in styles.seats} if styles else dict[int, list[int]]()
    for row, seat in enumerate(styles.seats if styles else ()):
        rows[seat].append(row)
    leanings = [_by_conduct(heard, owner, own.masks) for owner, own in enumerate(dealer.choices)]
    if styles and all(map(len, leanings)):
        for seat, leaning in _by_hand_alone(styles, rows, dealer.choices).items():
            leanings[seat] = leanings[seat] * leaning
    if (dealt := dealer.deal(leanings, DEALS)) is None:
        return None
    deals, favour = dealt
    moments = [*(question.moment for question in heard.questions), *heard.now]
    known_cards, may_hold = minds_at(moments, heard, deals, rng) if moments else (deals[:0], deals[None][:0])
    weights, asked = 1 / favour, len(heard.questions)
    for owner, masks in enumerate(deals):
        weights *= _by_conduct(heard, owner, masks)
    by_rival = dict[int, Array]()
    if styles:
        doubt = doubt_in(known_cards[:asked], deals[-1], styles.categories)
        fits = styles.of(deals[styles.seats], doubt)
        by_rival = {seat: over_time(fits, own) for seat, own in rows.items()}
        weights *= at_one_table(list(by_rival.values()))
        if not heard.walks:
            # One who knew the answer would have accused instead.
            weights *= HABITS.dawdling ** (count(doubt) == 1).all(0).any(0)
    weights, minds = _steadied(weights), Minds(known_cards[asked:], may_hold[asked:])
    if styles and heard.walks:
        weights = _sharpened(weights, deals[-1])
    return Belief(heard, deals, weights, minds, aimlessness(by_rival, weights))


def _by_conduct(heard: Transcript, owner: int, masks: Array) -> Array:
    """The likelihood of what the owner has shown me and has accused; or of the chances that were let go."""
    likelihood = np.ones(len(masks))
    if owner == heard.facts.holders:
        for cards in heard.passed_up:
            likelihood[masks == cards] *= HABITS.dawdling
        return likelihood
    seen = 0
    for seat, holder, cards, card, _is_search in heard.sightings:
        if holder == owner and seat == heard.me and card & ~seen and cards != heard.facts.cards:
            likelihood /= np.maximum(count(masks & cards), 1)
            seen |= card
    for seat, cards in heard.accusations:
        if seat == owner != heard.me:
            likelihood[masks & cards != 0] *= HABITS.dawdling
    return likelihood


def _by_hand_alone(styles: Styles, rows: dict[int, list[int]], choices: list[Choices]) -> dict[int, Array]:
    """A first reading, as if each rival had seen no card but its own. It only guides the dealing."""
    fits = {}
    for seat, own in rows.items():
        hands = choices[seat].masks[None]
        doubt = ~hands & styles.categories[:, None, None]
        fits[seat] = over_time(styles.of(hands, doubt, own), list(range(len(own))))
    means = {seat: fit.mean(1) for seat, fit in fits.items()}
    return {seat: (expected_of(means, seat)[:, None] * fit).sum(0) for seat, fit in fits.items()}


def _steadied(weights: Array) -> Array:
    weights = weights / weights.max()
    while weights.sum() ** 2 < _ENOUGH * (weights * weights).sum():
        weights = np.maximum(weights, 1e-12) ** 0.85
    steadied: Array = weights / weights.sum()
    return steadied


def _sharpened(weights: Array, envelopes: Array) -> Array:
    which = np.unique(envelopes, return_inverse=True)[1]
    sharpened: Array = weights * np.bincount(which, weights)[which] ** HABITS.modesty
    sharpened /= sharpened.sum()
    return sharpened
