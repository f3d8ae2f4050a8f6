"""What an author is told of a house that loads, but not as it was meant."""

import shutil

import pytest

from helpers import HUSET, edit
from small_packs import problems


@pytest.fixture
def huset(tmp_path):
    return shutil.copytree(HUSET, tmp_path / "huset")


def test_a_lone_clock_is_named_by_the_check_and_by_the_report(cli, huset):
    edit(huset / "edition.toml", 'effect = "clock", count = 2', 'effect = "clock"')
    assert [own["code"] for own in problems(cli, huset)] == ["lone-clock"]
    out = cli("simulate", "--edition", huset, "--games", 60, "--seed", 1, "--cores", 1).out
    assert "The only clock is also the last" in out and "Players rarely land on “Overraskelse”" not in out


def test_hiding_places_with_nothing_to_hide_get_a_notice(cli, huset):
    assert "has no effect until" in cli("edition", "check", huset).err
    edit(huset / "edition.toml", "dice = 1", "hidden_cards = 2")
    assert not cli("edition", "check", huset).err


def test_a_suspect_without_a_start_is_sent_to_the_others(cli, huset):
    edit(huset / "edition.toml", '"Naboen", start = "gang"', '"Naboen"')
    [problem] = problems(cli, huset)
    assert 'start = "gang"' in problem["message"]


def test_an_effect_in_the_authors_own_words_gets_each_effect_with_its_meaning(cli, huset):
    edit(huset / "edition.toml", 'effect = "wait"', 'effect = "stå over"')
    [problem] = problems(cli, huset, "--lang", "nb")
    assert '"wait" (stå over en tur)' in problem["message"]


def test_a_room_that_is_marked_v_is_one_mistake(cli, huset):
    edit(huset / "edition.toml", 'mark = "B"', 'mark = "V"')
    (board := huset / "board.txt").write_text(board.read_text("utf-8").replace("B", "V"), "utf-8")
    assert [own["code"] for own in problems(cli, huset)] == ["bad-mark"]
