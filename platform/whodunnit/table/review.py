"""Looking back on a finished game."""

from whodunnit.deduction.logician import Logician
from whodunnit.deduction.witness import case_of
from whodunnit.table.table import Table


def first_knowable(table: Table) -> dict[str, int | None]:
    """For each seat, the turn on which logic alone first gave the answer: 0 from the deal, None if never."""
    turns: dict[str, int | None] = {}
    for seat in table.players:
        view = table.sight(seat).view
        assert view.ending, "a review would give away what the others know"
        case, logician = case_of(view), Logician()
        # The winning accusation tells everyone, and so proves nothing.
        log = [entry for entry in case.log if not getattr(entry, "correct", False)]
        turns[seat] = None
        for count in range(len(log) + 1):
            if all(len(cards) == 1 for cards in logician.in_doubt(case._replace(log=tuple(log[:count])))):
                turns[seat] = log[count - 1].turn if count else 0
                break
    return turns
