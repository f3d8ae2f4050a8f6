"""`replay`: a record's game as JSON lines, as a story, or step by step on the full screen."""

from itertools import chain

from whodunnit.cli.flags import read_path
from whodunnit.cli.games import has_full_screen
from whodunnit.engine.json_form import status_as_json
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold
from whodunnit.screens.plain.output import say_json
from whodunnit.table.saves import replayed
from whodunnit.table.setup import pawn_called
from whodunnit.table.table import Table


def _seat_called(typed: str, table: Table) -> str:
    """By its pawn; or, where no pawn is called so, by its player."""
    try:
        seat = pawn_called(typed, table.now.edition)
    except UsageError:
        named = (seat for seat, player in table.players.items() if fold(player.name or "") == fold(typed))
        if own := next(named, None):
            return own
        raise
    if seat not in table.players:
        raise UsageError(_("Nobody plays “{name}” in this game.", name=seat))
    return seat


def replay(file: str, pawn: str | None, as_json: bool, plain: bool) -> None:
    steps = replayed(read_path(file))
    table = next(steps)
    seat = _seat_called(pawn, table) if pawn else None
    if as_json:
        for step in chain([table], steps):
            say_json(status_as_json(step.glance(step.now.to_act)) | {"seen": step.cards_seen()})
    elif has_full_screen(plain):
        from whodunnit.presenter.replay import Replay
        from whodunnit.screens.fullscreen.app import WhodunnitApp

        *_earlier, table = table, *steps
        WhodunnitApp(replay=Replay(table), seat=seat).play()
    else:
        from whodunnit.presenter.replay import Replay
        from whodunnit.screens.plain.retelling import retell

        try:
            *_earlier, table = table, *steps
        finally:
            retell(Replay(table), seat)
