"""A saved game as a menu may show it."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from whodunnit.engine.view import View
from whodunnit.table.players import Player


class Unfinished(NamedTuple):
    path: Path
    day: date
    # A spectator's.
    view: View
    players: Mapping[str, Player]
