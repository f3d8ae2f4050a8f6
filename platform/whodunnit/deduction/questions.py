"""What to ask, and what to show: choices weighed by what they reveal."""

from collections.abc import Sequence
from itertools import product
from math import log2, prod

from whodunnit.deduction.case import Case, Note, Source, Suggestion
from whodunnit.deduction.odds import Odds

# A card seen in a hand also helps to read other players' refutations.
_SEEN_CARD = 0.05
_MAX_COMBINATIONS = 64


def _entropy(chance: float) -> float:
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance) if 1e-9 < chance < 1 - 1e-9 else 0.0


class Questions:
    """Treats the named cards as independent of each other, which ranks suggestions well at little cost."""

    def __init__(self, case: Case, odds: Odds, all_refute: bool = False) -> None:
        assert case.me is not None
        self.case, self.odds, self.all_refute = case, odds, all_refute
        rivals = case.after(case.me)
        self.held = {card: [holders[rival] for rival in rivals] for card, holders in odds.holders.items()}
        self.shortlists = [self._shortlist(cards) for cards in case.deck]

    def _shortlist(self, cards: Sequence[str]) -> list[str]:
        """The likeliest cards, and one that no rival can show, which leaves the question to the rest."""
        envelope, held = self.odds.envelope, self.held
        doubtful = sorted(
            (card for card in cards if envelope[card] and any(held[card])), key=lambda card: -envelope[card]
        )
        silent = sorted((card for card in cards if not any(held[card])), key=lambda card: envelope[card])
        last_asked = max(cards, key=lambda card: sum(seat * p for seat, p in enumerate(held[card], 1)))
        return list(dict.fromkeys(doubtful[:3] + (silent[:1] or [last_asked])))

    def value(self, cards: Sequence[str]) -> float:
        """The bits that the answer is expected to tell of the envelope."""
        envelope = [self.odds.envelope[card] for card in cards]
        held = [self.held[card] for card in cards]
        gain = sum(map(_entropy, envelope))
        if self.all_refute:
            gain = sum(map(self.of_asking_for, cards)) if self.case.hidden else gain
            return gain + _SEEN_CARD * sum(1 - max(own) for own in held if any(own))
        count = range(len(cards))
        # The chance that each card is with none of those who have been asked so far.
        beyond = [1.0] * len(cards)
        for rival in range(len(held[0])):
            for shown in count:
                if not (here := held[shown][rival]):
                    continue
                # One who holds two shows the one that was known, or else either.
                left = [
                    beyond[i] - held[i][rival] * (0 if here == 1 else 1 if held[i][rival] == 1 else 0.5)
                    for i in count
                ]
                left[shown] = here
                if (chance := prod(left)) > 1e-9:
                    doubt = sum(
                        [_entropy(envelope[i] / left[i]) for i in count if i != shown and envelope[i]]
                    )
                    gain -= chance * (doubt - _SEEN_CARD * (1 - here))
            beyond = [beyond[i] - held[i][rival] for i in count]
        if (chance := prod(beyond)) > 1e-9:
            gain -= chance * sum([_entropy(envelope[i] / beyond[i]) for i in count])
        return gain

    def _of_looking(self, card: str, chance: float) -> float:
        """Into somewhere that has the card by this chance."""
        envelope = self.odds.envelope[card]
        return _entropy(envelope) - ((1 - chance) * _entropy(envelope / (1 - chance)) if chance < 1 else 0)

    def of_asking_for(self, card: str) -> float:
        return self._of_looking(card, sum(self.held[card]))

    def of_searching(self, place: str) -> float:
        return sum([self._of_looking(card, holders[place]) for card, holders in self.odds.holders.items()])

    def of_peeking_at(self, player: str) -> float:
        chances = ((card, holders[player]) for card, holders in self.odds.holders.items())
        news = (own * (_entropy(self.odds.envelope[card]) + _SEEN_CARD * (1 - own)) for card, own in chances)
        return sum(news) / self.case.hand_sizes[player]

    def ranked(self, fixed: dict[int, str]) -> list[tuple[float, tuple[str, ...]]]:
        """The suggestions worth a thought, best first. `fixed` holds the categories with no choice."""
        lists = [[fixed[index]] if index in fixed else cards for index, cards in enumerate(self.shortlists)]
        while prod(map(len, lists)) > _MAX_COMBINATIONS:
            longest = max(range(len(lists)), key=lambda index: len(lists[index]))
            lists[longest] = (
                lists[longest][:-2] + lists[longest][-1:] if len(lists[longest]) > 2 else lists[longest][:1]
            )
        return sorted(((self.value(cards), cards) for cards in product(*lists)), key=lambda pair: -pair[0])


def shown_to(case: Case, card: str) -> list[str]:
    """Those who have seen that I hold the card."""
    seen_by: list[str] = []
    for entry in case.log:
        if isinstance(entry, Suggestion):
            seen_by += [entry.by] if (case.me, True, card) in entry.answers else []
        elif isinstance(entry, Note) and entry.by and entry[:3] == (case.me, (card,), True):
            seen_by += case.after(str(case.me)) if entry.source is Source.ASKED else [entry.by]
    return list(dict.fromkeys(seen_by))


def safest_to_show(case: Case, asker: str, cards: Sequence[str]) -> str:
    """One that the asker has seen; else one that others have seen; else from the smallest category,
    since the largest takes the longest to rule out.
    """

    def secrecy(card: str) -> tuple[bool, int, int]:
        seen_by = shown_to(case, card)
        return asker not in seen_by, -len(seen_by), next(len(own) for own in case.deck if card in own)

    return min(cards, key=secrecy)
