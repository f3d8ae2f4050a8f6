"""Looking back on a finished game: worked out once, as data, within a limit of time."""

from bisect import bisect_left
from contextlib import suppress
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

from whodunnit.deduction.asking import Judged, Question, Truth, best_of, questions_of, weakest_of
from whodunnit.deduction.case import Accusation, Case, Entry, Suggestion
from whodunnit.deduction.clues import Clue, Conduct, clue_for
from whodunnit.deduction.doubt import Allowance, Count, Doubt
from whodunnit.deduction.proofs import Prover
from whodunnit.deduction.reasons import Step
from whodunnit.deduction.search import TooHardError
from whodunnit.deduction.witness import case_of
from whodunnit.edition.model import ROOM
from whodunnit.engine.actions import ACCUSE
from whodunnit.engine.events import Accused, ClockStruck, TurnBegan
from whodunnit.engine.view import View
from whodunnit.table.table import Table

# For the winner's reasons, for all the curves together, and for all the lessons together.
SECONDS = 2.0


class Solving(NamedTuple):
    """What the winner could know at the end; with no winner, the seat that came closest."""

    seat: str
    case: Case
    left: Count
    # For each category; None where it was open, or no chain was found.
    proofs: tuple[Step | None, ...]


class Curve(NamedTuple):
    seat: str
    # The envelopes that fitted at the deal, as turn 0, and after each turn in which they became fewer.
    falls: tuple[tuple[int, int], ...]
    # Where the curve ends. A seat that is out may have seen the envelope.
    last_turn: int
    is_out: bool
    # The entry that left one envelope, unless the deal did.
    giveaway: Entry | None

    def at(self, turn: int) -> int:
        return min(envelopes for since, envelopes in self.falls if since <= turn)

    @property
    def certain_on(self) -> int | None:
        turn, envelopes = self.falls[-1]
        return turn if envelopes == 1 else None


class Miss(NamedTuple):
    """A wrong accusation."""

    turn: int
    wrong_cards: tuple[str, ...]
    # The envelopes that fitted.
    left: int


class Lesson(NamedTuple):
    case: Case
    keeps_the_room: bool
    # How many questions the seat asked, and those of them that it asked in doubt.
    asked: int
    questions: tuple[Question, ...] = ()
    best: Question | None = None
    weakest: tuple[Judged, ...] = ()
    clue: Clue | None = None
    # The latest.
    miss: Miss | None = None
    # The turn on which it had seen enough, if it was never again in a position to win.
    knew_in_vain: int | None = None
    is_whole: bool = False

    @property
    def turns(self) -> set[int]:
        """Those of the questions that it speaks of."""
        questions = (self.best, *(own.question for own in self.weakest))
        return {own.suggestion.turn or 0 for own in questions if own}


class Review(NamedTuple):
    solving: Solving | None
    curves: tuple[Curve, ...]
    lessons: dict[str, Lesson]
    # Whether every turn of every seat was counted, and whether no count is an estimate.
    is_whole: bool
    is_exact: bool


class _Reviewer:
    """Holds no table, which would then never be forgotten."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.doubts: dict[str, Doubt] = {}
        self.review: Review | None = None


_reviewers: WeakKeyDictionary[Table, _Reviewer] = WeakKeyDictionary()
_finding = Lock()


def review_of(table: Table, seats: tuple[str, ...] = ()) -> Review:
    """With lessons for at least these seats. Whoever asks while it is being made waits for it."""
    assert table.now.to_act is None, "a review would give away what the others know"
    with _finding:
        own = _reviewers.setdefault(table, _Reviewer())
    with own.lock:
        if own.review is None:
            own.doubts = {seat: Doubt(case_of(_in_play(table, seat))) for seat in table.now.seats}
            own.review = _in_common(table, own.doubts)
        if missing := [seat for seat in seats if seat not in own.review.lessons]:
            readers = max(len(missing), sum(bool(p.name) for p in table.players.values()))
            allowance = Allowance(SECONDS * len(missing) / readers)
            lessons = {
                seat: _lesson(table, own.doubts[seat], allowance.share(len(missing) - done))
                for done, seat in enumerate(missing)
            }
            own.review = own.review._replace(lessons=own.review.lessons | lessons)
        return own.review


def _in_play(table: Table, seat: str) -> View:
    """The seat's view before the accusation that won the game, or before what put the seat out."""
    view = table.sight(seat).view
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if seat in view.now.out:
            if isinstance(event, Accused | ClockStruck) and event.seat == seat:
                return view._replace(events=view.events[:index])
        elif isinstance(event, Accused) and event.correct:
            return view._replace(events=view.events[:index])
    return view


def _last_turn(view: View) -> int:
    return getattr(view.events[view.turn_began()], "number", 1)


def _in_common(table: Table, doubts: dict[str, Doubt]) -> Review:
    winner = table.now.winner
    solving = _solving(winner, doubts[winner]) if winner else None
    certain: dict[str, int | None] = {}
    allowance, is_whole = Allowance(SECONDS), False
    with suppress(TooHardError):
        for seat in sorted(doubts, key=lambda seat: (seat != winner, not table.players[seat].name)):
            doubts[seat].after(0, allowance)
            certain[seat] = doubts[seat].first_certain(allowance)
        # The seats take turns, so that if time runs out, all the curves are equally coarse.
        filling = [doubt.fill_in(allowance) for doubt in doubts.values()]
        while filling:
            filling = [own for own in filling if next(own, False) is None]
        is_whole = True
    curves = tuple(
        Curve(
            seat,
            doubt.by_turn(),
            _last_turn(_in_play(table, seat)),
            seat in table.now.out,
            doubt.case.log[entries - 1] if (entries := certain[seat]) else None,
        )
        for seat, doubt in doubts.items()
        if seat in certain
    )
    if not winner and len(curves) == len(doubts):
        closest = min(curves, key=lambda curve: curve.falls[-1][::-1]).seat
        solving = _solving(closest, doubts[closest])
    is_exact = all(count.exact for doubt in doubts.values() for count in doubt.counts.values())
    return Review(solving, curves, {}, is_whole, is_exact)


def _solving(seat: str, doubt: Doubt) -> Solving | None:
    case, allowance = doubt.case, Allowance(SECONDS)
    try:
        count = doubt.after(len(case.log), allowance)
    except TooHardError:
        return None
    proofs: list[Step | None] = [None] * len(case.deck)
    with suppress(TooHardError):
        prover = Prover(case, allowance)
        for category, cards in enumerate(count.candidates):
            proofs[category] = prover.in_the_envelope(cards[0]) if len(cards) == 1 else None
    return Solving(seat, case, count, tuple(proofs))


def _lesson(table: Table, doubt: Doubt, allowance: Allowance) -> Lesson:
    """What is done when the time runs out is kept."""
    case = doubt.case
    view = table.sight(case.me).view
    assert view.ending
    truth = Truth(view.ending.hands, view.rules.refuters == "all", bool(view.edition.board or case.hidden))
    asked = sum(isinstance(entry, Suggestion) and entry.by == case.me for entry in case.log)
    lesson = Lesson(case, truth.keeps_the_room, asked)
    with suppress(TooHardError):
        questions = tuple(questions_of(doubt, allowance))
        lesson = lesson._replace(questions=questions, best=best_of(questions))
        if questions:
            lesson = lesson._replace(weakest=tuple(weakest_of(doubt, questions, truth, allowance)))
        conduct = _conduct(view, questions, _played_on(table, doubt, allowance))
        if conduct.accusations:
            entries, last = conduct.accusations[-1]
            wrong = tuple(card for card in last.cards if card not in view.ending.envelope)
            lesson = lesson._replace(
                miss=Miss(last.turn or 0, wrong, doubt.after(entries, allowance).envelopes)
            )
        elif not (conduct.has_won or conduct.played_on) and (knew := doubt.first_certain(allowance)):
            lesson = lesson._replace(knew_in_vain=case.log[knew - 1].turn)
        lesson = lesson._replace(clue=clue_for(doubt, conduct, truth, allowance), is_whole=True)
    return lesson


def _conduct(view: View, questions: tuple[Question, ...], played_on: int | None) -> Conduct:
    # The one that put the seat out comes just after the last entry of its case.
    accusations = [
        (index, entry)
        for index, entry in enumerate(case_of(view).log)
        if isinstance(entry, Accusation) and entry.by == view.seat and not entry.correct
    ]
    turns = (own.number for own in view.events if isinstance(own, TurnBegan) and own.seat == view.seat)
    return Conduct(questions, accusations, played_on, max(turns, default=0), view.now.winner == view.seat)


def _played_on(table: Table, doubt: Doubt, allowance: Allowance) -> int | None:
    """The first turn in which the seat could have won for certain, and did not. To walk there is no slip."""
    if (entries := doubt.first_certain(allowance)) is None:
        return None
    seat, (room,) = doubt.case.me, doubt.after(entries, allowance).candidates[ROOM]
    history = table.history(seat)
    knew = bisect_left(range(len(history)), entries, key=lambda step: len(case_of(history[step]).log))
    for view in history.glances(knew):
        if ACCUSE in view.legal and view.room_for(ACCUSE) in (None, room):
            won_then = table.now.winner == seat and table.now.number == view.now.number
            return None if won_then else view.now.number
    return None
