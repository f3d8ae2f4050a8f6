"""Input that is too large or damaged gets one message. If time were not linear, these would take hours."""

import json
from pathlib import Path

import pytest

from helpers import DATA, write_json
from small_packs import SMALL, problems, small_pack
from whodunnit.storage.documents import parse_json

NOTEBOOK = json.loads((DATA / "faults" / "notebook.json").read_bytes())
GAME = json.loads((DATA / "frozen" / "1" / "game.json").read_bytes())
MARKS = "\u0301\u0316" * 200_000


@pytest.mark.parametrize(
    ("command", "data", "limit"),
    [
        ("solve", NOTEBOOK | {"log": [{"player": "Bob", "lacks": "rope"}] * 5001}, "5000 entries"),
        ("solve", NOTEBOOK | {"players": ["x" * 81]}, "limit is 80"),
        ("replay", GAME | {"actions": ["end"] * 50_001}, "50000 entries"),
        ("solve", NOTEBOOK | {"padding": " " * 20_000_000}, "20 MB"),
    ],
    ids=["log", "name", "actions", "size"],
)
def test_a_document_past_a_limit_is_told_the_limit(cli, command, data, limit):
    status, out, err = cli(command, write_json(Path("file.json"), data))
    assert (status, out) == (1, "") and limit in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("toml", "limit"),
    [
        (SMALL + "\n" * (10_001 - SMALL.count("\n")), "10000 lines"),
        (SMALL + "".join(f'r{n}x.name = "R{n}"\n' for n in range(63)), "64 entries"),
        (
            SMALL
            + "".join(f'[categories.c{n}]\nname = "C{n}"\n[c{n}.x{n}]\nname = "X{n}"\n' for n in range(6)),
            "8 categories",
        ),
        (SMALL + "a." * 300_000 + "a = 1", "6 deep"),
        (SMALL + "loo = {" + "a." * 300_000 + "a = 1}", "6 deep"),
        (SMALL.replace('"Small"', f'"a{MARKS}"'), "limit is 80"),
        (SMALL.replace('"Small"', '"' + "\\u0f73" * 100_000 + '"'), "limit is 80"),
    ],
    ids=["lines", "cards", "categories", "dots", "inline dots", "marks", "escaped marks"],
)
def test_a_pack_past_a_limit_gets_one_message_which_names_it(cli, toml, limit):
    [problem] = problems(cli, small_pack(toml))
    assert limit in problem["message"]


def test_a_pack_at_the_limit_of_lines_is_read(cli):
    assert problems(cli, small_pack(SMALL + "\n" * (10_000 - SMALL.count("\n")))) == []


def test_a_string_that_is_never_closed_is_refused(cli):
    Path("case.json").write_text('{"a": "' + '\\"' * 400_000)
    assert "case.json:1:7: The file is damaged" in cli("solve", "case.json").err
    assert problems(cli, small_pack(SMALL + 'loo = ["' + '\\"' * 400_000))[0]["line"] == 12


def test_hand_edits_and_half_a_letter_are_read():
    assert parse_json('{"a": ["//", /* b */ "\\\\ud800 \\ud800 \\ud83d\\ude00", // c\n]}') == {
        "a": ["//", "\\ud800 \ufffd 😀"]
    }


@pytest.mark.parametrize(
    ("command", "name", "said"),
    [
        ("replay", "save-nameless-category.json", "categories › 4 › name"),
        ("resume", "save-nameless-room.json", "cards › 3 › name"),
        ("assist", "case-empty-id.json", "empty name"),
    ],
)
def test_a_card_without_a_name_gets_a_message(cli, fault, command, name, said):
    status, _out, err = cli(command, fault(name))
    assert status == 1 and name in err and said in err
