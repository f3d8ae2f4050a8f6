"""Turns a number that the table has drawn into dice, a twist or a card; and checks those of a record."""

from collections.abc import Callable

from whodunnit.engine.actions import Breach, Refusal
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


def top_twist(now: Situation, _deal: Deal, _words: Words, lot: Lot) -> Words:
    deck = now.twists_to_draw
    return (deck[lot("twist", now.number, now.rolls) % len(deck)],)


def glimpsed(now: Situation, deal: Deal, seat: Words, lot: Lot) -> Words:
    hand = deal.hands.get(seat[0])
    return (*seat, hand[lot("peek", now.number, now.rolls) % len(hand)]) if hand else seat


def check_twist(now: Situation, _deal: Deal, twist: Words) -> Refusal | None:
    if len(twist) != 1:
        return Refusal(Breach.MALFORMED)
    return None if twist[0] in now.twists_to_draw else Refusal(Breach.NOT_IN_THE_DECK)


def check_glimpse(_now: Situation, deal: Deal, seat_and_card: Words) -> Refusal | None:
    if len(seat_and_card) != 2:
        return Refusal(Breach.MALFORMED)
    seat, card = seat_and_card
    return None if card in deal.hands[seat] else Refusal(Breach.NOT_IN_THAT_HAND)
