"""Stairs, inner doors, special squares, hidden cards and twists, on every board and in the kit."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from driving import SMALL, app_at, drive, next_question, on_screen
from helpers import HUSET, edition, family, table_of
from whodunnit.drawing.geometry import SQUARE, Rect, areas_of, doors_into
from whodunnit.drawing.room_layout import lay_out, swing_of
from whodunnit.drawing.screen_board import ScreenBoard
from whodunnit.drawing.square_marks import marked_squares
from whodunnit.packs.loader import load_edition
from whodunnit.screens.terminal.board_text import draw_board
from whodunnit.screens.terminal.canvas import Scale
from whodunnit.screens.terminal.key_text import as_keyed, key_within
from whodunnit.screens.terminal.scene import Scene
from whodunnit.screens.web.pages.art import Art, macro
from whodunnit.storage.folders import editions_folder
from whodunnit.storage.settings import remember
from whodunnit.wording.names import Names

HOUSE = str(HUSET)
HIDDEN = {"bod": 2, "terrasse": 1}
SCALES = [Scale(6, 3), Scale(4, 2), Scale(3, 1), Scale(2, 1), Scale(2, 0)]


def heir(*lines):
    Path("mine").mkdir()
    shutil.copytree(HUSET, editions_folder() / "huset")
    head = ['title = "Mine"', 'language = "nb"', 'extends = "huset"']
    Path("mine/edition.toml").write_text("\n".join([*head, *lines]), "utf-8")
    return "mine"


def crowded():
    """The doorstep b4 is a start, a special square and an end of the stairs too."""
    return heir(
        'suspects.mor.start = "b4"',
        'squares.matte = { name = "<b>Matte", effect = "wait", at = ["b4"] }',
        'stairs.stige = { between = ["b4", "p5"] }',
    )


def drawn(scene, scale, pack=HOUSE):
    own = edition(pack) if pack == HOUSE else load_edition(pack)
    return "\n".join(line.plain for line in draw_board(Names(own), scene, scale))


def pages_of(cli, pack, *flags):
    status, out, err = cli("print", pack, "--out", "kit.pdf", "--force", *flags)
    assert status == 0, err
    return ["".join(page.extract_text().split()) for page in PdfReader("kit.pdf").pages], out, err


def apart(one, other):
    return (
        one.right <= other.left
        or other.right <= one.left
        or one.bottom <= other.top
        or other.bottom <= one.top
    )


@pytest.mark.parametrize("is_lit", [False, True])
@pytest.mark.parametrize("scale", SCALES)
def test_the_terminal_shows_every_sign_at_every_scale_also_when_it_is_lit(scale, is_lit):
    reach = edition(HOUSE).board.corridor if is_lit else ()
    picture = drawn(Scene({}, reach=reach, hidden=HIDDEN), scale)
    assert [picture.count(sign) for sign in ("?", "*", "%", "A", "■2", "■1")] == [2, 2, 1, 2, 1, 1], picture
    assert is_lit or picture.count("≡A") == 2
    assert not (is_lit and scale.height) or all(f"{sign}•" in picture for sign in "?*%A")


@pytest.mark.parametrize("scale", SCALES[:-1])
def test_no_name_or_pawn_covers_a_door_between_rooms(scale):
    picture = drawn(Scene(dict.fromkeys(edition(HOUSE).suspects, "stue")), scale)
    assert "◂▸" in picture and (picture.count("▴"), picture.count("▾")) == (4 + 1, 3 + 1), picture


@pytest.mark.parametrize("scale", SCALES)
def test_the_sign_under_a_pawn_is_beside_it_on_the_board_or_else_in_the_key(scale):
    scene = Scene({"mor": "e6"})
    key = key_within(Names(edition(HOUSE)), as_keyed(scene, scale), False, 80, 5)
    shown = ("Mo%" in drawn(scene, scale), any("Mo% Rullebrett" in line.plain for line in key))
    assert shown == (scale.width > 2, scale.width == 2)


def test_each_flight_has_its_own_letter_at_both_ends():
    picture = drawn(Scene({}), Scale(4, 2), crowded())
    assert (picture.count("≡A"), picture.count("≡B"), picture.count("&≡B▴")) == (2, 2, 1)


@pytest.mark.parametrize(("width", "height"), [(100, 3), (48, 2), (48, 1), (9, 1)])
def test_the_terminals_key_keeps_within_its_lines(width, height):
    lines = key_within(Names(edition(HOUSE)), Scene({}, hidden=HIDDEN), False, width, height)
    assert len(lines) <= height and all(line.cell_len <= width for line in lines)
    assert width < 48 or all(sign in "".join(map(str, lines)) for sign in ("? ", "* ", "% ", "≡A ", "■ "))


def test_the_smallest_full_screen_has_the_whole_house_and_its_key():
    own = edition(HOUSE)
    app = app_at(table_of(own, family(1, 1), 1, own.rules.model_copy(update={"hidden_cards": 3})))

    async def script(pilot):
        await next_question(pilot)
        shown = on_screen(app)
        assert shown.count("≡A") == 3 and all(text in shown for text in ("■2", "? Draw a twist", "■ Hidden"))

    drive(app, script, SMALL)


def test_icons_that_share_a_square_keep_inside_it_and_off_the_doors_arrow():
    own = load_edition(crowded())
    marks = marked_squares(own, {"b4": "mor"})["b4"].marks
    assert [mark[:2] for mark in marks] == [("wait", ""), ("start", "mor"), ("stairs", "B")]
    for x, y, scale in (mark.at for mark in marks):
        box = Rect.around(x, y, scale * SQUARE, scale * SQUARE)
        assert 19.8 < box.left < box.right < 40.2 and 63 < box.top < box.bottom < 80.2


@pytest.mark.parametrize("badges", [1, 5])
def test_a_printed_rooms_badges_keep_off_its_name_and_all_its_doors(badges):
    board = edition(HOUSE).board
    assert [len(doors_into(place, board)) for place in ("terrasse", "stue")] == [1, 3]
    for place, area in areas_of(board).items():
        sign, at, _furniture = lay_out(area, doors := doors_into(place, board), place, "", "nb", True, badges)
        assert all(apart(at, swing_of(door)) for door in doors) and len(sign.badge_spots) == badges
        words, (width, height) = Rect.around(*sign.words_at, *sign.words_size), sign.own_size
        for x, y, scale in sign.badge_spots:
            box = Rect.around(x, y, scale * SQUARE - 0.4, scale * SQUARE - 0.4)
            assert apart(box, words) and box.right <= width / 2 and box.bottom <= height / 2


def test_the_printed_board_has_its_marks_and_a_key_under_them(cli):
    assert cli("print", crowded(), "--out", "b.svg", "--rule", "hidden_cards=3").status == 0
    root = ElementTree.parse("b.svg").getroot()
    said = {own.get("id"): "".join("".join(own.itertext()).split()) for own in root if own.get("id")}
    assert [said[f"square-{square}"] for square in ("g5", "j5", "b4", "p5")] == ["A", "A", "MoB", "B"]
    assert {"1Terrasse", "FaTaNaGangStarthere", "<b>MatteMissaturn"} <= set(said.values())
    assert len(root.findall(".//*[@class='inner-door']")) == 2 and root.get("height") == "210mm"


def test_only_a_board_that_needs_a_key_has_one(cli):
    for flags, has_one in (((), False), (("--rule", "hidden_cards=4"), True)):
        cli("print", "villa-storslatt", "--out", "b.svg", "--force", *flags)
        assert ("Hidden cards" in Path("b.svg").read_text("utf-8")) == has_one
    art = Art(edition("villa-storslatt"), None, "")
    assert not macro("board", "key")(art, {}).strip()
    assert "1 card lies hidden in the kitchen." in macro("board", "key")(art, {art.edition.rooms[0]: 1})


def test_each_twist_is_printed_count_times_with_a_back_of_its_own(cli):
    pack = heir(f'twists.snarvei.description = "{"Lang tekst. " * 200}"')
    pages, out, err = pages_of(cli, pack, "--parts", "cards")
    fronts, backs = "".join(pages[::2]), "".join(pages[1::2])
    assert [fronts.count(name) for name in ("Sladder", "Snarvei", "Youmissyournextturn.")] == [2, 1, 1]
    assert backs == "?" * 15 + "TWIST" * 6 and len(pages) == 6 and "Pages 1–6" in out
    assert 50 < fronts.count("Langtekst.") < 60 and "“Snarvei” is cut short" in err


def test_the_notepad_has_a_column_for_each_hiding_place_also_without_a_board(cli):
    flags = ("--parts", "notepads", "--players", 2, "--rule", "hidden_cards=2")
    [page], _out, _err = pages_of(cli, "kakemysteriet", *flags)
    names = Names(own := edition("kakemysteriet"))
    assert [page.count("".join(names.name(room).split())) for room in own.rooms[:3]] == [4, 4, 2]


def test_a_kit_that_would_leave_someone_no_card_is_refused(cli):
    status, _out, err = cli("print", HOUSE, "--out", "b.svg", "--players", 4, "--rule", "hidden_cards=9")
    assert status == 2 and "at most 8" in err


def test_a_page_names_each_mark_for_a_screen_reader():
    art = Art(load_edition(crowded()), None, "")
    labels = re.findall('aria-label="([^"]*)"', art.once("board", "icons"))
    whole = "Square b4. &lt;b&gt;Matte: Miss a turn. Stairs (B): one step between b4 and p5"
    assert whole in labels and "A door joins “Stue” and “Terrasse”." in labels
    assert whole in art.reach(["b4"], 1)


def test_a_pawn_on_a_page_wears_the_icon_that_it_hides():
    art = Art(edition(HOUSE), None, "")
    on_stairs, beside = (
        art.once("board", "placed", "mor", *art.plan.middle(square), False, False, "")
        for square in ("g5", "f5")
    )
    assert ">A</text>" in on_stairs and ">A</text>" not in beside


def test_pieces_leave_a_small_rooms_passage_in_sight():
    own = edition(HOUSE)
    room = ScreenBoard(own.board, Names(own)).rooms["bod"]
    assert room.passages.at.y + room.passages.label.height / 2 <= room.floor.top + 0.01


@pytest.mark.parametrize("is_read_aloud", [False, True])
def test_edition_show_lists_all_of_the_house(cli, is_read_aloud):
    remember("screen_reader", is_read_aloud)
    out = cli("edition", "show", HOUSE).out
    for line in (
        "Mor [mor; starts at “Gang”]",
        "Trappa (A): one step between g5 and j5.",
        "A door joins “Stue” and “Terrasse”.",
        "Overraskelse, on d4 and m4: Draw a twist.",
        "Sladder [sladder; 2 cards]: Ask who has a card.",
        "they go in turn to “Bod” and “Terrasse”.",
    ):
        assert line in out
    assert ("≡A Trappa" in out) != is_read_aloud
