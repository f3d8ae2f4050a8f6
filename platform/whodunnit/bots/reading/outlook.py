"""The outlook of one who has read the table."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from math import prod

import numpy as np

from whodunnit.bots.outlook import NEARLY_SURE, Cards, Outlook
from whodunnit.bots.reading.arrays import Array, count
from whodunnit.bots.reading.asking import Asking
from whodunnit.bots.reading.belief import Belief, belief_of
from whodunnit.bots.reading.minds import doubt_in
from whodunnit.bots.sleuth import Doubt
from whodunnit.bots.tuning import TUNING
from whodunnit.deduction.case import Case
from whodunnit.deduction.odds import Odds
from whodunnit.edition.model import ROOM
from whodunnit.engine.view import View

_MAX_SUGGESTIONS = 80
_MAX_IN_EACH_ROOM = 16
# What no imagined deal has in the envelope may be there still.
_UNIMAGINED = 1e-4


def outlook_of(view: View, case: Case, doubt: Doubt) -> Outlook:
    belief = belief_of(view, case)
    return ReadOutlook(view, case, doubt, belief) if belief else Outlook(view, case, doubt)


class ReadOutlook(Outlook):
    def __init__(self, view: View, case: Case, doubt: Doubt, belief: Belief) -> None:
        self._belief, self._deck = belief, belief.heard.facts.deck
        self._bits = np.array(list(self._deck.card), belief.deals.dtype)
        self._in_doubt = {card for cards in doubt for card in cards}
        super().__init__(view, case, doubt)
        envelopes, which = np.unique(belief.deals[-1], return_inverse=True)
        self._chances = dict(
            zip(envelopes.tolist(), np.bincount(which, belief.weights).tolist(), strict=True)
        )

    def _shares(self, masks: Array) -> Array:
        """By row and card: the chance that the card is in the set."""
        holds = masks[:, None] & self._bits[:, None] != 0
        shares: Array = np.einsum("rcd,d->rc", holds.astype(np.float64), self._belief.weights)
        return shares.round(9)

    def _odds(self) -> Odds:
        envelope, holders, names = {}, {}, self.case.holders
        for card, (*held, own) in zip(
            self._deck.bit, self._shares(self._belief.deals).T.tolist(), strict=True
        ):
            envelope[card] = max(own, _UNIMAGINED * (card in self._in_doubt))
            holders[card] = dict(zip(names, held, strict=True))
        return Odds(len(self._belief.weights), envelope, holders, exact=False)

    def _readiness(self) -> dict[str, float]:
        heard, deals, weights, minds, aimless = self._belief
        categories = np.array(self._deck.categories, deals.dtype)
        envelopes = count(doubt_in(minds.known, deals[-1], categories)).prod(0)
        luck = TUNING.luck_with_two_tries if self.view.rules.accuse_after_refuted else TUNING.luck
        pace = np.array([1 - TUNING.aimless * aimless.get(seat, 0) for seat in heard.rivals])[:, None]
        ready = TUNING.sure * np.where(envelopes == 1, 1, pace * np.minimum(1, luck / envelopes))
        seats = [self.case.players[seat] for seat in heard.rivals]
        return dict(zip(seats, (ready * weights).sum(1).tolist(), strict=True))

    def chance(self, cards: Cards) -> float:
        return min(NEARLY_SURE, self._chances.get(self._deck.mask(cards), 0.0))

    def _best_answer(self, room: str | None) -> Cards:
        with_room = self._deck.bit[room] if room else -1
        imagined = [envelope for envelope in self._chances if envelope & with_room]
        plain = super()._best_answer(room)
        best = self._deck.cards(max(imagined, key=self._chances.__getitem__)) if imagined else plain
        # Among many envelopes, the one that was drawn most often is so by luck.
        return best if self.chance(best) > self.chance(plain) + 0.02 else plain

    @cached_property
    def _asking(self) -> Asking:
        return Asking(self._belief, self.view.rules.refuters == "all")

    @cached_property
    def _shortlists(self) -> list[list[str]]:
        """By category: a cover, which leaves the question to the other cards, and the likeliest cards."""
        known_to = dict(
            zip(self._deck.bit, self._shares(self._belief.minds.known).sum(0).tolist(), strict=True)
        )
        lists = []
        for cards, doubt, plain in zip(self.case.deck, self.doubt, self.questions.shortlists, strict=True):
            # The rivals learn the least from an own card that they have not placed.
            own = sorted((card for card in cards if card in self.case.hand), key=known_to.__getitem__)
            lists.append(list(dict.fromkeys([doubt[0], *(own[:1] or plain[-1:]), *doubt[1:3]])))
        return lists

    def _worth_a_thought(self, room: str | None) -> list[Cards]:
        lists = [[room] if room and i == ROOM else cards for i, cards in enumerate(self._shortlists)]
        while prod(map(len, lists)) > (_MAX_IN_EACH_ROOM if room else _MAX_SUGGESTIONS):
            longest = max(range(len(lists)), key=lambda index: len(lists[index]))
            lists[longest] = lists[longest][:-1]
        return list(dict.fromkeys([*product(*lists), self.likeliest(room)]))

    def ranked(self, room: str | None) -> list[tuple[float, Cards]]:
        if room not in self._ranked:
            # All rooms at once take little longer than one.
            rooms = {own: self._worth_a_thought(own) for own in (self.case.deck[ROOM] if room else [None])}
            gains = iter(self.gains([cards for own in rooms.values() for cards in own]))
            for own, suggestions in rooms.items():
                self._ranked[own] = sorted([(next(gains), cards) for cards in suggestions], reverse=True)
        return self._ranked[room]

    def _places(self, suggestions: Sequence[Cards]) -> Array:
        bit = self._deck.bit
        return np.array([[bit[card].bit_length() - 1 for card in cards] for cards in suggestions])

    def gains(self, suggestions: Sequence[Cards]) -> list[float]:
        return list(self._asking.gains(self._places(suggestions)).tolist())

    def leaks(self, suggestions: Sequence[Cards]) -> list[float]:
        return list(self._asking.leaks(self._places(suggestions)).tolist())
