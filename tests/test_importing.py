"""`edition import`: which files it reads, and how."""

import json
import shutil
from pathlib import Path

import pytest

from helpers import DATA, bot_table, files_under, play_bots
from home_made import ARROWS, INITIALS, LEGEND, PEOPLE, ROOMS, imported, write_folder
from whodunnit.errors import UserError
from whodunnit.packs.loader import load_edition, open_pack

HOME_MADE = DATA / "home-made"
CORRIDOR = HOME_MADE / "doors-on-corridor"


@pytest.mark.parametrize("name", ["doors-on-corridor", "doors-in-rooms"])
def test_either_form_gives_its_grid_and_a_game_that_ends(cli, name):
    result = cli("edition", "import", HOME_MADE / name, "manor")
    assert result.status == 0 and "The letter W is taken to be the corridor." in result.out
    assert (
        Path("manor/board.txt").read_text().split() == (HOME_MADE / f"{name}.right.txt").read_text().split()
    )
    assert cli("edition", "check", "manor").status == 0
    pack = load_edition("manor")
    assert (list(pack.suspects), list(pack.rooms)) == (["ann", "bob"], ["attic", "barn", "cabin"])
    assert play_bots(bot_table(pack, ["normal"] * 2, seed=1)).now.to_act is None


@pytest.mark.parametrize("path", ["board.zip", "board/ClueLayout.csv", "board/ClueSetup.txt", "board"])
def test_a_folder_its_zip_and_its_files_all_point_to_import_and_give_the_same(cli, path):
    shutil.make_archive("board", "zip", ".", shutil.copytree(CORRIDOR, "board"))
    [problem] = json.loads(cli("edition", "check", path, "--json").out)["problems"]
    assert problem["code"] == "home-made" and f"edition import {Path(path)} my-edition" in problem["message"]
    checked = cli("edition", "check", path)
    assert checked.status == 1 and " ".join(checked.out.split()) == problem["message"]
    assert cli("edition", "import", path, "a/manor").status == 0
    cli("edition", "import", CORRIDOR, "b/manor")
    assert Path("a/manor/edition.toml").read_text("utf-8") == Path("b/manor/edition.toml").read_text("utf-8")


@pytest.mark.parametrize("command", [("play", "--edition"), ("edition", "install")])
def test_other_commands_point_to_import_too(cli, command):
    result = cli(*command, CORRIDOR)
    assert result.status == 1 and result.err.count("edition import") == 1


def test_a_pack_with_such_a_layout_as_its_board_gets_one_message(hytta):
    (hytta / "board.txt").unlink()
    shutil.copy(CORRIDOR / "ClueLayout.csv", hytta / "board.csv")
    assert [problem.code for problem in open_pack(hytta).report.problems] == ["home-made"]


def test_a_table_of_letters_without_doors_is_not_called_a_board():
    folder = write_folder({"grades.csv": "A,B,A\nB,B,C\nA,C,C"})
    assert [problem.code for problem in open_pack(folder).report.problems] == ["missing-file"]


def test_it_says_its_guesses_in_your_language_and_fills_in_with_the_packs(cli):
    folder = write_folder({"a.csv": ARROWS, "b.txt": ROOMS})
    result = cli("--lang", "nb", "edition", "import", folder, "manor", "--language", "en")
    assert "så disse er diktet opp: «The Butler»" in result.out


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"notes.txt": "Nothing here"}, "No board was found"),
        ({"edition.toml": ""}, "is a pack already"),
        ({"a.csv": "W,X,W\n" * 3}, "no rooms"),
        ({"a.csv": "A,W<,W\n" * 101}, "larger than 100 by 100"),
        ({"a.csv": "A,X,W\nX,X,W\nW,W,W", "b.txt": ROOMS}, "can't be made into a game"),
    ],
)
def test_what_is_no_board_is_refused_and_leaves_nothing(cli, files, words):
    result = cli("edition", "import", write_folder(files), "new/manor")
    assert result.status == 1 and words in result.err and not Path("new").exists()


def test_a_folder_that_holds_something_is_left_alone(cli, hytta):
    before = files_under(hytta)
    assert "already exists" in cli("edition", "import", CORRIDOR, hytta).err
    assert files_under(hytta) == before


def test_a_disk_that_fills_up_halfway_leaves_nothing(cli, monkeypatch):
    from whodunnit.storage.files import write_atomically

    def write(path, content):
        if path == Path("new/manor/edition.toml"):
            raise UserError("Full")
        write_atomically(path, content)

    monkeypatch.setattr("whodunnit.authoring.new_pack.write_atomically", write)
    assert cli("edition", "import", CORRIDOR, "new/manor").status == 1
    assert not Path("new").exists()


@pytest.mark.parametrize(
    ("line", "color"),
    [
        ("Player, Ann, red, 1, 3", "red"),
        ("Person, Ann, Red, Human, 1-3", "red"),
        ("PLAYER,Ann,RED,10", "red"),
        ("Player, Computer, Ann, lightGray, 1, 3,", "lightgray"),
        ("Human, Ann, Color.LIGHT_GRAY, 1, 3 // me", "lightgray"),
        ("Player, Ann, 255, 0, 16, 1, 3", "#ff0010"),
        ("Player, Ann, 255 0 16, 1 3", "#ff0010"),
        ("Ann, 1, 3, 16, 0, 255, CPU", "#1000ff"),
        ("RED, Ann,1,3", "red"),
        ("PEOPLE\nAnn,\xa0red,\xa01,\xa03", "red"),
    ],
)
def test_a_person_is_read_however_the_line_is_written(line, color):
    ann = imported({"a.csv": ARROWS, "b.txt": f"{ROOMS}\n{line}"}).toml["suspects"]["ann"]
    assert ann == {"name": "Ann", "color": color, "start": "d2"}


@pytest.mark.parametrize(
    "files",
    [
        {"x": f"{LEGEND}\n{PEOPLE}\nWEAPONS\nOar\nÉpée".encode("latin-1")},
        {"1.txt": "Oar\nÉpée", "2.txt": PEOPLE, "3.txt": LEGEND, "readme.txt": "Made by\nKari\nOla"},
        {
            "key.txt": LEGEND,
            "people.csv": f"sep=,\nOur cast\nPlayer,Colour,Row,Column\n{PEOPLE}",
            "w": "Oar\nÉpée",
        },
        {"weapons.txt": PEOPLE, "people.txt": "Oar\nÉpée", "players.txt": LEGEND},
        {"key.txt": LEGEND, "deck.txt": "3, 2, 2\nAnn\nBob\nOar\nÉpée\nAttic\nBarn", "p.txt": PEOPLE},
        {"key.txt": LEGEND, "deck.csv": "Oar;WEAPON\nÉpée;WEAPON\nAttic;ROOM", "p.txt": PEOPLE},
        {"key.txt": f"{LEGEND}\n// Weapons\nOar, Épée, Oar\n// Players\n{PEOPLE}\nPlayer, Ann"},
    ],
)
def test_files_are_told_by_what_they_hold(files):
    pack = imported({"grid.txt": INITIALS} | files)
    assert (pack.names("suspects"), pack.names("weapons")) == (["Ann", "Bob"], ["Oar", "Épée"])
    assert pack.names("rooms") == ["Attic", "Barn", "Cabin"]


def test_somebody_may_be_called_player_1_or_m():
    pack = imported({"a.csv": ARROWS, "b.txt": f"{ROOMS}\nPlayer 1, red, 0, 3\nM, blue, 4, 3"})
    assert pack.names("suspects") == ["Player 1", "M"]


def test_a_line_that_is_not_understood_is_told_of():
    assert "“Passage, A/C”" in imported({"a.csv": ARROWS, "b.txt": f"{ROOMS}\nPassage, A/C"}).said


def test_numbers_along_the_edges_are_no_part_of_the_grid():
    rows = (f"{number},{row},,{number}" for number, row in enumerate(ARROWS.split()))
    pack = imported(
        {"a.csv": "\n".join(["My board", ",0,1,2,3,4,5,6", *rows]), "b.txt": f"{ROOMS}\n{PEOPLE}"}
    )
    assert pack.rows[0] == "AA<.>BB" and pack.toml["suspects"]["ann"]["start"] == "d1"


def test_of_several_boards_it_takes_the_one_that_the_program_opens_or_that_you_name():
    files = {
        "a.csv": INITIALS,
        "a.txt": LEGEND.replace("Attic", "Alcove"),
        "data/ours.csv": ARROWS,
        "data/ours.txt": ROOMS,
        "data/BadLayout.csv": ARROWS.replace("W<", "W"),
        "src/Game.java": 'load("data/ours.csv", "ours.txt"); load("BadLayout.csv");\n// load("a.csv");',
    }
    pack = imported(files)
    assert "several boards, and “data/ours.csv” is used" in pack.said and pack.names("rooms")[0] == "Attic"
    assert imported(files, "a.csv").names("rooms")[0] == "Alcove"


def test_a_board_for_the_programs_tests_is_passed_over():
    pack = imported({"bad.csv": INITIALS, "our-layout.csv": ARROWS, "key.txt": ROOMS})
    assert "made from “our-layout.csv”" in pack.said and "several" not in pack.said
