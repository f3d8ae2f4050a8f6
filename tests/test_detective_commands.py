import json
from pathlib import Path

import pytest

from helpers import write_json

CASE = {
    "edition": "boddy-mansion",
    "players": ["Kari", "Ola", "Per"],
    "hand_sizes": {"Kari": 6, "Ola": 6, "Per": 6},
    "me": "Kari",
    "hand": ["white", "knife", "rope", "pipe", "study", "dining"],
    "log": [],
}
SHOWN = {"by": "Kari", "suggest": ["plum", "rope", "hall"], "refuted_by": "Per", "shown": "plum"}


def case_file(*log, **changes):
    return write_json(Path("case.json"), CASE | {"log": list(log)} | changes)


def log_of(path):
    return json.loads(Path(path).read_text("utf-8"))["log"]


def test_solve_counts_the_deals(cli):
    answer = json.loads(cli("solve", case_file(), "--json").out)
    assert (answer["deals"], answer["envelopes"], answer["exact"]) == (5 * 3 * 7 * 924, 105, True)
    assert answer["envelope"]["plum"] == pytest.approx(1 / 5) and answer["holders"]["rope"] == {
        "Kari": 1,
        "Ola": 0,
        "Per": 0,
    }


def test_solve_reads_a_case_that_only_lists_its_cards(cli):
    categories = {"who": ["A", "B"], "what": ["x", "y"]}
    path = case_file(
        {"player": "p", "has": "a"},
        categories=categories,
        players=["P", "Q"],
        hand_sizes={"P": 1, "Q": 1},
        me=None,
        hand=[],
    )
    assert json.loads(cli("solve", path, "--json").out)["envelope"] == {"A": 0, "B": 1, "x": 0.5, "y": 0.5}
    assert "Who: B 100%" in cli("solve", path).out


def test_a_case_edited_by_hand_gives_the_same_answer(cli):
    clean = cli("solve", path := case_file(SHOWN), "--json").out
    text = (
        path.read_text("utf-8").replace('"plum"', '"Professor PLUM"').replace('"by": "Kari"', '"by": "kari"')
    )
    path.write_text(text.replace("}]", "},]"), "utf-8-sig")
    assert cli("solve", path, "--json").out == clean


def test_a_clash_names_only_the_entries_in_it(cli):
    status, out, err = cli(
        "solve",
        case_file(SHOWN, {"player": "Ola", "lacks": "green"}, {"player": "Per", "lacks": "plum"}),
        "--json",
    )
    assert (status, out) == (1, "") and "  1. " in err and "  3. " in err and "  2. " not in err


@pytest.mark.parametrize(
    ("entry", "mention"),
    [
        (SHOWN | {"shown": "green"}, "one of those suggested"),
        (SHOWN | {"refuted_by": "Kari"}, "their own suggestion"),
        (SHOWN | {"refuted_by": None}, "only to refute"),
        (SHOWN | {"refuted_by": "", "shown": None}, "is unknown here"),
        (SHOWN | {"shwon": "plum"}, "Did you mean “shown”?"),
        (SHOWN | {"suggest": ["plum", "green", "hall"]}, "one card of each"),
        (SHOWN | {"by": "Karri"}, "Did you mean “Kari”?"),
        ({"by": "Kari", "suggest": SHOWN["suggest"]}, "refuted_by"),
        ({"player": "Ola", "has": "plum", "lacks": "hall"}, "lacks"),
    ],
)
def test_a_bad_entry_is_refused(cli, entry, mention):
    status, _out, err = cli("solve", case_file(entry))
    assert status == 1 and "case.json" in err and mention in err


def test_hand_sizes_must_add_up(cli):
    assert "add up to 17" in cli("solve", case_file(hand_sizes={"Kari": 6, "Ola": 6, "Per": 5})).err


def test_solve_says_why(cli):
    assert "Per showed Professor Plum (entry 1)." in cli("solve", case_file(SHOWN), "--why", "plum").out


def test_assist_starts_a_notebook_and_advises_after_each_entry(cli):
    start = ["villa", "Kari, Ola, Per, Åse", "kari", "", "rose, dolk, tau, hall, på kjøkkenet"]
    status, out, _err = cli(
        "assist",
        "notes.json",
        "--lang",
        "nb",
        keys=[*start, "jeg pastor Bregne i salongen med blyrøret Per bly"],
    )
    assert status == 0 and "[5 5 4 4]>" in out
    assert (
        "Per har blyrøret." in out and "Mest sannsynlig i konvolutten" in out and "i biblioteket med" in out
    )
    assert log_of("notes.json") == [
        {"by": "Kari", "suggest": ["bregne", "pipe", "lounge"], "refuted_by": "Per", "shown": "pipe"}
    ]
    assert json.loads(cli("solve", "notes.json", "--json").out)["holders"]["pipe"]["Per"] == 1


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        (["Kari plum rope hall Per plum"], SHOWN),
        (["I suggest Professor Plum in the hall with the rope; Per shows Plum"], SHOWN),
        (["kari: hall, rope, plu", "per", "plum"], SHOWN),
        (["", "", "6", "5", "8", "2", "1"], SHOWN),
        (
            ["Ola plum wrench hall nobody"],
            {"by": "Ola", "suggest": ["plum", "wrench", "hall"], "refuted_by": None, "shown": None},
        ),
        (
            ["Per plum rope hall me"],
            {"by": "Per", "suggest": ["plum", "rope", "hall"], "refuted_by": "Kari", "shown": "rope"},
        ),
        (
            ["Ola accuses plum wrench hall"],
            {"by": "Ola", "accuse": ["plum", "wrench", "hall"], "correct": False},
        ),
        (["Ola has billiard room"], {"player": "Ola", "has": "billiard"}),
        (["Ola has not the hall"], {"player": "Ola", "lacks": "hall"}),
        (["Ola has plum or hall"], {"player": "Ola", "has_one_of": ["plum", "hall"]}),
    ],
)
def test_a_turn_is_entered_in_one_line_or_a_few_keys(cli, keys, entry):
    cli("assist", path := case_file(), keys=keys)
    assert log_of(path) == [entry]


def test_under_all_refuters_each_answer_is_kept(cli):
    cli("assist", path := case_file(refuters="all"), keys=["Kari plum rope hall Ola hall Per plum"])
    assert [answer["shown"] for answer in log_of(path)[0]["answers"]] == ["hall", "plum"]


def test_assist_says_which_card_to_show(cli):
    keys = ["Per white wrench hall me", "Per white rope study"]
    assert "If it comes to you, show Mrs. Orchid." in cli("assist", case_file(), keys=keys).out


def test_a_shown_card_that_was_not_suggested_is_refused(cli):
    out = cli("assist", path := case_file(), keys=["Kari plum rope hall Per green"]).out
    assert "must be one of those suggested" in out and log_of(path) == []


@pytest.mark.parametrize(
    ("keys", "kept"),
    [(["back"], "Per"), (["drop entry 1"], None), (["fix entry 1", "Kari plum rope hall Ola plum"], "Ola")],
)
def test_a_clash_is_caught_at_once_and_can_be_mended(cli, keys, kept):
    out = cli("assist", path := case_file(SHOWN), keys=["Per lacks plum", *keys]).out
    assert "These 2 entries can't all be true" in out
    assert log_of(path)[0].get("refuted_by") == kept and cli("solve", path).status == 0


def test_entries_can_be_edited_dropped_and_undone(cli):
    path = case_file(SHOWN, remark="mine")
    cli(
        "assist",
        path,
        keys=["Ola has kitchen", "edit 2", "Ola has lounge", "drop 1", "undo", "Ola has green", "undo"],
    )
    assert log_of(path) == [SHOWN, {"player": "Ola", "has": "lounge"}]
    assert json.loads(path.read_text("utf-8"))["remark"] == "mine"


@pytest.mark.parametrize(
    ("line", "mention"),
    [
        ("Per green pipe me", "Name one card of each category."),
        ("Per green pipe libary", "Did you mean “library”?"),
        ("Olla has hall", "Did you mean “Ola”?"),
        ("Per has rope", "You hold the rope."),
    ],
)
def test_a_slip_gets_a_helpful_message(cli, line, mention):
    assert mention.lower() in cli("assist", case_file(), keys=[line]).out.lower()


def test_the_latest_notebook_is_offered(cli):
    cli("assist", keys=["cake", "Kari, Ola", "spectator", "", "Ola has tent"])
    assert "Ola has the tent" in cli("assist", keys=["", "log"]).out


def test_assist_prints_what_changed_and_notes_prints_it_all(cli):
    keys = ["Kari plum rope hall Per plum", "Per has plum", "undo", "undo", "notes"]
    _start, shown, again, _undone, undone, notes, _end = cli("assist", case_file(), keys=keys).out.split(
        "\n> "
    )
    assert "Per has Professor Plum." in shown and "Ola doesn't have the hall." in shown
    assert len(shown.splitlines()) < 15 and "✉" not in shown
    assert "That tells you nothing new" in again and "Likeliest" not in again
    assert "No longer certain:\n  Per has Professor Plum." in undone
    assert "✉" in notes and "in each room" in notes
