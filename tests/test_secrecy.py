"""Two games that differ only in what a seat may not know give it equal views, prompts and screens."""

import io
import sys
from contextlib import suppress

import pytest

from driving import SIZES, drive, next_question, on_screen, until
from helpers import act, view_as_json
from twins import twins
from whodunnit.engine import turn
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Found, Peeked
from whodunnit.engine.secrecy import KINDS
from whodunnit.engine.verbs import VERBS
from whodunnit.presenter.device import Device
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Choose
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Curtain
from whodunnit.screens.plain.game import PlainGame

PAIRS = [(seed, (0, 1, 3, None)[seed % 4]) for seed in (*range(4), *range(5, 20), 23, 29, 31)]


def all_that_a_device_is_given(table, me):
    device = Device(Presenter(table), me)
    frames = [device.frame()]
    for verb in {"suggest", "accuse"}.intersection(frames[0].view.legal):
        device.answer(Action(verb), frames[0].revision)
        frames.append(device.frame())
    public = Keyboard(Presenter(table)).frame()
    return frames, view_as_json(frames[0].view), device.hint(), public


def first_difference(seed, seat_number):
    me, *scripts = twins(seed, seat_number)
    one, other = (script.table() for script in scripts)
    for step, actions in enumerate(zip(*(script.actions for script in scripts), strict=True)):
        assert (act(one, actions[0]), act(other, actions[1])) == (None, None)
        if all_that_a_device_is_given(one, me) != all_that_a_device_is_given(other, me):
            return step
    return None


@pytest.mark.parametrize(("seed", "seat_number"), PAIRS)
def test_twin_games_give_a_seat_equal_views_prompts_and_hints(seed, seat_number):
    assert first_difference(seed, seat_number) is None


def test_the_twins_differ_in_hands_envelopes_and_cards_shown():
    pairs = [twins(*pair)[1:] for pair in PAIRS]
    assert all(one.opening.deal.hands != other.opening.deal.hands for one, other in pairs)
    assert sum(one.opening.deal.envelope != other.opening.deal.envelope for one, other in pairs) >= 5
    assert sum(one.actions != other.actions for one, other in pairs) >= 10
    assert sum(any(action.verb == "accuse" for action in one.actions) for one, _other in pairs) >= 10


def test_the_twins_catch_a_shown_card_in_the_public_situation(monkeypatch):
    def leaky_show(now, deal, card, events):
        return turn.show(now, deal, card, events)._replace(weapons={"shown": card[0]})

    monkeypatch.setitem(VERBS, "show", VERBS["show"]._replace(do=leaky_show))
    showing_others = (pair for pair in PAIRS if twins(*pair)[1].actions != twins(*pair)[2].actions)
    assert any(first_difference(*pair) is not None for pair in showing_others)


def test_the_twins_differ_in_hidden_cards_and_in_cards_peeked_at():
    pairs = [[script.table(len(script.actions)) for script in twins(*pair)[1:]] for pair in PAIRS]
    seen = [[table.cards_seen() for table in pair] for pair in pairs]
    assert sum(one != other for one, other in seen) >= 8
    peeks = [[[own for own in table.actions if own.verb == "peek"] for table in pair] for pair in pairs]
    assert sum(one != other for one, other in peeks) >= 4


@pytest.mark.parametrize("kind", [Found, Peeked])
def test_the_twins_catch_a_find_or_a_peek_that_is_open_to_all(monkeypatch, kind):
    monkeypatch.setitem(KINDS, kind, KINDS[kind]._replace(hidden={}))
    assert any(first_difference(*pair) is not None for pair in [(0, 0), (5, 1)])


def moments(me, one, other):
    """Where the keyboard waits for this seat, or for a spectator anyone, with other cards shown by then."""
    table, differs, found = one.table(), False, []
    for played, (action, twin) in enumerate(zip(one.actions, other.actions, strict=True), 1):
        act(table, action)
        differs |= action != twin
        found += [played] if differs and me in (None, table.now.to_act) else []
    return found


def sitting_after(script, played, me):
    table = script.table(played)
    for seat in table.now.out - {me}:
        table.change_notes(seat, lambda notes: notes._replace(looked=10**6))
    return Sitting(table)


SCREEN_PAIRS = [(17, 1), (3, None), (12, 0), (30, 3), (29, 1)]


@pytest.mark.parametrize(("seed", "seat_number"), SCREEN_PAIRS)
def test_twin_games_print_the_same_lines(capsys, monkeypatch, seed, seat_number):
    me, *scripts = twins(seed, seat_number)
    keys = "log\nboard\n" + ("notes\n1\nnotes\nlog\nhint\n" if me else "")

    def printed(script, played):
        sitting = sitting_after(script, played, me)
        sitting.keyboard.go_on = sys.exit
        monkeypatch.setattr("sys.stdin", io.StringIO(keys))
        with suppress(SystemExit):
            PlainGame(sitting).play()
        return capsys.readouterr().out

    told = [[printed(script, played) for played in moments(me, *scripts)[::3]] for script in scripts]
    assert told[0] == told[1] and any(("Your cards" if me else "shows") in out for out in told[0])


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize(("seed", "seat_number"), SCREEN_PAIRS)
def test_twin_games_draw_the_same_full_screen(seed, seat_number):
    me, *scripts = twins(seed, seat_number)
    played = next(
        played
        for played in reversed(moments(me, *scripts))
        if isinstance(sitting_after(scripts[0], played, me).keyboard.frame().prompt, Choose)
    )

    def drawn(script):
        pictures = []

        async def look(pilot):
            page = await next_question(pilot)
            pictures.append(pilot.app.export_screenshot())
            if me:
                await pilot.press("c")
                await until(pilot, lambda: isinstance(pilot.app.screen, Curtain))
                await pilot.press("enter")
                await until(pilot, lambda: page.is_asking and page.view.seat and page.notepad.notepad.odds)
                assert "Your cards" in on_screen(pilot.app)
                pictures.append(pilot.app.export_screenshot())

        drive(WhodunnitApp(sitting=sitting_after(script, played, me)), look, SIZES[seed % 2])
        return pictures

    assert drawn(scripts[0]) == drawn(scripts[1])
