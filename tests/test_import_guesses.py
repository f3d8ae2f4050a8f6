"""What `edition import` fills in or leaves out, so that the board plays; and that it says so."""

import pytest

from home_made import ARROWS, INITIALS, LEGEND, PEOPLE, ROOMS, imported


def board(layout, legend=ROOMS, people=PEOPLE):
    return imported({"a.csv": layout.replace(" ", "\n"), "b.txt": f"{legend}\n{people}"})


def test_case_counts_and_v_and_x_may_be_rooms_and_w_too():
    layout = "B,H<,H,H>,b V,H<,H,H>,X W,H<,H,H,U"
    legend = "Room,Barn,B\nRoom,Bath,b\nRoom,Vault,V\nRoom,Xenon,X\nRoom,Well,W\nSpace,Sea,H\nSpace,Rock,U"
    pack = board(layout, legend, "")
    assert pack.rows == ["B<.>A", "U<.>E", "W<..#"]
    assert "“Bath” has the letter A in place of b." in pack.said


def test_without_a_legend_the_doors_show_the_corridor():
    pack = imported({"a.csv": INITIALS.replace("W", "P")})
    assert pack.names("rooms") == ["Room A", "Room B", "Room C"] and pack.rows[2] == "#v....#"
    assert "named after their letters" in pack.said and "Too few weapons" in pack.said


def test_a_room_called_hallway_is_no_corridor():
    pack = board(INITIALS, LEGEND.replace("Attic", "Hallway").replace("Walkway", "Deck"))
    assert pack.names("rooms") == ["Hallway", "Barn", "Cabin"]


def test_a_letter_that_is_no_card_is_a_space_with_a_door_and_wall_with_a_label():
    legend = (
        "A, Attic, Card\nB, Barn, Other\nC, Cabin, Card\nD, Den, Card\nX, Closet, Other\nW, Walkway, Other"
    )
    pack = board(INITIALS.replace("X", "XN", 1), legend)
    assert pack.names("spaces") == ["Barn"] and pack.rows[2] == "#v....#"
    assert "are left out: “Den”" in pack.said


def test_stray_letters_are_wall_or_the_other_case():
    pack = board("A,W<,w,Q A,W,W,W B,W<,W>,C", people="")
    assert pack.rows == ["A<.#", "A...", "B<>C"] and "became wall: “Q”" in pack.said


def test_a_word_in_a_cell_is_told_of_and_is_no_door():
    pack = board(ARROWS.replace("A,A,W,W,W,B,B", "Attic>,a#,W,W,W,B,Hay-loft"))
    assert pack.rows[1] == "AA...B#" and "not understood: “A2” and “G2”" in pack.said


def test_a_room_keeps_its_largest_piece_and_takes_in_a_slip():
    pack = board("A,A,W<,W,B A,A,W,W,W C,A,W,W>,C A,A,W,W,C B,B,W<,W,W", people="")
    assert pack.rows == ["AA<.#", "AA...", "AA.>C", "AA..C", "BB<.."]
    assert "“Barn” was in several pieces" in pack.said


def test_doors_meet_open_into_rooms_are_turned_or_go():
    assert board("AR,W,BL AD,W,W C,W,W", LEGEND, "").rows == ["A+B", "A..", "C.."]
    assert board("AR,W,BL AD,W,W C,W,W", LEGEND, "").toml["rooms"]["attic"]["doors"] == ["cabin"]
    pack = board("A,W>,W,W>,B X,W,W^,W,X C,W<,W,W,X", people="")
    assert pack.rows == ["A<.>B", "#...#", "C<..#"]
    assert "are turned: “B1”" in pack.said and "are left out: “C2”" in pack.said


def test_a_room_out_of_reach_gets_a_door_or_else_a_passage():
    pack = board("A,W,W,W,X,B,W< A,W,W,W,X,X,X C,W<,W,W,W,W,W", people="")
    assert pack.rows[1] == "A<..###" and pack.toml["rooms"]["barn"]["passage"] == "attic"
    assert "“Attic” had no way in" in pack.said and "a secret passage to “Attic”" in pack.said


def test_a_passage_is_way_enough_and_works_both_ways():
    pack = board(ARROWS.replace("A,A,W<", "AC,AZ,W"))
    assert pack.rows[0] == "AA..>BB" and pack.toml["rooms"]["attic"]["passage"] == "cabin"
    assert "now works both ways" in pack.said and "to “Z” can't be made" in pack.said


def test_a_letter_is_a_door_or_a_passage_by_the_form_of_the_board():
    pack = board(ARROWS.replace("C", "R").replace("A,A,W,", "A,AR,W,"), ROOMS.replace(", C\n", ", R\n"))
    assert pack.rows[1] == "AA...BB" and pack.toml["rooms"]["attic"]["passage"] == "cabin"
    rooms = board(INITIALS.replace("A,A,", "AB,AC,").replace("C,C,", "CA,C,"), LEGEND).toml["rooms"]
    assert [room.get("passage") for room in rooms.values()] == ["cabin", None, None]


def test_starts_are_counted_from_the_files_first_row_even_if_it_is_all_wall():
    assert board("X,X,X,X,X,X,X " + ARROWS, people="Ann, red, 1, 3\nBob, blue, 5, 3").starts == ["d1", "d5"]


def test_a_start_that_is_taken_or_in_a_wall_moves_and_one_in_a_room_stays():
    pack = board(ARROWS, people="Ann,red,2,3\nBob,blue,2,3\nCy,green,3,6\nDi,pink,0,0\nEd,gray,0,2")
    assert pack.starts == ["d3", "c3", "f4", "attic", "c1"] and "they can: “Bob” and “Cy”" in pack.said


@pytest.mark.parametrize("starts", [("3,0", "5,2", "5,4"), ("1,4", "3,6", "5,6")])
def test_starts_that_only_fit_another_reading_get_it(starts):
    people = "\n".join(f"P{seat}, red, {start}" for seat, start in enumerate(starts))
    assert board(ARROWS, people=people).starts == ["d1", "f3", "f5"]


def test_marked_starts_go_to_those_who_have_none():
    layout = ARROWS.replace("A,W<", "A,W<%").replace("X,W,W,W,W,W", "X,W,W,W,W,W%")
    assert board(layout, people="Person, Ann\nPerson, Bob").starts == ["c1", "f3"]


def test_more_people_than_digits_or_squares_all_get_a_start():
    pack = board(ARROWS, people="\n".join(f"Person, P{seat}" for seat in range(70)))
    assert len(pack.starts) == 64 and pack.starts[-1] == "attic" and "“P64”" in pack.said


def test_pawns_that_shut_each_other_in_may_pass():
    people = "Ann,red,0,5\nBob,blue,0,4\nCy,green,0,3"
    assert board("A,W<,W,W,W,W B,W<,X,X,X,X C,W<,X,X,X,X", people=people).toml["rules"]["pass_pawns"]
    assert "pass_pawns" not in board(ARROWS).toml["rules"]


def test_cards_with_one_name_are_numbered_and_colours_kept_apart():
    pack = board(ARROWS, ROOMS.replace("Barn", "attic"), "Ann,pink,0,3\nAnn,magenta,4,3\nWeapon, Cabin")
    assert pack.names("rooms")[1] == "attic 2" and pack.names("weapons") == ["Cabin 2"]
    assert [(own["name"], own["color"]) for own in pack.toml["suspects"].values()] == [
        ("Ann", "pink"),
        ("Ann 2", "#ff00ff"),
    ]
