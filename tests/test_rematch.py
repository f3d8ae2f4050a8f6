"""The end offers a rematch, and shows who has won how often."""

import json
import re
from pathlib import Path

import pytest

from driving import app_at, drive, next_question, on_screen, until
from helpers import act, family, table_of, view_of, write_json
from whodunnit.deduction.notepad import Help
from whodunnit.engine.actions import Action
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.ending import EndingScreen
from whodunnit.table.notes import Notes
from whodunnit.table.saves import open_game, unfinished_games
from whodunnit.table.store import FileStore


@pytest.fixture(autouse=True)
def one_seed_for_rematches(monkeypatch):
    """With some seeds the bot begins, and solves the case before anyone is asked."""
    monkeypatch.setattr("whodunnit.table.dealing.new_seed", lambda: 1)


def won_by(seat, seed, people=2, bots=1):
    """The others accuse wrongly until it is this seat's turn."""
    notes = Notes(Help.FULL, {"tent": {"": "no"}}, shows_for_me=False)
    table = table_of("kakemysteriet", family(people, bots), seed, notes=notes)
    held = {card for own in table.players for card in view_of(table, own).hand} | set(
        view_of(table, None).face_up
    )
    deck = table.now.edition.deck
    right = tuple(next(card for card in cards if card not in held) for cards in deck)
    wrong = tuple(next(card for card in cards if card in held) for cards in deck)
    while table.now.to_act:
        act(table, Action("accuse", right if table.now.turn == seat else wrong))
    return table


def score_of(table):
    return Sitting(table).keyboard.frame().prompt.score


def test_a_stand_ins_win_is_the_bots():
    table = won_by("hare", 1, bots=0)
    table.hand_to_bot("hare", "normal")
    assert score_of(table) == "Wins after 1 game: the bots 1, Kari 0 and Ola 0."


def test_each_game_counts_once_and_for_its_own_company():
    assert score_of(won_by("hare", 1)) == "Wins after 1 game: Ola 1, Kari 0 and the bots 0."
    assert score_of(won_by("fox", 1, people=3, bots=0)) == "Wins after 1 game: Kari 1, Ola 0 and Per 0."
    scores = [
        score_of(won_by(seat, seed)) for seat, seed in (("moose", 2), ("moose", 3), (None, 4), ("hare", 1))
    ]
    assert scores[-1] == scores[-2] == "Wins after 4 games: the bots 2, Ola 1 and Kari 0."


@pytest.mark.parametrize("content", ['{"games": [', '{"format": 2}', '{"games": [1]}'])
def test_scores_that_cannot_be_read_are_left_alone(home, content):
    home.mkdir()
    (home / "scores.json").write_text(content)
    assert "scores.json" in score_of(won_by("fox", 1)) and (home / "scores.json").read_text() == content


def test_a_rematch_keeps_players_rules_and_habits_in_a_new_file(cli):
    table = won_by("hare", 1)
    table.store = FileStore(Path("game.json"))
    table.save()
    write_json(
        table.store.path, json.loads(Path("game.json").read_text("utf-8")) | {"rules": {"refuters": "all"}}
    )
    out = cli("resume", "game.json", keys=["rematch"]).out
    assert re.search("Wins after 1 game(.|\n)*Rematch(.|\n)*Turn 1", out)
    again = open_game(unfinished_games()[0].path)
    assert dict(again.players) == dict(table.players) and again.now.rules.refuters == "all"
    assert again.sight("fox").notes == Notes(Help.FULL, shows_for_me=False)
    assert open_game(Path("game.json")).now.winner == "hare"


def test_a_script_that_always_answers_one_plays_one_game(cli):
    out = cli("play", "--edition", "kakemysteriet", "--players", "Kari", "--bots", 2, keys=["1"] * 2000).out
    assert out.count("The envelope is opened") == 1


@pytest.mark.usefixtures("no_pauses")
def test_the_full_screen_shows_the_score_and_starts_a_rematch():
    async def script(pilot):
        await until(pilot, lambda: "Ola 1, Kari 0" in on_screen(pilot.app))
        await pilot.press("a")
        await until(pilot, lambda: not isinstance(pilot.app.screen, EndingScreen))
        await next_question(pilot)
        assert not pilot.app.sitting.is_over

    drive(app_at(won_by("hare", 1)), script)
