"""What is to be printed, and on what."""

from collections.abc import Collection
from typing import NamedTuple

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules

# In the order of the pages. The cards come first, so that each front falls on the front of a sheet.
USUAL_PARTS = ("cards", "board", "pieces", "notepads", "rules")
PARTS = (*USUAL_PARTS, "poster")


class Paper(NamedTuple):
    """In millimetres."""

    width: float
    height: float
    # Cards to a row, and rows to a sheet.
    cards_across: int


PAPERS = {"a4": Paper(210, 297, 3), "letter": Paper(215.9, 279.4, 3), "a3": Paper(297, 420, 4)}


class Order(NamedTuple):
    edition: Edition
    rules: Rules
    parts: Collection[str] = USUAL_PARTS
    paper: str = "a4"
    ink_saver: bool = False
    players: int | None = None

    @property
    def hidden(self) -> dict[str, int]:
        """How many cards to lay in each place."""
        return self.edition.hidden_counts(self.rules.hidden_cards)

    @property
    def pages_of_cards(self) -> int:
        cards = len(self.edition.category_of) + len(self.edition.twist_deck)
        return 2 * -(-cards // PAPERS[self.paper].cards_across ** 2)
