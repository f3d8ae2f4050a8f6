"""Hidden cards, special squares and twists, on both screens in the terminal."""

import re

import pytest

from driving import app_at, drive, next_question, on_screen, until
from helpers import HUSET, LANGUAGES, STORM, act, edition, family, table_of
from houses import AT_THE_TWISTS, PARROT, table_after
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Reader
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.fullscreen.story import StoryScreen
from whodunnit.table.setup import Setup


@pytest.mark.parametrize("people", ["Kari", "Kari,Ola"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_line_by_line_a_house_is_played_to_its_end(cli, language, people):
    flags = ("--edition", HUSET, "--players", people, "--bots", "easy", "--seed", 4, "--lang", language)
    keys = ["1", "1", "2", "1", "3", "1", "1"] * 300
    status, out, _err = cli("play", *flags, "--rule", "hidden_cards=4", "--rule", "accusations=3", keys=keys)
    assert status == 0 and re.search("The hidden cards\n|De gjemte kortene\n", out)
    assert re.search("You find|Du finner", out) and re.search("lands on|havner på", out)


@pytest.mark.usefixtures("no_pauses")
def test_on_the_full_screen_an_ask_is_picked_from_the_whole_deck_and_answered():
    table = table_after("roll 1, move d4, draw sladder", AT_THE_TWISTS, people=1)

    async def script(pilot):
        assert isinstance(await next_question(pilot), Picker)
        await until(pilot, lambda: "Who holds Far?" in on_screen(pilot.app))
        assert "Sladder: Name any card" in on_screen(pilot.app)
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Reader))
        assert "Kari asks who holds Far, and Far does." in on_screen(pilot.app)

    drive(app_at(table), script)


@pytest.mark.usefixtures("no_pauses")
def test_on_the_full_screen_go_lights_every_room_and_a_find_is_laid_out():
    table = table_after("roll 1, move d4, draw snarvei", AT_THE_TWISTS, people=1, hides=True)

    async def script(pilot):
        assert set((await next_question(pilot)).asked.reach) == set(table.now.edition.rooms)
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Reader))
        assert "You find “Bod” hidden" in on_screen(pilot.app)

    drive(app_at(table), script)


@pytest.mark.parametrize(("bots", "hidden"), [(["normal"], 4), (["normal"] * 2, 0)])
def test_the_full_screen_proposes_hidden_cards_to_two(bots, hidden):
    async def script(pilot):
        await pilot.pause()
        assert ("Hide four cards" in on_screen(pilot.app)) == bool(hidden)
        if hidden:
            await pilot.click("#proposal Chip")
        await pilot.click("#start")
        await until(pilot, lambda: isinstance(pilot.app.screen, StoryScreen))

    drive(app := WhodunnitApp(setup=Setup(edition("villa-storslatt"), bots=bots)), script)
    assert app.sitting.keyboard.frame().view.rules.hidden_cards == hidden


@pytest.mark.usefixtures("no_pauses")
def test_on_a_small_full_screen_a_twists_story_is_read_with_its_question():
    table = table_of(STORM, family(1, 2), PARROT)
    assert [act(table, action) for action in ("roll", "move h22", "draw")] == [None] * 3

    async def script(pilot):
        await until(pilot, lambda: "Who holds" in on_screen(pilot.app))
        assert "loosened the tongue" in on_screen(pilot.app)

    drive(app_at(table), script)
