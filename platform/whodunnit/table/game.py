"""All that there is to one game, secrets included. Only the table and its store see one."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.match import Match
from whodunnit.table.chance import set_up
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish, check_hidden_cards


def new_seed() -> int:
    """The rolls are public and the deal follows from the seed, so it must be beyond any search."""
    return int.from_bytes(os.urandom(16))


@dataclass
class Game:
    match: Match
    seed: int
    # Both in turn order. They are replaced and never changed, so what was handed out stays as it was.
    players: Mapping[str, Player]
    notes: Mapping[str, Notes]
    # Grows with every change that all can see: an action, or a seat that changes hands.
    revision: int = 0
    # What else its file holds, which is written back as it was.
    other_keys: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def deal(cls, edition: Edition, rules: Rules, seated: Mapping[str, Wish], seed: int) -> Self:
        check_hidden_cards(edition, rules, len(seated))
        match = Match(set_up(seed, edition, rules, seated))
        seats = match.state.now.seats
        return cls(match, seed, {s: seated[s].player for s in seats}, {s: seated[s].notes for s in seats})
