"""Starts or resumes a game, on the full screen where there is one."""

import os
import sys
from typing import TYPE_CHECKING

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.screens.plain.output import is_interactive, notice

if TYPE_CHECKING:
    from whodunnit.table.setup import Setup
    from whodunnit.table.table import Table


def has_full_screen(plain: bool) -> bool:
    capable = os.environ.get("TERM") != "dumb" and sys.stdout.encoding.lower().startswith("utf")
    # Textual draws on standard error.
    return not plain and is_interactive() and sys.stderr.isatty() and capable


def start(setup: "Setup | None", plain: bool, ask_language: bool = False) -> None:
    """Without a set-up, the opening menu also offers the unfinished games."""
    if has_full_screen(plain):
        from whodunnit.screens.fullscreen.app import WhodunnitApp

        _say_goodbye(WhodunnitApp(setup=setup).play())
        return
    from whodunnit.screens.plain.opening import open_table

    if opened := open_table(setup, ask_language):
        _play_plain(*opened)


def resume(file: str | None, bots: str | None, plain: bool) -> None:
    from whodunnit.cli.flags import read_bots, read_path
    from whodunnit.table.saves import open_game, seat_bots_again, unfinished_games

    if file:
        table = open_game(read_path(file))
    elif not (games := unfinished_games()):
        raise UserError(_("There is no unfinished game. Start one with “whodunnit play”, or name a file."))
    else:
        from whodunnit.screens.plain.opening import choose_game

        if (chosen := games[0].table if len(games) == 1 else choose_game(games)) is None:
            return
        table = chosen
    seat_bots_again(table, read_bots(bots) if bots else [])
    if has_full_screen(plain):
        from whodunnit.screens.fullscreen.app import WhodunnitApp

        _say_goodbye(WhodunnitApp(table=table).play())
    else:
        _play_plain(table, False)


def _play_plain(table: "Table", is_new: bool) -> None:
    from whodunnit.screens.plain.game import PlainGame

    table.on_save_trouble = notice
    table.save()
    if table.path and not table.save_error:
        notice(_("The game is saved in {file} as you play.", file=table.path))
    try:
        PlainGame(table).play(is_new)
    finally:
        _say_goodbye(table)


def _say_goodbye(table: "Table | None") -> None:
    if table is None or table.path is None:
        return
    if table.save_error:
        table.save()
    if table.save_error:
        raise UserError(_("{problem} The last actions are not saved.", problem=table.save_error))
    if table.now.to_act:
        notice(_('The game is saved. Go on with: whodunnit resume "{file}"', file=table.path))
    else:
        notice(_('See the game again with: whodunnit replay "{file}"', file=table.path))
