import re
from pathlib import Path

import pytest

from driving import app_at, drive, next_question, table_for
from helpers import LANGUAGES, SHIPPED, edition, view_of
from whodunnit.cli.games import has_full_screen
from whodunnit.deduction.case import Answer, Case, Suggestion
from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.storage.settings import stored
from whodunnit.table.notes import Notes
from whodunnit.table.saves import open_game
from whodunnit.wording.names import Names
from whodunnit.wording.narration import narrate
from whodunnit.wording.notepad import notepad_in_sentences

SOLO = ("play", "--edition", "villa-storslatt", "--players", "Kari", "--bots", 2, "--seed", 1)
NO_PROSE = re.compile(r"[^\w\s.,:;!?'’“”«»()%-]|^\s*-", re.MULTILINE)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", [SHIPPED[0], *SHIPPED[3:]])
def test_a_whole_game_has_no_drawing_and_no_symbol(cli, pack, language):
    # The language changes nothing in a game, so each pack has one person in one, and two in the other.
    people = ("Kari", "Kari,Ola")[(SHIPPED.index(pack) + LANGUAGES.index(language)) % 2]
    keys = ["level", "1", "3", "help", "rules", *["notes", "1", "board", "where", "1", "1"] * 400]
    flags = ("--edition", pack, "--players", people, "--bots", 2, "--seed", 2, "--lang", language)
    status, out, _err = cli("play", "--screen-reader", *flags, keys=keys)
    assert status == 0 and re.search("Rematch|Omkamp", out)
    assert not set(NO_PROSE.findall(out))


def test_all_is_told_once_and_in_the_order_in_which_it_happens(cli):
    out = cli(*SOLO, "--screen-reader", "--save", "game.json", keys=["1"] * 300).out
    table = open_game(Path("game.json"))
    told = [
        line.text
        for line in narrate(
            view_of(table, "rose"), Names.at_table(table.now.edition, table.players), spoken=True
        )
    ]
    assert [line.strip() for line in out.splitlines() if line.strip() in told] == told


def test_a_turn_says_where_you_are_and_where_tells_of_everyone(cli):
    out = cli(*SOLO, "--screen-reader", keys=["where"]).out
    assert "Turn 1: Kari\n  You are in the corridor on square h25, 8 steps from the lounge." in out
    assert len(re.findall(r"^\w.* is in the corridor", out, re.MULTILINE)) == 6


def test_the_notes_read_as_sentences():
    pack, players = edition("kakemysteriet"), ("Kari", "Ola", "Per")
    log = (
        Suggestion("Kari", ("hare", "sledge", "tent"), (Answer("Ola", False), Answer("Per", True, "tent"))),
        Suggestion("Per", ("frog", "barrow", "boat"), (Answer("Kari", False), Answer("Ola", True))),
    )
    case = Case(
        pack.deck, players, dict.fromkeys(players, 3), "Kari", ("fox", "moose", "shed"), ("frog",), log
    )
    names, notes = Names(pack, {name: name for name in players}), Notes(marks={"sandpit": {"Per": "yes"}})
    assert notepad_in_sentences(notepad_of(case, Help.FACTS), names, ["Who", "How", "Where"], notes) == [
        "Who: only Henry Hare is left.",
        "How: 4 are left, which are the wheelbarrow, the sledge, the balloon and the skateboard.",
        "Where: 3 are left, which are the treehouse, the sandpit and the rowing boat.",
        "You hold Fiona Fox, Molly Moose and the woodshed.",
        "Ola doesn't have Henry Hare or the sledge.",
        "Ola may have shown the wheelbarrow or the rowing boat.",
        "Per has the tent.",
        "Freddy Frog lies face up.",
        "You have marked: Per has the sandpit.",
    ]


def test_the_command_turns_it_on_for_good_and_off_again(cli, monkeypatch):
    monkeypatch.setattr("whodunnit.cli.games.is_interactive", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert "type “reader”" in cli("--plain", keys=["reader", "yes"]).out
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "│" not in cli(*SOLO, keys=["board"]).out and not has_full_screen(False)
    assert "│" in cli(*SOLO, keys=["reader", "no", "board"]).out and has_full_screen(False)


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize("in_a_game", [False, True])
def test_both_menus_of_the_full_screen_turn_it_on(in_a_game):
    async def script(pilot):
        await next_question(pilot)
        await pilot.press(*(("m", "end", "up", "up", "up", "enter") if in_a_game else "s"))
        await pilot.pause()
        await pilot.press("enter")

    drive(app := app_at(table_for("villa-storslatt")) if in_a_game else WhodunnitApp(), script)
    assert stored("screen_reader") is True and app.goes_on_in_sentences and bool(app.sitting) == in_a_game


def test_the_notes_name_your_hand_once(cli):
    flags = ("--edition", "boddy-mansion", "--players", "Kari,Ola", "--screen-reader")
    out = cli("play", *flags, keys=["notes", "1"]).out
    assert (out.count("You hold"), out.count("Your cards:")) == (1, 0)
