"""What the `expert` makes of the log as it stands: the envelope, its rivals, and its best questions."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from math import prod

from whodunnit.bots.rivals import Rivals
from whodunnit.bots.sleuth import Doubt
from whodunnit.deduction.case import Accusation, Case
from whodunnit.deduction.odds import Budget, Odds, odds_of
from whodunnit.deduction.questions import Questions
from whodunnit.edition.model import ROOM
from whodunnit.engine.view import View

Cards = tuple[str, ...]
# Only a proof is certain.
NEARLY_SURE = 0.99
_BUDGET = Budget(states=1500, sample=2500)


class Outlook:
    """By logic alone, every fitting deal counting once. It serves where a deck is too large to be read."""

    def __init__(self, view: View, case: Case, doubt: Doubt) -> None:
        self.view, self.case = view, case
        self.odds = self._odds()
        self.doubt = [sorted(cards, key=lambda card: -self.odds.envelope[card]) for cards in doubt]
        self.tried = {entry.cards for entry in case.log if isinstance(entry, Accusation)}
        self._ranked: dict[str | None, list[tuple[float, Cards]]] = {}
        self._likeliest: dict[str | None, Cards] = {}

    def _odds(self) -> Odds:
        return odds_of(self.case, _BUDGET, prove=False)

    @cached_property
    def questions(self) -> Questions:
        return Questions(self.case, self.odds, self.view.rules.refuters == "all")

    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self.view, self.odds, self._readiness())

    def _readiness(self) -> dict[str, float]:
        return {}

    def chance(self, cards: Cards) -> float:
        return min(NEARLY_SURE, prod([self.odds.envelope[card] for card in cards]))

    def likeliest(self, room: str | None = None) -> Cards:
        """The best answer that nobody has tried, with this room if one is given."""
        if room not in self._likeliest:
            self._likeliest[room] = self._best_answer(room)
        return self._likeliest[room]

    def _best_answer(self, room: str | None) -> Cards:
        tried = self.tried
        lists = [
            [room] if room and i == ROOM else cards[: 2 if tried else 1] for i, cards in enumerate(self.doubt)
        ]
        return max(product(*lists), key=lambda cards: (cards not in tried, self.chance(cards)))

    def ranked(self, room: str | None) -> list[tuple[float, Cards]]:
        """The suggestions worth a thought, best first, each with what it should tell me."""
        if room not in self._ranked:
            self._ranked[room] = self.questions.ranked({ROOM: room} if room else {})
        return self._ranked[room]

    def gains(self, suggestions: Sequence[Cards]) -> list[float]:
        return list(map(self.questions.value, suggestions))

    def leaks(self, suggestions: Sequence[Cards]) -> list[float]:
        """How much nearer each would bring the rivals."""
        return [0.0] * len(suggestions)
