"""Chains of reasons that are fit to be told to a family, or else none."""

from whodunnit.deduction.case import Case, Note
from whodunnit.deduction.doubt import Allowance
from whodunnit.deduction.reasons import Reasoner, Step, chain

# Cards times owners squared. Past it, even the plain steps take seconds.
_LARGEST_TABLE = 40_000
# Cards times entries. Past it, the search for the fewest entries does.
_LARGEST_SEARCH = 2_000


def entries_of(step: Step) -> set[int]:
    return {index for link in chain(step) for index in link.entries}


class Prover:
    def __init__(self, case: Case, allowance: Allowance) -> None:
        allowance.check()
        self.case, self._allowance = case, allowance
        self._cards = sum(map(len, case.deck))
        is_small = self._cards * (len(case.holders) + 1) ** 2 <= _LARGEST_TABLE
        self._reasoner = Reasoner(_without_repeats(case)) if is_small else None
        self._steps = self._reasoner.steps if self._reasoner else {}

    def plainly(self, card: str, owner: str | None, holds: bool) -> Step | None:
        """By the steps that a person would take."""
        step = self._steps.get((card, owner))
        return step if step and step.holds == holds else None

    def ruled_out(self, card: str) -> Step | None:
        """Who has the card, if that is as easy to see as that the envelope hasn't."""
        step, held = self.plainly(card, None, False), self.held(card)
        return held if step and held and held.cost <= step.cost else step

    def held(self, card: str) -> Step | None:
        return next(filter(None, (self.plainly(card, owner, True) for owner in self.case.holders)), None)

    def in_the_envelope(self, card: str) -> Step | None:
        """Where the plain steps fail, by the fewest entries that force it."""
        if not self._reasoner or self._cards * len(self.case.log) > _LARGEST_SEARCH:
            return self.plainly(card, None, True)
        self._allowance.check()
        return self._reasoner.why(card, None, True)


def _without_repeats(case: Case) -> Case:
    """An entry that only says again what an earlier one said is muted. The rest keep their numbers."""
    first = {entry._replace(turn=None): index for index, entry in reversed(list(enumerate(case.log)))}
    kept, muted = set(first.values()), Note(case.players[0], (), False)
    return case._replace(log=tuple(entry if index in kept else muted for index, entry in enumerate(case.log)))
