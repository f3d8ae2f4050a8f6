"""Turns a number that the table has drawn into dice."""

from collections.abc import Callable

from whodunnit.engine.legality import Words
from whodunnit.engine.situation import Situation
from whodunnit.engine.state import Deal

# Gives a large number that depends on the game and on the purpose named, and on nothing else.
Lot = Callable[..., int]


def faces(drawn: int, dice: int) -> tuple[int, ...]:
    return tuple([drawn // 6**die % 6 + 1 for die in range(dice)])


def thrown(now: Situation, _deal: Deal, _words: Words, lot: Lot) -> Words:
    """A turn's first roll goes by the turn's number alone: every saved game counts on that."""
    purpose = (now.number, now.rolls) if now.rolls else now.number
    return tuple(map(str, faces(lot("dice", purpose), now.rules.dice)))
