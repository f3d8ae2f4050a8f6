"""The clue that a seat could have used. A slip is only claimed with a chain that a person could follow."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from whodunnit.deduction.asking import Question, Truth, judged
from whodunnit.deduction.case import Accusation, Suggestion
from whodunnit.deduction.doubt import Allowance, Doubt
from whodunnit.deduction.proofs import Prover, entries_of
from whodunnit.deduction.reasons import Step
from whodunnit.edition.model import ROOM

# Of the log, in one chain.
_MOST_ENTRIES = 8
# A chain that costs no more is told in two or three sentences.
_EASY = 12
_MOST_TRIED = 12


class Slip(Enum):
    # A wrong accusation named a card that was ruled out.
    ACCUSED = auto()
    # The right accusation was both certain and allowed, and the turn went by.
    PLAYED_ON = auto()
    # A question that could have been bettered ruled out nothing, and got a card whose holder was known.
    ASKED = auto()
    # No slip: what another player's turn gave away.
    NONE = auto()


class Clue(NamedTuple):
    slip: Slip
    turn: int
    card: str
    proof: Step


class Conduct(NamedTuple):
    """What the seat did in the game."""

    questions: Sequence[Question]
    # The wrong ones, each with the number of entries before it.
    accusations: Sequence[tuple[int, Accusation]]
    # The first turn in which it could have won for certain, and did not.
    played_on: int | None
    # A clue that came later was of no use to it.
    last_turn: int
    has_won: bool


def clue_for(doubt: Doubt, conduct: Conduct, truth: Truth, allowance: Allowance) -> Clue | None:
    """The one that cost most."""
    return (
        next(_accused(doubt, conduct.accusations, allowance), None)
        or (_played_on(doubt, conduct.played_on, allowance) if conduct.played_on else None)
        or _the_easiest(_asked(doubt, conduct.questions, truth, allowance))
        or _the_easiest(_overheard(doubt, conduct, allowance))
    )


def _is_short(step: Step) -> bool:
    return len(entries_of(step)) <= _MOST_ENTRIES


def _the_easiest(clues: Iterator[Clue]) -> Clue | None:
    """The first that is easy; or else the least hard."""
    hard = []
    for clue in clues:
        if clue.proof.cost <= _EASY:
            return clue
        hard.append(clue)
    return min(hard, key=lambda clue: clue.proof.cost, default=None)


def _accused(
    doubt: Doubt, accusations: Sequence[tuple[int, Accusation]], allowance: Allowance
) -> Iterator[Clue]:
    for entries, accusation in reversed(accusations):
        prover = Prover(doubt.up_to(entries), allowance)
        proofs = {card: step for card in accusation.cards if (step := prover.ruled_out(card))}
        for card, step in sorted(proofs.items(), key=lambda pair: pair[1].cost):
            if _is_short(step):
                yield Clue(Slip.ACCUSED, accusation.turn or 0, card, step)


def _played_on(doubt: Doubt, turn: int, allowance: Allowance) -> Clue | None:
    """With the chain for the card that was the last to be settled."""
    entries = doubt.first_certain(allowance)
    assert entries is not None
    prover = Prover(doubt.up_to(entries), allowance)
    cards = [card for (card,) in doubt.after(entries, allowance).candidates]
    plain = [step for card in cards if (step := prover.plainly(card, None, True))]
    if len(plain) < len(cards):
        return None
    last = max(plain, key=lambda step: max(entries_of(step), default=-1))
    return Clue(Slip.PLAYED_ON, turn, last.cards[0], last) if _is_short(last) else None


def _asked(doubt: Doubt, questions: Sequence[Question], truth: Truth, allowance: Allowance) -> Iterator[Clue]:
    """The room may be forced, and a card that is known to lie far off tests those who answer first."""
    for question in [own for own in questions if own.after == own.before][:_MOST_TRIED]:
        forced = question.suggestion.cards[ROOM] if truth.keeps_the_room else None
        prover = Prover(doubt.up_to(question.start), allowance)
        for player, _refuted, card in question.suggestion.answers:
            step = prover.plainly(card, player, True) if card and card != forced else None
            if step and _is_short(step) and judged(doubt, question, truth, allowance).better:
                yield Clue(Slip.ASKED, question.suggestion.turn or 0, step.cards[0], step)


def _overheard(doubt: Doubt, conduct: Conduct, allowance: Allowance) -> Iterator[Clue]:
    """The others' turns that settled something about a card, the most telling first."""
    case = doubt.case
    turns = [
        (doubt.after(index + 1, allowance), doubt.after(index, allowance), index)
        for index, entry in enumerate(case.log)
        if isinstance(entry, Suggestion | Accusation)
        and entry.by != case.me
        and (entry.turn or 0) < conduct.last_turn
    ]
    telling = [own for own in turns if own[0].candidates != own[1].candidates]
    telling.sort(key=lambda own: own[0].envelopes / own[1].envelopes)
    for after, before, index in telling[:_MOST_TRIED]:
        prover = Prover(doubt.up_to(index + 1), allowance)
        steps = [
            step
            for was, left in zip(before.candidates, after.candidates, strict=True)
            for step in _news(prover, was, left, conduct.has_won)
            if step and index in entries_of(step) and _is_short(step)
        ]
        for step in sorted(steps, key=lambda step: (step.player is not None, step.cost)):
            yield Clue(Slip.NONE, case.log[index].turn or 0, step.cards[0], step)


def _news(prover: Prover, was: Sequence[str], left: Sequence[str], has_won: bool) -> list[Step | None]:
    """The winner is told elsewhere why each card is in the envelope."""
    settled = [prover.plainly(left[0], None, True)] if len(was) > len(left) == 1 and not has_won else []
    return [*settled, *(prover.held(card) for card in was if card not in left)]
