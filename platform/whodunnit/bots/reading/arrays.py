"""Sets of cards, and weights, for many deals at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
MAX_CARDS = 64


def mask_type(cards: int) -> type[np.unsignedinteger[Any]]:
    return np.uint32 if cards <= 32 else np.uint64


def union(masks: Array, axis: int = 0) -> Array:
    joined: Array = np.bitwise_or.reduce(masks, axis)
    return joined


def count(masks: Array) -> Array:
    counts: Array = np.bitwise_count(masks).astype(np.float32)
    return counts


def lowest(masks: Array) -> Array:
    """The first card of each set."""
    first: Array = masks & -masks
    return first


def if_alone(masks: Array) -> Array:
    """Each set of one card as it is, and the others emptied."""
    alone: Array = masks * (masks & (masks - 1) == 0)
    return alone


def any_one(masks: Array, luck: Array, most: int) -> Array:
    """One card of each set, which has at most so many. `luck` is from 0 to 1."""
    skips = luck * count(masks)
    for skipped in range(1, most):
        masks = masks & (masks - (skips >= skipped))
    return lowest(masks)


def drawn(weights: Array, size: int, rng: np.random.Generator) -> Array:
    """How often each is picked in so many evenly spaced draws, which scatter less than independent ones."""
    sums = np.cumsum(weights, dtype=np.float64)
    ends: Array = (sums * (size / sums[-1]) + 0.001 + 0.998 * rng.random()).astype(np.intp)
    ends[1:] -= ends[:-1].copy()
    return ends


def thinned(weights: Array, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """The indexes of at most so many, and the weights with which they stand for all."""
    if len(weights) <= size:
        return np.arange(len(weights)), weights / weights.max()
    picks = drawn(weights, size, rng)
    kept = picks.nonzero()[0]
    return kept, picks[kept].astype(np.float64)
