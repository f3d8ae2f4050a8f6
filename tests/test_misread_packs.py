"""Packs as spreadsheets, editors and zip programs really write them."""

import shutil
import struct
import tomllib
import zipfile
from pathlib import Path
from types import SimpleNamespace
from zlib import crc32

import pytest

from helpers import DATA, edit
from small_packs import SMALL, problems, resolved, small_pack
from whodunnit.edition.colors import NAMED, read_color
from whodunnit.packs.loader import load_edition
from whodunnit.packs.problems import Report
from whodunnit.packs.toml_reader import read_toml

UNMARKED = SMALL.replace(', mark = "A"', "").replace(', mark = "B"', "").replace('"Barn"', '"Old Barn"')
BY_NAME = "Attic;ATTIC;1;.;2;barn;Old Barn\nattic;Attic;<;.;>;old barn;Barn\n"


def with_csv(toml, board, name="sheet"):
    Path(small_pack(toml, "", name), "board.csv").write_text(board, "utf-8")
    return name


def test_a_cell_may_hold_a_rooms_name(cli, fault):
    pack = fault("csv-room-names")
    assert problems(cli, pack) == []
    grid = load_edition(str(pack)).grid
    assert grid[::4] == ("SSSS.1.KKKK", "###HHHHH###") and len(grid) == 6
    for mark in "SKH":
        edit(pack / "edition.toml", f'mark = "{mark}"', "")
    assert load_edition(str(pack)).grid == grid


@pytest.mark.parametrize(
    "board",
    [
        BY_NAME + "A;Attic\nO;Old Barn\n",
        BY_NAME + ";;;\nAttic;A;;Old Barn;O\n",
        BY_NAME + ";;;\nKey\nAttic\nOld Barn\n.;corridor\n1;Ann\n",
        "Our house;;;\n" + BY_NAME,
        "Old Barn\n" + BY_NAME,
        BY_NAME.replace(";", "\t"),
        BY_NAME.replace("\n", "\n;;;\n", 1),
        BY_NAME.replace("Old Barn", '"Old\nBarn"'),
    ],
)
def test_names_and_ids_need_no_marks_and_a_key_or_a_title_is_no_part_of_the_board(board):
    assert load_edition(with_csv(UNMARKED, board)).grid == ("AA1.2OO", "AA<.>OO")


@pytest.mark.parametrize("below", ["A;Attic\nB;Barn", "Attic;Attic", "Attic;;;;;Barn", "Barn"])
def test_names_under_a_board_of_marks_are_only_a_key(below):
    assert resolved(with_csv(SMALL, f"A;A;1;.;2;B;B\nA;A;<;.;>;B;B\n{below}\n")) == resolved(small_pack())


@pytest.mark.parametrize(
    ("toml", "board", "said"),
    [
        (UNMARKED, BY_NAME.replace("ttic", "tic"), "No room is called “Atic”. Did you mean “Attic”?"),
        (UNMARKED, BY_NAME + "Atic;Atic", "No room is called “Atic”."),
        (UNMARKED, BY_NAME.replace("old barn", "Stall"), "No room is called “Stall”. A corridor"),
        (UNMARKED, BY_NAME + "Attic;Atticc", "No room is called “Atticc”."),
        (UNMARKED + 'loo.name = "Loo"', BY_NAME, "“Loo” is not on the board. Write its name"),
    ],
)
def test_a_slip_in_a_board_of_names_is_told_once_and_in_names(cli, toml, board, said):
    [problem] = problems(cli, with_csv(toml, board))
    assert problem["message"].startswith(said)


def test_the_colours_of_css_work_however_spaced_and_ours_stay(cli, fault):
    assert load_edition(str(fault("colour-name"))).cards["ann"].color == "#d3d3d3"
    assert set(map(read_color, ["Light Gray", "light-grey", "LIGHT_GRAY", "lysegrå"])) == {"#d3d3d3"}
    assert [read_color(name) for name in ("Rebecca Purple", "red", "teal")] == [
        "#663399",
        NAMED["red"],
        NAMED["turquoise"],
    ]


def test_valid_toml_reads_as_tomllib_reads_it(cli, fault):
    text, report = (DATA / "every-kind.toml").read_text("utf-8"), Report()
    document = read_toml(text, "edition.toml", report)
    assert not report.problems and document.data == tomllib.loads(text)
    assert text.split("\n")[document.spot("outer", "dotted", "key").line - 1].startswith("dotted")
    assert problems(cli, pack := fault("toml-escaped-triple")) == []
    assert load_edition(str(pack)).story["intro"].original == 'She wrote """ on the wall. Then left.'


def test_an_escaped_triple_quote_adds_no_error_to_a_true_one(cli, fault):
    edit((pack := fault("toml-escaped-triple")) / "edition.toml", "[story]", "[story]\nvictim = Odd")
    assert [problem["line"] for problem in problems(cli, pack)] == [5]


def test_an_array_of_tables_is_told_what_to_write(cli, fault):
    found = problems(cli, fault("toml-array-of-tables"))
    assert [(p["line"], p["message"].split()[11]) for p in found] == [
        (4, "[weapons.axe],"),
        (6, "[weapons.saw],"),
    ]


@pytest.mark.parametrize(
    ("lines", "heading"),
    [
        ('[[weapons]]\nid = "oks"\nname = "Øks"', "[weapons.oks]"),
        ('[[weapons.axe]]\nname = "Axe"', "[weapons.axe]"),
        ('[[story]]\nblurb = "B"', "[story]"),
        ('weapons = [{name = "Big Axe"}]', "[weapons.big-axe]"),
        ('weapons = ["Axe", "Saw"]', "[weapons.axe]"),
    ],
)
def test_each_other_list_gets_one_true_error(cli, lines, heading):
    [problem] = problems(cli, small_pack(f'title = "T"\nextends = "boddy-mansion"\n{lines}', ""))
    assert heading in problem["message"] and problem["line"] == 3


@pytest.mark.parametrize(
    ("name", "picture"), [("zone-identifier.zip", "blåbær-Øks.png"), ("unicode-path.zip", "łom.png")]
)
def test_a_zip_from_windows_is_ready(cli, fault, name, picture):
    assert problems(cli, path := fault(name)) == []
    assert f"bilder/{picture}" in {card.picture for card in load_edition(str(path)).cards.values()}


def test_a_unicode_path_that_is_out_of_date_is_not_believed_and_unused_files_do_no_harm(cli, hytta):
    with zipfile.ZipFile("pack.zip", "w") as archive:
        archive.write(hytta / "edition.toml", "Mord: hytta/edition.toml")
        renamed = zipfile.ZipInfo("Mord: hytta/board.txt")
        renamed.extra = struct.pack("<HHBL", 0x7075, 8, 1, crc32(b"old")) + b"old"
        archive.writestr(renamed, (hytta / "board.txt").read_bytes())
        archive.writestr("Mord: hytta/notes 12:30.txt", "Unused", zipfile.ZIP_BZIP2)
    assert problems(cli, "pack.zip") == []


def test_an_id_that_windows_keeps_is_installed_under_another_name(cli, home, hytta):
    assert cli("edition", "install", shutil.copytree(hytta, "CON")).status == 0
    assert [path.name for path in (home / "editions").iterdir()] == ["con_"] and load_edition(
        "con"
    ).id == "con"
    cli("edition", "export", "con", "--out", "shared.zip")
    assert (
        zipfile.ZipFile("shared.zip").namelist()[0].startswith("con_/")
        and load_edition("shared.zip").id == "con"
    )
    assert cli("edition", "uninstall", "con").status == 0


def test_on_windows_no_file_is_named_as_a_device(cli, monkeypatch):
    monkeypatch.setattr("whodunnit.storage.files.sys", SimpleNamespace(platform="win32"))
    for words in (("new", "aux", "--from", "kakemysteriet"), ("export", "kakemysteriet", "--out", "nul.zip")):
        status, _out, err = cli("edition", *words)
        assert status == 1 and "Windows keeps the name" in err
