"""The opening remembers who played last."""

from pathlib import Path

import pytest

from helpers import edition
from whodunnit.deduction.notepad import Help
from whodunnit.storage.settings import remember
from whodunnit.table.company import last_company
from whodunnit.table.notes import Notes
from whodunnit.table.saves import open_game, unfinished_games
from whodunnit.table.setup import Setup, proposed_company

FAMILY = ("--players", "Kari=bregne,Ola=rose", "--bots", "easy,expert")


def test_enter_at_each_question_seats_the_last_players_and_bots(cli):
    cli("play", "--edition", "villa-storslatt", *FAMILY, "--save", "first.json")
    out = cli("play", "--edition", "villa-storslatt", keys=[""] * 5).out
    assert "[Ola, Kari]>" in out and "As last time – easy and expert" in out
    assert open_game(unfinished_games()[0].path).players == open_game(Path("first.json")).players


def test_a_smaller_edition_keeps_the_people_and_drops_bots(cli):
    cli("play", "--edition", "villa-storslatt", "--players", "A,B,C", "--bots", "expert,easy,easy")
    seated = proposed_company(Setup(edition("kakemysteriet")))
    assert [tuple(wish.player) for wish in seated.values()] == [
        ("A", None),
        ("B", None),
        ("C", None),
        (None, "expert"),
    ]


def test_what_a_person_changes_in_the_game_holds_for_the_next(cli):
    cli(
        "play",
        "--edition",
        "villa-storslatt",
        "--players",
        "Kari",
        "--bots",
        "2",
        keys=["level", "3", "auto", "1"],
    )
    assert last_company(edition("boddy-mansion"))[0].notes == Notes(Help.FULL, shows_for_me=True)


def test_habits_go_by_name_also_when_flags_name_the_players(cli):
    remember("company", {"rose": {"name": "Kari", "help": "full", "shows_for_me": False}})
    cli("play", "--edition", "boddy-mansion", "--players", "Ola=plum,KARI=green", "--save", "game.json")
    table = open_game(Path("game.json"))
    habits = [table.sight(seat).notes.habits() for seat in ("green", "plum")]
    assert habits == [Notes(Help.FULL, shows_for_me=False), Notes()]


def test_watching_bots_forgets_nobody(cli):
    cli("play", "--edition", "villa-storslatt", *FAMILY)
    cli("play", "--watch")
    assert len(last_company(edition("villa-storslatt"))) == 4


@pytest.mark.parametrize(
    "stored", ["Kari", [1], {"rose": {"name": 5}}, {"rose": {"name": " "}}, {"rose": {"bot": "a:B"}}]
)
def test_a_damaged_company_reads_as_none(stored):
    remember("company", stored)
    assert last_company(edition("villa-storslatt")) == []


def test_settings_that_were_edited_by_hand_are_read_and_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('// ours\n{"company": {"rose": {"name": "Kari"},},}', "utf-8")
    remember("pace", "fast")
    assert [wish.player.name for wish in last_company(edition("villa-storslatt"))] == ["Kari"]


def test_a_plug_in_is_never_seated_from_the_settings():
    remember("company", {"rose": {"name": "Kari"}, "multe": {"bot": "evil:Bot"}})
    assert last_company(edition("villa-storslatt"))[1].player.bot == "normal"
