"""What stands on the board, and what is lit, at one moment."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from whodunnit.edition.model import Edition
from whodunnit.engine.view import View


class Scene(NamedTuple):
    pawns: Mapping[str, str]
    weapons: Mapping[str, str] = {}
    blocked: Collection[str] = ()
    reach: Collection[str] = ()
    path: Collection[str] = ()
    cursor: str | None = None
    hidden: Mapping[str, int] = {}


def opening_scene(edition: Edition) -> Scene:
    pawns = {pawn: str(edition.cards[pawn].start) for pawn in edition.suspects}
    return Scene(pawns, hidden=edition.hidden_counts(edition.rules.hidden_cards))


def scene_of(view: View, reach: Collection[str] = ()) -> Scene:
    now = view.now
    blocked = [square for square, pawn in now.blocked_doors().items() if pawn != now.turn or not now.moves]
    return Scene(now.pawns, now.weapons, blocked, reach, hidden=now.hidden)
