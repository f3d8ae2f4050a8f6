"""A seat's questions in hindsight: what each told it, and what it might have asked."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from whodunnit.deduction.case import Answer, Case, Note, Source, Suggestion
from whodunnit.deduction.doubt import Allowance, Doubt, count, weighed
from whodunnit.deduction.questions import Questions
from whodunnit.edition.model import ROOM

# `Questions` only estimates, so a better question must promise this many bits more, and this much as many.
_MORE_BITS, _TIMES = 0.15, 1.25
# Nor may it leave more than this share of what the real one left: 108 for 109 teaches nothing.
_AT_MOST, _AT_MOST_IF_ESTIMATED = 0.9, 0.8
_MOST_JUDGED = 8
_MOST_TRIED = 4
_MOST_OUTCOMES = 16


class Truth(NamedTuple):
    """What decides how a question may be asked, and how it is answered."""

    hands: Mapping[str, Sequence[str]]
    all_refute: bool
    # On a board, the room is the one that the pawn stands in. Without one, naming a room turns over its
    # hidden cards, so another room is another matter.
    keeps_the_room: bool


class Question(NamedTuple):
    """The entries from `start` to `end` are the suggestion, and any hidden cards that it turned over."""

    start: int
    end: int
    suggestion: Suggestion
    # The envelopes that fitted.
    before: int
    after: int

    @property
    def share_left(self) -> float:
        return self.after / self.before


class Better(NamedTuple):
    cards: tuple[str, ...]
    # Of the ways in which it could have been answered, the one that tells least; and whether there were more.
    answers: tuple[Answer, ...]
    after: int
    had_a_choice: bool


class Judged(NamedTuple):
    question: Question
    better: Better | None
    # Nothing else promised clearly more.
    was_sound: bool


def questions_of(doubt: Doubt, allowance: Allowance) -> Iterator[Question]:
    """Those that were asked in doubt. Once the answer is known, a question is only a formality."""
    case = doubt.case
    for start, entry in enumerate(case.log):
        if isinstance(entry, Suggestion) and entry.by == case.me:
            if (before := doubt.after(start, allowance).envelopes) == 1:
                return
            end = start + 1
            while end < len(case.log) and _is_found_by(entry, case.log[end]):
                end += 1
            yield Question(start, end, entry, before, min(before, doubt.after(end, allowance).envelopes))


def _is_found_by(suggestion: Suggestion, entry: object) -> bool:
    return (
        isinstance(entry, Note)
        and entry.source is Source.FOUND
        and (entry.turn, entry.player) == (suggestion.turn, suggestion.cards[ROOM])
    )


def best_of(questions: Sequence[Question]) -> Question | None:
    """The one that ruled out the largest share, if any ruled out anything."""
    best = min(questions, key=lambda own: own.share_left, default=None)
    return best if best and best.after < best.before else None


def weakest_of(
    doubt: Doubt, questions: Sequence[Question], truth: Truth, allowance: Allowance
) -> Iterator[Judged]:
    """The one that told least; and if that had no better one beside it, the next that had."""
    weakest, *rest = sorted(questions, key=lambda own: -own.share_left)[:_MOST_JUDGED]
    first = judged(doubt, weakest, truth, allowance)
    others = (judged(doubt, own, truth, allowance) for own in rest if own != best_of(questions))
    second = None if first.better else next((own for own in others if own.better), None)
    if not second or second.question.share_left < weakest.share_left:
        yield first
    if second:
        yield second


def judged(doubt: Doubt, question: Question, truth: Truth, allowance: Allowance) -> Judged:
    """Questions are ranked by what the seat knew. The real deal can then veto one, but never promotes one."""
    case, asked = doubt.up_to(question.start), question.suggestion
    weigher = Questions(case, weighed(case, allowance), truth.all_refute)
    promise = weigher.value(asked.cards)
    ranked = weigher.ranked({ROOM: asked.cards[ROOM]} if truth.keeps_the_room else {})
    rivals = [cards for value, cards in ranked if value > max(promise + _MORE_BITS, promise * _TIMES)]
    finds = doubt.case.log[question.start + 1 : question.end]
    for cards in rivals[:_MOST_TRIED]:
        if outcomes := _outcomes(case, cards, truth):
            logs = ((*case.log, asked._replace(cards=cards, answers=own), *finds) for own in outcomes)
            counts = [count(case._replace(log=log), allowance) for log in logs]
            worst, answers = max(zip(counts, outcomes, strict=True), key=lambda pair: pair[0].envelopes)
            is_exact = doubt.after(question.end, allowance).exact and all(own.exact for own in counts)
            if worst.envelopes <= question.after * (_AT_MOST if is_exact else _AT_MOST_IF_ESTIMATED):
                return Judged(question, Better(cards, answers, worst.envelopes, len(outcomes) > 1), False)
    return Judged(question, None, not rivals)


def _outcomes(case: Case, cards: tuple[str, ...], truth: Truth) -> list[tuple[Answer, ...]]:
    """Every way in which the real hands could have answered; nothing if they are too many to try."""
    choices: list[list[Answer]] = []
    for player in case.after(str(case.me)):
        shown = [Answer(player, True, card) for card in cards if card in truth.hands[player]]
        choices.append(shown or [Answer(player, False)])
        if shown and not truth.all_refute:
            break
    return list(product(*choices)) if prod(map(len, choices)) <= _MOST_OUTCOMES else []
