import re
from base64 import b64decode
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from helpers import LANGUAGES, SHIPPED, edit, edition
from photos import SECRET, halves, heir, saved, svg
from whodunnit.i18n import set_language
from whodunnit.wording.story import lacking_language

MILLIMETRE = 72 / 25.4


def printed(cli, pack, *flags):
    status, _out, err = cli("print", pack, "--out", "kit.pdf", "--force", *flags)
    assert status == 0, err
    return PdfReader("kit.pdf").pages


def words(pages):
    """Without spaces and hyphens, which depend on where the lines break."""
    return squeezed("".join(page.extract_text() for page in pages))


def squeezed(text):
    return "".join(text.replace("-", "").replace("\xad", "").split())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", [pack for pack in SHIPPED if not edition(pack).twists])
def test_every_card_is_printed_once_in_the_chosen_language(cli, pack, language):
    pages = printed(cli, pack, "--parts", "cards", "--lang", language)
    own, text = edition(pack), words(pages[::2])
    names = [squeezed(own.cards[card].name.get(language)) for card in own.category_of]
    assert [text.count(name) for name in names] == [sum(name in other for other in names) for name in names]
    assert words(pages[1::2]) == "?" * len(names)


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4)), ("A3", (297, 420))]
)
def test_the_whole_kit_has_the_papers_size(cli, paper, size):
    pages = printed(cli, "villa-storslatt", "--paper", paper, "--lang", "nb")
    for page in pages:
        assert (page.mediabox.width / MILLIMETRE, page.mediabox.height / MILLIMETRE) == pytest.approx(
            size, abs=0.1
        )
    assert Path("kit.pdf").stat().st_size < 3_000_000
    if paper == "Letter":  # Reading a kit is slow, and this paper has the least height for its words.
        text = words(pages)
        parts = ("Notatark", "SAKSPAPIRER", "Hemmelig gang", "Dagens Ekko", "Råd til")
        assert all(squeezed(part) in text for part in parts) and "Secret" not in text


def test_each_back_lies_behind_its_front(cli):
    def columns(page, wanted):
        found = []
        page.extract_text(
            visitor_text=lambda text, cm, tm, *_: (
                found.append(cm[4] + tm[4]) if text.strip() == wanted else None
            )
        )
        return sorted(int((x - float(page.mediabox.width) / 2) / MILLIMETRE / 63.5 + 1.5) for x in found)

    *_earlier, front, back = printed(cli, "kakemysteriet", "--parts", "cards")
    assert columns(front, "HIDING PLACE") == [0, 0, 1, 2] and columns(back, "?") == [0, 1, 2, 2]


def test_the_booklet_follows_the_switches(cli):
    blocks, passes = squeezed("blocks that door, both ways"), squeezed("does not block the door")
    assert blocks in words(printed(cli, "villa-storslatt", "--parts", "rules"))
    changed = words(printed(cli, "villa-storslatt", "--parts", "rules", "--rule", "door_blocking=false"))
    assert passes in changed and blocks not in changed


@pytest.mark.parametrize(
    "name", ['#panic() $x$ <b> *a* @r \\ "q" & ÆØÅ', "Donaudampfschiffahrt" * 4, "Tante " * 12 + "Åse"]
)
def test_text_stays_text_and_is_never_cut(cli, name):
    Path("mine").mkdir()
    lines = [f"title = '{name}'", 'extends = "boddy-mansion"', f"rooms.hall.name = '{name}'"]
    Path("mine/edition.toml").write_text("\n".join(lines), "utf-8")
    for part in ("cards", "board", "notepads", "rules"):
        assert squeezed(name) in words(printed(cli, "mine", "--parts", part))
    assert cli("print", "mine", "--out", "board.svg").status == 0
    assert squeezed(name) in squeezed("".join(ElementTree.parse("board.svg").getroot().itertext()))


def test_the_boards_squares_are_20_millimetres(cli):
    cli("print", "boddy-mansion", "--out", "board.svg")
    drawing = ElementTree.parse("board.svg").getroot()
    assert drawing.get("width") == drawing.get("viewBox").split()[2] + "mm" == "504mm"
    assert "h20v20h-20Z" in Path("board.svg").read_text("utf-8")


@pytest.mark.parametrize(("height", "sheets"), [(12, 5), (13, 6)])
def test_a_long_board_takes_the_fewest_sheets_on_upright_pages(cli, height, sheets):
    flags = ("--suspects", "Ann, Kim", "--rooms", "Kitchen, Study", "--weapons", "Axe, Oar")
    assert cli("edition", "new", "house", *flags).status == 0
    rows = ["K" * 18 + corridor + "S" * 15 for corridor in ["<1.2>", *["....."] * (height - 1)]]
    Path("house/board.txt").write_text("\n".join(rows), "utf-8")
    overview, *tiles = printed(cli, "house", "--parts", "board", "--rule", "hidden_cards=1")
    assert len(tiles) == sheets and all(page.mediabox == overview.mediabox for page in tiles)


def test_a_photo_is_printed_in_each_of_its_places_without_its_metadata(cli):
    cards = [f'{card}.picture = "a.jpg"' for card in ("suspects.plum", "weapons.rope", "rooms.hall")]
    pack = heir(*cards, 'story.cover = "a.jpg"', a_jpg=saved(halves()))
    for part in ("cards", "poster", "pieces", "notepads", "rules"):
        assert printed(cli, pack, "--parts", part)[0].images, part
        assert SECRET.encode() not in Path("kit.pdf").read_bytes()
    cli("print", pack, "--out", "board.svg")
    embedded = re.findall('data:image/jpeg;base64,([^"]+)', Path("board.svg").read_text("utf-8"))
    assert len(embedded) == 2 and not any(SECRET.encode() in b64decode(own) for own in embedded)


@pytest.mark.parametrize(
    "content", [saved(halves())[:400], svg("", 'width="0" height="0"')], ids=["photo", "drawing"]
)
def test_a_damaged_picture_is_told_of_and_its_card_is_plain(cli, content):
    pack = heir('weapons.rope.picture = "a.jpg"', a_jpg=content)
    status, _out, err = cli("print", pack, "--out", "kit.pdf", "--parts", "cards")
    assert status == 0 and err.count("“a.jpg” is damaged") == 1
    assert "RopeRoWEAPON" in words(PdfReader("kit.pdf").pages)


@pytest.mark.parametrize("repeats", [1, 400])
def test_the_gifts_own_words_are_printed_whole(cli, repeats):
    texts = {
        key: f"Words for {key}. " * repeats for key in ("dedication", "house_rules", "solved", "unsolved")
    }
    pack = heir(*(f'story.{key} = "{text}"' for key, text in texts.items()), 'suspects.plum.initials = "ÆØ"')
    pieces, booklet = (printed(cli, pack, "--parts", part) for part in ("pieces", "rules"))
    on_pieces = words(pieces)
    assert "Wordsfordedication" in words(booklet[: 1 + (repeats > 1)]) and "ÆØ" in on_pieces
    assert len(pieces) == 2 if repeats == 1 else len(pieces) > 2
    for text, keys in ((words(booklet), ("dedication", "house_rules")), (on_pieces, ("solved", "unsolved"))):
        assert [text.count(f"for{key}.") for key in keys] == [repeats] * 2


def test_the_poster_is_the_board_at_full_size_on_one_page(cli):
    [page] = printed(cli, "villa-storslatt", "--parts", "poster")
    assert [round(side / MILLIMETRE) for side in (page.mediabox.width, page.mediabox.height)] == [504, 524]
    assert cli("print", "kakemysteriet", "--out", "other.pdf", "--parts", "poster").status == 1


def test_there_are_as_many_notepads_and_columns_as_players(cli):
    def lines_down(page):
        strokes = re.findall(rb"0 0 m\s+0 (\d+)[\d.]* l", page.get_contents().get_data())
        return sum(int(length) > 50 for length in strokes)

    three, five = (printed(cli, "boddy-mansion", "--parts", "notepads", "--players", n) for n in (3, 5))
    assert [words(pages).count("Notepad") for pages in (three, five)] == [3, 5]
    # Each category has its own lines between the columns.
    assert lines_down(five[1]) - lines_down(three[0]) / 3 == 2 * 3
    for wrong in (1, 7):
        assert "from 2 to 6" in cli("print", "boddy-mansion", "--out", "other.pdf", "--players", wrong).err


def test_a_pack_that_lacks_the_language_gets_a_notice(cli, hytta):
    flags = ("--out", "board.svg", "--force", "--lang")
    assert "--lang nb" in cli("print", hytta, *flags, "en").err
    assert cli("print", hytta, *flags, "nb").err == ""
    edit(hytta / "edition.toml", 'language = "nb"', 'language = "de"')
    assert "whodunnit language new de" in cli("print", hytta, *flags, "nb").err
    for pack, language in product(SHIPPED, LANGUAGES):
        set_language(language)
        assert not lacking_language(edition(pack))


def test_a_character_that_no_font_has_gets_a_warning(cli, hytta):
    edit(hytta / "edition.toml", 'title = "', 'title = "\U0010fffdÅ')
    err = cli("print", hytta, "--out", "kit.pdf", "--parts", "notepads").err
    assert "U+10FFFD" in err and "U+00C5" not in err


def test_the_ink_saver_leaves_out_the_fills(cli):
    cli("print", "boddy-mansion", "--out", "board.svg", "--ink-saver")
    fills = {element.get("fill") for element in ElementTree.parse("board.svg").iter()}
    drawings = re.findall('data:image/svg[+]xml;base64,([^"]+)', Path("board.svg").read_text("utf-8"))
    fills |= {
        own.get("fill") for drawing in drawings for own in ElementTree.fromstring(b64decode(drawing)).iter()
    }
    assert len(drawings) == 9 and fills == {None, "none", "#fff", "#211d17"}


def test_a_file_is_not_overwritten_unasked_and_a_failure_leaves_none(cli, monkeypatch, tmp_path):
    Path("kit.pdf").write_text("precious")
    assert cli("print", "boddy-mansion", "--out", "kit.pdf").status == 1
    assert cli("print", "kakemysteriet", "--out", "board.svg").status == 1
    assert cli("print", "boddy-mansion", "--out", "new.pdf", "--parts", "crads").status == 2
    monkeypatch.setattr("whodunnit.drawing.printing.find_spec", lambda _name: None)
    assert "pip install" in cli("print", "boddy-mansion", "--out", "new.pdf").err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kit.pdf", "precious")]


@pytest.mark.parametrize(("language", "title"), [("nb", "Hvem tok kaka?"), ("en", "Who took the cake?")])
def test_a_title_that_is_the_question_is_not_printed_twice(cli, language, title):
    cover = printed(cli, "kakemysteriet", "--parts", "rules", "--lang", language)[0]
    assert words([cover]).lower().count(squeezed(title).lower()) == 1


def test_a_printed_pawns_letters_are_from_its_name_in_the_language_printed(cli):
    assert "MollyMooseMo" in words(printed(cli, "kakemysteriet", "--parts", "cards", "--lang", "en"))


@pytest.mark.parametrize(
    ("weapons", "rooms", "expected"),
    [
        ("Vaffeljern, Øks", "Vaskerom, Vedbod", ["Va", "Ø", "Vs", "Ve"]),
        ("Нож, Ножницы", "«Hule», Bo", ["Но", "Нж", "H", "B"]),
    ],
)
def test_no_two_plain_cards_have_the_same_letters(cli, weapons, rooms, expected):
    flags = ("--suspects", "Ann, Kim", "--weapons", weapons, "--rooms", rooms, "--no-board")
    assert cli("edition", "new", "plain", *flags).status == 0
    fronts = words(printed(cli, "plain", "--parts", "cards")[:1])
    for name, letters in zip(f"{weapons}, {rooms}".split(", "), expected, strict=True):
        assert re.search(f"{name}{letters}(Weapon|Room)", fronts, re.IGNORECASE), fronts
