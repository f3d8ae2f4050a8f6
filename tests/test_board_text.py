import re
from itertools import product
from random import Random

import pytest

from helpers import LANGUAGES, edition
from whodunnit.i18n import set_language
from whodunnit.screens.terminal.board_text import draw_board
from whodunnit.screens.terminal.canvas import Scale
from whodunnit.screens.terminal.scene import Scene
from whodunnit.wording.names import Names

SCALES = [Scale(4, 2), Scale(3, 1), Scale(2, 1), Scale(2, 0)]


def drawn(names, pawns, scale):
    return "\n".join(line.plain for line in draw_board(names, Scene(pawns), scale))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("pack", ["villa-storslatt", "boddy-mansion", "nordlysekspressen"])
def test_pawns_never_overprint_a_rooms_label_nor_each_other(pack, scale, language):
    set_language(language)
    names, rng = Names(pack := edition(pack)), Random(1)
    # Tags of their own letters tell what is pawn from what is label.
    names.tags = {pawn: chr(0x410 + number) * 2 for number, pawn in enumerate(pack.suspects)}
    empty = drawn(names, {}, scale)
    for place in pack.places:
        word = names.telling_word(place)[:5]
        for count in (1, 3, len(pack.suspects)):
            beside = {near.name for square in pack.board.areas[place] for near in square.beside()}
            squares = sorted(beside & pack.board.corridor.keys())
            outside = dict(zip(pack.suspects[count:], rng.sample(squares, len(squares)), strict=False))
            picture = drawn(names, dict.fromkeys(pack.suspects[:count], place) | outside, scale)
            assert word in picture or word not in empty, picture
            assert all(names.tags[pawn] in picture for pawn in pack.suspects[:count]), picture
            assert all(names.tags[pawn][0] in picture for pawn in outside), picture


def test_pawns_on_the_afterdeck_leave_its_passage_sign_whole_or_away():
    names = Names(pack := edition("nordlysekspressen"))
    picture = drawn(names, dict.fromkeys(pack.suspects[:3], pack.rooms[0]), Scale(2, 1))
    deck = "\n".join(picture.split("\n")[-3:])
    assert all(text in deck for text in ("Afterdeck", "Sk Te Lu")) and ("↑" in deck) == ("↑ Hold" in deck)


@pytest.mark.parametrize("scale", SCALES)
def test_a_weapon_and_a_passage_sign_never_run_together(scale):
    names = Names(pack := edition("nordlysekspressen"))
    for room, weapon, count in product(pack.rooms, pack.weapons[::2], (0, 2)):
        scene = Scene(dict.fromkeys(pack.suspects[:count], room), {weapon: room})
        picture = "\n".join(line.plain for line in draw_board(names, scene, scale))
        assert not re.search(r"[\w…][↖↑↗←→↙↓↘†]", picture), picture
