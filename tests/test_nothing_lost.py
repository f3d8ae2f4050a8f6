"""What rewrites a user's file loses nothing that is in it, and a command that refuses changes nothing."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import act, edit, family, files_under, table_of, write_json
from whodunnit.storage.documents import MAX_DOCUMENT_SIZE
from whodunnit.storage.files import write_atomically
from whodunnit.storage.settings import remember, setting
from whodunnit.table.saves import open_game
from whodunnit.table.store import FileStore

PLAY = ("play", "--players", "Kari", "--bots", 1, "--seed", 1, "--save", "game.json")


class Meanwhile(io.StringIO):
    """Keys, before the first of which something else happens."""

    def __init__(self, happening, *keys):
        super().__init__("".join(f"{key}\n" for key in keys))
        self.happenings = [happening]

    def readline(self, *size):
        while self.happenings:
            self.happenings.pop()()
        return super().readline(*size)


def log_in(path):
    return json.loads(path.read_bytes())["log"]


@pytest.fixture
def ended_process():
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as process:
        return process.pid


def test_a_notebook_in_two_windows_keeps_both_windows_entries(cli, fault, tmp_path):
    path, first = fault("notebook.json"), {"player": "Bob", "has": "hall"}
    other_window = Meanwhile(
        lambda: write_json(path, json.loads(path.read_bytes()) | {"log": [first]}), "Cy has study"
    )
    err = cli("assist", path, keys=other_window).err
    [second] = tmp_path.glob("notebook-*.json")
    assert log_in(path) == [first] and log_in(second) == [{"player": "Cy", "has": "study"}]
    assert "another window" in err and f'whodunnit assist "{second}"' in err


def test_a_file_that_appears_during_the_questions_is_not_overwritten(cli, tmp_path):
    keys = Meanwhile(lambda: Path("game.json").write_text("mine"), "1", "1")
    assert "another window" in cli(*PLAY, keys=keys).err
    assert Path("game.json").read_text() == "mine" and open_game(next(tmp_path.glob("game-*.json")))


@pytest.mark.parametrize(
    "spoilt",
    [lambda text: f"// Påske\n{text}".encode(), lambda text: text.replace("Cy", "Åse").encode("cp1252")],
)
def test_a_file_whose_comments_or_letters_would_be_lost_is_kept_beside_the_new(cli, fault, spoilt):
    path = fault("notebook.json")
    path.write_bytes(original := spoilt(path.read_text()))
    assert cli("assist", path, keys=["Bob has hall", "Bob has study"]).err.count("notebook.json.bak") == 1
    assert Path("notebook.json.bak").read_bytes() == original and len(log_in(path)) == 2


def test_a_saved_games_other_keys_are_written_back(cli):
    cli(*PLAY, "--edition", "kakemysteriet")
    edit(Path("game.json"), '"seed"', '"occasion": "Easter", "seed"')
    cli("resume", "game.json")
    assert '\n "occasion": "Easter"}' in Path("game.json").read_text("utf-8")


def test_settings_that_cannot_be_read_are_left_alone(cli, home):
    remember("language", "nb")
    edit(home / "settings.json", "}", "")
    damaged = (home / "settings.json").read_bytes()
    assert "settings.json can't be read" in cli(*PLAY, "--edition", "kakemysteriet").err
    assert (home / "settings.json").read_bytes() == damaged and setting("language") is None


def test_a_save_that_its_pack_makes_large_opens(cli, fault):
    pack = fault("po-german-only")
    extra = "".join(
        f'[weapons.w{number}]\nname = "W{number}"\ndescription = "Long"\n' for number in range(60)
    )
    edit(pack / "edition.toml", "[rooms.loft]", f"{extra}[rooms.loft]")
    for language in "da de el es et fi fr is it ja lt lv nl pl pt ro ru sv tr uk".split():  # noqa: SIM905
        (pack / "locales" / f"{language}.po").write_text(f'msgid "Long"\nmsgstr "{"ø" * 9_500}"\n', "utf-8")
    assert cli(*PLAY, "--edition", pack).status == 0 and Path("game.json").stat().st_size > MAX_DOCUMENT_SIZE
    assert cli("resume", "game.json").status == 0


@pytest.mark.parametrize("limit", ["MAX_ACTIONS", "MAX_SAVE_SIZE"])
def test_what_could_not_be_opened_is_not_saved(monkeypatch, limit):
    table = table_of("villa-storslatt", family(2), 1, store=FileStore(Path("game.json")))
    table.save()
    monkeypatch.setattr(
        f"whodunnit.table.store.{limit}", 0 if limit == "MAX_ACTIONS" else len(Path("game.json").read_bytes())
    )
    (table.store, before) = FileStore(Path("game.json")), Path("game.json").read_bytes()
    table.store.take_over()
    act(table, "roll")
    assert "limit" in table.store.error and Path("game.json").read_bytes() == before


@pytest.mark.parametrize(
    "line",
    [
        "edition translate villa-storslatt nb",
        "edition translate villa-storslatt ?",
        "edition translate zone-identifier.zip de",
        "edition install toml-array-of-tables",
        "edition export toml-array-of-tables",
        "edition new pack --suspects Alone",
        "edition uninstall villa-storslatt",
        "language new ?",
        "language check de",
        "play --watch --bots 9 --save game.json",
        "play --edition kakemysteriet --players A=nobody,B",
        "resume save-nameless-room.json",
        "assist case-empty-id.json",
        "print kakemysteriet --out a.pdf --parts board",
        "host save-nameless-room.json --bind 127.0.0.1 --port 0 --no-browser",
    ],
)
def test_a_command_that_refuses_changes_nothing(cli, fault, tmp_path, line):
    for name in (
        "zone-identifier.zip",
        "toml-array-of-tables",
        "save-nameless-room.json",
        "case-empty-id.json",
    ):
        fault(name)
    before = files_under(tmp_path)
    assert cli(*line.split()).status in (1, 2) and files_under(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="There, only a draft's age tells that it is abandoned.")
def test_drafts_that_a_killed_program_left_are_swept_up(tmp_path, ended_process):
    left = [f".old.json.{ended_process}.tmp", f".old.json.{ended_process}-77.tmp"]
    kept = [f".new.json.{os.getpid()}-77.tmp", f".diary.{ended_process}.tmp"]
    for name in left + kept:
        Path(name).write_text("half")
    write_atomically(tmp_path / "game.json", b"{}")
    assert {path.name for path in tmp_path.iterdir()} == {"game.json", *kept}


@pytest.mark.skipif(os.name == "nt", reason="There, only a draft's age tells that it is abandoned.")
def test_a_pack_that_a_killed_install_put_aside_comes_back(cli, fault, home, hytta, ended_process):
    cli("edition", "install", hytta)
    (home / "editions" / "hytta").rename(home / "editions" / f".old-{ended_process}-hytta")
    (home / "editions" / f".new-{ended_process}-hytta").mkdir()
    cli("edition", "install", fault("nynorsk"))
    assert {path.name for path in (home / "editions").iterdir()} == {"hytta", "nynorsk"}


@pytest.mark.parametrize("words", [("uninstall", "hytta"), ("install", "hytta.zip", "--force")])
def test_work_in_an_installed_pack_is_put_aside_and_an_untouched_one_is_not(cli, home, hytta, words):
    cli("edition", "export", hytta)
    shutil.rmtree(hytta)
    for translates in (False, True):
        cli("edition", "install", "hytta.zip", "--force")
        if translates:
            cli("edition", "translate", "hytta", "fr")
        status, _out, err = cli("edition", *words)
        assert status == 0 and not list(home.glob("editions/*/locales"))
        assert [str(path.parent.parent) in err for path in home.glob("removed/*/*/*/fr.po")] == [
            True
        ] * translates
        assert (home / "removed").exists() == translates
