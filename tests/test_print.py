import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from helpers import LANGUAGES, SHIPPED, edit, edition
from whodunnit.drawing.board_svg import fitted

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


def png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(b"\0\xff\0\0")) + chunk(b"IEND", b"")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", SHIPPED)
def test_every_card_is_printed_once_in_the_chosen_language(cli, pack, language):
    pages = printed(cli, pack, "--parts", "cards", "--lang", language)
    own, text = edition(pack), words(pages[::2])
    names = [squeezed(own.cards[card].name.get(language)) for card in own.category_of]
    assert [text.count(name) for name in names] == [sum(name in other for other in names) for name in names]
    assert words(pages[1::2]) == "?" * len(names)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_the_whole_kit_has_the_papers_size(cli, paper, size):
    pages = printed(cli, "villa-storslatt", "--paper", paper, "--lang", "nb")
    for page in pages:
        assert (page.mediabox.width / MILLIMETRE, page.mediabox.height / MILLIMETRE) == pytest.approx(
            size, abs=0.1
        )
    text = words(pages)
    assert all(
        squeezed(part) in text
        for part in ("Notatark", "SAKSPAPIRER", "Hemmelig gang", "Dagens Ekko", "Råd til")
    )
    assert "Secret" not in text and Path("kit.pdf").stat().st_size < 3_000_000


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


def test_a_label_fits_its_box():
    for text in ("Hall", "Det aller innerste kottet under trappen", "W" * 80, "図書館" * 9):
        label = fitted(text, 40, 20, 11)
        assert label.width <= 40 and label.height <= 20 and squeezed("".join(label.lines)) == squeezed(text)


def test_the_boards_squares_are_20_millimetres(cli):
    cli("print", "boddy-mansion", "--out", "board.svg")
    drawing = ElementTree.parse("board.svg").getroot()
    assert drawing.get("width") == drawing.get("viewBox").split()[2] + "mm" == "504mm"
    assert "h20v20h-20Z" in Path("board.svg").read_text("utf-8")


def test_a_picture_is_used_and_a_damaged_one_is_told_of(cli, hytta):
    edit(hytta / "edition.toml", "phrase =", 'picture = "photo.png"\nphrase =')
    (hytta / "photo.png").write_bytes(png())
    assert sum(len(page.images) for page in printed(cli, hytta, "--parts", "cards")) == 1
    (hytta / "photo.png").write_bytes(png()[:30])
    status, _out, err = cli("print", hytta, "--out", "other.pdf", "--parts", "cards")
    assert status == 0 and "“photo.png” is damaged" in err


def test_a_character_that_no_font_has_gets_a_warning(cli, hytta):
    edit(hytta / "edition.toml", 'title = "', 'title = "\U0010fffdÅ')
    err = cli("print", hytta, "--out", "kit.pdf", "--parts", "notepads").err
    assert "U+10FFFD" in err and "U+00C5" not in err


def test_the_ink_saver_leaves_out_the_fills(cli):
    cli("print", "boddy-mansion", "--out", "board.svg", "--ink-saver")
    fills = {element.get("fill") for element in ElementTree.parse("board.svg").iter()}
    assert fills == {None, "none", "#fff", "#211d17"}


def test_a_file_is_not_overwritten_unasked_and_a_failure_leaves_none(cli, monkeypatch, tmp_path):
    Path("kit.pdf").write_text("precious")
    assert cli("print", "boddy-mansion", "--out", "kit.pdf").status == 1
    assert cli("print", "kakemysteriet", "--out", "board.svg").status == 1
    assert cli("print", "boddy-mansion", "--out", "new.pdf", "--parts", "crads").status == 2
    monkeypatch.setattr("whodunnit.cli.printing.find_spec", lambda _name: None)
    assert "pip install" in cli("print", "boddy-mansion", "--out", "new.pdf").err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kit.pdf", "precious")]


@pytest.mark.parametrize(("language", "title"), [("nb", "Hvem tok kaka?"), ("en", "Who took the cake?")])
def test_a_title_that_is_the_question_is_not_printed_twice(cli, language, title):
    cover = printed(cli, "kakemysteriet", "--parts", "rules", "--lang", language)[0]
    assert words([cover]).lower().count(squeezed(title).lower()) == 1
