import asyncio
import re
import threading
from itertools import product
from pathlib import Path

import pytest

from helpers import LANGUAGES, SHIPPED, bot_table, edition, play_bots
from whodunnit.deduction.notepad import Help
from whodunnit.i18n import current_language, set_language
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Curtain, Question, Reader
from whodunnit.screens.fullscreen.ending import EndingScreen
from whodunnit.screens.fullscreen.log import LogDialog
from whodunnit.screens.fullscreen.opening import OpeningScreen
from whodunnit.screens.fullscreen.parts import Menu
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.fullscreen.playing import PlayScreen
from whodunnit.screens.fullscreen.seating import SeatingScreen
from whodunnit.screens.fullscreen.story import StoryScreen
from whodunnit.screens.terminal.fitting import brief
from whodunnit.storage.settings import remember
from whodunnit.table.players import Player
from whodunnit.table.saves import open_game
from whodunnit.table.setup import Setup
from whodunnit.table.table import Table
from whodunnit.wording.names import Names
from whodunnit.wording.narration import narrate

SMALL, LARGE = SIZES = [(80, 24), (120, 40)]


@pytest.fixture(autouse=True)
def no_pauses(home, monkeypatch):
    monkeypatch.setattr(Curtain, "CALM_SECONDS", 0)
    remember("pace", "instant")


def drive(app, script, size=SMALL):
    async def run():
        async with app.run_test(size=size) as pilot:
            await script(pilot)

    asyncio.run(run())


def on_screen(app):
    strips = app.screen._compositor.render_strips()
    return "\n".join(strip.text for strip in strips)


async def until(pilot, condition):
    for _ in range(3000):
        await pilot.pause()
        if condition():
            return await pilot.pause()
        await asyncio.sleep(0.01)
    raise AssertionError(on_screen(pilot.app))


async def next_question(pilot):
    app = pilot.app
    await until(pilot, lambda: not isinstance(app.screen, PlayScreen) or app.screen.is_asking)
    return app.screen


def table_for(pack, people=1, bots=2, seed=1, level=Help.FACTS):
    pack = edition(pack) if isinstance(pack, str) else pack
    seated = [Player(name=name, help=level) for name in ("Kari", "[/b]Ola")[:people]] + [
        Player(bot="normal") for _ in range(bots)
    ]
    return Table.deal(
        pack, pack.rules, dict(zip(pack.suspects, seated, strict=False)), seed, Path("game.json")
    )


def assert_nothing_secret(app, seat):
    """Neither in what the table's page holds, even behind a curtain, nor in what is drawn."""
    table, page = app.table, next(screen for screen in app.screen_stack if isinstance(screen, PlayScreen))
    assert page.view.seat == page.notepad.notepad.case.me == seat
    drawn, names = re.sub(r"\s+", " ", on_screen(app)), page.names
    mine = {line.text for line in narrate(table.view(seat), names)}
    for other in set(table.players) - {seat}:
        view = table.view(other)
        assert not any(line.text in drawn for line in narrate(view, names) if line.text not in mine)
        assert ", ".join(map(names.name, view.hand[:2])) not in drawn


def offset_of(board, position):
    square = board.square_of(position)
    x, y = board.scale.cell_of(*square)
    x += board._margin + (0 if board.scale.height else square.row % 2)
    return x - board.scroll_offset.x, y - board.scroll_offset.y


async def click_option(pilot, menu, index):
    menu.highlighted = index
    await pilot.pause()
    await pilot.click(menu, offset=(2, index - menu.scroll_offset.y))


async def answer(pilot, screen, by_mouse):
    """Does what a beginner would: takes the hint, and goes on."""
    if isinstance(screen, Curtain | Reader):
        await (
            pilot.click("#lift" if isinstance(screen, Curtain) else "#close")
            if by_mouse
            else pilot.press("enter")
        )
    elif isinstance(screen, Picker):
        menu = screen.query_one(Menu)
        if by_mouse:
            await click_option(pilot, menu, 1 if screen.is_confirming else menu.highlighted)
        else:
            await pilot.press(*["down"] * screen.is_confirming, "enter")
    else:
        await (pilot.click("#hint") if by_mouse else pilot.press("h"))
        await until(pilot, lambda: screen.hinted)
        if not by_mouse:
            await pilot.press("enter")
        elif screen.hinted.verb == "move":
            await pilot.click(screen.board, offset=offset_of(screen.board, screen.hinted.args[0]))
        else:
            await click_option(pilot, screen.choices, screen.choices.highlighted)


@pytest.mark.parametrize(("language", "size", "by_mouse"), list(product(LANGUAGES, SIZES, [False, True])))
def test_a_whole_game_by_keys_or_by_clicks_shows_no_secret(language, size, by_mouse):
    set_language(language)
    people = 2 if (size == SMALL) == by_mouse else 1
    table = table_for("villa-storslatt" if language == "nb" else "boddy-mansion", people, 3 - people, seed=8)
    curtains = []

    async def script(pilot):
        while not isinstance(screen := await next_question(pilot), EndingScreen):
            curtains.append(isinstance(screen, Curtain))
            assert_nothing_secret(pilot.app, None if curtains[-1] else table.now.to_act)
            await answer(pilot, screen, by_mouse)
        await until(pilot, lambda: screen.query_one("#epilogue").size.height > 5)
        assert all(Names(table.now.edition).name(card) in on_screen(pilot.app) for card in screen.envelope)

    drive(WhodunnitApp(table=table), script, size)
    assert any(curtains) == (people == 2) and open_game(table.path).view(None).ending


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_board_is_three_steps_from_the_opening(by_mouse):
    async def script(pilot):
        app = pilot.app
        await until(pilot, lambda: app.screen.shelf)
        await (pilot.click("#language-nb") if by_mouse else pilot.press("right"))
        await until(pilot, lambda: "Telemark" in on_screen(app))
        for kind, target in ((OpeningScreen, "#shelf"), (SeatingScreen, "#start"), (StoryScreen, "#begin")):
            await until(pilot, lambda kind=kind: isinstance(app.screen, kind))
            await (
                pilot.click(target, offset=(3, int(kind is OpeningScreen)))
                if by_mouse
                else pilot.press("enter")
            )
        await until(pilot, lambda: "Kortene dine" in on_screen(app))

    drive(WhodunnitApp(), script)


def test_an_unfinished_game_is_one_click_away():
    Setup(edition("kakemysteriet"), [("Kari", ""), ("Ola", "")], []).deal().save()

    async def script(pilot):
        await until(pilot, lambda: "turn 1" in on_screen(pilot.app))
        await pilot.click(
            offset=(8, [("turn 1" in line) for line in on_screen(pilot.app).split("\n")].index(True))
        )
        await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))

    drive(WhodunnitApp(), script)


def test_seats_and_house_rules_reach_the_game():
    async def script(pilot):
        await pilot.click("#rules", offset=(2, 0))
        await pilot.press("shift+tab", "enter", "up", "enter")
        assert "Reads the table" in on_screen(pilot.app)
        await pilot.click("#start")
        await until(pilot, lambda: isinstance(pilot.app.screen, StoryScreen))

    drive(app := WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)
    assert app.table.now.rules.dice == 3 and app.table.players["lavendel"].bot == "expert"


def test_the_arrows_find_a_square_and_the_path_shows_first():
    table = table_for("villa-storslatt")

    async def script(pilot):
        screen = await next_question(pilot)
        await pilot.press("right", "enter")
        assert "whole roll" in on_screen(pilot.app) or "steps away" in on_screen(pilot.app)
        await pilot.press("down")
        scene = screen.board.scene
        assert scene.cursor in scene.reach and len(scene.path) == sum(table.now.dice)
        await pilot.press("enter")
        await until(
            pilot, lambda: any(getattr(event, "to", "") == scene.cursor for event in table.view(None).events)
        )

    drive(WhodunnitApp(table=table), script, LARGE)


def test_escape_cancels_and_an_accusation_starts_from_the_last_suggestion():
    table = table_for("kakemysteriet", seed=2)

    async def script(pilot):
        while (await next_question(pilot)) and "suggest" not in table.view("fox").legal:
            await pilot.press("enter")
        before = table.actions_played
        await pilot.press("enter", "down", "enter", "escape")
        assert isinstance(await next_question(pilot), PlayScreen) and table.actions_played == before
        await pilot.press("enter", "down", "enter", "enter", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Reader))
        await pilot.press("enter")
        await next_question(pilot)
        await pilot.press("down", "enter")
        assert tuple(pilot.app.screen.cards) == table.now.suggestion == ("hare", "barrow", "treehouse")
        await pilot.press("enter", "enter", "enter", "enter")
        assert not table.now.out and table.now.to_act == "fox", "the answer that stands ready is no"

    drive(WhodunnitApp(table=table), script)


def test_marks_are_saved_and_a_cell_says_why():
    table = table_for("villa-storslatt", level=Help.MANUAL)

    async def script(pilot):
        await next_question(pilot)
        await pilot.press("n", "down", "right", "enter", "enter")
        assert open_game(table.path).players["rose"].notes == {"multe": {"multe": "yes"}}
        await pilot.click("#level")
        await pilot.click("#level")
        await until(pilot, lambda: pilot.app.screen.notepad.notepad.odds)
        await pilot.click(pilot.app.screen.notepad, offset=(2, 1))
        await until(pilot, lambda: "You hold Miss Rose." in on_screen(pilot.app))

    drive(WhodunnitApp(table=table), script)


def test_the_language_and_the_size_change_in_mid_game():
    async def script(pilot):
        await next_question(pilot)
        await pilot.press("m", *["down"] * 5, "enter")
        await until(pilot, lambda: "Hvor går du?" in on_screen(pilot.app))
        for size in ((200, 70), (30, 8), SMALL):
            await pilot.resize_terminal(*size)
            await pilot.pause()
        drawn = on_screen(pilot.app)
        assert drawn.count("Kjøkken") >= 2 and drawn.count("Salong") >= 2 and "Hvor går du?" in drawn

    drive(WhodunnitApp(table=table_for("villa-storslatt")), script)
    assert current_language() == "nb"


def test_no_key_waits_for_a_bot(monkeypatch):
    table, released = table_for("villa-storslatt", people=0), threading.Event()
    choose = table.bot_choice
    monkeypatch.setattr(table, "bot_choice", lambda: released.wait(30) and choose())

    async def script(pilot):
        await until(pilot, lambda: "is thinking" in on_screen(pilot.app))
        await pilot.press("m")
        assert isinstance(pilot.app.screen, Question) and not table.actions_played
        released.set()

    drive(WhodunnitApp(table=table), script)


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

    drive(WhodunnitApp(table=table, replay=True), script, LARGE)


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
        assert screen.choices.region.bottom <= 24 and screen.choices.size.height
        assert not screen.board or screen.board.size.region.contains(
            *offset_of(screen.board, screen.board.scene.cursor or table.now.here)
        )
        await pilot.press("n", "up", "left")
        assert brief(own.deck[-1][-1], screen.names, 8)[:6] in on_screen(pilot.app) and "✉" in on_screen(
            pilot.app
        )

    drive(WhodunnitApp(table=table), script)


def test_a_hasty_enter_does_not_lift_the_curtain(monkeypatch):
    monkeypatch.setattr(Curtain, "CALM_SECONDS", 3600)

    async def script(pilot):
        await next_question(pilot)
        await pilot.press("enter", "enter")
        assert isinstance(pilot.app.screen, Curtain)

    drive(WhodunnitApp(table=table_for("villa-storslatt", people=2)), script)


def test_when_people_leave_no_hand_shows_and_the_bots_wait():
    table = table_for("villa-storslatt", people=2, bots=0)

    async def script(pilot):
        for name, then in (("Kari", Curtain), ("Ola", Question)):
            await next_question(pilot)
            await pilot.press("enter")
            await next_question(pilot)
            await pilot.press("m", "end", *["up"] * (3 if name == "Kari" else 2), "enter")
            await until(
                pilot,
                lambda then=then: isinstance(pilot.app.screen, then) and "leaves" not in on_screen(pilot.app),
            )
            assert_nothing_secret(pilot.app, None)
        await pilot.press("down", "enter")
        await until(pilot, lambda: table.people)

    drive(WhodunnitApp(table=table), script)


def test_a_save_that_fails_from_the_start_is_told_of():
    table = table_for("villa-storslatt")
    table.path.mkdir()
    table.save()

    async def script(pilot):
        await until(
            pilot, lambda: any("can't be written" in note.message for note in pilot.app._notifications)
        )
        await next_question(pilot)
        await pilot.press("m")
        assert "is saved" not in on_screen(pilot.app)

    drive(WhodunnitApp(table=table), script)


def test_a_long_name_can_be_typed_and_seen():
    async def script(pilot):
        await pilot.click("Input")
        await pilot.press(*"Karianne Hansen")
        assert "Hansen" in on_screen(pilot.app)
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.table)

    drive(app := WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)
    assert app.table.players["rose"].name == "Karianne Hansen"


def test_a_key_that_both_skips_and_quits_stops_the_host():
    async def script(pilot):
        screen = await next_question(pilot)
        screen.skipped.clear()
        pause = asyncio.create_task(screen.host._pause(60))
        await pilot.pause()
        screen.skipped.set()
        await asyncio.sleep(0)
        pause.cancel()
        await asyncio.wait([pause])
        assert pause.cancelled() or not pause.cancelling()

    drive(WhodunnitApp(table=table_for("villa-storslatt")), script)
