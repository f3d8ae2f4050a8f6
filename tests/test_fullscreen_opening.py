import re

import pytest

from driving import (
    drive,
    on_screen,
    until,
)
from helpers import LANGUAGES, edition
from whodunnit.bots.roster import level_name
from whodunnit.deduction.notepad import Help
from whodunnit.i18n import set_language
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.opening import OpeningScreen
from whodunnit.screens.fullscreen.seating import SeatingScreen
from whodunnit.screens.fullscreen.story import StoryScreen
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish
from whodunnit.table.saves import open_game
from whodunnit.table.setup import Setup
from whodunnit.wording.seats import help_levels

pytestmark = pytest.mark.usefixtures("no_pauses")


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
    Sitting.deal(Setup(edition("kakemysteriet"), [("Kari", ""), ("Ola", "")], []))

    async def script(pilot):
        await until(pilot, lambda: "turn 1" in on_screen(pilot.app))
        await pilot.click(
            offset=(8, [("turn 1" in line) for line in on_screen(pilot.app).split("\n")].index(True))
        )
        await until(pilot, lambda: "What will you do?" in on_screen(pilot.app))

    drive(WhodunnitApp(), script)


def test_seats_and_house_rules_reach_the_game():
    async def script(pilot):
        await pilot.click("#rules", offset=(2, 0))
        await pilot.press("shift+tab", "enter", "up", "enter")
        assert "Reads the table" in on_screen(pilot.app)
        await pilot.click("#start")
        await until(pilot, lambda: isinstance(pilot.app.screen, StoryScreen))

    drive(app := WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)
    frame = app.sitting.keyboard.frame()
    assert frame.view.rules.accusations == 2 and frame.players["lavendel"].bot == "expert"


def test_a_long_name_can_be_typed_and_seen():
    async def script(pilot):
        await pilot.click("Input")
        await pilot.press(*"Karianne Hansen")
        assert "Hansen" in on_screen(pilot.app)
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.sitting)

    drive(app := WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)
    assert app.sitting.keyboard.frame().players["rose"].name == "Karianne Hansen"


def test_the_seating_remembers_the_last_players_their_habits_and_the_bots():
    wishes = [
        Wish(Player("Kari"), "bregne", Notes(Help.FULL, shows_for_me=False)),
        Wish(Player("Ola"), "rose"),
        Wish(Player(bot="expert"), "lavendel"),
    ]
    first = Sitting.deal(Setup(edition("villa-storslatt")), wishes)

    async def script(pilot):
        await until(
            pilot, lambda: re.search(r"Ola .*Facts .*Yes(.|\n)*Kari .*Deduction .*No", on_screen(pilot.app))
        )
        await pilot.click(".person .showing")
        await pilot.click("#start")
        await until(pilot, lambda: pilot.app.sitting)

    drive(app := WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)
    again = open_game(app.sitting.path)
    assert again.players == open_game(first.path).players
    assert [again.sight(seat).notes for seat in ("bregne", "rose")] == [
        wishes[0].notes,
        Notes(shows_for_me=False),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", Help)
def test_the_notes_level_is_whole_in_the_seating_screen(language, level):
    set_language(language)
    Sitting.deal(
        Setup(edition("villa-storslatt")),
        [Wish(Player("Kari"), notes=Notes(level)), Wish(Player(bot="expert"))],
    )

    async def script(pilot):
        await pilot.pause()
        assert help_levels()[level][0] in on_screen(pilot.app) and level_name("expert") in on_screen(
            pilot.app
        )

    drive(WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)


def test_the_seatings_help_line_follows_the_focus():
    async def script(pilot):
        await until(pilot, lambda: "Enter deals" in on_screen(pilot.app))
        for selector, words in ((".person .kind", "Choose who plays"), ("#start", "Enter deals")):
            pilot.app.screen.query_one(selector).focus()
            await until(pilot, lambda words=words: words in on_screen(pilot.app))

    drive(WhodunnitApp(setup=Setup(edition("villa-storslatt"))), script)
