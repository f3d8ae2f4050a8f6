"""What a special square or a twist does. The two share one set of effects."""

from collections.abc import Collection
from enum import StrEnum, auto

from whodunnit.i18n.later import Later


class Effect(StrEnum):
    DRAW = auto()
    PEEK = auto()
    ASK = auto()
    GO = auto()
    AGAIN = auto()
    WAIT = auto()
    CLOCK = auto()


SQUARE_EFFECTS = tuple(effect for effect in Effect if effect is not Effect.CLOCK)
TWIST_EFFECTS = tuple(effect for effect in Effect if effect is not Effect.DRAW)
EFFECT_LABELS = {
    Effect.DRAW: Later("Draw a twist"),
    Effect.PEEK: Later("Peek at a card"),
    Effect.ASK: Later("Ask who has a card"),
    Effect.GO: Later("Go to any room"),
    Effect.AGAIN: Later("Roll again"),
    Effect.WAIT: Later("Miss a turn"),
    Effect.CLOCK: Later("The last clock puts you out"),
}
# What an author may draw a special square with.
SQUARE_MARKS = "?!*%&@$"
# After so many rolls in one turn, `again` does nothing.
ROLLS_A_TURN = 10


def may_lead_to_any_room(of_a_square: Effect | None, of_the_twists: Collection[Effect | None]) -> bool:
    return of_a_square is Effect.GO or (of_a_square is Effect.DRAW and Effect.GO in of_the_twists)
