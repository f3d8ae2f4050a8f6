"""A seat's notepad: cards by players, filled in as far as its level of help goes."""

from enum import StrEnum
from typing import NamedTuple

from whodunnit.deduction.case import Case, Note, Suggestion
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


def notepad_of(case: Case, level: Help) -> Notepad:
    if level is Help.FULL:
        return with_odds(case, odds_of(case, QUICK))
    if level is Help.MANUAL:
        case = case._replace(log=())
    known: dict[Cell, bool] = {}
    perhaps: set[Cell] = set()
    owners = (*case.players, None)

    def learn(player: str, holds: bool, cards: tuple[str, ...]) -> None:
        if not holds:
            known.update({(card, player): False for card in cards})
        elif len(cards) == 1:
            known.update({(cards[0], owner): owner == player for owner in owners})
        else:
            perhaps.update((card, player) for card in cards)

    known.update({(card, owner): False for card in case.face_up for owner in owners})
    if case.me is not None and len(case.hand) == case.hand_sizes[case.me]:
        learn(case.me, False, tuple(card for cards in case.deck for card in cards))
    for card in case.hand if case.me is not None else ():
        learn(str(case.me), True, (card,))
    for entry in case.log:
        if isinstance(entry, Note):
            learn(entry.player, entry.holds, entry.cards)
        elif isinstance(entry, Suggestion):
            for player, refuted, shown in entry.answers:
                learn(player, refuted, (shown,) if shown else entry.cards)
    return Notepad(case, known, perhaps - known.keys())


def with_odds(case: Case, odds: Odds) -> Notepad:
    cells = ((card, owner) for card in odds.envelope for owner in (*case.players, None))
    known = {cell: holds for cell in cells if (holds := odds.certain(*cell)) is not None}
    return Notepad(case, known, notepad_of(case, Help.FACTS).perhaps - known.keys(), odds)
