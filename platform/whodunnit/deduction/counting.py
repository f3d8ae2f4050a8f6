"""Counts the deals that fit, and in how many of them each owner has each card.

Cards are dealt one at a time. Partial deals that leave the same room in each hand and the same clauses
unmet are merged into one state, which is one integer. Cards that nobody has named are counted in closed
form at the end, and one pass back gives every card's share. Where a layer of states outgrows `width`, a
weighted sample of it goes on in its place, and the counts become estimates.
"""

from decimal import Decimal
from math import exp, factorial, lgamma, log, prod
from random import Random
from typing import NamedTuple, cast

from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.search import Narrowed

_CARDS_FOR_FLOATS = 100
_UNMET_CLAUSE = log(0.4)

Layer = dict[int, float]
Shares = dict[int, dict[int, float]]


class Tally(NamedTuple):
    """`shares[card][owner]` of the `total`; both are whole numbers unless sampled."""

    total: float
    shares: Shares
    exact: bool


class _Hand(NamedTuple):
    """Owners that the facts can't tell apart are dealt to as one."""

    owners: list[int]
    allowed: int
    room: int
    shift: int
    field: int


class _Move(NamedTuple):
    hand: int
    field: int
    unit: int
    keep: int
    # The hand's own clauses, and its room: it must not fill up while one of them is unmet.
    own: int


class Counter:
    def __init__(self, facts: Facts, known: Narrowed) -> None:
        self.facts, self.known = facts, known
        # The deals of a very large deck are too many for a float.
        self.real = float if facts.cards.bit_count() <= _CARDS_FOR_FLOATS else cast("type[float]", Decimal)
        self.open = facts.cards & ~known.placed
        self.rooms = [
            size - (cards & known.placed).bit_count()
            for size, cards in zip(facts.sizes, known.allowed, strict=True)
        ]
        self.clauses = self._distinct_clauses()
        self.hands = self._hands()
        self.unnamed = self._unnamed()
        self.order = self._order()

    def _distinct_clauses(self) -> list[tuple[int, int]]:
        """Without those that a shorter one implies. A wrong accusation is a clause of all players: -1."""
        known = self.known
        clauses = {(owner, cards & known.allowed[owner]) for owner, cards in known.clauses}
        clauses |= {(-1, cards & self.open) for cards in known.wrong}
        return sorted(
            (owner, cards)
            for owner, cards in clauses
            if not any(same == owner and fewer != cards and not fewer & ~cards for same, fewer in clauses)
        )

    def _hands(self) -> list[_Hand]:
        bound = {owner for owner, _cards in self.clauses}
        groups: dict[tuple[bool, int], list[int]] = {}
        for owner, room in enumerate(self.rooms):
            if room:
                alone = owner in bound or owner >= self.facts.holders
                kind = (alone, owner if alone else self.known.allowed[owner] & self.open)
                groups.setdefault(kind, []).append(owner)
        hands, shift = [], len(self.clauses)
        for owners in groups.values():
            room = sum(self.rooms[owner] for owner in owners)
            field = (1 << room.bit_length()) - 1 << shift
            hands.append(_Hand(owners, self.known.allowed[owners[0]] & self.open, room, shift, field))
            shift += room.bit_length() + 1  # One spare bit, which overflows when a hand can't be filled.
        return hands

    def _unnamed(self) -> int:
        cards = self.open
        for hand in self.hands:
            if hand.owners[0] < self.facts.holders:
                cards &= hand.allowed
        for _owner, named in self.clauses:
            cards &= ~named
        return cards

    def _order(self) -> list[int]:
        """Closes clauses early and puts cards with few owners first, which keeps the layers narrow."""
        cost = {
            card: sum([1 for hand in self.hands if hand.allowed & card])
            for card in bits(self.open & ~self.unnamed)
        }
        order, dealt = [], 0
        unfinished = [cards for _owner, cards in self.clauses]
        while unfinished:
            clause = min(
                unfinished, key=lambda cards: ((cards & ~dealt).bit_count(), -(cards & dealt).bit_count())
            )
            order += sorted(bits(clause & ~dealt), key=cost.__getitem__)
            dealt |= clause
            unfinished = [cards for cards in unfinished if cards & ~dealt]
        rest = sorted((card for card in cost if not card & dealt), key=cost.__getitem__)
        return [card for card in rest if cost[card] <= 2] + order + [card for card in rest if cost[card] > 2]

    def _moves(self, card: int) -> list[_Move]:
        moves = []
        for index, (owners, allowed, _room, shift, field) in enumerate(self.hands):
            if allowed & card:
                met = own = 0
                for number, (owner, cards) in enumerate(self.clauses):
                    if owner == owners[0]:
                        own |= 1 << number
                    if cards & card and (
                        owner == owners[0] or (owner < 0 and owners[0] < self.facts.holders)
                    ):
                        met |= 1 << number
                moves.append(_Move(index, field, 1 << shift, ~met, own))
        return moves

    def _hopeless(self, left: int) -> tuple[int, int]:
        """`state + slack & flags` is non-zero if the cards left can't fill a hand or meet a clause."""
        slack = flags = 0
        for number, (_owner, cards) in enumerate(self.clauses):
            if not cards & left:
                flags |= 1 << number
        for _owners, allowed, room, shift, field in self.hands:
            if (most := (allowed & left).bit_count()) < room:
                slack += field - (most << shift)
                flags |= field + (1 << shift)
        return slack, flags

    def tally(self, budget: int, width: int, rng: Random, deal: list[int] | None = None) -> Tally:
        """Exact within `budget` states. Past it, layers are cut to `width`; a known `deal` is always kept."""
        layer: Layer = {sum(hand.room << hand.shift for hand in self.hands) | (1 << len(self.clauses)) - 1: 1}
        sure = next(iter(layer))
        steps, left, exact = [], self.open, True
        for card in self.order:
            moves = self._moves(card)
            left ^= card
            following = _advance(layer, moves, *self._hopeless(left))
            if deal:
                move = next(
                    m for m in moves if any(deal[owner] & card for owner in self.hands[m.hand].owners)
                )
                sure = sure - move.unit & move.keep
            boosts: Layer = {}
            budget -= len(following)
            # At the rate that the layers grow, the next one alone would break the budget.
            budget = -1 if len(following) ** 2 > 2 * budget * max(1, len(layer)) else budget
            if budget < 0 and len(following) > width:
                boosts, exact = self._thinned(following, width, rng, sure), False
                following = {state: following[state] * boost for state, boost in boosts.items()}
            steps.append((card, moves, layer, boosts))
            layer = following
        total, ways, by_hand = self._finish(layer)
        for card, moves, layer, boosts in reversed(steps):
            if boosts:
                ways = {state: count * boosts[state] for state, count in ways.items()}
            ways, by_hand[card] = _retreat(layer, moves, ways)
        return self._by_owner(total, by_hand, exact)

    def _thinned(self, layer: Layer, width: int, rng: Random, sure: int) -> Layer:
        """Systematic sampling by promise. Gives each survivor the boost that keeps the estimate unbiased."""
        unmet = (1 << len(self.clauses)) - 1
        fields = [(hand.field, hand.shift) for hand in self.hands if hand.room > 1]
        spread: dict[int, float] = {}
        logs = {}
        for state, count in layer.items():
            rooms = state & ~unmet
            if rooms not in spread:
                spread[rooms] = sum([lgamma(1 + ((rooms & field) >> shift)) for field, shift in fields])
            size = log(int(count) + 1) if count > 1e300 else log(count or 1e-300)
            logs[state] = size - spread[rooms] + _UNMET_CLAUSE * (state & unmet).bit_count()
        best = max(logs.values())
        promise = {state: exp(own - best) for state, own in logs.items()}
        step, position, boosts = sum(promise.values()) / width, rng.random(), {}
        for state, share in promise.items():
            if share >= step or state == sure:
                boosts[state] = self.real(1)
            elif (position := position + share / step) >= 1:
                position -= 1
                boosts[state] = self.real(step / share)
        return boosts

    def _finish(self, layer: Layer) -> tuple[float, Layer, Shares]:
        """Deals the unnamed cards: one to each open slot of the envelope, and the rest in any order."""
        players = [
            (i, h.field, h.shift) for i, h in enumerate(self.hands) if h.owners[0] < self.facts.holders
        ]
        slots = [
            (i, h.field, h.allowed & self.unnamed)
            for i, h in enumerate(self.hands)
            if h.owners[0] >= self.facts.holders
        ]
        slot_fields = sum(field for _index, field, _cards in slots)
        ways: Layer = {}
        # By which slots are open: the deals, and the cards dealt to each hand in them.
        sums: dict[int, tuple[list[float], int, int]] = {}
        for state, count in layer.items():
            if (open_slots := state & slot_fields) not in sums:
                chosen = [cards.bit_count() for _index, field, cards in slots if open_slots & field]
                rest = self.unnamed.bit_count() - len(chosen)
                sums[open_slots] = [0] * (len(self.hands) + 1), prod(chosen) * factorial(max(rest, 0)), rest
            totals, orders, _rest = sums[open_slots]
            rooms = [(state & field) >> shift for _index, field, shift in players]
            ways[state] = orders // prod(map(factorial, rooms))
            deals = count * ways[state]
            totals[-1] += deals
            for (index, _field, _shift), room in zip(players, rooms, strict=True):
                totals[index] += deals * room
        by_hand: Shares = {}
        for card in bits(self.unnamed):
            shares: dict[int, float] = dict.fromkeys(range(len(self.hands)), 0)
            by_hand[card] = shares
            for open_slots, (totals, _orders, rest) in sums.items():
                spared, among = 1, 1
                for index, field, cards in slots:
                    if cards & card and open_slots & field:
                        among = cards.bit_count()
                        spared = among - 1
                        shares[index] += _part(totals[-1], 1, among)
                for index, _field, _shift in players if rest > 0 else ():
                    shares[index] += _part(totals[index], spared, among * rest)
        return sum(totals[-1] for totals, _orders, _rest in sums.values()), ways, by_hand

    def _by_owner(self, total: float, by_hand: Shares, exact: bool) -> Tally:
        splits = prod(
            factorial(hand.room) // prod([factorial(self.rooms[owner]) for owner in hand.owners])
            for hand in self.hands
        )
        shares = {
            card: {
                owner: _part(count * splits, self.rooms[owner], self.hands[index].room)
                for index, count in counts.items()
                if count
                for owner in self.hands[index].owners
            }
            for card, counts in by_hand.items()
        }
        for owner, cards in enumerate(self.known.allowed):
            for card in bits(cards & self.known.placed):
                shares[card] = {owner: total * splits}
        return Tally(total * splits, shares, exact)


def _part(count: float, numerator: int, denominator: int) -> float:
    """A whole count stays whole: the division always comes out even."""
    return count * numerator // denominator if isinstance(count, int) else count * numerator / denominator


def _advance(layer: Layer, moves: list[_Move], slack: int, flags: int) -> Layer:
    following: Layer = {}
    get = following.get
    for _hand, field, unit, keep, own in moves:
        for state, count in layer.items():
            if state & field:
                state = state - unit & keep
                if not state + slack & flags and (state & field or not state & own):
                    following[state] = get(state, 0) + count
    return following


def _retreat(layer: Layer, moves: list[_Move], ways: Layer) -> tuple[Layer, dict[int, float]]:
    """From the ways to finish after a card: the ways before it, and the deals in which each hand has it."""
    earlier: Layer = {}
    shares = {}
    get, before = ways.get, earlier.get
    for hand, field, unit, keep, _own in moves:
        share: float = 0
        for state, count in layer.items():
            if state & field and (onward := get(state - unit & keep)):
                earlier[state] = before(state, 0) + onward
                share += count * onward
        shares[hand] = share
    return earlier, shares
