"""Starts or resumes a game, on the full screen where there is one."""

import os
import sys
from typing import TYPE_CHECKING

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.browser import InTheBrowser
from whodunnit.screens.plain.output import is_in_sentences, is_interactive, notice, speak_in_sentences
from whodunnit.storage.settings import settings_problem

if TYPE_CHECKING:
    from whodunnit.presenter.sitting import Sitting
    from whodunnit.table.setup import Setup


def has_full_screen(plain: bool) -> bool:
    capable = os.environ.get("TERM") != "dumb" and sys.stdout.encoding.lower().startswith("utf")
    # Textual draws on standard error.
    return not (plain or is_in_sentences()) and is_interactive() and sys.stderr.isatty() and capable


def start(setup: "Setup | None", plain: bool, ask_language: bool = False) -> None:
    """Without a set-up, the opening menu also offers the unfinished games."""
    if problem := settings_problem():
        notice(problem)
    if has_full_screen(plain):
        _play_on_the_full_screen(setup, None)
        return
    from whodunnit.screens.plain.opening import BrowserInstead, open_table

    try:
        _play_line_by_line(open_table(setup, ask_language))
    except BrowserInstead as wish:
        _serve(wish.place)


def _serve(place: InTheBrowser) -> None:
    from whodunnit.cli import hosting

    if place is InTheBrowser.PHONES:
        hosting.host()
    else:
        hosting.workshop()


def resume(file: str | None, bots: str | None, plain: bool) -> None:
    from whodunnit.cli.flags import read_bots, read_path
    from whodunnit.presenter.sitting import Sitting, unfinished

    if file:
        path = read_path(file)
    elif not (games := unfinished()):
        raise UserError(_("There is no unfinished game. Start one with “whodunnit play”, or name a file."))
    else:
        from whodunnit.screens.plain.opening import choose_game

        if (chosen := games[0] if len(games) == 1 else choose_game(games)) is None:
            return
        path = chosen.path
    sitting = Sitting.resume(path, read_bots(bots) if bots else [])
    if has_full_screen(plain):
        _play_on_the_full_screen(None, sitting)
    else:
        _play_line_by_line(sitting)


def _play_on_the_full_screen(setup: "Setup | None", sitting: "Sitting | None") -> None:
    from whodunnit.screens.fullscreen.app import WhodunnitApp

    last = (app := WhodunnitApp(setup=setup, sitting=sitting)).play()
    if not app.goes_on_in_sentences:
        _say_goodbye(last)
        if app.goes_on_to:
            _serve(app.goes_on_to)
        return
    speak_in_sentences(True)
    if last:
        _play_line_by_line(last)
    else:
        start(app.setup, plain=True)


def _play_line_by_line(sitting: "Sitting | None") -> None:
    from whodunnit.screens.plain.game import PlainGame

    while sitting:
        if sitting.path and not sitting.save_error:
            notice(_("The game is saved in {file} as you play.", file=sitting.path))
        try:
            again = PlainGame(sitting).play()
        finally:
            _say_goodbye(sitting)
        sitting = sitting.rematch() if again else None


def _say_goodbye(sitting: "Sitting | None") -> None:
    if sitting is None or sitting.path is None:
        return
    if sitting.save_error:
        sitting.save_again()
    if sitting.save_error:
        raise UserError(_("{problem} The last actions are not saved.", problem=sitting.save_error))
    if sitting.is_over:
        notice(_('See the game again with: whodunnit replay "{file}"', file=sitting.path))
    else:
        notice(_('The game is saved. Continue it with: whodunnit resume "{file}"', file=sitting.path))
