"""What the others' questions give away. It is soft evidence, since they may bluff.

People mostly name cards that they still doubt. So a named card is seldom the asker's own, seldom one that
the asker has been shown, and, the more the asker has learnt, the likelier to be in the envelope.
"""

from collections import defaultdict
from typing import NamedTuple

from whodunnit.deduction.case import Case, Suggestion
from whodunnit.deduction.facts import Facts
from whodunnit.deduction.odds import Leanings
from whodunnit.deduction.search import narrowed
from whodunnit.edition.model import ROOM


class Trust(NamedTuple):
    """Likelihood ratios, fitted to how well they foretell the envelope in games with and without bluffing."""

    own_card: float = 0.08
    own_card_after_a_bluff: float = 0.4
    own_card_among_bluffers: float = 0.25
    own_room: float = 0.5
    repeat: float = 0.6
    progress: float = 1.5
    room_progress: float = 0.6
    asked_again: float = 0.5
    shown_instead: float = 2.0
    dropped: float = 1.0


TRUST = Trust()


def leanings_of(case: Case, rooms_are_chosen: bool, trust: Trust = TRUST) -> Leanings:
    """On a board, the room named is where the dice led, and says less than the other cards."""
    asked: dict[str, list[Suggestion]] = defaultdict(list)
    for entry in case.log:
        if isinstance(entry, Suggestion) and entry.by != case.me:
            asked[entry.by].append(entry)
    free = [index for index in range(len(case.deck)) if rooms_are_chosen or index != ROOM]
    bluffers = _caught_bluffing(case, asked, free)
    weights: dict[tuple[str, str | None], float] = defaultdict(lambda: 1.0)
    for rival, suggestions in asked.items():
        own = trust.own_card_among_bluffers if bluffers else trust.own_card
        own = trust.own_card_after_a_bluff if rival in bluffers else own
        to_learn = max(1, sum(case.hand_sizes.values()) - case.hand_sizes[rival])
        named: set[str] = set()
        for count, suggestion in enumerate(suggestions):
            progress = min(1.0, (count + case.log.index(suggestion) / len(case.players) / 2) / to_learn)
            for index, card in enumerate(suggestion.cards):
                held, gain = (own, trust.progress) if index in free else (trust.own_room, trust.room_progress)
                weights[card, rival] *= held**trust.repeat if card in named else held
                weights[card, None] *= 1 + gain * progress
            named.update(suggestion.cards)
            later = suggestions[count + 1 :]
            again = [
                suggestion.cards[i] for i in free if any(s.cards[i] == suggestion.cards[i] for s in later)
            ]
            for player, refuted, shown in suggestion.answers:
                for card in suggestion.cards if refuted and not shown and later else ():
                    if card in again:
                        weights[card, player] *= trust.asked_again
                    else:
                        weights[card, player] *= trust.shown_instead ** len(again)
                        weights[card, None] *= trust.dropped ** min(len(later), 4)
    return {cell: min(max(weight, 1e-4), 1e4) for cell, weight in weights.items()}


def _caught_bluffing(case: Case, asked: dict[str, list[Suggestion]], free: list[int]) -> set[str]:
    facts = Facts(case)
    if (known := narrowed(facts)) is None:
        return set()
    return {
        rival
        for rival, suggestions in asked.items()
        if facts.deck.mask(suggestion.cards[index] for suggestion in suggestions for index in free)
        & known.allowed[facts.seat[rival]]
        & known.placed
    }
