"""The whole state: what all can see, and the deal. Only the table may hold one."""

from collections.abc import Mapping
from typing import NamedTuple

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.situation import Situation


class Deal(NamedTuple):
    envelope: tuple[str, ...]
    hands: Mapping[str, tuple[str, ...]]
    face_up: tuple[str, ...] = ()
    # By place.
    hidden: Mapping[str, tuple[str, ...]] = {}


class State(NamedTuple):
    now: Situation
    deal: Deal


def opening_state(
    edition: Edition, rules: Rules, seats: tuple[str, ...], deal: Deal, positions: Mapping[str, str]
) -> State:
    pawns, weapons = {}, {}
    if edition.board:
        pawns = {pawn: positions.get(pawn) or str(edition.cards[pawn].start) for pawn in edition.suspects}
        weapons = {weapon: positions[weapon] for weapon in edition.weapons if weapon in positions}
    hidden = {place: len(cards) for place, cards in deal.hidden.items()}
    return State(Situation(edition, rules, seats, pawns, weapons, seats[0], seats[0], hidden=hidden), deal)
