"""Ctrl+C ends the full screen quietly, whatever it is in the middle of."""

import asyncio
import gc
import threading

import pytest
from textual.css.query import NoMatches

from driving import app_at, drive, next_question, on_screen, table_for, until
from helpers import bot_table, edition, play_bots
from whodunnit.presenter.replay import Replay
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Question
from whodunnit.screens.fullscreen.notepad_view import NotepadView
from whodunnit.screens.fullscreen.parts import Menu
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.setup import Setup

pytestmark = pytest.mark.usefixtures("no_pauses")

OPENINGS = {
    "question": lambda app: app.push_screen(Question("?", ["Yes"])),
    "seating": lambda app: app.open_seating(Setup(edition=edition("villa-storslatt"))),
    "replay": lambda app: app.open_replay(
        Replay(play_bots(bot_table(edition("kakemysteriet"), ["normal"] * 3, 1)))
    ),
}


@pytest.mark.parametrize("screen", OPENINGS)
def test_while_a_screen_is_being_built(screen):
    app = app_at(table_for("villa-storslatt"))

    async def script(pilot):
        await next_question(pilot)
        OPENINGS[screen](app)
        await app.action_quit()

    drive(app, script)
    assert app.return_code == 0


def test_while_a_bot_answers_a_screen_that_is_half_gone(monkeypatch):
    released, choose = threading.Event(), BotRunner.choice

    async def linger(_notepad):
        released.set()
        await asyncio.sleep(0.3)

    monkeypatch.setattr(BotRunner, "choice", lambda *asked: released.wait(30) and choose(*asked))
    monkeypatch.setattr(NotepadView, "on_unmount", linger, raising=False)
    app = app_at(table_for("villa-storslatt", people=0))
    drive(app, lambda pilot: until(pilot, lambda: "is thinking" in on_screen(app)))
    assert released.is_set() and app.return_code == 0


def test_before_work_has_begun(recwarn):
    async def script(pilot):
        pilot.app.screen.action_screen_reader()
        await pilot.app.action_quit()

    drive(WhodunnitApp(), script)
    gc.collect()
    assert not [str(warning.message) for warning in recwarn if warning.category is RuntimeWarning]


@pytest.mark.parametrize(
    ("has_quit", "fault"), [(False, lambda screen: screen.query_one(Menu)), (True, lambda _screen: 1 / 0)]
)
def test_but_hides_no_fault(has_quit, fault):
    class Faulty(Question):
        def compose(self):
            return []

        def on_mount(self):
            fault(self)

    async def script(pilot):
        pilot.app.push_screen(Faulty("?", ["Yes"]))
        await (pilot.app.action_quit() if has_quit else until(pilot, lambda: pilot.app.return_code))

    with pytest.raises(ZeroDivisionError if has_quit else NoMatches):
        drive(WhodunnitApp(), script)
