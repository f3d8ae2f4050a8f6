"""Runs a table's bots. They think outside the table's lock, and then act as anyone else does."""

from threading import Lock

from whodunnit.bots.interface import Bot
from whodunnit.bots.roster import LEVELS, describe_error, make_bot
from whodunnit.engine.actions import Action, Breach
from whodunnit.engine.view import View
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.table.illegal import IllegalActionError
from whodunnit.table.table import Table


class BotRunner:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._bots: dict[tuple[str | None, str], Bot] = {}
        # A bot remembers what it has worked out, so only one thread may be in it.
        self._thinking = Lock()

    def step(self) -> Action | None:
        """Lets the bot that is to act do so. None if there is none, or the game moved on while it thought."""
        table = self._table
        with self._thinking:
            seat = table.now.to_act
            view, revision, players, _notes = table.sight(seat)
            if not (seat and view.legal and (name := players[seat].bot)):
                return None
            action = self.choice(name, view)
            refusal = table.act(seat, action, revision)
        if refusal and refusal.breach is not Breach.TOO_LATE:
            culprit = _(
                "The bot {name} tried “{action}”, which is not allowed.", name=name, action=excerpt(action)
            )
            raise IllegalActionError(culprit, refusal, view.edition)
        return None if refusal else action

    def choice(self, name: str, view: View) -> Action:
        try:
            if (view.seat, name) not in self._bots:
                self._bots[view.seat, name] = make_bot(name)
            bot = self._bots[view.seat, name]
            if name in LEVELS:
                choice = bot.act(view, self._table.rng())
                return choice if isinstance(choice, Action) else Action.parse(choice)
            return Action.parse(str(bot.act(_copied(view), self._table.rng())))
        except (Exception, SystemExit) as error:
            if name in LEVELS:
                raise
            raise UserError(
                _("The bot {name} failed: {error}.", name=name, error=describe_error(error))
            ) from error


def _copied(view: View) -> View:
    """A plug-in that scribbles on its view must not move the real pawns."""
    now = view.now._replace(
        pawns=dict(view.now.pawns), weapons=dict(view.now.weapons), hidden=dict(view.hidden)
    )
    return view._replace(hand_sizes=dict(view.hand_sizes), now=now)
