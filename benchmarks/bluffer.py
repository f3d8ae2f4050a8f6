"""A rival for the strength benchmark: a `normal` bot that names an own card in a third of its suggestions."""

from random import Random

from whodunnit.bots import Action, View
from whodunnit.bots.sleuth import Normal


class Bluffer(Normal):
    def act(self, view: View, rng: Random) -> Action:
        action = super().act(view, rng)
        if action.verb != "suggest" or rng.random() >= 1 / 3:
            return action
        category_of = view.edition.category_of
        own = [
            card for card in view.hand if view.room_for("suggest") is None or card not in view.edition.rooms
        ]
        if not own:
            return action
        bluff = rng.choice(own)
        return Action(
            "suggest", tuple(bluff if category_of[c] == category_of[bluff] else c for c in action.args)
        )
