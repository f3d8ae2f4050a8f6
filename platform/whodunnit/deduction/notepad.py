"""A seat's notepad: cards by players, filled in as far as its level of help goes."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from whodunnit.deduction.case import Case, Entry, Note, Suggestion
from whodunnit.deduction.odds import QUICK, Odds, odds_of


class Help(StrEnum):
    MANUAL = "manual"
    FACTS = "facts"
    FULL = "full"


# A card and a player; None stands for the envelope.
Cell = tuple[str, str | None]


class Notepad(NamedTuple):
    case: Case
    known: dict[Cell, bool]
    # The player has shown somebody one of these, unseen.
    perhaps: set[Cell]
    odds: Odds | None = None

    def holder(self, card: str) -> str | None:
        return next((player for player in self.case.players if self.known.get((card, player))), None)


class FactSheet:
    """What is plainly known, taken in entry by entry. To take one in again changes nothing."""

    def __init__(self, case: Case) -> None:
        self._owners = owners = (*case.players, None)
        self._known: dict[Cell, bool] = {(card, owner): False for card in case.face_up for owner in owners}
        self._perhaps: set[Cell] = set()
        if case.me is not None and len(case.hand) == case.hand_sizes[case.me]:
            self._learn(case.me, False, tuple(card for cards in case.deck for card in cards))
        for card in case.hand if case.me is not None else ():
            self._learn(str(case.me), True, (card,))

    def _learn(self, player: str | None, holds: bool, cards: tuple[str, ...]) -> None:
        if not holds:
            self._known.update({(card, player): False for card in cards})
        elif len(cards) == 1:
            self._known.update({(cards[0], owner): owner == player for owner in self._owners})
        else:
            self._perhaps.update((card, player) for card in cards)

    def take_in(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Note):
                self._learn(entry.player, entry.holds, entry.cards)
            elif isinstance(entry, Suggestion):
                for player, refuted, shown in entry.answers:
                    self._learn(player, refuted, (shown,) if shown else entry.cards)

    def notepad(self, case: Case) -> Notepad:
        return Notepad(case, dict(self._known), {cell for cell in self._perhaps if cell not in self._known})


def notepad_of(case: Case, level: Help) -> Notepad:
    if level is Help.FULL:
        return with_odds(case, odds_of(case, QUICK))
    if level is Help.MANUAL:
        case = case._replace(log=())
    (sheet := FactSheet(case)).take_in(case.log)
    return sheet.notepad(case)


def with_odds(case: Case, odds: Odds) -> Notepad:
    cells = ((card, owner) for card in odds.envelope for owner in (*case.players, None))
    known = {cell: holds for cell in cells if (holds := odds.certain(*cell)) is not None}
    return Notepad(case, known, notepad_of(case, Help.FACTS).perhaps - known.keys(), odds)
