"""All that everyone at the table can see, and the rules that follow from it alone."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from whodunnit.edition.effects import Effect
from whodunnit.edition.model import Edition, SpecialSquare, Twist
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
    # How many cards lie hidden in each place.
    hidden: Mapping[str, int] = {}
    # A seat for each of its wrong accusations.
    wrongly_accused: tuple[str, ...] = ()
    # Those whose next turn passes them by.
    waiting: frozenset[str] = frozenset()
    # The twists that are out of the deck.
    drawn: tuple[str, ...] = ()
    # What the seat has landed on or drawn since its latest roll.
    cause: SpecialSquare | Twist | None = None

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

    @property
    def goes_anywhere(self) -> bool:
        """Whether the move that is owed is no walk, but straight to any room."""
        return bool(self.moves and self.cause)

    @property
    def twists_to_draw(self) -> tuple[str, ...]:
        """An empty deck gets all of them back when it is drawn from."""
        whole = self.edition.twist_deck
        return tuple((Counter(whole) - Counter(self.drawn)).elements()) or whole

    @property
    def clocks_left(self) -> int:
        return self._clocks_among(self.edition.twist_deck) - self._clocks_among(self.drawn)

    def risks_the_last_clock(self, position: str) -> bool:
        special = self.edition.special_at.get(position)
        return bool(
            special and special.effect is Effect.DRAW and self._clocks_among(self.twists_to_draw) == 1
        )

    def _clocks_among(self, twists: tuple[str, ...]) -> int:
        return sum(self.edition.twist[twist].effect is Effect.CLOCK for twist in twists)

    def tries_left(self, seat: str) -> int:
        return self.rules.accusations - self.wrongly_accused.count(seat)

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
