"""A seat's notepad: cards by players, filled in as far as its level of help goes."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from whodunnit.deduction.case import HIDDEN, Case, Entry, Note, Suggestion
from whodunnit.deduction.odds import QUICK, Odds, odds_of


class Help(StrEnum):
    MANUAL = "manual"
    FACTS = "facts"
    FULL = "full"


# A card and a holder, or `HIDDEN`; None stands for the envelope.
Cell = tuple[str, str | None]


def columns_of(case: Case) -> tuple[str | None, ...]:
    """The hiding places share one column, since there may be a dozen."""
    return (*case.players, HIDDEN, None) if case.hidden else (*case.players, None)


class Notepad(NamedTuple):
    case: Case
    # For each column, and for each hiding place.
    known: dict[Cell, bool]
    # The player has shown somebody one of these, unseen.
    perhaps: set[Cell]
    odds: Odds | None = None

    def holder(self, card: str) -> str | None:
        """The player or the hiding place that is known to have it."""
        return next((holder for holder in self.case.holders if self.known.get((card, holder))), None)

    def chance(self, card: str, owner: str | None) -> float:
        assert self.odds
        if owner is None:
            return self.odds.envelope[card]
        return sum(self.odds.holders[card][holder] for holder in self.case.meant_by(owner))

    def is_in_no_hand(self, card: str) -> bool:
        return all(self.known.get((card, player)) is False for player in self.case.players)

    def places_for(self, card: str) -> list[str]:
        """Where it may lie hidden."""
        return [place for place in self.case.hidden if self.known.get((card, place), True)]

    def unknown_in(self, place: str) -> int:
        """How many of the cards that are hidden there are not yet known."""
        known = sum(bool(self.known.get((card, place))) for cards in self.case.deck for card in cards)
        return self.case.size_of(place) - known


class FactSheet:
    """What is plainly known, taken in entry by entry. To take one in again changes nothing."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._owners = owners = (*case.holders, None)
        self._known: dict[Cell, bool] = {(card, owner): False for card in case.face_up for owner in owners}
        self._perhaps: set[Cell] = set()
        if case.me is not None and len(case.hand) == case.hand_sizes[case.me]:
            self._learn(case.me, False, tuple(card for cards in case.deck for card in cards))
        for card in case.hand if case.me is not None else ():
            self._learn(str(case.me), True, (card,))

    def _learn(self, player: str | None, holds: bool, cards: tuple[str, ...]) -> None:
        if not holds:
            lacking = self._case.meant_by(player) if player else (None,)
            self._known.update({(card, holder): False for card in cards for holder in lacking})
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
        known = dict(self._known)
        if case.hidden:
            _sum_up_the_places(case, known)
        return Notepad(case, known, {cell for cell in self._perhaps if cell not in known})


def _sum_up_the_places(case: Case, known: dict[Cell, bool]) -> None:
    """Who has seen all of a place's cards has also seen that no other is there."""
    cards = [card for own in case.deck for card in own]
    for place, size in case.hidden.items():
        if sum(bool(known.get((card, place))) for card in cards) == size:
            known.update({(card, place): False for card in cards if (card, place) not in known})
    for card in cards:
        there = [known.get((card, place)) for place in case.hidden]
        if any(there) or None not in there:
            known[card, HIDDEN] = any(there)


def notepad_of(case: Case, level: Help) -> Notepad:
    if level is Help.FULL:
        return with_odds(case, odds_of(case, QUICK))
    if level is Help.MANUAL:
        case = case._replace(log=())
    (sheet := FactSheet(case)).take_in(case.log)
    return sheet.notepad(case)


def with_odds(case: Case, odds: Odds) -> Notepad:
    cells = ((card, owner) for card in odds.envelope for owner in (*case.holders, None))
    known = {cell: holds for cell in cells if (holds := odds.certain(*cell)) is not None}
    for card in odds.envelope if case.hidden else ():
        may_lie_hidden = any(odds.chance(card, place) for place in case.hidden)
        if not may_lie_hidden or not any(odds.chance(card, owner) for owner in (*case.players, None)):
            known[card, HIDDEN] = may_lie_hidden
    return Notepad(case, known, notepad_of(case, Help.FACTS).perhaps - known.keys(), odds)
