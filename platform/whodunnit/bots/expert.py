"""The `expert` bot. Its choices come with their reasons, which makes them the game's hints too."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from whodunnit.bots.outlook import Outlook
from whodunnit.bots.routes import pawn_in_the_way, roll_odds, routes_of
from whodunnit.bots.sleuth import Normal, place_to_accuse
from whodunnit.deduction.questions import safest_to_show, shown_to
from whodunnit.edition.model import ROOM
from whodunnit.edition.rules import NAMED_ROOM
from whodunnit.engine.actions import ACCUSE, END, MOVE, PASSAGE, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.reach import rooms_walled_off_by
from whodunnit.engine.view import View


class Tuning(NamedTuple):
    """Values are in bits of knowledge about the envelope."""

    # What a gain keeps of its worth for each turn that it lies ahead.
    discount: float = 0.6
    # The worth of standing where the answer can be given, and of a question that may win at once.
    arrival: float = 3.0
    bullseye: float = 1.5
    # The worth of taking a sure win away from a rival.
    drag: float = 3.0
    # The share of today's doubt that one more turn is expected to clear up.
    clearing: float = 0.5
    # The danger assumed when no rival seems near.
    base_danger: float = 0.03


TUNING = Tuning()


class Why(Enum):
    FORCED = auto()
    SOLVED = auto()
    GAMBLE = auto()
    NOT_SURE_YET = auto()
    GO_TO_ACCUSE = auto()
    BEST_ROOM = auto()
    ON_THE_WAY = auto()
    BEST_ROLL = auto()
    MOST_REVEALING = auto()
    BLUFF = auto()
    DRAG = auto()
    CLEAR_THE_WAY = auto()
    CHANGE_COURSE = auto()
    LAST_RESORT = auto()
    SEEN_BEFORE = auto()
    LEAST_REVEALING = auto()


class Advice(NamedTuple):
    action: Action
    why: Why
    # The room or pawn that the reason is about, and the chance that the likeliest answer is right.
    about: str = ""
    chance: float = 0.0


class Expert(Normal):
    def __init__(self) -> None:
        super().__init__()
        self._outlook: Outlook | None = None

    def act(self, view: View, rng: Random) -> Action:
        return self.advise(view, rng).action

    def advise(self, view: View, rng: Random) -> Advice:
        legal = view.legal
        if legal in ((ROLL,), (END,)):
            return Advice(Action(legal[0]), Why.FORCED)
        case = self._witness.case(view)
        if SHOW in legal:
            card = safest_to_show(case, view.now.turn, view.shows)
            seen = view.now.turn in shown_to(case, card)
            return Advice(
                Action(SHOW, (card,)), Why.SEEN_BEFORE if seen else Why.LEAST_REVEALING, view.now.turn
            )
        doubt = self.in_doubt(view)
        if all(len(cards) == 1 for cards in doubt):
            action = super().act(view, rng)
            why = Why.SOLVED if action.verb == ACCUSE else Why.GO_TO_ACCUSE
            return Advice(action, why, place_to_accuse(view, doubt[ROOM][0]) or doubt[ROOM][0], 1.0)
        if self._patience.has_run_out(view):
            # The odds may mislead for ever, but a plain question about cards in doubt always tells something.
            why = Why.LAST_RESORT if rooms_walled_off_by(view.now) else Why.CHANGE_COURSE
            return Advice(super().act(view, rng), why)
        if pawn_in_the_way(view, doubt[ROOM]):
            return Advice(super().act(view, rng), Why.CLEAR_THE_WAY)
        if self._outlook is None or self._outlook.case.log != case.log:
            self._outlook = Outlook(view, case, doubt)
        return _Decision(view, self._outlook).best()


class _Decision:
    def __init__(self, view: View, outlook: Outlook) -> None:
        self.view, self.outlook = view, outlook
        self.chance = outlook.chance(outlook.likeliest())
        self._worth: dict[str, float] = {}

    def best(self) -> Advice:
        view, legal = self.view, self.view.legal
        # Naming an answer as a suggestion wins whenever accusing it would, and risks nothing.
        asks_first = SUGGEST in legal and (view.rules.accuse_after_refuted or ROLL not in legal)
        if ACCUSE in legal and not asks_first:
            answer = self.outlook.likeliest(view.room_for(ACCUSE))
            if self._worth_a_gamble(self.outlook.chance(answer)):
                if SUGGEST in legal and view.room_for(SUGGEST) in (None, answer[ROOM]):
                    return Advice(Action(SUGGEST, answer), Why.MOST_REVEALING, chance=self.chance)
                return Advice(Action(ACCUSE, answer), Why.GAMBLE, chance=self.outlook.chance(answer))
        if MOVE in legal:
            return self._move()
        if ROLL in legal:
            return self._opening()
        return (
            self._suggestion()
            if SUGGEST in legal
            else Advice(Action(END), Why.NOT_SURE_YET, chance=self.chance)
        )

    def _worth_a_gamble(self, chance: float) -> bool:
        if chance < 0.1 or not self.outlook.rivals.seats:
            return False
        safe = (1 - TUNING.base_danger) * (1 - self.outlook.rivals.danger(self.view))
        return chance >= safe * (self.chance + (1 - self.chance) * TUNING.clearing)

    def _suggestion(self) -> Advice:
        view, outlook, here = self.view, self.outlook, self.view.now.here
        options = {cards: value for value, cards in outlook.ranked(here)}
        drags: dict[str, float] = {}
        if here:
            rivals = outlook.rivals
            drags = {
                seat: rivals.threat(view, seat) - rivals.threat(view, seat, here) for seat in rivals.seats
            }
            best = next(iter(options))
            for seat in (seat for seat, gain in drags.items() if gain > 0.03):
                options.setdefault((seat, *best[1:]), outlook.questions.value((seat, *best[1:])))
        can_win = place_to_accuse(view, here or "") in (None, here)

        def score(cards: tuple[str, ...]) -> float:
            bullseye = TUNING.bullseye * outlook.chance(cards) if can_win else 0
            return options[cards] + bullseye + TUNING.drag * drags.get(cards[0], 0)

        cards = max(options, key=score)
        action = Action(SUGGEST, cards)
        if drags.get(cards[0], 0) > 0.05:
            return Advice(action, Why.DRAG, cards[0])
        bluffs = any(card in view.hand for card in cards if card != here)
        return Advice(action, Why.BLUFF if bluffs else Why.MOST_REVEALING, chance=self.chance)

    def _place_worth(self) -> dict[str, float]:
        """What it is worth to enter each place now."""
        if not self._worth:
            view, outlook = self.view, self.outlook
            for room in view.edition.rooms:
                self._worth[room] = outlook.ranked(room)[0][0]
                if view.rules.accuse_from == NAMED_ROOM:
                    self._worth[room] += TUNING.arrival * outlook.chance(outlook.likeliest(room)) ** 0.75
            if view.rules.accuse_from in view.edition.space_ids and self._worth_a_gamble(self.chance):
                self._worth[view.rules.accuse_from] = 3 * TUNING.arrival
        return self._worth

    def _onward(self, position: str) -> tuple[float, str]:
        """The worth of the best place to go on to from here, and that place."""
        turns = routes_of(self.view).turns(position)
        return max(
            [(worth * TUNING.discount ** turns[place], place) for place, worth in self._place_worth().items()]
        )

    def _value(self, position: str) -> float:
        # Whatever this turn does, later turns go on to other rooms: only the next place is counted.
        return self._place_worth().get(position, 0) + self._onward(position)[0]

    def _move(self) -> Advice:
        to = max(self.view.moves, key=self._value)
        action = Action(MOVE, (to,))
        if to in self.view.edition.rooms:
            return Advice(action, Why.BEST_ROOM, to)
        goal = to if to in self._place_worth() else self._onward(to)[1]
        return Advice(action, Why.ON_THE_WAY if goal in self.view.edition.rooms else Why.GO_TO_ACCUSE, goal)

    def _opening(self) -> Advice:
        view, here = self.view, str(self.view.now.here)
        stays = [here] if SUGGEST in view.legal else []
        sure = max([*stays, *(view.passages if PASSAGE in view.legal else ())], key=self._value, default=None)
        if sure is not None:
            walker, values = view.now.walker(view.now.turn), dict[str, float]()
            rolled = 0.0
            for roll, chance in roll_odds(view.rules.dice).items():
                moves = walker.destinations(roll)
                values.update({move: self._value(move) for move in moves if move not in values})
                rolled += chance * max(map(values.__getitem__, moves), default=0)
            if self._value(sure) >= rolled:
                return (
                    self._suggestion()
                    if sure == here
                    else Advice(Action(PASSAGE, (sure,)), Why.BEST_ROOM, sure)
                )
        return Advice(Action(ROLL), Why.BEST_ROLL, self._onward(here)[1])
