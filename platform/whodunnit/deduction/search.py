"""Finds one deal that fits the facts, or proves that there is none.

Cards are matched to owners by augmenting paths; a clause that the matching breaks is then branched on.
"""

from typing import NamedTuple

from whodunnit.deduction.facts import Clause, Facts, bits

MAX_BRANCHES = 4000
_MAX_DEPTH = 400


class TooHardError(Exception):
    """Neither a deal nor a proof was found within the budget."""


class Narrowed(NamedTuple):
    allowed: list[int]
    # The cards that only one owner may hold.
    placed: int
    clauses: list[Clause]
    wrong: list[int]


def narrow(facts: Facts, allowed: list[int], clauses: list[Clause], wrong: list[int]) -> Narrowed | None:
    """Draws the plain conclusions, and drops the clauses that they settle. None if the facts clash."""
    allowed, sizes = allowed[:], facts.sizes
    while True:
        once = twice = 0
        for cards in allowed:
            twice |= once & cards
            once |= cards
        if once != facts.cards:
            return None
        placed = once ^ twice
        claims = []
        changed = False
        for owner, cards in enumerate(allowed):
            size, own = sizes[owner], cards & placed
            most, least = cards.bit_count(), own.bit_count()
            if not least <= size <= most:
                return None
            if least == size != most:
                allowed[owner] = own
                changed = True
            elif most == size != least:
                claims.append((owner, cards))
        unmet = []
        for clause in clauses:
            left = clause[1] & allowed[clause[0]]
            if not left:
                return None
            if not left & placed:
                if left & left - 1:
                    unmet.append(clause)
                else:
                    claims.append((clause[0], left))
        clauses = unmet
        for owner, cards in claims:
            if cards & ~allowed[owner]:
                return None
            allowed = _given(allowed, owner, cards)
        if changed or claims:
            continue
        envelope = facts.in_envelope(allowed)
        wrong = [cards for cards in wrong if cards & envelope == cards]
        last = next((cards for cards in wrong if (cards & ~placed).bit_count() <= 1), None)
        if last is None:
            return Narrowed(allowed, placed, clauses, wrong)
        if not (doubtful := last & ~placed):
            return None
        allowed[facts.slot_of(doubtful)] &= ~doubtful


def _given(allowed: list[int], owner: int, cards: int) -> list[int]:
    rest = ~cards
    narrowed = [others & rest for others in allowed]
    narrowed[owner] = allowed[owner]
    return narrowed


def narrowed(facts: Facts) -> Narrowed | None:
    if sum(facts.sizes) != facts.cards.bit_count():
        return None
    return narrow(facts, facts.allowed, facts.clauses, facts.wrong)


def fits(facts: Facts, known: Narrowed, deal: list[int]) -> bool:
    for hand, allowed in zip(deal, known.allowed, strict=True):
        if hand & ~allowed:
            return False
    for owner, cards in known.clauses:
        if not deal[owner] & cards:
            return False
    return not known.wrong or facts.in_envelope(deal) not in known.wrong


class Search:
    def __init__(self, facts: Facts, budget: int = MAX_BRANCHES) -> None:
        self.facts = facts
        self.budget = budget

    def deal(self, known: Narrowed | None, near: list[int] | None = None) -> list[int] | None:
        """Each owner's cards. Starting from a deal that is `near` saves most of the work."""
        return self._deal(known, near or [0] * len(self.facts.sizes), 0)

    def deal_with(self, known: Narrowed, owner: int, cards: int, near: list[int]) -> list[int] | None:
        """A deal in which the owner holds the cards."""
        if cards & ~known.allowed[owner]:
            return None
        return self._deal(known._replace(allowed=_given(known.allowed, owner, cards)), near, 0)

    def _deal(self, known: Narrowed | None, near: list[int], depth: int) -> list[int] | None:
        facts = self.facts
        while known is not None:
            self.budget -= 1
            if self.budget < 0 or depth > _MAX_DEPTH:
                raise TooHardError
            allowed, _placed, clauses, wrong = known
            deal = _matched(facts, allowed, near)
            if deal is None:
                return None
            broken = [(owner, cards & allowed[owner]) for owner, cards in clauses if not deal[owner] & cards]
            if broken:
                owner, cards = min(broken, key=lambda clause: clause[1].bit_count())
            elif wrong and (envelope := facts.in_envelope(deal)) in wrong:
                cards = next((bit for bit in bits(envelope) if allowed[facts.slot_of(bit)] != bit), 0)
                owner = facts.slot_of(cards) if cards else 0
            else:
                return deal
            if not cards:
                return None
            card = cards & -cards
            if found := self._deal(
                narrow(facts, _given(allowed, owner, card), clauses, wrong), deal, depth + 1
            ):
                return found
            without = allowed[:]
            without[owner] &= ~card
            known, near = narrow(facts, without, clauses, wrong), deal
        return None


def _matched(facts: Facts, allowed: list[int], near: list[int]) -> list[int] | None:
    deal = [hand & cards for hand, cards in zip(near, allowed, strict=True)]
    loose = facts.cards ^ sum(deal)

    def fill(owner: int) -> bool:
        """Gives the owner one more card: a loose one, or one whose holder can be given another."""
        nonlocal loose
        asked.add(owner)
        wanted = allowed[owner]
        if free := wanted & loose:
            card = free & -free
            loose ^= card
            deal[owner] |= card
            return True
        for other, hand in enumerate(deal):
            if (spare := hand & wanted) and other not in asked and fill(other):
                card = spare & -spare
                deal[other] ^= card
                deal[owner] |= card
                return True
        return False

    for owner, size in enumerate(facts.sizes):
        for _ in range(size - deal[owner].bit_count()):
            asked: set[int] = set()
            if not fill(owner):
                return None
    return deal


def is_consistent(facts: Facts) -> bool:
    """Facts that are too hard to refute count as consistent: a clash is only ever claimed with proof."""
    try:
        return Search(facts).deal(narrowed(facts)) is not None
    except TooHardError:
        return True


def possible(facts: Facts, known: Narrowed, deal: list[int], seen: list[int]) -> list[int]:
    """For each owner, the cards that no proof keeps from it. `seen` is known to be possible."""
    seen = [cards | hand for cards, hand in zip(seen, deal, strict=True)]
    budget = int(10 * MAX_BRANCHES / facts.bulk)
    for owner in range(len(seen)):
        for card in bits(known.allowed[owner]):
            if seen[owner] & card:
                continue
            search = Search(facts, allowance := min(MAX_BRANCHES, budget))
            try:
                if other := search.deal_with(known, owner, card, deal):
                    seen = [cards | hand for cards, hand in zip(seen, other, strict=True)]
            except TooHardError:
                seen[owner] |= card
            budget -= allowance - search.budget
    return seen
