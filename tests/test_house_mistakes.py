"""Each mistake in a house gives one message, at its place, and what the message proposes mends it."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from helpers import HUSET, LANGUAGES, edit
from whodunnit.i18n import speaking
from whodunnit.packs.loader import open_pack

TOML, BOARD = "edition.toml", "board.txt"
# What a message proposes: its last word in quotes, its last square, or what it says to write.
WORD, SQUARE = r".*[“«](.+?)[”»]", r".* ([a-z]\d+)\."


def key(name):
    return rf'.*?({name} = (?:\[.*?\]|"[^"]*"|\w+))'


class Mistake(NamedTuple):
    """`wrong` takes the place of `right`. `mended` then takes its place, with what is proposed at {}."""

    right: str
    wrong: str
    code: str
    proposal: str = ""
    mended: str = "{}"
    file: str = TOML
    # Of the line that is told of, if it is not the one that was changed.
    told_at: str = ""


DOORS, STAIRS, AT = 'doors = ["terrasse", "kjokken"]', 'between = ["g5", "j5"]', 'at = ["e6"]'
HIDDEN, KEYHOLE = 'hidden_in = ["bod", "terrasse"]', 'mark = "*"'
MISTAKES = [
    Mistake(DOORS, 'doors = ["terrasse", "bad"]', "bad-door", key("passage"), 'doors = ["terrasse"], {}'),
    Mistake(DOORS, 'doors = ["stue"]', "bad-door"),
    Mistake(DOORS, 'doors = ["terasse"]', "unknown-id", WORD, 'doors = ["{}"]'),
    Mistake('"kjokken"]', '"Kjøkken"]', "unknown-id", WORD, '"{}"]'),
    Mistake(DOORS, 'doors = ["rake"]', "unknown-id"),
    Mistake(DOORS, "doors = true", "wrong-value"),
    Mistake("doors =", "door =", "unknown-key", WORD, "{} ="),
    Mistake(DOORS, 'noun = "stua"', "room-without-door", told_at="TTTT"),
    Mistake('passage = "kontor"', 'passage = "kontoret"', "unknown-id", WORD, 'passage = "{}"'),
    Mistake('"j5"', '"h5"', "bad-stairs", SQUARE, '"{}"'),
    Mistake('"j5"', '"j7"', "bad-stairs", SQUARE, '"{}"'),
    Mistake('"j5"', '"z50"', "bad-stairs", SQUARE, '"{}"'),
    Mistake('"j5"', '"g5"', "bad-stairs"),
    Mistake(STAIRS, 'between = ["stue", "bad"]', "bad-stairs"),
    Mistake(STAIRS, 'between = ["g5"]', "bad-stairs"),
    Mistake(STAIRS, 'between = ["g5", "j5", "k5"]', "bad-stairs"),
    Mistake(STAIRS, "between = 5", "wrong-value"),
    Mistake(", " + STAIRS, "", "bad-stairs", told_at="trappa"),
    Mistake('trappa = { name = "Trappa", ' + STAIRS + " }", STAIRS, "wrong-type"),
    Mistake("trappa =", "1trapp =", "bad-id"),
    Mistake("[stairs]", "[stair]", "unknown-key", WORD, "[{}]"),
    Mistake('"peek"', '"peak"', "wrong-value", WORD, '"{}"'),
    Mistake('effect = "peek"', 'effect = "clock"', "wrong-value", key("effect")),
    Mistake('effect = "go"', 'effect = "draw"', "wrong-value", key("effect")),
    Mistake('effect = "draw"', 'effect = "trekk"', "wrong-value", key("effect")),
    Mistake(', effect = "go"', ", count = 3", "missing-key", key("effect"), ", {}"),
    Mistake('effect = "go"', 'effect = ["go", "ask"]', "wrong-value"),
    Mistake('name = "Snarvei"', 'description = "Rett fram"', "missing-key", key("name")),
    Mistake(KEYHOLE, 'mark = "N"', "wrong-value"),
    Mistake(KEYHOLE, 'mark = "!"', "bad-square", key("mark")),
    Mistake(KEYHOLE + ",", " ", "bad-square", key("mark"), "{},", told_at="nokkelhull"),
    Mistake(AT, 'mark = "?"', "shared-square"),
    Mistake(AT, 'mark = "!"', "bad-square"),
    Mistake(AT, 'mark = ""', "bad-square", key("at")),
    Mistake(AT, 'mark = "!", ' + AT, "wrong-value"),
    Mistake(AT, 'at = ["d4"]', "shared-square"),
    Mistake('"e6"', '"d3"', "bad-square", SQUARE, '"{}"'),
    Mistake('"e6"', '"e7"', "bad-square", SQUARE, '"{}"'),
    Mistake(AT, "at = [5, 6]", "bad-square"),
    Mistake(AT, "at = [[5, 6]]", "wrong-value"),
    Mistake("..*....##.....", "..*.!.!##...!.", "unknown-symbol", file=BOARD),
    *(Mistake("count = 2", f"count = {own}", "wrong-value", key("count")) for own in (0, 21, "true", 1.5)),
    Mistake('"gang" }', '"gangen" }', "missing-start", WORD, '"{}" }}'),
    Mistake('start = "gang"', 'start = "a7"', "missing-start", key("start")),
    Mistake('start = "gang"', 'start = "rake"', "missing-start"),
    Mistake('["bod"', '["boden"', "unknown-id", WORD, '["{}"'),
    Mistake('["bod"', '["e6"', "unknown-id"),
    Mistake(HIDDEN, "hidden_in = 2", "wrong-value"),
    Mistake("dice = 1", HIDDEN, "unknown-key"),
    Mistake("dice = 1", "hidden_cards = 13", "bad-rule"),
    Mistake("dice = 1", "hidden_cards = 11", "too-many-hidden", r".* (\d+) ", "hidden_cards = {}"),
    Mistake("dice = 1", "hidden_cards = 9", "too-many-hidden", r".* (\d+) ", "hidden_cards = {}"),
]


@pytest.fixture
def huset():
    return shutil.copytree(HUSET, Path("huset"))


def found_in(pack, language="en"):
    with speaking(language):
        return open_pack(Path(pack), thorough=True).report.in_order()


def the_problem(pack, code, file, line_with, language):
    (problem,) = found_in(pack, language)
    lines = Path(pack, problem.spot.file).read_text("utf-8").split("\n")
    assert (problem.code, problem.spot.file) == (code, file) and line_with in lines[problem.spot.line - 1]
    return problem.message


def proposed(pattern, pack, *where):
    """The same in both languages."""
    messages = [the_problem(pack, *where, language) for language in LANGUAGES]
    assert len(set(messages)) == len(messages)
    (proposal,) = {re.match(pattern, message).groups() for message in messages}
    return proposal


def add(pack, *lines):
    with Path(pack, TOML).open("a", encoding="utf-8") as file:
        file.write("\n" + "\n".join(lines) + "\n")


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda own: own.wrong)
def test_a_mistake_gives_one_message_with_a_mend(huset, mistake):
    if "passage" not in mistake.right:
        edit(huset / TOML, ', passage = "kontor"', "")  # Then only the stairs lead up.
    before = (path := huset / mistake.file).read_text("utf-8")
    edit(path, mistake.right, mistake.wrong)
    file = BOARD if mistake.code == "room-without-door" else mistake.file
    proposal = proposed(mistake.proposal, huset, mistake.code, file, mistake.told_at or mistake.wrong)
    if mistake.proposal:
        path.write_text(before.replace(mistake.right, mistake.mended.format(*proposal), 1), "utf-8")
        assert found_in(huset) == []


def test_a_room_with_no_way_in_is_offered_a_door_to_the_next(huset):
    edit(huset / TOML, DOORS, 'doors = ["kjokken"]')
    (door,) = proposed(key("doors"), huset, "room-without-door", BOARD, "TTTT")
    edit(huset / TOML, 'mark = "T"', f'mark = "T", {door}')
    assert found_in(huset) == []


def test_a_door_that_both_rooms_name_is_one_mistake(huset):
    edit(huset / TOML, 'mark = "K"', 'mark = "K", doors = ["bad"]')
    edit(huset / TOML, 'mark = "B"', 'mark = "B", doors = ["kjokken"]')
    the_problem(huset, "bad-door", TOML, "Kjøkken", "en")


def test_a_misspelt_passage_that_is_the_only_way_in_is_one_mistake(huset):
    edit(huset / TOML, DOORS, 'passage = "terasse"')
    assert proposed(WORD, huset, "unknown-id", TOML, "terasse") == ("terrasse",)


def test_a_floor_that_cannot_be_reached_is_offered_stairs_under_a_free_id(huset):
    edit(huset / TOML, ', passage = "kontor"', "")
    edit(huset / TOML, f'trappa = {{ name = "Trappa", {STAIRS}', 'main = { between = ["a5", "g5"]')
    add(huset, *proposed(r".*(\[stairs\..*?\]).*(between.*)", huset, "out-of-reach", BOARD, "^"))
    assert found_in(huset) == []


def test_stairs_between_neighbours_are_warned_of(huset):
    edit(huset / TOML, '"j5"', '"f5"')
    the_problem(huset, "idle-stairs", TOML, "f5", "nb")


def test_under_a_title_a_wrong_square_is_told_where_the_rows_begin(huset):
    edit(huset / BOARD, "TTTTTTT", "1. etasje      2. etasje\n\nTTTTTTT")
    edit(huset / TOML, '"j5"', '"j7"')
    assert "row 1 is line 3 of board.txt" in the_problem(huset, "bad-stairs", TOML, "j7", "en")


def without(pack, heading):
    path = pack / TOML
    path.write_text(re.sub(rf"(?ms)^\[{heading}\].*?(?=^\[|\Z)", "", path.read_text("utf-8")), "utf-8")


def test_a_square_that_draws_needs_twists(huset):
    without(huset, "twists")
    message = the_problem(huset, "no-twists", TOML, "draw", "nb")
    add(huset, re.search(r"\[twists.*?\]", message)[0], 'name = "Nytt"', 'effect = "go"')
    assert found_in(huset) == []


@pytest.mark.parametrize(
    "lines", [("[twists]", 'name = "Nytt"'), ("[twists.1]", 'name = "En"', 'effect = "go"')]
)
def test_twists_that_cannot_be_read_are_not_also_missing(huset, lines):
    without(huset, "twists")
    add(huset, *lines)
    assert len(found_in(huset)) == 1


def test_twists_that_no_square_draws_are_warned_of(huset):
    edit(huset / TOML, '"draw"', '"wait"')
    assert proposed(key("effect"), huset, "idle-twists", TOML, "[twists]") == ('effect = "draw"',)


def test_without_a_board_nothing_stands_on_one_and_nobody_comes_to_a_space(huset):
    edit(huset / TOML, HIDDEN, 'board = false\nhidden_in = ["gang"]')
    assert [own.code for own in found_in(huset)] == ["out-of-reach", *["needs-board"] * 3]


@pytest.mark.parametrize(("heading", "limit"), [("stairs", 24), ("squares", 24), ("twists", 64)])
def test_too_many_entries_are_one_mistake(huset, heading, limit):
    edit(huset / TOML, f"[{heading}]", f"[{heading}]" + "".join(f"\nn{n}.name = 'N'" for n in range(limit)))
    assert proposed(r"\D*(\d+)", huset, "too-large", TOML, heading) == (str(limit),)


@pytest.fixture
def heir(home):
    """Gives a pack that extends the house, with these lines."""
    edit(shutil.copytree(HUSET, home / "editions" / "huset") / TOML, ', passage = "kontor"', "")

    def with_lines(*lines, board=""):
        Path("heir").mkdir()
        add("heir", 'title = "Arving"', 'extends = "huset"', *lines)
        if board:
            Path("heir", BOARD).write_text(board, "utf-8")
        return Path("heir")

    return with_lines


UNDER = r".*?(\w+ = (?:\[\]|\"\w+\")) under (\[.*?\])"
PLAN = (HUSET / BOARD).read_text("utf-8")


def test_removing_the_room_that_another_opens_from_is_told_at_remove(heir):
    line, heading = proposed(UNDER, pack := heir('remove = ["stue"]'), "room-without-door", TOML, "remove")
    add(pack, heading, line)
    assert found_in(pack) == []


def test_removing_a_shared_start_is_one_mistake(heir):
    line, _heading = proposed(UNDER, pack := heir('remove = ["gang"]'), "missing-start", TOML, "remove")
    add(pack, *(f"suspects.{own}.{line}" for own in ("mor", "far", "tante", "nabo")))
    assert found_in(pack) == []


def test_removing_the_only_stairs_is_told_at_remove(heir):
    pack = heir('remove = ["trappa"]')
    add(pack, *proposed(r".*(\[stairs\..*?\]).*(between.*)", pack, "out-of-reach", TOML, "remove"))
    assert found_in(pack) == []


@pytest.mark.parametrize(
    ("lines", "code", "line"),
    [
        ('remove = ["sladder", "snarvei", "telefon", "klokke"]', "no-twists", "remove"),
        ('remove = ["overraskelse"]', "idle-twists", "remove"),
        ('squares.overraskelse.at = ["e6"]', "shared-square", "e6"),
        ('rooms.stue.doors = ["kjokken"]', "room-without-door", "extends"),
    ],
)
def test_an_heir_is_told_of_its_own_line(heir, lines, code, line):
    the_problem(heir(lines), code, TOML, line, "nb")


@pytest.mark.parametrize("name", ["sladder", "twists.sladder"])
def test_a_misspelt_twist_is_not_removed(heir, name):
    assert proposed(WORD, heir(f'remove = ["{name}r"]'), "unknown-id", TOML, "remove") == (name,)


def test_a_mark_is_no_way_to_put_a_square_on_an_inherited_board(heir):
    pack = heir("[squares.ny]", 'name = "Ny"', 'effect = "go"', 'mark = "!"')
    edit(pack / TOML, 'mark = "!"', *proposed(key("at"), pack, "bad-square", TOML, "mark"))
    assert found_in(pack) == []


@pytest.mark.parametrize("board", [PLAN.replace("*", "."), PLAN.replace("..v..v.#", "..v.#v.#")])
def test_an_inherited_square_that_a_new_board_lacks_can_be_removed(heir, home, board):
    edit(home / "editions/huset" / TOML, "rake =", "nokkelhull =")
    pack = heir('weapons.ski.name = "Ski"', board=board)
    edit(
        pack / TOML, "weapons", proposed(key("remove"), pack, "bad-square", TOML, "extends")[0] + "\nweapons"
    )
    assert found_in(pack) == [] and "nokkelhull" in open_pack(pack).edition.cards


def test_an_inherited_door_that_a_new_board_parts_can_be_left_out(heir):
    pack = heir(board=PLAN.replace("SSSSKKK", "SSS#KKK"))
    line, heading = proposed(r".*(doors = \[\]) under (\[.*?\])", pack, "bad-door", TOML, "extends")
    add(pack, heading, line, "[rooms.terrasse]", 'doors = ["stue"]')
    assert found_in(pack) == []
