"""What a bot is."""

from random import Random
from typing import Protocol

from whodunnit.engine.actions import Action
from whodunnit.engine.view import View


class Bot(Protocol):
    """One instance plays one seat of one game, and may be made in the middle of it."""

    def act(self, view: View, rng: Random) -> Action | str:
        """Called whenever the seat is to act. Taking all chance from `rng` keeps games repeatable."""
        ...
