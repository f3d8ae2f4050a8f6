"""What a release stored opens in every later one. A sample never changes: a new format adds its own."""

import json
import shutil

import pytest

from helpers import DATA
from whodunnit.packs.loader import load_edition
from whodunnit.storage.settings import setting
from whodunnit.table.chance import throw
from whodunnit.table.saves import open_game


@pytest.fixture
def frozen(tmp_path):
    return shutil.copytree(DATA / "frozen" / "1", tmp_path / "frozen")


def test_a_saved_game_of_format_1_opens_whole(cli, frozen):
    table = open_game(frozen / "game.json")
    kari = table.sight("fox").notes
    assert (len(table.actions), table.now.edition.title.get("en")) == (12, "The Picnic")
    assert (table.players["fox"].name, kari.help, kari.marks) == (
        "Kari",
        "full",
        {"hare": {"hare": "maybe", "": "no"}},
    )
    assert "The envelope is opened" in cli("resume", frozen / "game.json", keys=["1"] * 2000).out


def test_a_seed_of_format_1_throws_the_same_dice(frozen):
    assert [
        throw(json.loads((frozen / "game.json").read_text("utf-8"))["seed"], turn, 2) for turn in (1, 2, 3)
    ] == [(6, 5), (1, 6), (5, 6)]


def test_a_pack_of_format_1_resolves_as_it_did(frozen):
    assert load_edition(str(frozen / "picnic")) == open_game(frozen / "game.json").now.edition


def test_a_notebook_of_format_1_gives_the_same_answer(cli, frozen):
    assert json.loads(cli("solve", frozen / "notebook.json", "--json").out)["deals"] == 2454


def test_settings_of_format_1_hold(cli, frozen, home):
    home.mkdir()
    shutil.copy(frozen / "settings.json", home)
    assert "spillere" in cli("editions").out
    assert [setting(name) for name in ("pace", "theme", "edition")] == ["fast", "light", "boddy-mansion"]
