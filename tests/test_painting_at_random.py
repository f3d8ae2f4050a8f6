"""Whatever is painted, on whatever kind of board, reads back as it was painted."""

import json
import os
import shutil
from contextlib import suppress
from random import Random

import pytest

from helpers import DATA, files_under
from painting import Easel, heir_of
from whodunnit.authoring.editing.painting import strokes
from whodunnit.authoring.editing.painting.layout import far_corner_of, rectangle
from whodunnit.edition.board import WALL, Square
from whodunnit.errors import UserError
from whodunnit.packs.loader import open_pack
from whodunnit.screens.web.workshop.board_drawing import SheetDrawing

SEEDS = int(os.environ.get("WHODUNNIT_PAINT_SEEDS", "1"))


def start_with(kind, folder):
    if kind == "heir":
        return heir_of("uvaersnatten", folder)
    shutil.copytree(
        DATA / "packs" / "good" / "hytta-excel" if kind == "csv" else DATA / "house" / "huset", folder
    )
    rows = (folder / "board.txt").read_text("utf-8").splitlines() if kind != "csv" else []
    if kind == "titled":
        lines = ["HUSET", "", *(" ".join(row) for row in rows), "", "S = stue"]
        (folder / "board.txt").write_bytes("\r\n".join(lines).encode("utf-16"))
    elif kind == "named":
        names = {"S": "Stue", "K": "Kjøkken", "G": "Gang", "#": ""}
        lines = [";".join(names.get(cell, cell) for cell in row) for row in rows]
        (folder / "board.txt").rename(folder / "board.csv").write_text("\n".join(lines), "cp1252")
    return folder


def random_stroke(rng, layout):
    right, bottom = far_corner_of(layout.ground)

    def anywhere():
        row = rng.choice([rng.randint(-2, 1), rng.randint(0, bottom + 2), rng.randint(0, bottom)])
        return Square(rng.randint(-2, right + 2), row)

    tool = rng.choice([*strokes.OF_AREAS, *strokes.OF_ONE_SQUARE, *strokes.OF_TWO_SQUARES, "place", "wall"])
    subjects = {"place": layout.passages, "start": layout.starts, "special": layout.specials}.get(tool)
    subject, one = rng.choice(list(subjects or [""])), anywhere()
    if tool == "wall" and rng.random() < 0.4:
        return strokes.Stroke(
            tool, rectangle(Square(0, 0), rng.choice([Square(right, 0), Square(0, bottom)]))
        )
    if tool in strokes.OF_AREAS:
        return strokes.Stroke(
            tool, rectangle(one, Square(*(side + rng.randrange(3) for side in one))), subject
        )
    fitting = [
        own for own in layout.ground if layout.is_corridor(own) == (tool in ("door", "start", "stairs"))
    ]
    return strokes.Stroke(tool, rng.choices([*fitting, one], k=1 + (tool in strokes.OF_TWO_SQUARES)), subject)


def on_the_sheet(layout, origin):
    def placed(own):
        return origin.of(own) if isinstance(own, Square) else own

    return (
        {placed(square): cell for square, cell in layout.ground.items()},
        {who: placed(own) for who, own in layout.starts.items() if own},
        {kind: set(map(placed, at)) for kind, at in layout.specials.items()},
        {frozenset(map(placed, ends)) for ends in layout.stairs.values()},
        set(map(frozenset, layout.passage_pairs())),
        set(map(frozenset, layout.inner_door_pairs())),
    )


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("kind", ["text", "titled", "csv", "named", "heir"])
def test_the_pack_reads_back_as_it_was_painted_and_as_the_page_is_told(kind, seed, tmp_path):
    folder, rng = start_with(kind, tmp_path / "pack"), Random(f"{kind} {seed}")
    easel, at_first = Easel(folder), files_under(folder)
    for _stroke in range(12 if kind == "heir" else 30):
        wanted, origin = easel.frame.layout.copy(), easel.frame.origin
        tool, squares, subject = stroke = random_stroke(rng, wanted)
        with suppress(UserError):
            strokes.apply(wanted, stroke)
            easel.send(f"{tool}/{subject}", *squares)
        easel.look()
        # A start that is painted over may fall back on a digit that lay unused.
        shown, meant = on_the_sheet(easel.frame.layout, easel.frame.origin), on_the_sheet(wanted, origin)
        assert (shown[0], shown[1] | meant[1], *shown[2:]) == (meant[0], shown[1], *meant[2:]), stroke
    draft, told = open_pack(folder).draft, json.loads(SheetDrawing(easel.frame, []).in_words())
    names = {place.values.get("mark"): draft.label(place) for place in draft.places} | {WALL: "Wall"}
    for row, indexes in zip(draft.grid.rows, told["rows"], strict=False):
        for symbol, index in zip(row, indexes, strict=False):
            assert told["words"][index].startswith(names.get(symbol, ("Corridor", "Door", "The middle")))
    while easel.bench.done:
        easel.undo()
    assert files_under(folder) == at_first
