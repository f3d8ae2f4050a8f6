"""Hidden cards, special squares and twists, on each of the three screens and through the routes."""

import re

import pytest

from driving import app_at, drive, next_question, on_screen, until
from helpers import HUSET, LANGUAGES, STORM, act, edition, family, needed, table_of
from houses import AT_THE_TWISTS, table_after
from phones import AXE, misfits, tap
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Reader
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.fullscreen.story import StoryScreen
from whodunnit.table.setup import Setup

# Kari rolls a 4, which reaches a thunderclap on h22, and draws the parrot, which asks.
PARROT = 43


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


def test_a_program_gives_the_short_forms_and_sees_only_its_own_finds(host):
    table = host.game(STORM, ("Kari", "Ola"), rules={"hidden_cards": 4}, seed=PARROT)
    assert [table.act("rose", action).status_code for action in ("roll", "move h22")] == [200, 200]
    assert table.act("rose", "end").json()["rule"] == "must_draw"
    assert table.act("rose", "draw blackout").json()["rule"] == "malformed"
    assert table.act("rose", "draw").json()["legal"] == ["ask"]
    for seat, action in [("rose", "ask rope"), ("rose", "end"), ("multe", "roll")]:
        assert table.act(seat, action).status_code == 200
    while not table.view("rose")["seen"]["rose"]:
        view = table.view(seat := table.view()["to_act"])
        goals = [
            own for own in ("lounge", "g19", "h19", "h20", "h21") if own in view["moves"] and seat == "rose"
        ]
        words = {
            "move": (goals or view["moves"])[:1],
            "peek": [own for own in view["seats"] if own != seat],
            "ask": ["rope"],
        }
        verb = next(own for own in view["legal"] if own != "accuse")
        assert table.act(seat, " ".join([verb, *words.get(verb, ())])).status_code == 200
    assert [table.view(seat)["seen"].keys() for seat in ("rose", "multe", None)] == [
        {"rose"},
        {"multe"},
        set(),
    ]
    assert table.view()["hidden"] == dict.fromkeys(("kitchen", "conservatory", "lounge", "study"), 1)


def test_a_hosted_table_at_which_a_seat_would_get_no_card_is_refused(host):
    most = edition("kakemysteriet").most_hidden_cards(2)
    wish = {"edition": "kakemysteriet", "rules": {"hidden_cards": most + 1}}
    assert host.post("/tables", wish, host.key).status_code == 422
    answer = host.table("kakemysteriet", ("Kari", "Ola", "Per"), {"hidden_cards": most}).start()
    assert answer.status_code == 422 and "someone would get no card" in answer.json()["message"]


def test_two_phones_take_the_proposal_and_draw_a_twist_that_the_big_screen_shows(devices):
    needed(AXE.exists(), "axe-core (from npm)")
    table = devices.host.table(STORM, seed=PARROT)
    screen = devices.as_host(f"{table.page}/screen")
    phone = devices.join(table, "Kari", language="nb")
    table.join("Ola")
    screen.click(".arrivals .proposal .button")
    screen.wait_for_selector(".arrivals .proposal", state="detached")
    table.start()
    for deed in ("act roll", "act move h22", "act draw"):
        tap(phone, f"#prompt [data-do='{deed}']")
    assert "Papegøyen sladrer" in phone.inner_text("#prompt .twist")
    tap(phone, "[data-do='act ask rope']")
    screen.wait_for_selector("#stage .drawn .verdict")
    assert "The Parrot Blabs" in screen.inner_text("#stage") and table.view()["rules"]["hidden_cards"] == 4
    assert screen.evaluate("document.querySelector('.twist img').naturalWidth") > 0
    for page in (phone, screen):
        page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert not misfits(page) and not [
            own["id"] for own in found if own["impact"] in ("serious", "critical")
        ]


@pytest.mark.usefixtures("no_pauses")
def test_on_a_small_full_screen_a_twists_story_is_read_with_its_question():
    table = table_of(STORM, family(1, 2), PARROT)
    assert [act(table, action) for action in ("roll", "move h22", "draw")] == [None] * 3

    async def script(pilot):
        await until(pilot, lambda: "Who holds" in on_screen(pilot.app))
        assert "loosened the tongue" in on_screen(pilot.app)

    drive(app_at(table), script)
