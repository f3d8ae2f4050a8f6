"""Rivals that ask as people do. Each is an exact logician, and walks, shows and accuses as `normal` does.

They can be played against by hand too: whodunnit simulate --bots expert,rivals:Prober,rivals:Anchor
"""

from random import Random

from whodunnit.bots import Action, Showed, Suggested, View
from whodunnit.bots.routes import pawn_in_the_way
from whodunnit.bots.sleuth import Normal
from whodunnit.deduction.facts import Facts
from whodunnit.deduction.search import narrowed
from whodunnit.deduction.witness import case_of
from whodunnit.edition.model import ROOM


class Turn:
    """A suggestion in the making. It starts out honest: every card is one that the asker doubts."""

    def __init__(self, view: View, rng: Random, doubt: list[list[str]], honest: tuple[str, ...]) -> None:
        self.view, self.rng, self.doubt, self.cards = view, rng, doubt, list(honest)
        self.free = [index for index in range(len(doubt)) if index != ROOM or not view.room_for("suggest")]
        self.own = [[card for card in cards if card in view.hand] for cards in view.deck]
        asked = [event for event in view.events if type(event) is Suggested]
        self.number = sum(event.seat == view.seat for event in asked)
        self.heard = [event.cards for event in asked if event.seat != view.seat]

    def testable(self) -> list[int]:
        """The categories in which this suggestion can tell something."""
        unsolved = [index for index, cards in enumerate(self.doubt) if len(cards) > 1]
        return [index for index in unsolved if self.cards[index] in self.doubt[index]] or self.free

    def name(self, index: int, cards: list[str] | tuple[str, ...]) -> None:
        if cards and index in self.free:
            self.cards[index] = self.rng.choice(cards)


class Honest(Normal):
    def act(self, view: View, rng: Random) -> Action:
        action = super().act(view, rng)
        if action.verb != "suggest" or self._patience.has_run_out(view):
            return action
        turn = Turn(view, rng, [list(cards) for cards in self.in_doubt(view)], action.args)
        if not pawn_in_the_way(view, turn.doubt[ROOM]):
            self.ask(turn)
        return Action("suggest", tuple(turn.cards))

    def ask(self, turn: Turn) -> None:
        """Changes the cards to those of the style."""


class OneOwn(Honest):
    """Names one of its own cards, a new one each time."""

    def ask(self, turn: Turn) -> None:
        if indexes := [index for index in turn.free if turn.own[index]]:
            index = turn.rng.choice(indexes)
            turn.name(index, turn.own[index])


class Prober(Honest):
    """Tests one card with two of its own."""

    def ask(self, turn: Turn) -> None:
        tested = turn.rng.choice(turn.testable())
        for index in turn.free:
            if index != tested:
                turn.name(index, turn.own[index])


class Anchor(Honest):
    """Names the same own card in every suggestion, until only that category is left."""

    anchor: tuple[int, str] | None = None

    def ask(self, turn: Turn) -> None:
        own = [(index, card) for index in turn.free for card in turn.own[index]]
        self.anchor = self.anchor or (turn.rng.choice(own) if own else None)
        if self.anchor and turn.testable() != [self.anchor[0]]:
            turn.name(self.anchor[0], [self.anchor[1]])


class Echo(Honest):
    """Two times in three, repeats one of the last two suggestions that it heard."""

    def ask(self, turn: Turn) -> None:
        if turn.heard and turn.rng.random() < 2 / 3:
            for index, card in enumerate(turn.rng.choice(turn.heard[-2:])):
                turn.name(index, [card])


class AtRandom(Honest):
    def ask(self, turn: Turn) -> None:
        for index, cards in enumerate(turn.view.deck):
            turn.name(index, cards)


class Changer(Honest):
    """Changes to another style after two to four suggestions."""

    def __init__(self) -> None:
        super().__init__()
        self._styles: list[Honest] = []
        self._change = 0

    def ask(self, turn: Turn) -> None:
        if not self._styles:
            self._styles = [style() for style in turn.rng.sample(PLAIN_STYLES, 2)]
            self._change = turn.rng.randint(2, 4)
        self._styles[turn.number >= self._change].ask(turn)


class Mixed(Honest):
    """Draws a style for the game, so that a table of them is a mixed one."""

    style: Honest | None = None

    def ask(self, turn: Turn) -> None:
        self.style = self.style or turn.rng.choice((*PLAIN_STYLES, Changer))()
        self.style.ask(turn)


class Decoy(Honest):
    """Every other time, hides its question behind a card that it has been shown. Else it names one own."""

    def ask(self, turn: Turn) -> None:
        view = turn.view
        shown = [event.card for event in view.events if type(event) is Showed and event.to == view.seat]
        tested = turn.rng.choice(turn.testable())
        index = turn.rng.choice([index for index in turn.free if index != tested])
        seen = [card for card in view.deck[index] if card in shown]
        turn.name(index, seen if turn.number % 2 else turn.own[index])


class Counter(Honest):
    """Names the unplaced cards that have the fewest possible owners, the first on the notepad in a tie."""

    def ask(self, turn: Turn) -> None:
        facts = Facts(case_of(turn.view))
        known = narrowed(facts)
        assert known
        for index, cards in enumerate(turn.view.deck):
            owners = {card: sum(bool(own & facts.deck.bit[card]) for own in known.allowed) for card in cards}
            unplaced = [card for card in cards if owners[card] > 1]
            turn.name(index, [min(unplaced, key=owners.__getitem__)] if unplaced else turn.own[index])


PLAIN_STYLES = (Honest, OneOwn, Prober, Anchor, Echo, AtRandom)
