"""The figures that the `expert` weighs its choices by."""

from typing import NamedTuple


class Tuning(NamedTuple):
    """Values are in bits of knowledge about the envelope."""

    # What a gain keeps of its worth for each turn that it lies ahead.
    discount: float = 0.6
    # The worth of standing where the answer can be given, and of a question that may win at once.
    arrival: float = 6.0
    bullseye: float = 6.0
    # The worth of a bit about the hands, and of making the best guess sure.
    hands: float = 0.2
    closing: float = 1.0
    # The cost of handing a rival the answer. It is small, since rivals who close in give themselves away.
    leak: float = 0.3
    # The chance that a rival who seems to know the answer does.
    sure: float = 0.9
    # One who has narrowed it down to N envelopes has this share of that chance, divided by N.
    luck: float = 1.2
    luck_with_two_tries: float = 1.6
    # The part of that luck which aimless asking throws away.
    aimless: float = 0.6
    # The worth of taking a sure win away from a rival.
    drag: float = 7.0
    # The share of today's doubt that one more turn is expected to clear up.
    clearing: float = 0.8
    # The danger assumed when no rival seems near.
    base_danger: float = 0.03
    # What is left of an answer's worth when all hear it.
    overheard: float = 0.5
    # The cost of summoning a rival to cards that they have not seen.
    tip_off: float = 0.4
    # The chance that is worth a try which can be spared: at a turn's end, and in place of a turn.
    spare_try: float = 0.15
    spare_turn: float = 0.4


TUNING = Tuning()


class Habits(NamedTuple):
    """What is assumed of how people ask. All but `keen` and `modesty` are chances, or ratios of chances."""

    # In any one question: of leaving the style for once, and of changing it for good.
    straying: float = 0.025
    changing: float = 0.035
    # That a table shares one style, and that one player at such a table has another all the same.
    alike: float = 0.6
    odd_one_out: float = 0.025
    # That a cover is any card at all; that a dogged player names a card again; that an echo copies a card.
    stray_cover: float = 0.025
    dogged: float = 0.9
    copying: float = 0.6
    # How much more a keen player wants a card that one other player, and then a second, has passed on.
    keen: tuple[float, float] = (4.0, 10.0)
    # Of being in a room that is one's own, or that one has ruled out, against one that is in doubt.
    own_room: float = 0.5
    idle_room: float = 0.4
    # Of doing what makes no sense, such as knowing the answer and not giving it.
    dawdling: float = 0.05
    # On a board the reading proves too modest, so each envelope's chance is raised to one plus this power.
    modesty: float = 0.14


HABITS = Habits()
