"""The figures that the `expert` weighs its choices by."""

from typing import NamedTuple


class Tuning(NamedTuple):
    """Values are in bits of knowledge about the envelope."""

    # What a gain keeps of its worth for each turn that it lies ahead.
    discount: float = 0.6
    # The worth of standing where the answer can be given, and of a question that may win at once.
    arrival: float = 3.0
    bullseye: float = 1.5
    # The worth of taking a sure win away from a rival.
    drag: float = 3.0
    # The share of today's doubt that one more turn is expected to clear up.
    clearing: float = 0.5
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
