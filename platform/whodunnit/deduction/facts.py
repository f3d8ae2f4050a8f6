"""A case as constraints. A set of cards is the bits of an integer.

Every card that is not face up has one *owner*: a holder, which is a player or a hiding place, or the
envelope's slot for its category.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from whodunnit.deduction.case import Accusation, Case, Entry, Note


def bits(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


class Deck:
    def __init__(self, categories: tuple[tuple[str, ...], ...]) -> None:
        self.bit = {card: 1 << index for index, card in enumerate(c for cards in categories for c in cards)}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.categories = [self.mask(cards) for cards in categories]

    def mask(self, cards: Iterable[str]) -> int:
        mask = 0
        for card in cards:
            mask |= self.bit[card]
        return mask

    def cards(self, mask: int) -> tuple[str, ...]:
        return tuple([self.card[bit] for bit in bits(mask)])


deck_of = lru_cache(maxsize=32)(Deck)


class Clause(NamedTuple):
    """The owner holds at least one of the cards."""

    owner: int
    cards: int


class Facts:
    def __init__(self, case: Case) -> None:
        self.deck = deck = deck_of(case.deck)
        self.seat = {holder: index for index, holder in enumerate(case.holders)}
        self.holders = len(self.seat)
        self._meant_by = case.meant_by
        self.cards = sum(deck.categories) & ~deck.mask(case.face_up)
        self.sizes = [*map(case.size_of, self.seat)] + [1] * len(deck.categories)
        # The cards that each owner may hold.
        self.allowed = [self.cards] * self.holders + [cards & self.cards for cards in deck.categories]
        self.clauses: list[Clause] = []
        # Wrong accusations: the envelope does not hold all of these.
        self.wrong: list[int] = []
        if case.me is not None:
            self.clauses += [Clause(self.seat[case.me], bit) for bit in bits(deck.mask(case.hand))]
        for entry in case.log:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        cards = self.deck.mask(entry.cards)
        if isinstance(entry, Accusation):
            if entry.correct:
                self.allowed[self.holders :] = [slot & cards for slot in self.allowed[self.holders :]]
            else:
                self.wrong.append(cards)
        elif isinstance(entry, Note) and entry.player is None:
            self.allowed[self.slot_of(cards)] &= cards
        elif isinstance(entry, Note):
            for holder in self._meant_by(str(entry.player)):
                self._learn(holder, entry.holds, cards)
        else:
            for player, refuted, shown in entry.answers:
                self._learn(player, refuted, self.deck.bit[shown] if shown else cards)

    def _learn(self, player: str, holds: bool, cards: int) -> None:
        if holds:
            self.clauses.append(Clause(self.seat[player], cards))
        else:
            self.allowed[self.seat[player]] &= ~cards

    @property
    def bulk(self) -> float:
        """How many times more a step costs than at an ordinary table. Budgets of steps shrink by it."""
        return max(1.0, len(self.sizes) * self.cards.bit_count() / 500)

    def in_envelope(self, by_owner: list[int]) -> int:
        return sum(by_owner[self.holders :])

    def slot_of(self, card: int) -> int:
        return self.holders + next(index for index, cards in enumerate(self.deck.categories) if cards & card)
