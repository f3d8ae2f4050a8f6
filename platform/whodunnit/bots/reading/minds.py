"""What each rival would have worked out by each moment, if the deal were so."""

from typing import NamedTuple

import numpy as np

from whodunnit.bots.reading.arrays import Array, any_one, count, if_alone, union
from whodunnit.bots.reading.transcript import Moment, Transcript

_ROUNDS_OF_THOUGHT = 2
_LATEST_REFUTATIONS = 40


class Minds(NamedTuple):
    """By moment: the cards whose place the rival knows, and those that it thinks each holder may have."""

    known: Array
    may_hold: Array


def minds_at(moments: list[Moment], heard: Transcript, deals: Array, rng: np.random.Generator) -> Minds:
    hands, envelope, kind = deals[:-1], deals[-1], deals.dtype
    known = _seen(moments, heard, hands, rng)
    not_lacking = ~np.array([moment.lacks for moment in moments], kind)[:, :, None]
    clauses = {
        (own.holder, own.cards): at
        for at, own in reversed(list(enumerate(heard.sightings)))
        if own.cards != heard.facts.cards
    }
    clauses = dict(list(clauses.items())[:_LATEST_REFUTATIONS])
    holders = [holder for holder, _cards in clauses]
    named = np.array(
        [
            [cards if at < moment.sightings else 0 for (_holder, cards), at in clauses.items()]
            for moment in moments
        ],
        kind,
    )[:, :, None]
    categories = np.array(heard.facts.deck.categories, kind)[:, None, None]
    for _round in range(_ROUNDS_OF_THOUGHT):
        unknown = ~known[:, None] & heard.facts.cards
        may_hold = hands | unknown * (hands & unknown != 0) & not_lacking
        known |= union(hands * (may_hold == hands), 1) | envelope & ~union(may_hold, 1)
        known |= union(if_alone(may_hold[:, holders] & named), 1)
        known |= union(if_alone((~known | envelope) & categories))
    return Minds(known, may_hold)


def _seen(moments: list[Moment], heard: Transcript, hands: Array, rng: np.random.Generator) -> Array:
    """Where I don't know which card was shown, any that could have been is imagined."""
    sightings, seen = heard.sightings, hands[:0]
    if sightings:
        held = hands[[own.holder for own in sightings]]
        held &= np.array([own.card or own.cards for own in sightings], hands.dtype)[:, None]
        seen = any_one(held, rng.random(held.shape, np.float32), int(count(held).max()))
        searches = [own.is_search for own in sightings]
        seen[searches] = held[searches]
    so_far, read, rows = hands.copy(), 0, []
    for moment in moments:
        for at in range(read, moment.sightings):
            so_far[sightings[at].seat] |= seen[at]
        read = moment.sightings
        rows.append(so_far[moment.seat] | moment.placed)
    return np.array(rows)


def doubt_in(known: Array, envelope: Array, categories: Array) -> Array:
    """By category, on a new first axis: the cards that may be in the envelope, to one who knows so much."""
    cards = categories.reshape(-1, *[1] * known.ndim)
    solved = known & envelope & cards
    doubt: Array = solved | (~known & cards) * (solved == 0)
    return doubt
