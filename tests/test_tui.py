import asyncio
import threading
from functools import partial

import pytest

from driving import (
    LARGE,
    SMALL,
    answer,
    app_at,
    assert_nothing_secret,
    drive,
    next_question,
    offset_of,
    on_screen,
    roll,
    table_for,
    until,
)
from helpers import SHIPPED, bot_table, edition, play_bots, view_of
from whodunnit.deduction.notepad import Help
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Suggested
from whodunnit.i18n import current_language, set_language
from whodunnit.presenter.ending import people_at
from whodunnit.presenter.replay import Replay
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Curtain, Question, Reader
from whodunnit.screens.fullscreen.ending import EndingScreen
from whodunnit.screens.fullscreen.log_dialog import LogDialog
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.fullscreen.playing import PlayScreen
from whodunnit.screens.terminal.fitting import brief
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.saves import open_game
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names

pytestmark = pytest.mark.usefixtures("no_pauses")


def hint_that_ends_the_game(table):
    """The real hints, until each person has suggested. So the game is short, whatever the expert does."""

    def hint(view, names, rng):
        suggesters = {event.seat for event in view.events if isinstance(event, Suggested)}
        if suggesters.issuperset(people_at(table)) and "accuse" in view.legal:
            return Action("accuse", table._game.match.state.deal.envelope), "Accuse."
        return hint_for(view, names, rng)

    return hint


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize(("language", "size"), [("nb", SMALL), ("en", LARGE)])
def test_a_whole_game_by_keys_or_by_clicks_shows_no_secret(monkeypatch, language, size, by_mouse):
    set_language(language)
    people = 2 if (size == SMALL) == by_mouse else 1
    pack = "villa-storslatt" if language == "nb" else "boddy-mansion"
    table = table_for(pack, people, 3 - people, accuse_from="anywhere")
    monkeypatch.setattr("whodunnit.presenter.device.hint_for", hint_that_ends_the_game(table))
    curtains, verbs = [], set()

    async def script(pilot):
        while not isinstance(screen := await next_question(pilot), EndingScreen):
            curtains.append(isinstance(screen, Curtain))
            is_public = curtains[-1] or getattr(screen, "roster", None)
            opened = None if is_public else pilot.app.sitting.keyboard.frame().view.seat
            assert is_public or opened == table.now.to_act or opened in table.now.out
            assert_nothing_secret(pilot.app, table, opened)
            if isinstance(screen, PlayScreen) and not is_public:
                verbs.add(screen.keyboard.hint().action.verb)
            await answer(pilot, screen, by_mouse)
        await until(pilot, lambda: screen.query_one("#epilogue").size.height > 5)
        assert all(
            Names(table.now.edition).name(card) in on_screen(pilot.app) for card in screen.over.envelope
        )

    drive(app_at(table), script, size)
    assert any(curtains) == (people == 2) and view_of(open_game(table.store.path), None).ending
    assert verbs >= {"move", "suggest", "accuse"}


def test_the_arrows_find_a_square_and_the_path_shows_first():
    table = table_for("villa-storslatt")

    async def script(pilot):
        await roll(pilot)
        screen = pilot.app.screen
        await pilot.press("right", "enter")
        assert "whole roll" in on_screen(pilot.app) or "steps away" in on_screen(pilot.app)
        await pilot.press("down")
        scene = screen.board.scene
        assert scene.cursor in scene.reach and len(scene.path) == sum(table.now.dice)
        await pilot.press("enter")
        await until(
            pilot,
            lambda: any(getattr(event, "to", "") == scene.cursor for event in view_of(table, None).events),
        )

    drive(app_at(table), script, LARGE)


def test_escape_cancels_and_an_accusation_starts_on_cards_that_are_still_open():
    table = table_for("kakemysteriet", seed=2)

    async def script(pilot):
        while (await next_question(pilot)) and "suggest" not in view_of(table, "fox").legal:
            await pilot.press("enter")
        before = len(table.actions)
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Picker))
        await pilot.press("down", "enter", "escape")
        assert isinstance(await next_question(pilot), PlayScreen) and len(table.actions) == before
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Picker))
        await pilot.press("down", "enter", "enter", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Reader))
        await pilot.press("enter")
        await next_question(pilot)
        await pilot.press("down", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Picker))
        seen = {
            *view_of(table, "fox").hand,
            *view_of(table, "fox").face_up,
            view_of(table, "fox").events[-1].card,
        }
        assert set(table.now.suggestion) - seen < set(pilot.app.screen.cards) - seen
        assert "rules out" not in on_screen(pilot.app)
        await pilot.press("down")
        assert "Your notepad rules out" in on_screen(pilot.app)
        await pilot.press("enter", "enter", "enter", "enter")
        assert not table.now.out and table.now.to_act == "fox", "the answer that stands ready is no"

    drive(app_at(table), script)


def test_marks_are_saved_and_a_cell_says_why():
    table = table_for("villa-storslatt", level=Help.MANUAL)

    async def script(pilot):
        await next_question(pilot)
        await pilot.press("n", "down", "right", "enter", "enter")
        assert open_game(table.store.path).sight("rose").notes.marks == {"multe": {"multe": "yes"}}
        await pilot.click("#level")
        await pilot.click("#level")
        await until(pilot, lambda: pilot.app.screen.notepad.notepad.odds)
        await pilot.click(pilot.app.screen.notepad, offset=(2, 1))
        await until(pilot, lambda: "You hold Miss Rose." in on_screen(pilot.app))

    drive(app_at(table), script)


def test_the_language_and_the_size_change_in_mid_game():
    async def script(pilot):
        await roll(pilot)
        await pilot.press("m", *["down"] * 6, "enter")
        await until(pilot, lambda: "Hvor vil du gå?" in on_screen(pilot.app))
        for size in ((200, 70), (30, 8), SMALL):
            await pilot.resize_terminal(*size)
            await pilot.pause()
        drawn = on_screen(pilot.app)
        assert drawn.count("Kjøkken") >= 2 and drawn.count("Salong") >= 2 and "Hvor vil du gå?" in drawn

    drive(app_at(table_for("villa-storslatt")), script)
    assert current_language() == "nb"


def test_no_key_waits_for_a_bot(monkeypatch):
    table, released = table_for("villa-storslatt", people=0), threading.Event()
    choose = BotRunner.choice
    monkeypatch.setattr(BotRunner, "choice", lambda *asked: released.wait(30) and choose(*asked))

    async def script(pilot):
        await until(pilot, lambda: "is thinking" in on_screen(pilot.app))
        await pilot.press("m")
        assert isinstance(pilot.app.screen, Question) and not len(table.actions)
        released.set()

    drive(app_at(table), script)


def test_replay_steps_from_any_seat_and_the_log_filters():
    table = play_bots(bot_table(edition("boddy-mansion"), ["normal"] * 3, 1))

    async def script(pilot):
        screen = pilot.app.screen
        await pilot.press("right", "right", "left", "s")
        assert (screen.step, screen.view.seat) == (1, "scarlet") and "Your cards" in on_screen(pilot.app)
        await pilot.press("end", "l")
        assert isinstance(pilot.app.screen, LogDialog) and "rolls" in on_screen(pilot.app)
        await pilot.press("down")
        assert "rolls" not in on_screen(pilot.app) and "I suggest" in on_screen(pilot.app)

    drive(WhodunnitApp(replay=Replay(table)), script, LARGE)


@pytest.mark.parametrize("pack", [*SHIPPED[3:], "huge"])
def test_large_and_boardless_packs_play_without_colour(cli, monkeypatch, pack):
    monkeypatch.setenv("NO_COLOR", "1")
    if pack == "huge":
        lists = {
            key: ",".join(f"A very long name for {key} {n}" for n in range(16))
            for key in ("suspects", "weapons", "rooms")
        }
        cli("edition", "new", pack, *(word for key, names in lists.items() for word in (f"--{key}", names)))
    own = edition(pack)
    table = table_for(own, bots=own.max_seats - 1)

    async def script(pilot):
        screen = await next_question(pilot)
        if screen.board:
            await roll(pilot)
        assert screen.choices.region.bottom <= 24 and screen.choices.size.height
        assert not screen.board or screen.board.size.region.contains(
            *offset_of(screen.board, screen.board.scene.cursor or table.now.here)
        )
        await pilot.press("n", "up", "left")
        assert brief(own.deck[-1][-1], screen.names, 8)[:6] in on_screen(pilot.app) and "✉" in on_screen(
            pilot.app
        )

    drive(app_at(table), script)


def test_a_save_that_fails_from_the_start_is_told_of():
    table = table_for("villa-storslatt")
    table.store.path.mkdir()

    async def script(pilot):
        await until(
            pilot, lambda: any("can't be written" in note.message for note in pilot.app._notifications)
        )
        await next_question(pilot)
        await pilot.press("m")
        assert "is saved" not in on_screen(pilot.app)

    drive(app_at(table), script)


def test_a_key_that_both_skips_and_quits_stops_the_host():
    async def script(pilot):
        screen = await next_question(pilot)
        screen.host.skipped.clear()
        pause = asyncio.create_task(screen.host._pause(60))
        await pilot.pause()
        screen.host.skipped.set()
        await asyncio.sleep(0)
        pause.cancel()
        await asyncio.wait([pause])
        assert pause.cancelled() or not pause.cancelling()

    drive(app_at(table_for("villa-storslatt")), script)


def test_keys_work_with_caps_lock():
    async def script(pilot):
        screen = await next_question(pilot)
        await pilot.press("H")
        await until(pilot, lambda: screen.hinted)
        await pilot.press("L")
        assert isinstance(pilot.app.screen, LogDialog)
        await pilot.press("L", "M")
        assert "Back to the game" in on_screen(pilot.app)

    drive(app_at(table_for("villa-storslatt")), script)


@pytest.mark.parametrize(
    "where", ["presenter.keyboard.Keyboard.go_on", "screens.fullscreen.playing.PlayScreen.on_mount"]
)
def test_a_crash_prints_no_local_variables(monkeypatch, capfd, where):
    def crash(_self):
        hand = "the " + "candlestick"
        raise RuntimeError(len(hand))

    monkeypatch.setattr(f"whodunnit.{where}", crash)
    app = app_at(table_for("villa-storslatt", people=0))
    monkeypatch.setattr(app, "run", partial(app.run, headless=True))
    with pytest.raises(RuntimeError, match="15"):
        app.play()
    assert "candlestick" not in "".join(capfd.readouterr())
