import json

import pytest

from helpers import DATA, HUSET, write_json

SCENARIOS = sorted([*(DATA / "scenarios").glob("*.json"), *(DATA / "house" / "scenarios").glob("*.json")])
BLOCKED = json.loads((DATA / "scenarios" / "villa-door-blocked-from-outside.json").read_text("utf-8"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_scenario_goes_as_it_says(cli, path):
    record = json.loads(path.read_text("utf-8"))
    expected = record["expect"]
    if record["edition"] == "huset":
        assert cli("edition", "install", HUSET).status == 0
    status, out, err = cli("replay", path, "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    refused = expected.pop("refused", False)
    assert status == refused
    assert len(lines) == len(record["actions"]) + 1 - refused
    assert (f"Action {len(record['actions'])}," in err) == refused
    last = lines[-1]
    assert set(expected.pop("moves_include", ())) <= set(last["moves"])
    assert not set(expected.pop("moves_exclude", ())) & set(last["moves"])
    assert expected.pop("positions", {}).items() <= last["positions"].items()
    assert expected == {key: last[key] for key in expected}


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("en", "The door is blocked by Colonel Multe."), ("nb", "Døren er sperret av oberst Multe.")],
)
def test_a_refusal_names_the_rule(cli, tmp_path, language, sentence):
    path = write_json(tmp_path / "game.json", BLOCKED | {"actions": ["roll 6 6", "move lounge"]})
    status, _out, err = cli("replay", path, "--lang", language)
    assert status == 1
    assert sentence in err


@pytest.mark.parametrize(
    ("change", "mention"),
    [
        ({"seats": ["rose", "multe", "bregen"]}, "bregne"),
        ({"envelope": ["lavendel", "rope"]}, "envelope"),
        ({"envelope": ["rose", "rope", "hall"]}, "exactly one place"),
        ({"positions": {"rose": "a1"}}, "a1"),
        ({"positions": {"rose": "g19", "multe": "g19"}}, "g19"),
        ({"rules": {"dice": 9}}, "dice"),
        ({"edition": "villa"}, "no edition"),
        ({"actions": "roll"}, "actions"),
        ({"actions": ["roll 7 1"]}, "from 1 to 6"),
        ({"actions": ["\x1b[2Jdance"]}, "begins with"),
        ({"format": 2}, "newer"),
    ],
)
def test_a_bad_record_gets_a_message(cli, tmp_path, change, mention):
    status, _out, err = cli("replay", write_json(tmp_path / "game.json", BLOCKED | change), "--json")
    assert status == 1
    assert "game.json" in err and mention in err and "\x1b" not in err
