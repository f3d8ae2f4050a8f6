"""All that everyone at the table can see, and the rules that follow from it alone."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.walking import Walker


class Phase(StrEnum):
    """Where the turn stands, once what is owed has been done."""

    OPENING = auto()
    ENTERED = auto()
    WALKED = auto()
    ANSWERED = auto()
    OVER = auto()


class Situation(NamedTuple):
    edition: Edition
    rules: Rules
    seats: tuple[str, ...]
    pawns: Mapping[str, str]
    weapons: Mapping[str, str]
    turn: str
    to_act: str | None
    number: int = 1
    phase: Phase = Phase.OPENING
    # The verb that `to_act` owes. Until it is done, nothing else is legal.
    owed: str | None = None
    # How many times the dice have been thrown in this turn.
    rolls: int = 0
    dice: tuple[int, ...] = ()
    moves: tuple[str, ...] = ()
    suggestion: tuple[str, ...] = ()
    refuted: bool = False
    summoned: frozenset[str] = frozenset()
    out: frozenset[str] = frozenset()
    winner: str | None = None

    @property
    def here(self) -> str | None:
        """Where the pawn whose turn it is stands; None without a board."""
        return self.pawns.get(self.turn)

    @property
    def positions(self) -> dict[str, str]:
        return {**self.pawns, **self.weapons}

    @property
    def passages(self) -> tuple[str, ...]:
        """Where the secret passages lead from `here`."""
        board = self.edition.board
        return tuple(board.passages.get(self.pawns[self.turn], ())) if board else ()

    def after(self, seat: str) -> tuple[str, ...]:
        """The other seats, from this one's left."""
        index = self.seats.index(seat)
        return self.seats[index + 1 :] + self.seats[:index]

    def walker(self, pawn: str) -> Walker:
        assert self.edition.board
        return Walker(self.edition.board, self.rules, self.pawns, pawn)

    def blocked_doors(self) -> dict[str, str]:
        """Each doorstep whose door is shut, with the pawn that stands on it."""
        board = self.edition.board
        if board is None or not self.rules.door_blocking:
            return {}
        return {square: pawn for pawn, square in self.pawns.items() if board.places_off(square)}
