"""Why a cell is certain: a short chain of steps such as a person would take."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from whodunnit.deduction.case import ANY_HAND, HIDDEN, Accusation, Case, Note, Source
from whodunnit.deduction.notepad import Cell, columns_of
from whodunnit.deduction.smallest import forcing_entries

_MAX_COUNTED_CLAUSES = 10
_LONG_CHAIN = 14


class Because(Enum):
    IN_HAND = auto()
    NOT_IN_HAND = auto()
    FACE_UP = auto()
    PASSED = auto()
    SHOWN = auto()
    SHOWED_ONE_OF = auto()
    NOTED_HAS = auto()
    NOTED_LACKS = auto()
    NOTED_ONE_OF = auto()
    FOUND = auto()
    IN_NO_HAND = auto()
    RIGHT_ACCUSATION = auto()
    WRONG_ACCUSATION = auto()
    LIES_ELSEWHERE = auto()
    # What lies in a hiding place lies hidden, and what is not hidden lies in none.
    GOES_WITHOUT_SAYING = auto()
    IN_NO_PLACE = auto()
    ONLY_CHOICE = auto()
    NOWHERE_ELSE = auto()
    HAND_FULL = auto()
    HAND_SPOKEN_FOR = auto()
    FILLS_THE_HAND = auto()
    WOULD_BE_RIGHT = auto()
    ENTRIES = auto()


class Step(NamedTuple):
    """A statement about `cards` and `player` (None: the envelope), and what it rests on."""

    because: Because
    player: str | None
    cards: tuple[str, ...]
    holds: bool
    entries: tuple[int, ...] = ()
    premises: tuple["Step", ...] = ()
    cost: int = 1


def chain(step: Step) -> list[Step]:
    """The step, after all that it rests on, each once."""
    steps: dict[int, Step] = {}

    def visit(step: Step) -> None:
        if id(step) not in steps:
            for premise in step.premises:
                visit(premise)
            steps[id(step)] = step

    visit(step)
    return list(steps.values())


class Reasoner:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.owners = columns_of(case)
        self.cards = [card for cards in case.deck for card in cards]
        self.steps: dict[Cell, Step] = {}
        self.clauses: list[Step] = []
        self.wrong: list[Step] = []
        self._adopt(self._given())
        while self._adopt(self._derived()):
            pass

    def why(self, card: str, player: str | None, holds: bool) -> Step | None:
        """None if the cell is not forced."""
        step = self.steps.get((card, player))
        if step and step.holds == holds and sum(bool(link.entries) for link in chain(step)) <= _LONG_CHAIN:
            return step
        entries = forcing_entries(self.case, card, player, holds)
        if entries is None:
            return step if step and step.holds == holds else None
        # With the noise gone, the plain steps may find a shorter way.
        muted = [Note(self.case.players[0], (), False)] * len(self.case.log)
        log = tuple(entry if index in entries else muted[index] for index, entry in enumerate(self.case.log))
        plain = Reasoner(self.case._replace(log=log)).steps.get((card, player))
        return plain or Step(Because.ENTRIES, player, (card,), holds, tuple(entries))

    def _adopt(self, steps: Iterator[Step]) -> bool:
        improved = False
        for step in list(steps):
            cell = (step.cards[0], step.player)
            old = self.steps.get(cell)
            if old is None or (step.cost < old.cost and step.holds == old.holds):
                self.steps[cell], improved = step, True
        return improved

    def _given(self) -> Iterator[Step]:
        case = self.case
        for card in case.face_up:
            yield from (
                Step(Because.FACE_UP, owner, (card,), False) for owner in (*self.owners, *case.hidden)
            )
        if case.me is not None:
            yield from (Step(Because.IN_HAND, case.me, (card,), True) for card in case.hand)
            if len(case.hand) == case.hand_sizes[case.me]:
                lacking = (card for card in self.cards if card not in case.hand)
                yield from (Step(Because.NOT_IN_HAND, case.me, (card,), False, cost=0) for card in lacking)
        for index, entry in enumerate(case.log):
            cite = (index,)
            if isinstance(entry, Accusation):
                if entry.correct:
                    yield from (
                        Step(Because.RIGHT_ACCUSATION, None, (c,), True, cite, cost=2) for c in entry.cards
                    )
                else:
                    self.wrong.append(Step(Because.WRONG_ACCUSATION, None, entry.cards, False, cite, cost=2))
                continue
            if isinstance(entry, Note) and entry.player == ANY_HAND:
                # It costs less than a pass, since one sentence then serves for every hand.
                yield from (Step(Because.IN_NO_HAND, p, entry.cards, False, cite) for p in case.players)
                continue
            if isinstance(entry, Note) and entry.source is Source.FOUND:
                yield Step(Because.FOUND, entry.player, entry.cards, True, cite, cost=2)
                continue
            noted = isinstance(entry, Note)
            answers: Sequence[tuple[str | None, bool, str | None]]
            answers = [(entry.player, entry.holds, None)] if isinstance(entry, Note) else list(entry.answers)
            for player, holds, shown in answers:
                cards = (shown,) if shown else entry.cards
                if holds and len(cards) > 1:
                    because = Because.NOTED_ONE_OF if noted else Because.SHOWED_ONE_OF
                    self.clauses.append(Step(because, player, cards, True, cite, cost=2))
                    continue
                because = _ENTERED[noted, holds]
                yield from (Step(because, player, (card,), holds, cite, cost=2) for card in cards)

    def _is(self, card: str, owner: str | None, holds: bool) -> Step | None:
        step = self.steps.get((card, owner))
        return step if step and step.holds == holds else None

    def _derived(self) -> Iterator[Step]:
        for card in self.cards:
            lacking = {owner: self._is(card, owner, False) for owner in self.owners}
            for owner in self.owners:
                if held := self._is(card, owner, True):
                    others = (other for other in self.owners if other != owner)
                    yield from (_so(Because.LIES_ELSEWHERE, other, card, False, [held]) for other in others)
                rest = [step for other, step in lacking.items() if other != owner and step]
                if len(rest) == len(self.owners) - 1 and not lacking[owner]:
                    yield _so(Because.NOWHERE_ELSE, owner, card, True, rest)
        for holder in self.case.holders:
            yield from self._counted(holder, self.cards, self.case.size_of(holder))
            yield from self._spoken_for(holder)
        if self.case.hidden:
            yield from self._counted(HIDDEN, self.cards, self.case.size_of(HIDDEN))
            for card in self.cards:
                yield from self._among_the_places(card)
        for cards in self.case.deck:
            yield from self._counted(None, list(cards), 1)
        for clause in self.clauses:
            left, premises = self._left_of(clause)
            if len(left) == 1:
                yield _so(Because.ONLY_CHOICE, clause.player, left[0], True, premises)
        for accusation in self.wrong:
            for card in accusation.cards:
                right = [
                    step
                    for other in accusation.cards
                    if other != card and (step := self._is(other, None, True))
                ]
                if len(right) == len(accusation.cards) - 1:
                    yield _so(Because.WOULD_BE_RIGHT, None, card, False, [accusation, *right])

    def _among_the_places(self, card: str) -> Iterator[Step]:
        """From the single places to all of them as one, and back."""
        places = self.case.hidden
        if elsewhere := self._is(card, HIDDEN, False):
            yield from (_as_good_as(place, elsewhere) for place in places)
        lacking = {place: step for place in places if (step := self._is(card, place, False))}
        if len(lacking) == len(places):
            only, *more = steps = list(lacking.values())
            yield _so(Because.IN_NO_PLACE, HIDDEN, card, False, steps) if more else _as_good_as(HIDDEN, only)
        for place in (place for place in places if place not in lacking):
            if held := self._is(card, place, True):
                yield _as_good_as(HIDDEN, held)
                others = (other for other in places if other != place)
                yield from (_so(Because.LIES_ELSEWHERE, other, card, False, [held]) for other in others)
            if len(lacking) == len(places) - 1 and (hidden := self._is(card, HIDDEN, True)):
                rest = [hidden, *lacking.values()]
                yield (
                    _so(Because.NOWHERE_ELSE, place, card, True, rest)
                    if lacking
                    else _as_good_as(place, hidden)
                )

    def _left_of(self, clause: Step) -> tuple[list[str], list[Step]]:
        lacking = {card: self._is(card, clause.player, False) for card in clause.cards}
        return [card for card, step in lacking.items() if not step], [clause, *filter(None, lacking.values())]

    def _counted(self, owner: str | None, cards: list[str], size: int) -> Iterator[Step]:
        held = [step for card in cards if (step := self._is(card, owner, True))]
        lacking = [step for card in cards if (step := self._is(card, owner, False))]
        if len(held) == size:
            rest = (card for card in cards if not self._is(card, owner, True))
            yield from (_so(Because.HAND_FULL, owner, card, False, held) for card in rest)
        if len(cards) - len(lacking) == size:
            rest = (card for card in cards if not self._is(card, owner, False))
            yield from (_so(Because.FILLS_THE_HAND, owner, card, True, lacking) for card in rest)

    def _spoken_for(self, player: str) -> Iterator[Step]:
        """As many unseen cards, with none in common, as the hand has room for: it holds nothing else."""
        held = [step for card in self.cards if (step := self._is(card, player, True))]
        room = self.case.size_of(player) - len(held)
        taken = {step.cards[0] for step in held}
        unmet = [self._left_of(c) for c in self.clauses if c.player == player and taken.isdisjoint(c.cards)]
        for group in combinations(unmet[:_MAX_COUNTED_CLAUSES], room) if room > 0 else ():
            named = [card for left, _premises in group for card in left]
            if len(set(named)) == len(named):
                premises = held + [premise for _left, own in group for premise in own]
                rest = (card for card in self.cards if card not in named and card not in taken)
                yield from (_so(Because.HAND_SPOKEN_FOR, player, card, False, premises) for card in rest)


_ENTERED = {
    (True, True): Because.NOTED_HAS,
    (True, False): Because.NOTED_LACKS,
    (False, True): Because.SHOWN,
    (False, False): Because.PASSED,
}


def _so(because: Because, player: str | None, card: str, holds: bool, premises: list[Step]) -> Step:
    return Step(because, player, (card,), holds, (), tuple(premises), 1 + sum(step.cost for step in premises))


def _as_good_as(owner: str, step: Step) -> Step:
    return Step(Because.GOES_WITHOUT_SAYING, owner, step.cards, step.holds, (), (step,), step.cost)
