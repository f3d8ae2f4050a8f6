"""A room's name is whole, inside the room and clear of its doors, whatever the room's shape."""

from random import Random

import pytest

from helpers import SHIPPED, edition
from whodunnit.drawing.geometry import SQUARE, Area, Rect, areas_of, largest_box
from whodunnit.drawing.lettering import fitted
from whodunnit.drawing.room_layout import lay_out, swing_of
from whodunnit.drawing.screen_board import ScreenBoard
from whodunnit.edition.board import Door, Square
from whodunnit.packs.loader import load_edition
from whodunnit.wording.names import Names

NAMES = ["Do", "Den lange gangen", "Oppbevaringsloftet", "Tante Åses gjesterom i andre etasje", "図書館"]


def squeezed(lines):
    return "".join(lines).replace("-", "").replace(" ", "")


def overlap(one, other):
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )


def squares_under(box):
    columns = range(int(box.left // SQUARE), int((box.right - 1e-6) // SQUARE) + 1)
    rows = range(int(box.top // SQUARE), int((box.bottom - 1e-6) // SQUARE) + 1)
    return {Square(column, row) for column in columns for row in rows}


def random_room(rng):
    """One arm or two, from the same corner, and up to three doors."""
    arms = [(rng.randint(2, 8), rng.randint(1, 3)), (rng.randint(1, 3), rng.randint(2, 8))]
    arms = rng.sample(arms, rng.randint(1, 2))
    squares = {Square(x + 1, y + 1) for width, height in arms for x in range(width) for y in range(height)}
    beside = [
        Door("room", step=step, inside=own)
        for own in sorted(squares)
        for right, down in ((0, 1), (1, 0), (0, -1), (-1, 0))
        if (step := Square(own.column + right, own.row + down)) not in squares
    ]
    return Area("room", frozenset(squares), largest_box(squares), 0), rng.sample(beside, rng.randint(1, 3))


@pytest.mark.parametrize("seed", range(4))
def test_a_printed_sign_and_its_furniture_are_inside_and_clear_of_the_doors(seed):
    rng = Random(seed)
    for _ in range(25):
        (area, doors), name = random_room(rng), rng.choice(NAMES)
        passages = rng.choice(["", "Hemmelig gang til kjelleren"])
        sign, sign_at, furniture_at = lay_out(area, doors, name, passages, "nb", rng.random() < 0.5)
        assert squeezed(sign.name.lines) == squeezed(name) and squeezed(sign.passages.lines) == squeezed(
            passages
        )
        for box in filter(None, (sign_at, furniture_at)):
            assert squares_under(box) <= area.squares and not any(
                overlap(box, swing_of(own)) for own in doors
            )
        assert not (furniture_at and overlap(sign_at, furniture_at))


@pytest.mark.parametrize("pack", [pack for pack in SHIPPED if edition(pack).board])
def test_every_shipped_room_has_an_unbroken_name_and_furniture(pack):
    board, names = edition(pack).board, Names(edition(pack))
    for place, room in ScreenBoard(board, names).rooms.items():
        doors = [door for door in board.doors if door.place == place]
        layout = lay_out(areas_of(board)[place], doors, names.name(place), "", "en", True)
        assert " ".join(layout.sign.name.lines) == " ".join(room.name.label.lines) == names.name(place)
        assert layout.furniture_at


def test_a_name_runs_along_a_narrow_room_on_paper_and_on_a_screen(hytta):
    rows = ["K1.SSSSSSSS", "K..^......#", "K<.2.3.4..#", "K..v.v....#", "K#BBBDDD.RR", "K#BBBDDD>RR"]
    (hytta / "board.txt").write_text("\n".join(rows))
    own = load_edition(str(hytta))
    rooms = ScreenBoard(own.board, Names(own)).rooms
    for place, is_turned in (("kjokken", True), ("stue", False)):
        room, doors = rooms[place], [door for door in own.board.doors if door.place == place]
        sign = lay_out(areas_of(own.board)[place], doors, Names(own).name(place), "", "nb", True).sign
        assert (sign.is_turned, len(sign.name.lines), sign.name.size > 6) == (is_turned, 1, True)
        label, at, turned = room.name
        box = Rect.around(
            at.x, at.y, *((label.height, label.width) if turned else (label.width, label.height))
        )
        assert turned == is_turned and squares_under(box) | squares_under(room.floor) <= set(
            own.board.areas[place]
        )
        # A screen's door is a third shallower.
        inner = Rect.around(*box.middle, box.width - 6, box.height - 6)
        assert not any(overlap(inner, swing_of(door)) for door in doors)


@pytest.mark.parametrize(
    ("text", "language", "lines"),
    [
        ("Sportsutstyrsboden", "nb", ["Sports-", "utstyrs-", "boden"]),
        ("Gjeste\xadsoverommet", "nb", ["Gjeste-", "soverommet"]),
        ("Conservatory", "en", ["Conser-", "vatory"]),
        ("Vinterhagen", "xx", ["Vinterhagen"]),
        ("Mat-og-drikke", "nb", ["Mat-og-", "drikke"]),
    ],
)
def test_a_long_word_is_hyphenated_by_its_language(text, language, lines):
    assert fitted(text, 40, 40, 9, language).lines == lines


def test_a_label_fits_its_box():
    for text in ("Hall", "Det aller innerste kottet under trappen", "W" * 80, "図書館" * 9):
        label = fitted(text, 40, 20, 11)
        assert label.width <= 40 and label.height <= 20 and squeezed(label.lines) == squeezed(text)
