"""What the `expert` thinks it is worth to end a move in each position, in bits."""

from functools import cached_property

from whodunnit.bots.outlook import Outlook
from whodunnit.bots.recollection import unsearched
from whodunnit.bots.routes import routes_of
from whodunnit.bots.squares import expected
from whodunnit.bots.tuning import TUNING
from whodunnit.edition.effects import Effect
from whodunnit.edition.rules import NAMED_ROOM
from whodunnit.engine.view import View

# However small its chance, the last clock outweighs all else.
_OUT = -1e6


class Worth:
    def __init__(self, view: View, outlook: Outlook, means_to_accuse: bool) -> None:
        self._view, self._outlook, self._means_to_accuse = view, outlook, means_to_accuse

    @cached_property
    def finds(self) -> dict[str, float]:
        """Of the hidden cards in each place that is yet to be searched."""
        return {place: self._outlook.questions.of_searching(place) for place in unsearched(self._view)}

    @cached_property
    def places(self) -> dict[str, float]:
        """Of entering each place now."""
        view, outlook, worth = self._view, self._outlook, {}
        for room in view.edition.rooms:
            worth[room] = outlook.ranked(room)[0][0]
            if view.rules.accuse_from == NAMED_ROOM:
                worth[room] += TUNING.arrival * outlook.chance(outlook.likeliest(room)) ** 0.75
        if self._means_to_accuse:
            worth[view.rules.accuse_from] = 3 * TUNING.arrival
        for place, find in self.finds.items():
            worth[place] = worth.get(place, 0) + find
        return worth

    @cached_property
    def best_peek(self) -> tuple[float, str]:
        now = self._view.now
        return max((self._outlook.questions.of_peeking_at(seat), seat) for seat in now.after(now.turn))

    @cached_property
    def best_ask(self) -> tuple[float, str]:
        cards = (card for cards in self._outlook.doubt for card in cards)
        return max((self._outlook.questions.of_asking_for(card), card) for card in cards)

    def onward(self, position: str) -> tuple[float, str]:
        """The worth of the best place to go on to from here, and that place."""
        turns = routes_of(self._view).turns(position)
        return max([(worth * TUNING.discount ** turns[place], place) for place, worth in self.places.items()])

    def of(self, position: str) -> float:
        # Whatever this turn does, later turns go on to other rooms: only the next place is counted.
        if position not in self._view.edition.special_at:
            return self.places.get(position, 0) + self.onward(position)[0]
        return expected(self._view.now, position, lambda effect: self._after(effect, position))

    def _after(self, effect: Effect | None, square: str) -> float:
        onward, goal = self.onward(square)
        match effect:
            case Effect.PEEK:
                return onward + self.best_peek[0]
            case Effect.ASK:
                return onward + TUNING.overheard * self.best_ask[0]
            case Effect.GO:
                return max(map(self.of, self._view.edition.rooms))
            case Effect.AGAIN:
                turns = routes_of(self._view).turns(square)[goal]
                return float(self.of(goal) * TUNING.discount ** (turns - 1))
            case Effect.WAIT:
                return onward * TUNING.discount
            case Effect.CLOCK:
                return _OUT
        return onward
