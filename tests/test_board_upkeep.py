"""New boards are sound, and editing the cards keeps them so."""

import pytest

from helpers import edit, files_under
from painting import Easel, heir_of, huset, save_as_workbook, with_names
from whodunnit.authoring.editing import board_upkeep, entries, twist_deck
from whodunnit.authoring.editing.fields import set_field
from whodunnit.authoring.editing.painting import generating, no_board


@pytest.mark.parametrize("floors", [1, 2, 3])
@pytest.mark.parametrize("parent", ["", "nordlysekspressen", "kakemysteriet"])
def test_a_generated_board_checks_clean_whatever_lay_on_the_old_one(tmp_path, parent, floors):
    easel = Easel(heir_of(parent, tmp_path / "heir") if parent else huset(tmp_path))
    easel.do(generating.generate, floors, 1)
    assert (easel.codes, len(easel.now.edition.stairs)) == ([], floors - 1)


def test_the_entrance_comes_with_a_house_and_goes_with_it(hytta):
    easel = Easel(hytta)
    easel.do(generating.generate, 2, 1)
    assert set(easel.starts.values()) == {easel.now.edition.spaces[0].id}
    house = easel.rows
    easel.do(generating.generate, 2, 2)
    assert (easel.rows != house, len(easel.now.edition.spaces)) == (True, 1)
    easel.do(generating.generate, 1, 1)
    assert (easel.now.edition.spaces, easel.codes) == ((), [])


def test_an_empty_sheet_has_nothing_left_on_it(tmp_path):
    easel = Easel(huset(tmp_path))
    easel.do(generating.clear_the_sheet)
    layout = easel.layout
    assert easel.codes == ["empty-board"]
    assert not any([layout.ground, layout.stairs, *layout.starts.values(), *layout.specials.values()])


def test_a_board_that_is_put_away_comes_back_whole_and_fits_the_cards(tmp_path):
    edit((folder := huset(tmp_path)) / "edition.toml", '["bod", "terrasse"]', '["bod", "gang"]')
    easel, before = Easel(folder), files_under(folder)
    easel.do(no_board.put_away)
    assert (easel.now.edition.board, easel.codes) == (None, [])
    easel.do(board_upkeep.bring_the_board_back)
    assert files_under(folder) == before
    easel.do(no_board.put_away)
    easel.do(entries.add, "rooms", ["Loft"])
    easel.do(entries.add, "suspects", ["Katten"])
    easel.do(entries.remove, "rooms", "soverom")
    easel.do(set_field, ("hidden_in",), "bad")
    easel.do(board_upkeep.bring_the_board_back)
    assert (easel.codes, len(easel.now.edition.twists), easel.now.edition.hidden_in) == ([], 4, ("bad",))


@pytest.mark.parametrize("parent", ["", "villa-storslatt"])
def test_new_suspects_and_rooms_get_fair_places_and_disturb_nothing(hytta, tmp_path, parent):
    easel = Easel(folder := heir_of(parent, tmp_path / "heir") if parent else hytta)
    easel.do(entries.add, "suspects", ["Katten", "Hunden"])
    assert (easel.codes, (folder / "board.txt").exists()) == ([], not parent)
    before = easel.layout.areas()
    easel.do(entries.add, "rooms", ["Loft", "Naust"])
    after = easel.layout.areas()
    assert (easel.codes, [len(after[own]) for own in before]) == ([], list(map(len, before.values())))


def test_an_heir_that_removes_its_new_room_again_is_as_it_was(tmp_path):
    easel = Easel(folder := heir_of("uvaersnatten", tmp_path / "heir"))
    before = files_under(folder)
    easel.do(entries.add, "rooms", ["Naust"])
    assert (folder / "board.txt").exists()
    easel.do(entries.remove, "rooms", "naust")
    assert files_under(folder) == before


def test_a_new_room_never_takes_the_mark_of_a_removed_one(tmp_path):
    easel = Easel(heir_of("villa-storslatt", tmp_path / "heir", 'remove = ["kitchen"]'))
    easel.do(entries.add, "rooms", ["Kjeller"])
    assert easel.now.edition.cards["kjeller"].mark != "K"


def test_a_room_that_a_full_board_has_no_place_for_is_left_to_the_author(hytta):
    rows = (hytta / "board.txt").read_text("utf-8").splitlines()
    rows = [row.replace("#", ".").ljust(100, "X") for row in rows + [""] * 90]
    (hytta / "board.txt").write_text("\n".join(rows), "utf-8")
    easel = Easel(hytta)
    easel.do(entries.add, "rooms", ["Loft"])
    assert (easel.codes, easel.rows) == (["room-without-squares"], rows)


def test_a_new_suspect_starts_with_the_others_where_all_start_together(tmp_path):
    easel = Easel(huset(tmp_path))
    easel.do(entries.add, "suspects", ["Katten"])
    assert easel.starts["katten"] == "gang"


def test_suspects_keep_their_starts_when_one_is_moved_or_removed(hytta):
    easel = Easel(hytta)
    starts = easel.starts
    easel.do(entries.move, "suspects", "aase", -1)
    assert easel.starts == starts
    easel.do(entries.remove, "suspects", "bestemor")
    assert easel.starts == {who: own for who, own in starts.items() if who != "bestemor"}
    assert "4" not in "".join(easel.rows)


def test_a_removed_place_is_walled_up_and_nobody_is_left_without_a_start_or_a_way_in(tmp_path):
    easel = Easel(huset(tmp_path))
    easel.do(entries.remove, "spaces", "gang")
    assert (easel.rows[5][:3], easel.rows[6][:4], easel.now.pack.report.errors) == ("...", "####", [])
    easel.do(entries.remove, "rooms", "stue")
    assert easel.now.edition.board.next_door["terrasse"] == ["kjokken"]


def test_a_removed_kind_of_square_leaves_no_signs(tmp_path):
    easel = Easel(folder := huset(tmp_path))
    easel.do(entries.remove, "squares", "nokkelhull")
    assert ("*" in (folder / "board.txt").read_text("utf-8"), easel.codes) == (False, [])


def test_the_first_twist_gets_squares_to_be_drawn_on(hytta):
    easel = Easel(hytta)
    easel.do(twist_deck.add, ["Strømmen går"], "wait")
    assert (easel.codes, len(easel.now.edition.squares[0].at) > 2) == ([], True)


@pytest.mark.parametrize("file", ["board.csv", "board.xlsx"])
def test_a_room_can_be_renamed_letter_by_letter_where_the_cells_have_its_name(hytta, file):
    rows = with_names(hytta)
    if file == "board.csv":
        (hytta / file).write_text("\n".join(map(";".join, rows)), "utf-8")
    else:
        save_as_workbook(rows, hytta / file)
    easel = Easel(hytta)
    ground = easel.layout.ground
    for name in ("Bad", "", "V", "Vaskerom"):
        easel.do(set_field, ("rooms", "sauna", "name"), name)
        assert easel.layout.ground == ground
    assert (easel.codes, easel.layout.file.name) == ([], file)


@pytest.mark.parametrize("has_own_board", [False, True])
def test_a_card_that_is_brought_back_gets_back_on_the_board(tmp_path, has_own_board):
    easel = Easel(folder := heir_of("villa-storslatt", tmp_path / "heir"))
    if has_own_board:
        easel.paint("corridor", "a1")
    for group, card in (("rooms", "kitchen"), ("suspects", "rose")):
        easel.do(entries.remove, group, card)
        assert easel.now.edition
    easel.do(entries.add, "suspects", ["Katten"])
    for card in ("kitchen", "rose"):
        easel.do(entries.bring_back, card)
    assert (easel.now.pack.report.errors, (folder / "board.txt").exists()) == ([], has_own_board)
