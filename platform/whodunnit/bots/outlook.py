"""What the `expert` makes of the log as it stands: its beliefs, its rivals, and its best questions."""

from functools import cached_property
from itertools import product
from math import prod

from whodunnit.bots.rivals import Rivals
from whodunnit.bots.sleuth import Doubt
from whodunnit.deduction.case import Accusation, Case
from whodunnit.deduction.odds import Budget, odds_of
from whodunnit.deduction.questions import Questions
from whodunnit.deduction.tells import leanings_of
from whodunnit.edition.model import ROOM
from whodunnit.engine.view import View

_BUDGET = Budget(states=1500, sample=2500)


class Outlook:
    def __init__(self, view: View, case: Case, doubt: Doubt) -> None:
        self.view, self.case = view, case
        self.odds = odds_of(
            case, _BUDGET, leanings=leanings_of(case, view.edition.board is None), prove=False
        )
        self.doubt = [sorted(cards, key=lambda card: -self.odds.envelope[card]) for cards in doubt]
        self.questions = Questions(case, self.odds, view.rules.refuters == "all")
        self.tried = {entry.cards for entry in case.log if isinstance(entry, Accusation)}
        self._ranked: dict[str | None, list[tuple[float, tuple[str, ...]]]] = {}

    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self.view, self.case, self.odds)

    def chance(self, cards: tuple[str, ...]) -> float:
        return min(0.999, prod([self.odds.envelope[card] for card in cards]))

    def likeliest(self, room: str | None = None) -> tuple[str, ...]:
        """The best answer that nobody has tried, with this room if one is given."""
        tried = self.tried
        lists = [
            [room] if room and i == ROOM else cards[: 2 if tried else 1] for i, cards in enumerate(self.doubt)
        ]
        return max(product(*lists), key=lambda cards: (cards not in tried, self.chance(cards)))

    def ranked(self, room: str | None) -> list[tuple[float, tuple[str, ...]]]:
        if room not in self._ranked:
            self._ranked[room] = self.questions.ranked({ROOM: room} if room else {})
        return self._ranked[room]
