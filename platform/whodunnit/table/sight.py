"""All that one seat, or a spectator, knows at one moment."""

from collections.abc import Mapping
from typing import NamedTuple

from whodunnit.engine.view import View
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player


class Sight(NamedTuple):
    view: View
    revision: int
    players: Mapping[str, Player]
    notes: Notes
