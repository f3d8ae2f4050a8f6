"""Case files with hidden cards, and what people type of them into `assist`."""

import json
from pathlib import Path

import pytest

from helpers import DATA, HUSET, LANGUAGES, write_json
from whodunnit.deduction.case_file import as_case_file, read_notebook

FROZEN = DATA / "frozen" / "1-houses" / "notebook.json"
CASE = {
    "edition": "boddy-mansion",
    "players": ["Kari", "Ola", "Per"],
    "hand_sizes": {"Kari": 5, "Ola": 5, "Per": 5},
    "me": "Kari",
    "hand": ["white", "knife", "rope", "pipe", "dining"],
    "hidden": {"study": 2, "billiard": 1},
}
SUGGESTION = {"by": "Ola", "suggest": ["plum", "rope", "hall"], "refuted_by": None}


def case_file(*log, **changes):
    return write_json(Path("case.json"), CASE | {"log": list(log)} | changes)


def saved(path="case.json"):
    return json.loads(Path(path).read_bytes())


def test_a_notebook_with_hidden_cards_gives_the_same_answer_and_is_written_back_whole(cli):
    assert json.loads(cli("solve", FROZEN, "--json").out)["deals"] == 21
    assert json.loads(as_case_file(read_notebook(FROZEN))) == saved(FROZEN)


def test_a_hiding_place_is_a_holder_by_its_id_or_else_as_it_is_written(cli):
    log = {"player": "billiard room", "has": "billiard"}, {"player": "THE ATTIC", "lacks": "plum"}
    path = case_file(*log, hidden={"Billiard Room": 2, "The Attic": 1})
    holders = json.loads(cli("solve", path, "--json").out)["holders"]
    assert holders["billiard"] == {"Kari": 0, "Ola": 0, "Per": 0, "billiard": 1, "The Attic": 0}
    assert holders["plum"]["The Attic"] == 0 < holders["green"]["The Attic"]
    assert "is not hidden at “The Attic”" in cli("solve", path, "--why", "billiard attic").out


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"log": [SUGGESTION | {"by": "study"}]}, "Entry 1: “study” is a hiding place"),
        ({"log": [SUGGESTION | {"refuted_by": "Study"}]}, "“Study” is a hiding place"),
        (
            {"log": [{"by": "study", "accuse": ["plum", "rope", "hall"], "correct": False}]},
            "is a hiding place",
        ),
        ({"me": "study"}, "is a hiding place"),
        ({"hand_sizes": CASE["hand_sizes"] | {"study": 2}}, "is a hiding place"),
        ({"hidden": {"ola": 3}}, "“ola” is both a player and a hiding place"),
        ({"hidden": {"billiard": 2, "Billiard Room": 1}}, "listed twice"),
        ({"hidden": {" ": 3}}, "A hiding place has an empty name"),
        ({"hidden": {"study": 2}}, "The hands (15) and the hiding places (2) must have 18 cards in all"),
        ({"hidden": {"study": 3, "hall": 0}}, "“hall” must hide from 1 to 18"),
        ({"hidden": {"study": 4, "hall": -1}}, "“hall” must hide from 1 to 18"),
        ({"hidden": {"study": 10**30}}, "“study” must hide from 1 to 18"),
        ({"hidden": {"study": ["plum"]}}, "“hidden › study” is of the wrong kind"),
        ({"log": [{"player": "Ola", "has": "plum", "found_by": "Kari"}]}, "only in a hiding place"),
        ({"log": [{"player": "study", "has": "plum", "asked_by": "Kari"}]}, "only what a hand holds"),
        ({"log": [{"player": "Ola", "has": "plum", "peeked_by": "Ola"}]}, "Nobody peeks at their own"),
        (
            {"log": [{"player": "Ola", "has": "plum", "peeked_by": "Per", "asked_by": "Per"}]},
            "does not belong",
        ),
        (
            {"log": [{"player": "billiard", "has": card} for card in ("plum", "hall")]},
            "Only 1 card is hidden in the billiard room.",
        ),
    ],
)
def test_a_mistake_about_hidden_cards_is_named(cli, changes, told):
    result = cli("solve", case_file(**changes))
    assert result.status == 1 and told in result.err


FIND = [{"player": "study", "has": card, "found_by": "Kari"} for card in ("plum", "hall")]
PEEK = [{"player": "Ola", "has": "wrench", "peeked_by": "Kari"}]
ASK = [{"player": "Ola", "has": "hall", "asked_by": "Per"}]
UNHELD = [{"no_hand_has": "hall", "asked_by": "Per"}]


@pytest.mark.parametrize(
    ("language", "line", "entries"),
    [
        ("en", "I found Plum and the hall in the study", FIND),
        ("en", "found plum hall study", FIND),
        ("en", "In the study, I found plum and hall", FIND),
        ("nb", "Jeg fant Plum og hallen gjemt i arbeidsværelset", FIND),
        ("nb", "I arbeidsværelset fant jeg plum og hallen", FIND),
        ("en", "I found the study in the billiard room", [FIND[0] | {"player": "billiard", "has": "study"}]),
        ("en", "plum is not hidden in the study", [{"player": "study", "lacks": "plum"}]),
        ("nb", "plum ligger gjemt i arbeidsværelset", [{"player": "study", "has": "plum"}]),
        ("en", "the study has plum or hall", [{"player": "study", "has_one_of": ["plum", "hall"]}]),
        ("en", "I peeked and saw that Ola has the wrench", PEEK),
        ("nb", "Jeg kikket hos Ola og så skiftenøkkelen", PEEK),
        ("en", "Per peeked and saw my rope", [{"player": "Kari", "has": "rope", "peeked_by": "Per"}]),
        ("en", "Per asked for the hall, and Ola has it", ASK),
        ("nb", "Per spurte hvem som har hallen, og det har Ola", ASK),
        ("en", "Per asked who holds the hall, and nobody does", UNHELD),
        ("nb", "Per spurte etter hallen, men ingen hadde den", UNHELD),
        ("en", "nobody has the hall", [{"no_hand_has": "hall"}]),
        ("en", "the envelope has the hall", [{"player": None, "has": "hall"}]),
    ],
)
def test_a_line_becomes_its_entries(cli, language, line, entries):
    cli("assist", case_file(), "--lang", language, keys=[line])
    assert saved()["log"] == entries


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I found plum and the study", "Say where, too."),
        ("found billiard room", "Name a card too."),
        ("I found plum in the dining room", "only in the study and in the billiard room"),
        ("I found plum, green and hall in the study", "Only 2 cards are hidden in the study."),
        ("I found plum or hall in the study", "Name only the cards that were found."),
        ("Per peeked at Ola", "only if you know the card"),
        ("Per asked for the hall", "Say who has the card too"),
        ("Per asked for the hall, and Ola doesn't have it", "is not understood here"),
        ("study plum rope hall Ola", "No player is called “study”"),
    ],
)
def test_a_line_that_could_be_misread_is_refused(cli, line, told):
    assert told in cli("assist", case_file(), keys=[line]).out and saved()["log"] == []


def test_a_player_may_still_be_called_ask(cli):
    path = case_file(players=["Kari", "Ask", "Per"], hand_sizes={"Kari": 5, "Ask": 5, "Per": 5})
    cli("assist", path, keys=["Ask has plum", "Ask asked for hall, nobody"])
    assert saved()["log"] == [{"player": "Ask", "has": "plum"}, UNHELD[0] | {"asked_by": "Ask"}]


def test_the_start_of_a_cards_name_is_not_taken_for_an_ask(cli):
    deck = {"who": ["a", "b"], "what": ["askebeger", "tau"]}
    path = case_file(categories=deck, hand_sizes={"Kari": 0, "Ola": 1, "Per": 1}, hand=[], hidden={})
    cli("assist", path, keys=["Ola has ask"])
    assert saved()["log"] == [{"player": "Ola", "has": "askebeger"}]


def test_the_start_of_a_players_name_is_not_taken_for_another_answer(cli):
    path = case_file(players=["Kari", "Ida", "Per"], hand_sizes={"Kari": 5, "Ida": 5, "Per": 5})
    cli("assist", path, keys=["", "I", "plum", "wrench", "hall", "Per"])
    assert saved()["log"][0]["by"] == "Ida"


def test_what_goes_without_saying_is_not_told_as_news(cli):
    out = cli("assist", case_file(), keys=["found plum billiard", "nobody has hall"]).out
    assert "known:\n  Professor Plum lies hidden in the billiard room.\nLikeliest" in out
    assert "known:\n  No hand has the hall.\nLikeliest" in out


def test_the_rules_that_are_shown_have_the_notebooks_hidden_cards(cli):
    assert "3 cards are hidden" in cli("assist", case_file(accusations=[]), keys=["rules"]).out


def test_a_find_is_undone_as_one_step_also_after_a_break(cli):
    cli("assist", case_file(*UNHELD, *FIND), keys=["undo"])
    assert saved()["log"] == UNHELD


def test_the_advice_says_when_only_looking_is_left(cli):
    some = cli("assist", case_file({"no_hand_has": "plum"}), keys=["nobody has green"]).out
    assert "No hand has Mr. Green or Professor Plum. To tell them apart, look at" in some
    solved = [{"player": None, "has": card} for card in ("wrench", "hall")]
    held = [{"player": "Ola", "has": card} for card in ("scarlet", "mustard", "peacock")]
    log = (
        *solved,
        *held,
        {"no_hand_has": "plum"},
        {"no_hand_has": "green"},
        {"player": "billiard", "has": "study"},
    )
    out = cli("assist", case_file(*log)).out
    assert "What is left is to look at the cards that are hidden in the study." in out
    assert "best suggestion" not in out


def new_notebook(cli, *keys, flags=()):
    return cli("assist", "case.json", "--edition", HUSET, *flags, keys=["Kari, Ola", *keys]).out


def test_a_new_notebook_proposes_the_hidden_cards_of_the_rules(cli):
    new_notebook(cli, "3", "", "", "", flags=("--rule", "hidden_cards=3", "--rule", "accusations=2"))
    assert (saved()["hidden"], saved()["hand_sizes"]) == ({"bod": 2, "terrasse": 1}, {"Kari": 5, "Ola": 4})
    assert saved()["accusations"] == 2


@pytest.mark.parametrize("places", ["stue, gang, stue", "2 stue, gang 1", "stue, gang"])
def test_cards_can_be_hidden_on_request_and_anywhere(cli, places):
    out = new_notebook(cli, "3", "hidden", "11", "3", "2 stue, 2 bad", places, "")
    assert "from 0 to 10" in out and "must have 3 in all" in out
    assert saved()["hidden"] == {"stue": 2, "gang": 1}


def test_those_who_hide_nothing_are_asked_nothing_more(cli):
    new_notebook(cli, "3", "")
    assert "hidden" not in saved() and saved()["hand_sizes"] == {"Kari": 6, "Ola": 6}


def test_a_player_with_a_hiding_places_name_is_refused_at_once(cli):
    keys = ["Kari, Bod", "3", "", ""]
    assert "both a player" in cli("assist", "--edition", HUSET, "--rule", "hidden_cards=2", keys=keys).out


def test_finds_peeks_and_asks_can_be_entered_question_by_question(cli):
    start = ["1", "", "", "", "mor far kjevle stue bad"]
    entries = ["", "3", "bod", "rake", "", "4", "", "tante", "", "5", "Ola", "gitar", "nobody"]
    new_notebook(cli, *start, *entries, flags=("--rule", "hidden_cards=2"))
    assert saved()["log"] == [
        {"player": "bod", "has": "rake", "found_by": "Kari"},
        {"player": "Ola", "has": "tante", "peeked_by": "Kari"},
        {"no_hand_has": "gitar", "asked_by": "Ola"},
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_example_of_a_sighting_is_understood(cli, language):
    flags = ("--rule", "hidden_cards=2", "--lang", language)
    out = new_notebook(cli, "1", "", "", "", "mor far kjevle stue kontor", flags=flags)
    examples = [line.strip() for line in out.splitlines() if line.startswith("  ")][-5:]
    for example in examples:
        write_json(Path("case.json"), saved() | {"log": []})
        cli("assist", "case.json", "--lang", language, keys=[example])
        assert len(saved()["log"]) == 1, example
