"""All chance in a game, drawn from its seed by hashing, so that no Python version changes a game."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.luck import faces
from whodunnit.engine.state import Deal, State, opening_state


def draw(seed: int, *purpose: object) -> int:
    return int.from_bytes(blake2b(repr((seed, *purpose)).encode(), digest_size=8).digest())


def throw(seed: int, purpose: object, dice: int) -> tuple[int, ...]:
    return faces(draw(seed, "dice", purpose), dice)


def shuffled(seed: int, purpose: str, items: Iterable[str]) -> list[str]:
    return sorted(items, key=lambda item: draw(seed, purpose, item))


def opening_rolls(seed: int, rules: Rules, pawns: Sequence[str]) -> list[dict[str, int]]:
    """The rounds of rolling for the first turn. Those who tie for the highest roll again."""
    rounds: list[dict[str, int]] = []
    while len(pawns) > 1:
        rolls = {pawn: sum(throw(seed, (pawn, len(rounds)), rules.dice)) for pawn in pawns}
        rounds.append(rolls)
        pawns = [pawn for pawn, roll in rolls.items() if roll == max(rolls.values())]
    return rounds


def seating(seed: int, edition: Edition, rules: Rules, pawns: Iterable[str]) -> tuple[str, ...]:
    seats = sorted(pawns, key=edition.suspects.index)
    first = seats[0]
    if rules.first == "random":
        first = shuffled(seed, "first", seats)[0]
    elif rules.first == "highest-roll":
        deciding = opening_rolls(seed, rules, seats)[-1]
        first = max(deciding, key=deciding.__getitem__)
    index = seats.index(first)
    return (*seats[index:], *seats[:index])


def set_up(seed: int, edition: Edition, rules: Rules, pawns: Iterable[str]) -> State:
    seats = seating(seed, edition, rules, pawns)
    envelope = tuple(
        cards[draw(seed, "envelope", index) % len(cards)] for index, cards in enumerate(edition.deck)
    )
    rest = shuffled(seed, "deal", (card for card in edition.category_of if card not in envelope))
    hidden = {}
    for place, count in edition.hidden_counts(rules.hidden_cards).items():
        hidden[place], rest = rest[:count], rest[count:]
    dealt = len(rest) - (len(rest) % len(seats) if rules.leftovers == "face-up" else 0)

    def in_order(cards: list[str]) -> tuple[str, ...]:
        return tuple(card for card in edition.category_of if card in cards)

    hands = {seat: in_order(rest[index : dealt : len(seats)]) for index, seat in enumerate(seats)}
    rooms = shuffled(seed, "rooms", edition.rooms)
    weapons = shuffled(seed, "weapons", edition.weapons)
    positions = {weapon: rooms[index % len(rooms)] for index, weapon in enumerate(weapons)}
    piles = {place: in_order(cards) for place, cards in hidden.items()}
    return opening_state(
        edition, rules, seats, Deal(envelope, hands, in_order(rest[dealt:]), piles), positions
    )
