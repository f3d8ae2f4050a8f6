"""Which cards may still be in the envelope: exact, and quick enough to ask on every turn."""

from whodunnit.deduction.case import Case, Entry
from whodunnit.deduction.facts import Facts, bits
from whodunnit.deduction.search import Search, TooHardError, fits, narrowed


class Logician:
    """Follows one growing case. The deals that proved a card possible last time mostly prove it still."""

    def __init__(self) -> None:
        self._facts: Facts | None = None
        self._log: tuple[Entry, ...] = ()
        self._deals: list[list[int]] = []
        self._doubt: tuple[tuple[str, ...], ...] = ()

    def in_doubt(self, case: Case) -> tuple[tuple[str, ...], ...]:
        """For each category, the cards that some fitting deal has in the envelope."""
        if self._facts is None or case.log[: len(self._log)] != self._log:
            self._facts, self._deals = Facts(case), []
        elif len(case.log) == len(self._log):
            return self._doubt
        else:
            for entry in case.log[len(self._log) :]:
                self._facts.add(entry)
        self._log = case.log
        self._doubt = self._settle(self._facts)
        return self._doubt

    def _settle(self, facts: Facts) -> tuple[tuple[str, ...], ...]:
        known = narrowed(facts)
        assert known, "a real game's facts never clash"
        facts.allowed, facts.clauses = known.allowed, known.clauses
        near = self._deals[-1] if self._deals else [0] * len(facts.sizes)
        self._deals = [deal for deal in self._deals if fits(facts, known, deal)]
        proved = 0
        for deal in self._deals:
            proved |= facts.in_envelope(deal)
        for slot in range(facts.holders, len(facts.sizes)):
            for card in bits(known.allowed[slot]):
                if proved & card:
                    continue
                try:
                    found = Search(facts).deal_with(known, slot, card, near)
                except TooHardError:
                    continue
                if found:
                    near = found
                    self._deals.append(found)
                    proved |= facts.in_envelope(found)
                else:
                    known.allowed[slot] &= ~card
        return tuple([facts.deck.cards(cards) for cards in known.allowed[facts.holders :]])
