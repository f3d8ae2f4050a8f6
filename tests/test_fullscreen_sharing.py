"""Sharing a keyboard, on the full screen."""

import pytest

from driving import (
    app_at,
    assert_nothing_secret,
    drive,
    next_question,
    on_screen,
    table_for,
    until,
)
from helpers import act
from whodunnit.engine.actions import Action
from whodunnit.screens.fullscreen.dialogs import Curtain, Question

pytestmark = pytest.mark.usefixtures("no_pauses")


def test_a_hasty_enter_does_not_lift_the_curtain(monkeypatch):
    monkeypatch.setattr("whodunnit.presenter.pace.CALM_SECONDS", 3600)

    async def script(pilot):
        await next_question(pilot)
        await pilot.press("c")
        await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))
        await pilot.press("enter", "enter")
        assert isinstance(pilot.app.screen, Curtain)

    drive(app_at(table_for("villa-storslatt", people=2)), script)


@pytest.mark.parametrize("key", ["m", "escape"])
def test_a_bot_can_take_over_at_the_curtain_and_no_hand_is_opened(key):
    table = table_for("kakemysteriet", people=3, bots=0)
    called = table.now.turn
    act(table, Action("accuse", tuple(cards[0] for cards in table.now.edition.deck)))

    async def script(pilot):
        await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))
        await pilot.press(key)
        await until(pilot, lambda: isinstance(pilot.app.screen, Question))
        assert_nothing_secret(pilot.app, table, None)
        await pilot.press("escape")
        await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))
        await pilot.press(key)
        await until(pilot, lambda: isinstance(pilot.app.screen, Question))
        await pilot.press("end", *["up"] * 4, "enter")
        await until(pilot, lambda: table.players[called].is_away)
        assert_nothing_secret(pilot.app, table, None)

    drive(app_at(table), script)


def test_a_players_place_in_the_notepad_is_not_left_for_the_next():
    async def script(pilot):
        page = await next_question(pilot)
        start = page.notepad.cursor
        for keys in (["n", "down", "down", "left"], []):
            await pilot.press("c")
            await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))
            await pilot.press("enter")
            await until(pilot, lambda: page.view.seat and page.is_asking)
            await pilot.press(*keys)
            assert (page.notepad.cursor == start) == (not keys)
            await pilot.press("c")
            await until(pilot, lambda: page.roster and page.is_asking)

    drive(app_at(table_for("villa-storslatt", people=2)), script)


def test_when_people_leave_no_hand_shows_and_the_bots_wait():
    table = table_for("villa-storslatt", people=2, bots=0)

    async def script(pilot):
        for name, then in (("Kari", "Hand over to"), ("Ola", "Take the seat back")):
            await next_question(pilot)
            await pilot.press(*["c"] * (name == "Kari"))
            await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))
            await pilot.press("enter")
            await until(pilot, lambda: "Your cards" in on_screen(pilot.app))
            await pilot.press("m", "end", *["up"] * (3 if name == "Kari" else 2), "enter")
            await until(
                pilot,
                lambda then=then: then in on_screen(pilot.app),
            )
            assert_nothing_secret(pilot.app, table, None)
        await pilot.press("down", "enter")
        await until(pilot, lambda: any(player.is_present for player in table.players.values()))

    drive(app_at(table), script)
