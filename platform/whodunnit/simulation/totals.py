"""Sums over games. They are whole numbers, so the order in which games are added changes nothing."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt
from typing import NamedTuple

_Z_95 = 1.96


class Share(NamedTuple):
    part: int
    of: int

    @property
    def value(self) -> float:
        return self.part / self.of if self.of else 0.0

    def interval(self, z: float = _Z_95) -> tuple[float, float]:
        """Wilson's score interval."""
        if not self.of:
            return 0.0, 1.0
        centre = (self.part + z * z / 2) / (self.of + z * z)
        margin = z * sqrt(self.part * (1 - self.value) + z * z / 4) / (self.of + z * z)
        return max(0.0, centre - margin), min(1.0, centre + margin)


@dataclass
class Totals:
    games: int = 0
    unsolved: int = 0
    turns: int = 0
    turns_blocked: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    wrong_accusations: Counter[int] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_pawn: Counter[str] = field(default_factory=Counter)
    games_by_pawn: Counter[str] = field(default_factory=Counter)
    games_by_rounds: Counter[int] = field(default_factory=Counter)
    visits: Counter[str] = field(default_factory=Counter)
    # By the corridor square, or the space, that a move ended on.
    stops: Counter[str] = field(default_factory=Counter)
    # By the kind of special square, and by the twist.
    landings: Counter[str] = field(default_factory=Counter)
    twists: Counter[str] = field(default_factory=Counter)
    # By the hiding place: the seats that saw its cards.
    searches: Counter[str] = field(default_factory=Counter)
    turns_missed: int = 0
    out_by_clock: int = 0

    def add(self, other: "Totals") -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * games for rounds, games in self.games_by_rounds.items()) / max(1, self.games)

    @property
    def rounds_margin(self) -> float:
        """Half the width of the 95% interval of the mean."""
        mean = self.mean_rounds
        squares = sum((rounds - mean) ** 2 * games for rounds, games in sorted(self.games_by_rounds.items()))
        return _Z_95 * sqrt(squares / max(1, self.games - 1) / max(1, self.games))
