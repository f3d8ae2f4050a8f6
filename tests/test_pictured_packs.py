"""The keys for pictures and gifts, and what `check`, `export` and `install` do with a pack's pictures."""

import json
import zipfile
from pathlib import Path

import pytest

from helpers import SHIPPED
from photos import SECRET, halves, heir, image_of, noise, png_that_claims, saved, svg
from whodunnit.drawing.floors import furnished
from whodunnit.drawing.screen_pictures import ScreenPictures
from whodunnit.edition import limits
from whodunnit.packs.draft import COVER
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import load_edition, open_pack
from whodunnit.packs.pictures.finding import shipped_drawing
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.wording.names import Names

PICTURED = 'suspects.plum.picture = "a.jpg"'


def problems(cli, pack):
    status, out, _err = cli("edition", "check", pack, "--json")
    return status, [(own["code"], own["file"], own["line"]) for own in json.loads(out)["problems"]]


@pytest.mark.parametrize("pack", SHIPPED)
def test_every_shipped_card_has_a_small_drawing_that_authors_can_name(pack):
    own = open_pack(shipped_packs()[pack])
    pictures = ScreenPictures(own.draft.pictures, own.edition.board)
    assert pictures.in_our_style == {
        COVER,
        *own.edition.cards,
        *(twist.picture_key for twist in own.edition.twists),
    }
    assert all(furnished(pictures.files[place]) for place in own.edition.places)
    for key, picture in own.draft.pictures.items():
        assert (
            shipped_drawing(f"{pack}/{'cover' if key == COVER else key.removeprefix('twists.')}").read()
            == picture.file.read()
        )
        assert picture.file.size < (8000 if key == COVER else 5000)
    assert len({picture.file.read() for picture in own.draft.pictures.values()}) == len(own.draft.pictures)


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ('weapons.rope.drawing = "villa-storslatt/ropes"', "“villa-storslatt/rope”"),
        ('weapons.rope.drawing = "harpoon"', "“nordlysekspressen/harpoon”"),
        ('weapons.rope.drawing = "../../secret"', "an edition's id and a card's id"),
        ('weapons.rope.picture = "villa-storslatt/rope"', 'drawing = "villa-storslatt/rope"'),
        ('story.picture = "a.jpg"', "“cover”"),
        ('story.cover = "nowhere.jpg"', "not in the pack"),
        *(
            (f"weapons.rope.focus = {bad}", "from 0 to 1")
            for bad in ("[50, 30]", "[0,5, 0,3]", "0.5", "[nan, 0]")
        ),
        *((f'suspects.plum.initials = "{bad}"', "one or two letters") for bad in ("ABC", "<>", "図書")),
        ('suspects.green.initials = "ab"\nsuspects.plum.initials = "A.B."', "the same initials"),
    ],
)
def test_a_slip_in_a_picture_key_gets_its_line_and_its_mend(cli, line, mend):
    status, out, _err = cli("edition", "check", heir(line))
    assert status == 1 and mend in out and f"edition.toml:{3 + line.count(chr(10))}:" in out


@pytest.mark.parametrize("written", ["[0.25, 1]", '"0.25, 1"', '"0,25 1"', '"0,25; 1,0"', '["0,25", "1"]'])
def test_a_focus_is_read_as_people_write_it(written):
    assert open_pack(heir(f"weapons.rope.focus = {written}")).draft.pictures["rope"].focus == (0.25, 1)


def test_what_a_pack_sets_replaces_what_it_inherits(cli):
    heir(PICTURED, "suspects.plum.focus = [0, 0]", 'suspects.green.initials = "G"', a_jpg=saved(halves()))
    cli("edition", "install", "mine")
    Path("mine").rename("parent")
    lines = [
        'suspects.plum.drawing = "Kakemysteriet\\\\Fox"',
        'suspects.green.name = "Ola"',
        'story.cover = ""',
    ]
    Path("child").mkdir()
    Path("child/edition.toml").write_text("\n".join(['title = "C"', 'extends = "mine"', *lines]))
    pack = open_pack(Path("child"))
    plum = pack.draft.pictures["plum"]
    assert (plum.file.name, plum.focus, pack.edition.cards["green"].initials) == (
        "kakemysteriet/fox",
        None,
        None,
    )
    assert not {COVER, "green"} & pack.draft.pictures.keys()


def test_initials_are_the_pawns_and_no_other_pawn_gets_them():
    names = Names(load_edition(str(heir('suspects.plum.initials = "SC"', 'suspects.green.initials = "Å"'))))
    assert [names.tags[pawn] for pawn in ("scarlet", "green", "plum")] == ["Sa", "Å", "SC"]
    assert pawn_chip("green", names).plain == "Å "


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (saved(noise((99, 99)))[:3000], 0, "damaged-picture"),
        (png_that_claims(20_000, 20_000), 1, "too-large"),
        (b"", 1, "bad-picture"),
        (svg('<image href="b.png"/>'), 1, "outside-the-pack"),
    ],
    ids=["damaged", "huge", "empty", "linked"],
)
def test_check_finds_a_bad_picture_and_the_pack_still_plays(cli, content, status, code):
    pack = heir(PICTURED, a_jpg=content)
    assert problems(cli, pack) == (status, [(code, "edition.toml", 3)])
    assert load_edition("mine").cards["plum"].picture == "a.jpg"
    exported = cli("edition", "export", pack)
    assert (
        exported.status == status and "“a.jpg”" in exported.err and Path("mine.zip").exists() == (not status)
    )
    if not status:
        assert SECRET.encode() not in zipfile.ZipFile("mine.zip").read("mine/a.jpg")
        assert problems(cli, "mine.zip") == problems(cli, pack)


def test_check_finds_a_character_that_no_font_has_in_the_pack_and_its_translations(cli):
    pack = heir('story.dedication = "Ω Łódź"', 'story.intro = "Hi \U0010fffd"')
    (pack / "locales").mkdir()
    entries = {"Mine": "Min", "Hi \U0010fffd": "Hei", "Ω Łódź": "Til \U0010fffc"}
    po = "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())
    (pack / "locales" / "nb.po").write_text(po, "utf-8")
    assert problems(cli, pack) == (0, [("no-font", "edition.toml", 4), ("no-font", "locales/nb.po", 7)])


def test_shared_copies_are_small_and_clean_and_the_originals_untouched(cli, home, monkeypatch):
    monkeypatch.setattr("whodunnit.authoring.sharing._ALL_PICTURES", 200_000)
    files = {"a_jpg": saved(noise((1800, 900)), orientation=6), "c_png": saved(halves(), "png")}
    pack = heir(PICTURED, 'story.cover = "c.png"', 'weapons.rope.drawing = "kakemysteriet/boat"', **files)
    assert cli("edition", "export", pack).status == cli("edition", "install", pack).status == 0
    archive = zipfile.ZipFile("mine.zip")
    assert sorted(archive.namelist()) == ["mine/a.jpg", "mine/c.png", "mine/edition.toml"]
    for name, kind, shape in (("a.jpg", "JPEG", 0.5), ("c.png", "PNG", 2)):
        image = image_of(copy := archive.read(f"mine/{name}"))
        assert (image.format, image.width / image.height) == (kind, pytest.approx(shape, abs=0.01))
        assert len(copy) <= 100_000 and SECRET.encode() not in copy
        assert (home / "editions" / "mine" / name).read_bytes() == copy
        assert (pack / name).read_bytes() == files[name.replace(".", "_")]


def test_installing_a_pack_where_it_lies_keeps_its_full_size_photos(cli, home):
    (home / "editions").mkdir(parents=True)
    pack = heir(PICTURED, a_jpg=(photo := saved(halves()))).rename(home / "editions" / "mine")
    assert cli("edition", "install", pack, "--force").status == 0
    assert (pack / "a.jpg").read_bytes() == photo


def test_a_folder_may_hold_what_a_zip_may_not(cli, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_SIZE", 1_000_000)
    pack = heir(unused_jpg=noise((900, 900)).tobytes())
    with zipfile.ZipFile("big.zip", "w") as archive:
        for path in pack.iterdir():
            archive.write(path)
    assert problems(cli, pack) == (0, []) and "Unpack it" in cli("edition", "check", "big.zip").out
    monkeypatch.setattr(limits, "FOLDER_SIZE", 2_000_000)
    assert "“unused.jpg”" in cli("edition", "check", pack).out


def test_the_dedication_opens_the_story_and_the_house_rules_are_in_the_rulebook(cli):
    pack = heir('story.dedication = "For Gran"', 'story.house_rules = "Gran begins.\\n\\nNo sulking."')
    assert "House rules\nGran begins.\n\nNo sulking." in cli("rules", pack).out
    assert "House rules" not in cli("rules", "boddy-mansion").out
    assert "For Gran" in cli("play", "--edition", pack, "--players", "Kari", "--bots", 2).out


def test_a_verse_and_a_list_keep_their_lines_and_an_editors_line_breaks_go(cli):
    long = "This line is only broken here because the editor's window was no wider"
    texts = {
        "dedication": f"Roses are red,\n  dear Gran\n\n\n{long}\nthan this.",
        "house_rules": "Mind:\n- No\nsulking\n2. Tea",
    }
    pack = heir(*(f'story.{key} = """{text}"""' for key, text in texts.items()))
    assert (
        load_edition("mine").story["dedication"].original == f"Roses are red,\ndear Gran\n\n{long} than this."
    )
    assert "Mind:\n\n- No sulking\n\n2. Tea" in cli("rules", pack).out
