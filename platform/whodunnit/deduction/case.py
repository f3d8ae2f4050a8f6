"""A case: what one seat, or a spectator, knows."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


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


class Note(NamedTuple):
    """The player holds at least one of the cards; or, if not `holds`, none of them. None is the envelope."""

    player: str | None
    cards: tuple[str, ...]
    holds: bool
    turn: int | None = None


Entry = Suggestion | Accusation | Note


class Case(NamedTuple):
    deck: tuple[tuple[str, ...], ...]
    players: tuple[str, ...]
    hand_sizes: Mapping[str, int]
    me: str | None
    hand: tuple[str, ...]
    face_up: tuple[str, ...] = ()
    log: tuple[Entry, ...] = ()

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
