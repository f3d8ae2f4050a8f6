import errno
import json
import os
import re
from pathlib import Path

import pytest

from helpers import CLEAR, DATA, LANGUAGES, SHIPPED, act, run_program, write_json
from whodunnit.engine.actions import Action
from whodunnit.table.saves import open_game, unfinished_games

SOLO = ("play", "--edition", "villa-storslatt", "--players", "Kari", "--bots", "2", "--seed", "1")
ENDINGS = {"en": "The envelope is opened", "nb": "Konvolutten åpnes"}


def position(tmp_path, actions, people=("rose",), **changes):
    record = json.loads((DATA / "scenarios" / "villa-door-blocked-from-outside.json").read_text("utf-8"))
    players = {
        seat: {"name": seat.title()} if seat in people else {"bot": "normal"} for seat in record["seats"]
    }
    return write_json(tmp_path / "game.json", record | {"actions": actions, "players": players, **changes})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "pack", [*SHIPPED, *map(str, sorted((DATA / "packs" / "good").iterdir()))], ids=os.path.basename
)
def test_every_pack_plays_to_its_end_in_every_language(cli, pack, language):
    flags = ("--edition", pack, "--players", "Kari", "--bots", "easy,normal,expert", "--seed", 4)
    status, out, _err = cli("play", "--lang", language, *flags, keys=["1"] * 2000)
    assert status == 0
    assert ENDINGS[language] in out
    assert not re.search(r"\{\w+\}|\x1b", out)


def test_the_menu_asks_for_language_edition_and_players(cli):
    status, out, _err = cli(keys=["norsk", "villa", "Åse", "blaklokke", "2", "lett"])
    assert status == 0
    assert "Åse spiller fru Blåklokke." in out and out.count("En robot (lett) spiller") == 2
    assert "Rapport fra Rjukan politikammer" in out and "Dagens Ekko" in out and "Lørdag 5. juni 1926" in out
    assert "Villa Storslått, tur" in cli(keys=[""]).out, "the language is remembered, and the game offered"


def test_back_returns_to_the_question_before(cli):
    out = cli("play", keys=["villa", "back", "cake", "Kari", "1", "1", "1"]).out
    assert out.count("Which edition?") == 2 and "Granny Bear" in out


def test_a_suggestion_is_a_norwegian_sentence(cli, tmp_path):
    path = position(tmp_path, ["roll 6 6", "move lounge"], positions={})
    out = cli("resume", path, "--lang", "nb", keys=["foreslå", "BREGNE", "skifte"]).out
    assert "«Jeg påstår at det var pastor Bregne i salongen med skiftenøkkelen.»" in out


def test_a_blocked_door_is_named_at_the_question(cli, tmp_path):
    out = cli("resume", position(tmp_path, ["roll 6 6"]), keys=["lounge", "g19"]).out
    assert "The door is blocked by Colonel Multe." in out and "The square is taken by Colonel Multe." in out


def test_an_accusation_asks_once_more_and_no_changes_nothing(cli, tmp_path):
    path = position(tmp_path, ["roll 6 6", "move lounge"], positions={})
    written = path.read_bytes()
    out = cli("resume", path, keys=["accuse", "rose", "rope", "nei", "accuse", "back"]).out
    assert "Do you accuse?" in out
    assert len(open_game(unfinished_games()[0].path).actions) == 2
    assert path.read_bytes() == written, "a record written by hand is left as it is"


@pytest.mark.parametrize(
    ("word", "mention"),
    [
        ("hjelp", "Cancel this question"),
        ("board", "Kitchen"),
        ("notater", "Your cards"),
        ("LOG", "Turn 1"),
        ("regler", "Advice to detectives"),
        ("hint", "most to gain"),
        ("why revolver", "You hold the revolver."),
        ("suspects", "memoirs"),
        ("tilbake", "nothing to go back to"),
    ],
)
def test_commands_work_at_a_question_in_either_language(cli, word, mention):
    out = cli(*SOLO, keys=["roll", word]).out
    after = out.partition(f"> {word}\n")[2]
    assert mention in after and "Where will you go?" in after


def test_the_same_seed_and_choices_give_the_same_output(cli):
    assert cli(*SOLO, keys=["1"] * 40).out == cli(*SOLO, keys=["1"] * 40).out


def test_resuming_changes_no_later_roll_or_bot(cli):
    cli(*SOLO, "--save", "whole.json", keys=["1"] * 300)
    cli(*SOLO, "--save", "parts.json", keys=["1"])
    cli("resume", "parts.json", keys=["1"] * 300)
    assert Path("parts.json").read_bytes() == Path("whole.json").read_bytes()


def test_a_lone_person_is_never_asked_to_hand_over(cli, visible_clearing):
    out = cli(*SOLO, keys=["1"] * 300).out
    assert "Hand over" not in out and CLEAR not in out


def test_a_bot_takes_over_a_seat_and_hands_it_back(cli):
    cli(*SOLO, "--save", "game.json", keys=["seats", "1"])
    assert open_game(Path("game.json")).players["rose"].is_away
    assert "Take the seat back?" in cli("resume", "game.json", keys=["yes"]).out
    assert open_game(Path("game.json")).players["rose"].is_present


@pytest.mark.parametrize("name", ["[/b]", "{name}", "%s", "[bold]x"])
def test_a_name_is_just_a_name(cli, name):
    out = cli(
        "play", "--edition", "kakemysteriet", "--players", name, "--bots", 1, keys=["notes", *["1"] * 200]
    ).out
    assert f"{name} plays" in out and f"- {name}: " in out


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "edit', b"[]", b"\xff\xfe\x00", b'{"format": 99}', b"[" * 10**5]
)
def test_a_damaged_or_newer_save_is_left_untouched(cli, tmp_path, content):
    (path := tmp_path / "game.json").write_bytes(content)
    status, _out, err = cli("resume", path)
    assert status == 1 and "game.json" in err and "left as it is" in err
    assert path.read_bytes() == content


def test_a_full_disk_loses_nothing_that_was_saved(cli, monkeypatch, tmp_path):
    cli(*SOLO, "--save", "game.json", keys=["1"] * 2)
    before = Path("game.json").read_bytes()

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    status, _out, err = cli("resume", "game.json", keys=["1"] * 5)
    assert status == 1 and "The disk is full" in err
    assert Path("game.json").read_bytes() == before and not list(tmp_path.glob(".*.tmp"))


def test_ctrl_c_says_how_to_go_on(cli, monkeypatch):
    def interrupt(_prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    status, _out, err = cli(*SOLO, "--save", "game.json")
    assert status == 130 and "whodunnit resume" in err
    assert open_game(Path("game.json")).now.to_act == "rose"


def test_a_new_game_never_overwrites_a_file(cli):
    Path("game.json").write_text("precious")
    assert cli(*SOLO, "--save", "game.json").status == 1
    assert Path("game.json").read_text() == "precious"


def test_a_saved_game_opens_after_its_pack_is_gone(cli, hytta):
    cli("play", "--edition", hytta, "--players", "Kari", "--bots", 2, "--save", "game.json")
    hytta.rename("elsewhere")
    assert ENDINGS["en"] in cli("resume", "game.json", keys=["1"] * 2000).out


@pytest.mark.parametrize(
    "environment", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}, {"PYTHONIOENCODING": "cp1252"}]
)
def test_it_plays_on_a_narrow_stream(environment):
    done = run_program(*SOLO, "--lang", "nb", keys=b"notes\n" + b"1\n" * 300, NO_COLOR="1", **environment)
    assert done.returncode == 0 and b"Konvolutten" in done.stdout
    assert b"\x1b" not in done.stdout and b"??" not in done.stdout and b"Traceback" not in done.stderr


def test_when_one_of_two_leaves_the_other_is_still_handed_over_to(cli, visible_clearing):
    flags = ("--edition", "villa-storslatt", "--players", "Kari,Ola", "--seed", 1)
    after = cli("play", *flags, keys=["notes", "1", "seats", "1", "notes"]).out.partition(
        "A bot plays for Kari."
    )[2]
    assert "Hand over to Ola" in after and "Your cards" not in after


def test_two_windows_on_one_game_lose_nothing(cli):
    cli(*SOLO, "--save", "game.json", keys=["roll"])
    one, other = open_game(Path("game.json")), open_game(Path("game.json"))
    for table, move in zip((one, other), one.now.moves, strict=False):
        act(table, Action("move", (move,)))
    assert one.store.path != other.store.path
    assert all(open_game(table.store.path).now.pawns == table.now.pawns for table in (one, other))
