import json
import unicodedata
import zipfile

import pytest

from helpers import DATA, LANGUAGES, edit
from small_packs import BOARD, SMALL, problems, resolved, small_pack
from whodunnit.packs.loader import load_edition

EXPECTED = json.loads((DATA / "packs" / "bad" / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", EXPECTED)
def test_a_bad_pack_is_refused_with_all_its_errors(cli, name, language):
    pack = DATA / "packs" / "bad" / name
    errors = [
        problem for problem in problems(cli, pack, "--lang", language) if problem["severity"] == "error"
    ]
    for wanted in EXPECTED[name]:
        place = {key: value for key, value in wanted.items() if key != "mentions"}
        assert any(place.items() <= e.items() and wanted["mentions"] in e["message"].lower() for e in errors)
    status, _out, err = cli("play", "--edition", pack, "--watch", "--lang", language)
    assert status == 1 and all(error["message"] in err for error in errors)


@pytest.mark.parametrize(
    ("toml", "board", "code"),
    [
        (SMALL.replace('"A"}', '"A", passage = "bran"}'), BOARD, "unknown-id"),
        (SMALL.replace('"Saw"', '"axe!"'), BOARD, "same-name"),
        (SMALL.replace("saw.", "ann."), BOARD, "duplicate-id"),
        (SMALL.replace("barn =", "b2 ="), BOARD, "bad-id"),
        (SMALL.replace('"B"}', '"A"}'), BOARD, "bad-mark"),
        (SMALL, "AA1.2BB\nAA<..BB\n", "room-without-door"),
        (SMALL, "AA1.2.#.BB\nAA<...#>BB\n", "out-of-reach"),
        (SMALL, "AA1^2BB\nAA<.>BB\n", "door-into-wall"),
        (SMALL, BOARD + "CC...CC\n", "mark-without-room"),
        (SMALL, "AA1.2\nAA<..\n", "room-without-squares"),
        (SMALL, BOARD + "##.A.##\n", "room-in-pieces"),
        (SMALL, BOARD.replace("2", "."), "missing-start"),
        (SMALL.replace("[weapons]", 'bob.start = "c1"\n[weapons]'), BOARD, "shared-start"),
        (SMALL, BOARD.replace(".", "?", 1), "unknown-symbol"),
        ('title = "Loop"\nextends = "small"\n', "", "extends-loop"),
        (SMALL.replace('bob.name = "Bob"\n', ""), BOARD, "too-few-cards"),
        ('title = "T"\nextends = "nordlysekspressen"\nremove = ["bridge"]\n', "", "unwinnable"),
        (SMALL, "AA1.BB\nAA<>BB\n" + "##.\n" * 6 + "##2\n", "unfair-starts"),
        (SMALL, "AA1" + "." * 30 + "2BB\nAA<" + "." * 30 + ">BB\n", "remote-room"),
        (
            SMALL.replace("[weapons]", 'ann.color = "red"\nbob.color = "#d63030"\n[weapons]'),
            BOARD,
            "similar-colors",
        ),
        (SMALL.replace("[weapons]", 'ann.picture = "../secret.png"\n[weapons]'), BOARD, "outside-the-pack"),
        (SMALL, "." * 101, "too-large"),
        (
            SMALL
            + "".join(f'[motives.m{n}]\nname = "M{n}"\n' for n in range(65))
            + '[categories.motives]\nname = "M"',
            BOARD,
            "too-large",
        ),
        ("format = 2\n" + SMALL, BOARD, "newer-format"),
    ],
)
def test_each_kind_of_problem_is_found_with_its_line(cli, toml, board, code):
    found = [problem for problem in problems(cli, small_pack(toml, board)) if problem["code"] == code]
    assert found and found[0]["line"]
    assert (found[0]["column"] is not None) == (found[0]["file"] == "board.txt")


def test_a_sound_small_pack_has_no_problems(cli):
    assert problems(cli, small_pack()) == []


def test_a_problem_says_where_what_and_the_mend(cli):
    out = cli(
        "edition", "check", small_pack(SMALL.replace('"A"}', '"A", passage = "bran"}')), "--lang", "nb"
    ).out
    assert (
        "small/edition.toml:10: «Attic» har en hemmelig gang til «bran», som ikke finnes. Mente du «barn»?"
        in out
    )


def test_a_pack_saved_by_notepad_and_excel_is_the_same_edition():
    assert resolved(DATA / "packs" / "good" / "hytta-excel") == resolved(DATA / "packs" / "good" / "hytta")


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "trailing-spaces": lambda text: text.replace("\n", " \t \n").encode(),
    "empty-lines-around": lambda text: f"\n\n{text}\n\n".encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("name", ["edition.toml", "board.txt"])
@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(hytta, name, form):
    clean = resolved(hytta)
    (hytta / name).write_bytes(SAVED_AS[form]((hytta / name).read_text("utf-8")))
    assert resolved(hytta) == clean


@pytest.mark.parametrize("title", ["", "Hytta vår", "Plan{0}{0}{0}"])
@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheet_board_reads_as_the_text_board(hytta, delimiter, quote, title):
    clean = resolved(hytta)
    rows = (hytta / "board.txt").read_text("utf-8").lower().splitlines()
    (hytta / "board.txt").unlink()
    lines = [delimiter.join("" if cell == "#" else f"{quote}{cell}{quote}" for cell in row) for row in rows]
    (hytta / "board.csv").write_text(
        "\r\n".join([title.format(delimiter), *lines, delimiter * 5]), "utf-8-sig"
    )
    assert resolved(hytta) == clean


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Ann"', "“Ann”"),
        ('"Ann"', "«Ann»"),
        ("[suspects]", "[Suspects]"),
        ("ann.name", "ANN.Name"),
        ('"A"}', '"a"}'),
    ],
)
def test_curly_quotes_and_letter_case_change_nothing(old, new):
    assert resolved(small_pack(SMALL.replace(old, new), name="other")) == resolved(small_pack())


def test_ja_is_true():
    assert load_edition(small_pack(SMALL + "[rules]\npass_pawns = ja\n")).rules.pass_pawns


def test_a_new_name_drops_what_was_inherited_with_the_old():
    pack = load_edition(str(DATA / "packs" / "good" / "julebord"))
    renamed = pack.cards["multe"]
    assert (renamed.name.get("en"), renamed.phrase, renamed.description) == ("Regnskapssjefen", None, None)
    assert pack.cards["rose"].name.get("en") == "Miss Rose" and "revolver" not in pack.cards


def test_a_packs_texts_stay_text(cli):
    toml = SMALL.replace('"Ann"', '"{{ 7*7 }} [red]{name}\\u001b[2J"').replace('"Small"', '"# {% raw %}"')
    pack = small_pack(toml)
    for command in (("rules", pack), ("edition", "show", pack), ("play", "--edition", pack, "--watch")):
        status, out, _err = cli(*command)
        assert status == 0 and "{{ 7*7 }} [red]{name}[2J" in out and "\x1b" not in out


def test_a_link_out_of_the_pack_is_refused(cli, hytta, tmp_path):
    (hytta / "board.txt").rename(tmp_path / "outside.txt")
    (hytta / "board.txt").symlink_to(tmp_path / "outside.txt")
    assert "outside the pack" in problems(cli, hytta)[0]["message"]


@pytest.mark.parametrize(
    ("name", "size"), [("../evil.txt", 1), ("/evil.txt", 1), ("hytta/huge.png", 51_000_000)]
)
def test_a_hostile_zip_installs_nothing(cli, hytta, home, tmp_path, name, size):
    with zipfile.ZipFile("pack.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in hytta.iterdir():
            archive.write(file, f"hytta/{file.name}")
        archive.writestr(name, bytes(size))
    assert cli("edition", "install", "pack.zip").status == 1
    assert not list(tmp_path.rglob("evil.txt")) and not list(home.rglob("edition.toml"))


def test_one_broken_pack_hides_no_other(cli, hytta, home):
    cli("edition", "install", hytta)
    edit(home / "editions" / "hytta" / "edition.toml", "title", "tilte")
    for out in (cli("editions").out, cli("play").out):
        assert "Boddy Mansion" in out
    assert "edition check hytta" in cli("editions").out


@pytest.mark.parametrize(
    "board",
    [
        BOARD + "\nA = attic\nB: the barn\n",
        "\n".join(" ".join(row) for row in BOARD.split()),
        "My plan\n\n" + BOARD,
    ],
)
def test_a_key_a_title_or_spacing_changes_no_board(board):
    assert resolved(small_pack(board=board, name="other")) == resolved(small_pack())


def test_a_tab_in_a_text_board_is_as_wide_as_it_looks():
    assert load_edition(small_pack(board=BOARD + "AA...\t.\n")).grid[2] == "AA...###."


HEIR = 'title = "Heir"\nextends = "villa-storslatt"\n'


def test_a_new_room_can_take_a_removed_rooms_place():
    pack = load_edition(small_pack(HEIR + 'remove = ["kitchen"]\nrooms.loo = {name = "Loo", mark = "K"}', ""))
    assert pack.board.areas["loo"] == load_edition("villa-storslatt").board.areas["kitchen"]


def test_a_renamed_card_drops_its_picture():
    pack = load_edition(small_pack(HEIR + 'weapons.rope.name = "Ski"', ""))
    assert pack.cards["rope"].picture is None and pack.cards["wrench"].picture


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ('remove = ["Tau"]', "Did you mean “rope”?"),
        ('story.victim = "Odd"', 'intro = ""'),
        ('story.intro = """text"', "must end with the same quotes"),
        ("suspects.rose.color = #cc8800", '"#cc8800"'),
        ("suspects.rose.name = Next door at #3", '"Next door at #3"'),
        ('suspects.per.name = "Per"', 'start = "a8"'),
    ],
)
def test_a_common_slip_gets_its_own_mend(cli, line, mend):
    assert mend in problems(cli, small_pack(HEIR + line, ""))[0]["message"]
