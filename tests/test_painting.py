"""What the tools do, and what becomes of strokes that cross others' changes."""

import pytest

from helpers import edit, files_under
from painting import Easel, heir_of, huset
from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.change import ChangedElsewhereError
from whodunnit.authoring.editing.painting import generating
from whodunnit.authoring.editing.painting.mends import mend_for
from whodunnit.authoring.editing.painting.saving import save
from whodunnit.errors import UserError


def test_a_door_finds_its_direction_and_turns_when_it_is_chosen_again(hytta):
    easel = Easel(hytta)
    easel.paint("door", "b7")
    easel.paint("door", "i2")  # In the room, beside the corridor.
    assert (easel.rows[6][1], easel.rows[1][7]) == ("v", ">")
    easel.paint("door", "e8")
    first = easel.rows[7][4]
    easel.paint("door", "f8")
    easel.paint("place/badstue", "e9")
    easel.paint("door", "e8")
    assert (first, easel.rows[7][4], easel.codes) == ("<", "v", [])


def test_a_door_with_no_room_waits_for_one_and_a_door_that_loses_its_room_goes(hytta):
    easel = Easel(hytta)
    easel.paint("door", "d5")
    assert [(own.code, own.spot.square.name) for own in easel.now.problems] == [("door-into-wall", "d5")]
    easel.paint("place/kjokken", "d4")
    assert easel.rows[4][3] == "^"
    easel.paint("wall", "d4")
    assert easel.rows[4][3] == "."


def test_corridor_over_corridor_leaves_what_is_on_it_and_wall_does_not(tmp_path):
    easel = Easel(folder := huset(tmp_path))
    easel.paint("corridor", "a4", "g6")
    assert not easel.bench.done
    easel.paint("wall", "g5")
    assert "trappa" not in (folder / "edition.toml").read_text("utf-8")


def test_a_start_moves_its_digit_swaps_with_another_and_may_be_in_a_room_or_on_a_doorstep(hytta):
    easel, manifest = Easel(hytta), (hytta / "edition.toml").read_bytes()
    easel.paint("start/bestemor", "g1")
    easel.paint("start/naboen", "a6")
    assert easel.starts == {"bestemor": "g1", "naboen": "a6", "aase": "i10", "bjorn": "m5"}
    assert (hytta / "edition.toml").read_bytes() == manifest
    easel.paint("start/aase", "a1")
    easel.paint("start/bjorn", "e3")
    assert easel.starts == {"bestemor": "g1", "naboen": "a6", "aase": "kjokken", "bjorn": "e3"}


def test_a_special_square_keeps_its_sign_until_it_lies_on_a_doorstep(tmp_path):
    easel = Easel(folder := huset(tmp_path))
    easel.paint("special/nokkelhull", "a5")
    assert (folder / "board.txt").read_text("utf-8").splitlines()[4].startswith("*.*")
    easel.paint("special/nokkelhull", "b4")
    assert "*" not in (folder / "board.txt").read_text("utf-8")
    assert set(easel.now.edition.squares[1].at) == {"a5", "b4", "c5", "o6"}


def test_growing_up_and_to_the_left_renames_all_that_is_named(tmp_path):
    easel = Easel(huset(tmp_path))
    easel.paint("start/mor", "b4")
    easel.paint("place/terrasse", (-2, -1), (0, 0))
    edition = easel.now.edition
    assert (edition.stairs[0].between, edition.squares[2].at, easel.starts["mor"]) == (
        ("i6", "l6"),
        ("g7",),
        "d5",
    )


def test_a_room_may_have_several_passages(hytta):
    easel = Easel(hytta)
    easel.paint("passage", "a1", "k9")
    easel.paint("passage", "a1", "a9")
    assert easel.now.edition.board.passages["kjokken"] == ["bod", "soverom"]


@pytest.mark.parametrize(
    ("tool", "squares", "told"),
    [
        ("inner-door", ["a1", "m1"], "don't touch"),
        ("passage", ["a1", "b1"], "and then another"),
        ("stairs", ["a1", "e1"], "a square on one floor"),
        ("start/aase", ["e1"], "on the corridor"),
        ("corridor", [(100, 3)], "at most 100 by 100"),
        ("place/gone", ["a1"], "changed somewhere else"),
    ],
)
def test_a_stroke_that_makes_no_sense_is_told_why_and_changes_nothing(hytta, tool, squares, told):
    before = files_under(hytta)
    with pytest.raises(UserError, match=told):
        Easel(hytta).paint(tool, *squares)
    assert files_under(hytta) == before


def test_strokes_that_were_made_before_the_board_grew_land_where_they_were_drawn(hytta):
    easel = Easel(hytta)
    easel.send("place/kjokken", (-1, -1), (0, 0))
    easel.send("wall", "m1")
    easel.send("place/stue", "m1")
    easel.send("wall", "l1")
    assert easel.rows[1] == "KKKKK#1.#SSS#S"


def test_a_stroke_that_is_sent_twice_is_made_once(hytta):
    easel = Easel(hytta)
    easel.send("wall", "a1", number=1)
    easel.undo()
    easel.send("wall", "a1", number=1)
    assert not easel.bench.done


def test_squares_that_another_has_changed_unseen_are_left_and_the_rest_are_painted(hytta):
    mine = Easel(hytta, "mine")
    Easel(mine.bench, "theirs").paint("wall", "a1")
    edit(hytta / "board.txt", "#KKK#1", "##KK#1")
    with pytest.raises(UserError, match="changed somewhere else"):
        mine.send("place/bod", "a1", "c1")
    assert mine.rows[0].startswith("##BK")
    mine.paint("place/bod", "a1")
    assert mine.rows[0].startswith("B#BK")


def test_after_a_restart_a_stroke_lands_right_or_not_at_all(hytta):
    easel = Easel(hytta)
    easel.paint("place/kjokken", (0, -1))
    easel.look()
    easel.bench = Bench(hytta)
    easel.send("wall", "m2")
    assert easel.rows[1].endswith("SSSS#")
    easel.bench = Bench(hytta)
    with pytest.raises(ChangedElsewhereError):
        easel.send("wall", "l2")


def mend_all(easel):
    for _mend in range(30):
        if not easel.now.problems:
            return
        mends = (mend_for(own, easel.layout, set()) for own in easel.now.problems)
        easel.do(save, next(filter(None, mends)).work())


@pytest.mark.parametrize(
    ("strokes", "code", "square"),
    [
        ([("wall", "a8", "d10")], "room-without-squares", None),
        ([("clear", "l7")], "room-without-door", "k8"),
        ([("place/stue", "e10")], "room-in-pieces", "e10"),
        ([("wall", "f1")], "missing-start", None),
        ([("stairs", "c5", "d5")], "idle-stairs", "c5"),
        ([("wall", "i4", "i8"), ("start/aase", "f4")], "out-of-reach", "l7"),
        ([("start/aase", "h3"), ("corridor", "n5", "t5"), ("start/naboen", "t5")], "unfair-starts", "t5"),
    ],
)
def test_a_problem_has_its_square_a_painters_words_and_a_mend(hytta, strokes, code, square):
    easel = Easel(hytta)
    for stroke in strokes:
        easel.paint(*stroke)
    problems = easel.now.problems
    assert [(own.code, own.spot.square and own.spot.square.name) for own in problems] == [(code, square)]
    assert not any(sign in (own.plainly or own.message) for own in problems for sign in "=[^")
    mend_all(easel)
    assert easel.codes == []


def test_problems_of_keys_and_of_an_inherited_board_have_their_squares_too(tmp_path):
    more = 'remove = ["ballroom"]\n[stairs.a]\nbetween = ["a2", "h3"]\n[squares.keyhole]\nat = ["b3"]\n'
    easel = Easel(heir_of("uvaersnatten", tmp_path / "heir", more))
    assert [(own.code, own.spot.square.name) for own in easel.now.problems] == [
        ("bad-stairs", "a2"),
        ("bad-square", "b3"),
    ]
    mend_all(easel)
    assert easel.codes == []


def mend(easel, code):
    problem = next(own for own in easel.now.problems if own.code == code)
    easel.do(lambda change: save(change, mend_for(problem, easel.layout, set()).work()))


def test_stairs_may_end_in_a_room_whose_doorstep_they_become(hytta):
    easel = Easel(hytta)
    easel.paint("stairs", "a1", "d5")
    board = easel.now.edition.board
    assert board.stairs == (("a1", "d5"),) and board.places_off("a1") == ["kjokken"]


def test_a_pawn_behind_another_is_warned_of_and_spread_starts_are_in_nobodys_way(hytta):
    easel = Easel(hytta)
    easel.paint("corridor", "l5", "t5")
    easel.paint("start/bestemor", "t5")
    easel.paint("start/naboen", "s5")
    assert "shut-in" in easel.codes
    mend(easel, "shut-in")
    board = easel.now.edition.board
    assert not easel.codes and all(board.corridor[own].column < 12 for own in easel.starts.values())


def test_a_misspelt_passage_is_led_to_the_room_that_was_meant(hytta):
    edit(hytta / "edition.toml", 'passage = "stue"', 'passage = "stuee"')
    mend(easel := Easel(hytta), "unknown-id")
    assert easel.now.edition.cards["bod"].passage == "stue"


def test_a_stray_piece_of_a_room_in_the_corridor_becomes_corridor_again(hytta):
    rows = (easel := Easel(hytta)).rows
    easel.paint("place/bod", "d5")
    mend(easel, "room-in-pieces")
    assert easel.rows == rows


@pytest.mark.parametrize("foot", ["b2", "h2", "b9"])
def test_the_mends_alone_finish_a_cabin_with_stairs_from_a_room_to_the_loft(hytta, foot):
    (easel := Easel(hytta)).do(generating.clear_the_sheet)
    rooms = {"stue": "a1 f5", "kjokken": "g1 j5", "bod": "a8 d10", "badstue": "h8 j10", "soverom": "m1 p4"}
    for room, corners in rooms.items():
        easel.paint(f"place/{room}", *corners.split())
    easel.paint("corridor", "a6", "j7")
    easel.paint("stairs", foot, "m4")
    for _problem in range(8):
        if codes := [own.code for own in easel.now.pack.report.errors]:
            mend(easel, min(codes, key="missing-start".__eq__))
    assert len(easel.now.edition.stairs) == 1
