"""The referee of one game. It takes one change at a time, from any thread, and checks who and when."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from threading import Lock

from whodunnit.engine.actions import Action, Breach, Refusal
from whodunnit.engine.situation import Situation
from whodunnit.engine.verbs import with_chance
from whodunnit.engine.view import View
from whodunnit.errors import NotSavedError
from whodunnit.table.chance import draw, opening_rolls
from whodunnit.table.game import Game
from whodunnit.table.history import History
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player
from whodunnit.table.sight import Sight
from whodunnit.table.store import Store

_NO_NOTES = Notes()


class Table:
    def __init__(self, game: Game, store: Store) -> None:
        self._game, self.store = game, store
        self._lot = partial(draw, game.seed)
        self._one_at_a_time = Lock()

    @property
    def now(self) -> Situation:
        return self._game.match.state.now

    @property
    def players(self) -> Mapping[str, Player]:
        return self._game.players

    @property
    def actions(self) -> tuple[Action, ...]:
        with self._one_at_a_time:
            return tuple(self._game.match.actions)

    def sight(self, seat: str | None) -> Sight:
        game = self._game
        with self._one_at_a_time:
            notes = game.notes[seat] if seat else _NO_NOTES
            return Sight(game.match.view(seat), game.revision, game.players, notes)

    def sights(self, seats: Iterable[str | None]) -> dict[str | None, Sight]:
        """All at the same moment."""
        game = self._game
        with self._one_at_a_time:
            view, revision, players, notes = game.match.view, game.revision, game.players, game.notes
            return {
                seat: Sight(view(seat), revision, players, notes[seat] if seat else _NO_NOTES)
                for seat in seats
            }

    def glance(self, seat: str | None) -> View:
        with self._one_at_a_time:
            return self._game.match.glance(seat)

    def cards_seen(self) -> dict[str, list[str]]:
        """By every seat, so only for whoever may read the game's file."""
        with self._one_at_a_time:
            return self._game.match.cards_seen()

    def history(self, seat: str | None) -> History:
        return History(self._game.match.opening, self.actions, seat)

    def opening_rolls(self) -> list[dict[str, int]]:
        rules = self.now.rules
        pawns = [pawn for pawn in self.now.edition.suspects if pawn in self.players]
        return opening_rolls(self._game.seed, rules, pawns) if rules.first == "highest-roll" else []

    def rng(self) -> Random:
        """Depends on the moment alone, so that a resumed game goes on as it would have."""
        return Random(self._lot("choice", len(self._game.match.actions)))

    def act(self, seat: str | None, action: Action, revision: int) -> Refusal | None:
        """`revision` is the one that the seat saw when it chose, so nothing sent twice is done twice."""
        game = self._game
        with self._one_at_a_time:
            if revision != game.revision:
                return Refusal(Breach.TOO_LATE)
            if seat is None or seat != game.match.state.now.to_act:
                return Refusal(Breach.NOT_TO_ACT)
            whole = with_chance(game.match.state, action, self._lot)
            if refusal := whole if isinstance(whole, Refusal) else game.match.play(whole):
                return refusal
            game.revision += 1
            try:
                self.store.save(game)
            except NotSavedError:
                game.match, game.revision = game.match.one_action_ago(), revision
                raise
            return None

    def hand_to_bot(self, seat: str, level: str | None) -> None:
        """With None, the person takes the seat back."""
        self.hand_to(seat, self.players[seat]._replace(bot=level))

    def hand_to(self, seat: str, player: Player) -> None:
        with self._one_at_a_time:
            game = self._game
            self._go_over_to(
                replace(game, players={**game.players, seat: player}, revision=game.revision + 1)
            )

    def change_notes(self, seat: str, change: Callable[[Notes], Notes]) -> None:
        """Nobody else can see that, so the revision stays."""
        with self._one_at_a_time:
            game = self._game
            self._go_over_to(replace(game, notes={**game.notes, seat: change(game.notes[seat])}))

    def _go_over_to(self, changed: Game) -> None:
        self.store.save(changed)
        game = self._game
        game.players, game.notes, game.revision = changed.players, changed.notes, changed.revision

    def save(self) -> None:
        with self._one_at_a_time:
            self.store.save(self._game)
