"""A game in progress. Screens drive it, and get from it only what a seat may see."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from random import Random
from threading import Lock
from typing import Self

from whodunnit.bots.interface import Bot
from whodunnit.bots.roster import LEVELS, NORMAL, describe_error, make_bot
from whodunnit.deduction.notepad import Help
from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.actions import Action, Refusal
from whodunnit.engine.match import Match
from whodunnit.engine.situation import Situation
from whodunnit.engine.verbs import with_chance
from whodunnit.engine.view import View
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.storage.documents import MAX_DOCUMENT_SIZE
from whodunnit.storage.files import read_bytes, write_atomically
from whodunnit.storage.folders import unused_file
from whodunnit.table.chance import draw, opening_rolls, set_up
from whodunnit.table.players import Mark, Player
from whodunnit.table.record import as_saved_game


class IllegalActionError(UserError):
    """Carries the rule as data; the command line puts it into words."""

    def __init__(self, culprit: str, refusal: Refusal, view: View) -> None:
        super().__init__(culprit, refusal, view)
        self.culprit, self.refusal, self.view = culprit, refusal, view


class Table:
    def __init__(
        self, match: Match, players: Mapping[str, Player], seed: int, path: Path | None = None
    ) -> None:
        self._match = match
        self._seed = seed
        self._bots: dict[tuple[str, str], Bot] = {}
        self._thinking = Lock()
        self.players = {seat: players[seat] for seat in match.state.now.seats}
        self.path = path
        self._on_disk = _content(path)
        # Why the last save failed. The game goes on, and the next action tries again.
        self.save_error: str | None = None
        self.on_save_trouble: Callable[[str], None] = lambda _message: None

    @classmethod
    def deal(
        cls,
        edition: Edition,
        rules: Rules,
        players: Mapping[str, Player],
        seed: int,
        path: Path | None = None,
    ) -> Self:
        return cls(Match(set_up(seed, edition, rules, players)), players, seed, path)

    @property
    def now(self) -> Situation:
        return self._match.state.now

    @property
    def actions_played(self) -> int:
        return len(self._match.actions)

    @property
    def people(self) -> list[str]:
        """The seats of those who are at the keyboard."""
        return [seat for seat, player in self.players.items() if player.is_present]

    def view(self, seat: str | None) -> View:
        return self._match.view(seat)

    def history(self, seat: str | None) -> Iterator[View]:
        """The seat's view at the start and after each action."""
        match = Match(self._match.opening)
        yield match.view(seat)
        for action in self._match.actions:
            match.play(action)
            yield match.view(seat)

    def opening_rolls(self) -> list[dict[str, int]]:
        rules = self.now.rules
        pawns = [pawn for pawn in self.now.edition.suspects if pawn in self.players]
        return opening_rolls(self._seed, rules, pawns) if rules.first == "highest-roll" else []

    def act(self, action: Action) -> Refusal | None:
        """For the seat to act. A seat only asks to roll: the table throws the dice."""
        whole = with_chance(self._match.state, action, partial(draw, self._seed))
        if refusal := whole if isinstance(whole, Refusal) else self._match.play(whole):
            return refusal
        self.save()
        return None

    def rng(self) -> Random:
        """Depends on the moment alone, so that a resumed game goes on as it would have."""
        return Random(draw(self._seed, "choice", self.actions_played))

    def bot_choice(self) -> Action:
        """What the bot in the seat to act wants to do. It may run on any thread, and changes no game."""
        with self._thinking:
            return self._ask_the_bot()

    def _ask_the_bot(self) -> Action:
        seat = self.now.to_act
        assert seat
        name, view = self.players[seat].bot or NORMAL, self.view(seat)
        try:
            if (seat, name) not in self._bots:
                self._bots[seat, name] = make_bot(name)
            if name in LEVELS:
                choice = self._bots[seat, name].act(view, self.rng())
                return choice if isinstance(choice, Action) else Action.parse(choice)
            choice = self._bots[seat, name].act(_copied(view), self.rng())
            return Action.parse(str(choice))
        except (Exception, SystemExit) as error:
            if name in LEVELS:
                raise
            raise UserError(
                _("The bot {name} failed: {error}.", name=name, error=describe_error(error))
            ) from error

    def act_for_bot(self, action: Action) -> None:
        if refusal := self.act(action):
            seat = self.now.to_act
            name = self.players[seat].bot if seat else ""
            culprit = _(
                "The bot {name} tried “{action}”, which is not allowed.", name=name, action=excerpt(action)
            )
            raise IllegalActionError(culprit, refusal, self.view(seat))

    def hand_to_bot(self, seat: str, level: str | None) -> None:
        """With None, the person takes the seat back."""
        self.players[seat].bot = level
        self.save()

    def set_help(self, seat: str, level: Help) -> None:
        self.players[seat].help = level
        self.save()

    def write_note(self, seat: str, card: str, column: str, mark: Mark | None) -> None:
        row = self.players[seat].notes.setdefault(card, {})
        if mark:
            row[column] = mark
        else:
            row.pop(column, None)
        self.save()

    def save(self) -> None:
        if self.path is None:
            return
        try:
            if _content(self.path) not in (self._on_disk, b""):
                self.path, self._on_disk = unused_file(self.path.parent, self.path.stem[:60]), b""
                self.on_save_trouble(
                    _(
                        "The game has gone on in another window, so this one is now saved in {file}.",
                        file=self.path,
                    )
                )
            write_atomically(self.path, content := as_saved_game(self._match, self.players, self._seed))
            self._on_disk = content
            self.save_error = None
        except UserError as error:
            if self.save_error is None:
                self.on_save_trouble(
                    _("{problem} The game goes on, and is saved as soon as it can be.", problem=error)
                )
            self.save_error = str(error)


def _content(path: Path | None) -> bytes:
    try:
        return read_bytes(path, MAX_DOCUMENT_SIZE) if path and os.path.isfile(path) else b""  # noqa: PTH113
    except UserError:
        return b""


def _copied(view: View) -> View:
    """A plug-in that scribbles on its view must not move the real pawns."""
    now = view.now._replace(pawns=dict(view.now.pawns), weapons=dict(view.now.weapons))
    return view._replace(hand_sizes=dict(view.hand_sizes), now=now)
