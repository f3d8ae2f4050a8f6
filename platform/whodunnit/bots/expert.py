"""The `expert` bot. Its choices come with their reasons, which makes them the game's hints too."""

from enum import Enum, auto
from functools import cached_property
from random import Random
from typing import NamedTuple

from whodunnit.bots.outlook import Outlook
from whodunnit.bots.routes import pawn_in_the_way, roll_odds
from whodunnit.bots.sleuth import FORCED, Normal, place_to_accuse
from whodunnit.bots.tuning import TUNING
from whodunnit.bots.worth import Worth
from whodunnit.deduction.questions import safest_to_show, shown_to
from whodunnit.edition.model import ROOM
from whodunnit.engine.actions import ACCUSE, ASK, END, MOVE, PASSAGE, PEEK, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.events import Found, Peeked
from whodunnit.engine.reach import rooms_walled_off_by
from whodunnit.engine.view import View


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
    DRAG = auto()
    CLEAR_THE_WAY = auto()
    CHANGE_COURSE = auto()
    LAST_RESORT = auto()
    SEEN_BEFORE = auto()
    LEAST_REVEALING = auto()
    SPARE_TRY = auto()
    HIDDEN_CARDS = auto()
    SPECIAL_SQUARE = auto()
    CLEAR_OF_THE_CLOCK = auto()
    NOTHING_TO_LEARN = auto()


# So many of the most telling suggestions are weighed by what they give away.
_FINALISTS = 12
_WHEN_SOLVED = {ACCUSE: Why.SOLVED, PEEK: Why.NOTHING_TO_LEARN, ASK: Why.NOTHING_TO_LEARN}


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
        self._state: object = None

    def act(self, view: View, rng: Random) -> Action:
        return self.advise(view, rng).action

    def advise(self, view: View, rng: Random) -> Advice:
        legal = view.legal
        if legal in FORCED:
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
            return self._when_solved(view, rng, doubt[ROOM][0])
        is_a_question = PEEK in legal or ASK in legal
        if self._patience.has_run_out(view) and not is_a_question:
            # The odds may mislead for ever, but a plain question about cards in doubt always tells something.
            why = Why.LAST_RESORT if rooms_walled_off_by(view.now) else Why.CHANGE_COURSE
            return Advice(super().act(view, rng), why)
        if not is_a_question and pawn_in_the_way(view, doubt[ROOM]):
            return Advice(super().act(view, rng), Why.CLEAR_THE_WAY)
        return _Decision(view, self._outlook_of(view)).best()

    def _when_solved(self, view: View, rng: Random, room: str) -> Advice:
        action, place = super().act(view, rng), place_to_accuse(view, room) or room
        in_passing = action.verb == SUGGEST and view.now.here not in (None, place)
        if in_passing and not self._patience.has_run_out(view) and not pawn_in_the_way(view, [place]):
            # To name the answer here would only hand it to the others.
            advice = _Decision(view, self._outlook_of(view)).suggestion()
            return advice if advice.why is Why.DRAG else advice._replace(why=Why.LEAST_REVEALING)
        return Advice(action, _WHEN_SOLVED.get(action.verb, Why.GO_TO_ACCUSE), place, 1.0)

    def best_guess(self, view: View) -> tuple[tuple[str, ...], float]:
        """With its chance, which is 1 only if it is proved."""
        if all(len(cards) == 1 for cards in self.in_doubt(view)):
            return tuple([cards[0] for cards in self.in_doubt(view)]), 1.0
        outlook = self._outlook_of(view)
        return outlook.likeliest(), outlook.chance(outlook.likeliest())

    def _outlook_of(self, view: View) -> Outlook:
        # Not before it is needed: importing numpy would slow the start of every game.
        from whodunnit.bots.reading.outlook import outlook_of

        case = self._witness.case(view)
        # Rivals also learn from what only they see, which is not in the log.
        state = case.log, sum(type(event) in (Found, Peeked) for event in view.events)
        if self._outlook is None or self._state != state:
            self._outlook, self._state = outlook_of(view, case, self.in_doubt(view)), state
        return self._outlook


class _Decision:
    def __init__(self, view: View, outlook: Outlook) -> None:
        self.view, self.outlook = view, outlook
        self.chance = outlook.chance(outlook.likeliest())

    @cached_property
    def worth(self) -> Worth:
        from_a_space = self.view.edition.board and self.view.rules.accuse_from in self.view.edition.space_ids
        return Worth(self.view, self.outlook, bool(from_a_space and self._worth_a_gamble(self.chance)))

    def best(self) -> Advice:
        view, legal = self.view, self.view.legal
        if PEEK in legal or ASK in legal:
            _bits, word = self.worth.best_peek if PEEK in legal else self.worth.best_ask
            return Advice(Action(legal[0], (word,)), Why.MOST_REVEALING)
        # Naming an answer as a suggestion wins whenever accusing it would, and risks nothing.
        asks_first = SUGGEST in legal and (view.rules.accuse_after_refuted or ROLL not in legal)
        if ACCUSE in legal and not asks_first:
            answer = self.outlook.likeliest(view.room_for(ACCUSE))
            if answer not in self.outlook.tried and self._worth_a_gamble(self.outlook.chance(answer)):
                if SUGGEST in legal and view.room_for(SUGGEST) in (None, answer[ROOM]):
                    return Advice(Action(SUGGEST, answer), Why.MOST_REVEALING, chance=self.chance)
                why = Why.SPARE_TRY if view.now.tries_left(view.now.turn) > 1 else Why.GAMBLE
                return Advice(Action(ACCUSE, answer), why, chance=self.outlook.chance(answer))
        if MOVE in legal:
            return self._move()
        if ROLL in legal:
            return self._opening()
        return (
            self.suggestion()
            if SUGGEST in legal
            else Advice(Action(END), Why.NOT_SURE_YET, chance=self.chance)
        )

    def _worth_a_gamble(self, chance: float) -> bool:
        if self.view.now.tries_left(self.view.now.turn) > 1:
            return chance >= (TUNING.spare_try if END in self.view.legal else TUNING.spare_turn)
        if chance < 0.1 or not self.outlook.rivals.seats:
            return False
        safe = (1 - TUNING.base_danger) * (1 - self.outlook.rivals.danger(self.view))
        return chance >= safe * (self.chance + (1 - self.chance) * TUNING.clearing)

    def suggestion(self) -> Advice:
        view, outlook, here = self.view, self.outlook, self.view.now.here
        options = {cards: value for value, cards in outlook.ranked(here)}
        finds = {} if here else self.worth.finds
        for room in finds:
            options |= {cards: value for value, cards in outlook.ranked(room)}
        drags: dict[str, float] = {}
        if here:
            rivals = outlook.rivals
            drags = {
                seat: rivals.threat(view, seat) - rivals.threat(view, seat, here) for seat in rivals.seats
            }
            best = next(iter(options))
            if dragging := [(seat, *best[1:]) for seat, gain in drags.items() if gain > 0.03]:
                options |= zip(dragging, outlook.gains(dragging), strict=True)
        can_win = place_to_accuse(view, here or "") in (None, here)

        def score(cards: tuple[str, ...]) -> float:
            bullseye = TUNING.bullseye * outlook.chance(cards) if can_win else 0
            tip_off = TUNING.tip_off if here and outlook.rivals.would_find(cards[0], here) else 0
            find = finds.get(cards[ROOM], 0)
            return options[cards] + bullseye + TUNING.drag * drags.get(cards[0], 0) + find - tip_off

        finalists = sorted(options, key=score, reverse=True)[:_FINALISTS]
        leaks = dict(zip(finalists, outlook.leaks(finalists), strict=True))
        cards = max(finalists, key=lambda cards: score(cards) - TUNING.leak * leaks[cards])
        action = Action(SUGGEST, cards)
        if drags.get(cards[0], 0) > 0.05:
            return Advice(action, Why.DRAG, cards[0])
        if cards[ROOM] in finds:
            return Advice(action, Why.HIDDEN_CARDS, cards[ROOM])
        return Advice(action, Why.MOST_REVEALING, chance=self.chance)

    def _move(self) -> Advice:
        view, worth = self.view, self.worth
        to = max(view.moves, key=worth.of)
        action = Action(MOVE, (to,))
        if to in view.edition.rooms or to in worth.finds:
            return Advice(action, self._why_there(to), to)
        if to in view.edition.special_at and worth.of(to) > worth.onward(to)[0]:
            return Advice(action, Why.SPECIAL_SQUARE, to)
        goal = to if to in worth.places else worth.onward(to)[1]
        if goal not in view.edition.rooms and goal not in worth.finds:
            return Advice(action, Why.GO_TO_ACCUSE, goal)
        shuns = not view.now.risks_the_last_clock(to) and any(
            view.now.risks_the_last_clock(own) for own in view.moves
        )
        return Advice(action, Why.CLEAR_OF_THE_CLOCK if shuns else Why.ON_THE_WAY, goal)

    def _why_there(self, place: str) -> Why:
        return Why.HIDDEN_CARDS if self.worth.finds.get(place) else Why.BEST_ROOM

    def _opening(self) -> Advice:
        view, here = self.view, str(self.view.now.here)
        worth, stays = self.worth, [here] if SUGGEST in view.legal else []

        def without_dice(place: str) -> float:
            """Staying in a room finds nothing there."""
            return worth.of(place) - (worth.finds.get(here, 0) if place == here else 0)

        sure = max(
            [*stays, *(view.passages if PASSAGE in view.legal else ())], key=without_dice, default=None
        )
        if sure is not None:
            walker, values = view.now.walker(view.now.turn), dict[str, float]()
            rolled = 0.0
            for roll, chance in roll_odds(view.rules.dice).items():
                moves = walker.destinations(roll)
                values.update({move: worth.of(move) for move in moves if move not in values})
                rolled += chance * max(map(values.__getitem__, moves), default=0)
            if without_dice(sure) >= rolled:
                return (
                    self.suggestion()
                    if sure == here
                    else Advice(Action(PASSAGE, (sure,)), self._why_there(sure), sure)
                )
        return Advice(Action(ROLL), Why.BEST_ROLL, worth.onward(here)[1])
