"""A stroke changes its own squares in the author's file, and nothing else."""

import pytest

from helpers import ROOT, files_under
from painting import Easel, heir_of, save_as_workbook, with_names
from whodunnit.packs.loader import open_pack


def test_a_text_keeps_its_title_key_line_ends_encoding_and_other_rows(hytta):
    rows = (hytta / "board.txt").read_text("utf-8").lower().replace("#", " ").splitlines()
    before = "\r\n".join(["Hytta på fjellet", "", *rows, "", "K = kjøkken"]).encode("cp1252")
    (hytta / "board.txt").write_bytes(before)
    Easel(hytta).paint("place/stue", "h2")
    assert (hytta / "board.txt").read_bytes() == before.replace(b"kkkk....s", b"kkkk...Ss")


def test_a_first_row_that_looks_like_a_title_is_fenced_for_as_long_as_it_does(hytta):
    easel, before = Easel(hytta), files_under(hytta)
    easel.send("place/bod", (5, -1))
    easel.send("place/stue", (6, -1))
    assert open_pack(hytta).draft.grid.rows[0] == "#####BS######"
    assert (hytta / "board.txt").read_text("utf-8").startswith("+--+\n")
    easel.send("wall", (5, -1), (6, -1))
    assert files_under(hytta) == before


def test_a_csv_with_names_gets_names_and_keeps_its_notes(hytta):
    lines = ["Hytta;;tegnet av Åse", *map(";".join, with_names(hytta)), "", "Husk;ved"]
    (hytta / "board.csv").write_text(before := "\n".join(lines), "utf-8")
    manifest, easel = (hytta / "edition.toml").read_bytes(), Easel(hytta)
    easel.paint("place/sauna", "e10")
    assert (hytta / "board.csv").read_text("utf-8") == before.replace(
        ";;Badstue;Badstue;Badstue;3", ";Badstue" * 4 + ";3"
    )
    assert ((hytta / "edition.toml").read_bytes(), easel.codes) == (manifest, [])


def test_a_workbook_is_left_as_it_is_and_the_board_gets_a_file_beside_it(hytta):
    save_as_workbook(with_names(hytta), hytta / "board.xlsx")
    workbook, easel = (hytta / "board.xlsx").read_bytes(), Easel(hytta)
    ground = easel.layout.ground
    easel.paint("start/aase", "g1")
    assert (easel.starts["aase"], (hytta / "board.txt").exists()) == ("g1", False)
    easel.paint("place/sauna", "e10")
    assert (easel.layout.ground, easel.codes) == (ground | {(4, 9): ":sauna"}, [])
    assert (hytta / "board.xlsx").read_bytes() == workbook


def test_a_cell_that_means_nothing_is_shown_on_its_square_and_can_be_painted_over(hytta):
    rows = with_names(hytta)
    rows[4][2] = "Peisen"
    (hytta / "board.csv").write_text("\n".join(map(";".join, rows)), "utf-8")
    easel = Easel(hytta)
    assert ([own.spot.square.name for own in easel.now.problems], easel.layout.place_at((0, 0))) == (
        ["c5"],
        "kjokken",
    )
    easel.paint("corridor", "c5")
    assert easel.codes == []


@pytest.mark.parametrize("content", [None, b"", b"####\n####\n", b"." * 300, b"Min plan\n"])
def test_a_board_that_is_missing_empty_or_unreadable_can_be_painted(hytta, content):
    (board := hytta / "board.txt").unlink()
    if content is not None:
        board.write_bytes(content)
    easel = Easel(hytta)
    easel.paint("place/stue", "c3", "d4")
    assert easel.rows == ["SS", "SS"]
    assert not (content or b"").strip(b"#\n") or content in board.read_bytes()


def test_an_heir_has_a_board_of_its_own_only_while_its_squares_differ(tmp_path):
    easel = Easel(folder := heir_of("uvaersnatten", tmp_path / "heir"))
    for stroke in (
        ("start/rose", "h8"),
        ("stairs", "h4", "q4"),
        ("passage", "l4", "b12"),
        ("special/runner", "i9"),
    ):
        easel.paint(*stroke)
    before = files_under(folder)
    assert (len(before), len(easel.bench.done)) == (1, 4)
    easel.look()
    easel.send("corridor", (9, -1))
    assert easel.starts["rose"] == "h9"
    assert (folder / "board.txt").exists()
    easel.send("wall", (9, -1))
    assert files_under(folder) == before


@pytest.mark.parametrize("title", ["", "Vår villa\n"])
def test_an_heirs_board_that_the_author_has_written_does_not_go_with_its_title_or_by_itself(tmp_path, title):
    folder = heir_of("villa-storslatt", tmp_path / "heir")
    text = title + (ROOT / "editions" / "villa-storslatt" / "board.txt").read_text("utf-8")
    (folder / "board.txt").write_text(text, "utf-8")
    easel = Easel(folder)
    for stroke in [("corridor", "a1"), ("wall", "a1")] if title else [("stairs", "h4", "q4")]:
        easel.paint(*stroke)
    assert (folder / "board.txt").read_text("utf-8") == text


@pytest.mark.parametrize(
    "content", ['"Plan\nover hytta";;\nK;K;K\nK;K;K\nK;K;K\n', "K,W<,W,S\nK,W,W>,S\nW,W^,W,W\n"]
)
def test_a_csv_that_cannot_be_changed_safely_is_left_beside_a_new_board(hytta, content):
    (hytta / "board.txt").rename(hytta / "board.csv").write_text(content, "utf-8")
    easel = Easel(hytta)
    easel.paint("place/bod", "a1")
    assert ((hytta / "board.csv").read_text("utf-8"), easel.rows[0][0]) == (content, "B")
    assert "two-boards" not in easel.codes
