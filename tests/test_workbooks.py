"""A board in an `.xlsx` workbook."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from helpers import edit
from home_made import ARROWS, ROOMS, imported
from whodunnit.packs.loader import open_pack

SHEET = "xl/worksheets/sheet1.xml"


def workbook(rows, *merged):
    book = Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdecimal() else cell or None for cell in row])
    for cells in merged:
        book.active.merge_cells(cells)
    return book


def saved(book, *changes):
    """Each change is a part's name, a text in it, and what takes its place."""
    book.save(plain := io.BytesIO())
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(content := io.BytesIO(), "w") as new:
        parts = {name: old.read(name).decode() for name in old.namelist()}
        for name, text, other in changes:
            assert text in parts[name]
            parts[name] = parts[name].replace(text, other, 1)
        for name, part in parts.items():
            new.writestr(name, part, zipfile.ZIP_DEFLATED, 1)
    return content.getvalue()


@pytest.fixture
def rows(hytta):
    """The pack's board, which is taken out of it."""
    rows = open_pack(hytta).draft.grid.rows
    (hytta / "board.txt").unlink()
    return rows


def opened(folder, content, name="board.xlsx"):
    (folder / name).write_bytes(content)
    return open_pack(folder)


def test_a_sheet_of_letters_is_the_same_board_whatever_else_is_in_the_workbook(hytta, rows):
    book = workbook(rows)
    book.create_sheet("Empty", 0)
    book.create_sheet("Hidden", 0).append(["Z"])
    book["Hidden"].sheet_state, book.active = "hidden", 2
    (hytta / "~$board.xlsx").write_bytes(b"\x04Kari")
    assert opened(hytta, saved(book)).draft.grid.rows == rows


def test_a_formula_is_its_result_and_formatting_far_away_is_nothing(hytta, rows):
    book = workbook(rows)
    book.active["A1"] = 7
    wide = "".join(f'<c r="XF{letter}50" s="1"/>' for letter in "ABC" * 100_000)
    far = f'<row r="50">{wide}</row>' + "".join(f'<row r="{n}" ht="{"1" * 80}"/>' for n in range(51, 65537))
    content = saved(
        book,
        (SHEET, '<c r="A1" t="n"><v>7</v>', f'<c r="A1" t="str"><f>B1</f><v>{rows[0][0]}</v>'),
        (SHEET, "</sheetData>", f"{far}</sheetData>"),
    )
    assert opened(hytta, content).draft.grid.rows == rows


@pytest.fixture
def by_name(fault):
    """Each room is one merged range, under a merged title."""
    folder = fault("csv-room-names")
    rows = [line.split(";") for line in (folder / "board.csv").read_text("utf-8-sig").splitlines()]
    expected = open_pack(folder).draft.grid.rows
    (folder / "board.csv").unlink()
    return folder, workbook([["Our floor plan"], *rows], "A1:K1", "A2:D4", "H2:K4", "D6:H7"), expected


def test_a_merged_name_fills_its_range_but_a_merged_title_does_not(by_name):
    folder, book, expected = by_name
    assert opened(folder, saved(book)).draft.grid.rows == expected


def test_only_the_board_is_shared(cli, by_name):
    folder, book, expected = by_name
    book.properties.creator = "Secret author"
    book.active["E2"].comment = Comment("Secret note", "Kari")
    book.create_sheet("Secret sheet").append(["Secret pay"])
    opened(folder, saved(book))
    assert cli("edition", "export", folder, "--out", "out.zip").status == 0
    pack = open_pack(Path("out.zip"))
    assert pack.draft.grid.rows == expected
    with zipfile.ZipFile(io.BytesIO(pack.files.find("board.xlsx").read())) as shared:
        assert not any(b"Secret" in shared.read(name) for name in shared.namelist())


def test_an_error_names_the_sheets_row_and_column(hytta, rows):
    book = workbook([[], [], *rows])
    book.active["E4"] = "~"
    edit(hytta / "edition.toml", "title =", 'board = "plan.XLSX"\ntitle =')
    error = opened(hytta, saved(book), "plan.xlsx").report.errors[0]
    assert error.describe("hytta").startswith("hytta/plan.xlsx:4:5: “~” means nothing")


def test_beside_a_text_board_a_workbook_is_not_even_opened(hytta):
    before = open_pack(hytta).report.problems
    assert opened(hytta, b"damaged").report.problems == before


def _changed(*change):
    return lambda: saved(workbook(["A."]), change)


MERGED = '<mergeCell ref="A1:XFD1048576"/>'


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: b"\xd0\xcf\x11\xe0", "is damaged"),
        (lambda: bytes(20_000_001), "limit of 20 MB"),
        (lambda: saved(Workbook()), "The board is empty"),
        (lambda: saved(workbook(["A."] * 400)), "larger than 100 by 100"),
        (_changed(SHEET, "</sheetData>", "</sheet"), "is damaged"),
        (_changed(SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "is damaged"),
        (_changed(SHEET, "</sheetData>", f"</sheetData><mergeCells>{MERGED}</mergeCells>"), "larger than"),
        (_changed(SHEET, "</sheetData>", f"</sheetData><mergeCells>{MERGED * 2}</mergeCells>"), "is damaged"),
        (_changed(SHEET, "</row>", " " * 5_000_000 + "</row>"), "far more than a board"),
        (_changed("xl/workbook.xml", "<sheets>", "<sheets>" + "<sheet />" * 50), "far more than a board"),
    ],
)
def test_a_workbook_that_is_damaged_or_huge_gets_one_clear_error(hytta, rows, content, words):
    [error] = opened(hytta, content()).report.errors
    assert words in error.message and error.spot.file == "board.xlsx"


def test_a_workbook_that_would_unpack_to_too_much_is_not_unpacked(hytta, rows, monkeypatch):
    content = saved(workbook(rows))
    monkeypatch.setattr("whodunnit.edition.limits.WORKBOOK_UNPACKED_SIZE", 1000)
    assert "far more than a board" in opened(hytta, content).report.errors[0].message


def test_a_home_made_layout_may_be_a_workbook():
    content = saved(workbook(row.split(",") for row in ARROWS.split()))
    files = {"plan.xlsx": content, "~$plan.xlsx": b"\x04Kari", "key.txt": ROOMS}
    assert imported(files).rows == imported(files, "plan.xlsx").rows == imported({"a.csv": ARROWS}).rows
