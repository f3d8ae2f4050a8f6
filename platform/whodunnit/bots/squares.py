"""What it may come to, to end a walk on a special square."""

from collections import Counter
from collections.abc import Callable

from whodunnit.edition.effects import ROLLS_A_TURN, Effect
from whodunnit.engine.situation import Situation


def expected(now: Situation, position: str, worth: Callable[[Effect | None], float]) -> float:
    """The mean over what can happen there. None is nothing at all, and a clock is always the last."""
    if (special := now.edition.special_at.get(position)) is None:
        return worth(None)
    effects = [special.effect]
    if special.effect is Effect.DRAW:
        effects = [now.edition.twist[twist].effect for twist in now.twists_to_draw]
    idle = {Effect.CLOCK: effects.count(Effect.CLOCK) > 1, Effect.AGAIN: now.rolls >= ROLLS_A_TURN}
    counts = Counter(effects).items()
    return sum(count * worth(None if idle.get(effect) else effect) for effect, count in counts) / len(effects)
