"""A case: what one seat, or a spectator, knows."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

# Stands for a holder in a note that no player has a card. No name begins with a space.
ANY_HAND = " any hand"
# Stands for all the hiding places as one, and is their column's key in saved marks. No id has a full stop.
HIDDEN = ".hidden"


class Answer(NamedTuple):
    player: str
    refuted: bool
    shown: str | None = None


class Suggestion(NamedTuple):
    by: str
    cards: tuple[str, ...]
    answers: tuple[Answer, ...]
    turn: int | None = None


class Accusation(NamedTuple):
    by: str
    cards: tuple[str, ...]
    correct: bool
    turn: int | None = None


class Source(Enum):
    """How a note came to be known."""

    NOTED = auto()
    FOUND = auto()
    PEEKED = auto()
    ASKED = auto()


class Note(NamedTuple):
    """The holder has at least one of the cards; or, if not `holds`, none of them.

    None is the envelope, which only ever has a card, and `ANY_HAND` only ever lacks one.
    """

    player: str | None
    cards: tuple[str, ...]
    holds: bool
    turn: int | None = None
    source: Source = Source.NOTED
    # Who found, peeked or asked.
    by: str = ""


Entry = Suggestion | Accusation | Note


class Case(NamedTuple):
    deck: tuple[tuple[str, ...], ...]
    players: tuple[str, ...]
    hand_sizes: Mapping[str, int]
    me: str | None
    hand: tuple[str, ...]
    face_up: tuple[str, ...] = ()
    log: tuple[Entry, ...] = ()
    # How many cards lie hidden in each place.
    hidden: Mapping[str, int] = {}

    @property
    def holders(self) -> tuple[str, ...]:
        """The players, and then the hiding places, which hold cards but never answer."""
        return (*self.players, *self.hidden)

    def meant_by(self, holder: str) -> tuple[str, ...]:
        if holder == HIDDEN and self.hidden:
            return tuple(self.hidden)
        return self.players if holder == ANY_HAND else (holder,)

    def size_of(self, holder: str) -> int:
        if holder in self.hand_sizes:
            return self.hand_sizes[holder]
        return sum(self.hidden.values()) if holder == HIDDEN else self.hidden[holder]

    def with_only(self, entries: Iterable[int]) -> "Case":
        return self._replace(log=tuple(self.log[index] for index in sorted(entries)))

    def after(self, player: str) -> tuple[str, ...]:
        """The other players, from this one's left."""
        index = self.players.index(player)
        return self.players[index + 1 :] + self.players[:index]

    def answers_until(self, by: str, refuter: str | None, shown: str | None = None) -> tuple[Answer, ...]:
        """Those seated between the two passed; without a refuter, all did."""
        others = self.after(by)
        passed = others[: others.index(refuter)] if refuter else others
        answers = [Answer(player, False) for player in passed]
        return (*answers, Answer(refuter, True, shown)) if refuter else tuple(answers)
