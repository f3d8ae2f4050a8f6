"""What anyone at the table remembers without a notepad, of hidden cards, peeks and asks."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from whodunnit.edition.model import ROOM
from whodunnit.engine.events import Asked, Found, Peeked, Showed, Suggested, Unrefuted
from whodunnit.engine.view import View


def unsearched(view: View, seat: str | None = None) -> list[str]:
    """The hiding places whose cards the seat has not seen; by default, the view's own seat."""
    if not view.hidden:
        return []
    seat = seat or view.seat
    searched = {event.place for event in view.events if type(event) is Found and event.seat == seat}
    return [place for place in view.hidden if place not in searched]


def rooms_named(view: View) -> set[str]:
    return {
        event.cards[ROOM] for event in view.events if type(event) is Suggested and event.seat == view.seat
    }


def in_no_other_hand(view: View) -> set[str]:
    """The cards that this seat has suggested unrefuted, or that anyone has asked for in vain."""
    cards, suggestion = set[str](), tuple[str, ...]()
    for event in view.events:
        if type(event) is Suggested:
            suggestion = event.cards
        elif type(event) is Unrefuted and event.seat == view.seat:
            cards.update(suggestion)
        elif type(event) is Asked and event.holder is None:
            cards.add(event.card)
    return cards


def seen_in_hands(view: View) -> dict[str, str]:
    """Each card, with the seat that holds it."""
    holders = {}
    for event in view.events:
        if type(event) is Showed and event.card:
            holders[event.card] = event.seat
        elif type(event) is Peeked and event.card:
            holders[event.card] = event.at
        elif type(event) is Asked and event.holder:
            holders[event.card] = event.holder
    return holders


def least_known_seat(view: View, rng: Random) -> str:
    seen, others = Counter(seen_in_hands(view).values()), list(view.now.after(view.now.turn))
    rng.shuffle(others)
    return min(others, key=lambda seat: seen[seat] / view.hand_sizes[seat])


def card_to_ask_for(view: View, doubt: Sequence[Sequence[str]], rng: Random) -> str:
    """One that is in doubt; or, with none left, one that tells the others as little as can be."""
    answered = in_no_other_hand(view)
    if open_cards := [card for cards in doubt if len(cards) > 1 for card in cards if card not in answered]:
        return rng.choice(open_cards)
    asked = [event.card for event in view.events if type(event) is Asked]
    given_away = [card for card, holder in seen_in_hands(view).items() if holder == view.seat]
    return (*view.face_up, *asked, *given_away, *view.hand, doubt[0][0])[0]
