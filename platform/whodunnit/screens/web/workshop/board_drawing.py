"""A board that is being painted, however unfinished: as shapes, and square by square in words."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from whodunnit.authoring.editing.painting.layout import DOORS, Position, corner_of, far_corner_of
from whodunnit.authoring.editing.painting.shared_sheet import Frame
from whodunnit.authoring.editing.painting.strokes import inner_door_at
from whodunnit.drawing.floors import bare
from whodunnit.drawing.geometry import (
    SQUARE,
    Area,
    Box,
    Rect,
    Spot,
    in_rows,
    largest_box,
    outline_path,
    threshold,
)
from whodunnit.drawing.lettering import fitted
from whodunnit.drawing.screen_room import Writing
from whodunnit.edition.board import ANY_DOOR, ARROWS, CENTRE, WALKABLE, Door, Square, column_name
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.packs.draft import SQUARES
from whodunnit.screens.web.workshop.board_problems import Listed

_NAME_SIZE, _PASSAGE_SIZE, _PAWN_SIZE = 15, 9, 22
_PADDING = 4


class Room(NamedTuple):
    path: str
    tint: int
    floor: str
    name: Writing
    passages: Writing


class Icon(NamedTuple):
    """`kind` is an effect, "stairs" with its letter as the `text`, or "pawn" with its id."""

    kind: str
    text: str
    at: Spot


@lru_cache(maxsize=256)
def _shape(squares: frozenset[Square]) -> tuple[str, Rect]:
    """A stroke leaves most rooms as they were."""
    area = Area("", squares, Box(0, 0, 0, 0), 0)
    bounds = area.bounds
    core = bounds if bounds.width * bounds.height == len(squares) else largest_box(squares)
    return outline_path(area), core.in_lengths


_fitted = lru_cache(maxsize=512)(fitted)


def _runs(squares: Iterable[Square]) -> str:
    """As a path, with one box for all that lie side by side."""
    left, boxes = set(squares), []
    for column, row in sorted(own for own in left if (own.column - 1, own.row) not in left):
        width = 1
        while (column + width, row) in left:
            width += 1
        boxes.append(f"M{column * SQUARE} {row * SQUARE}h{width * SQUARE}v{SQUARE}h-{width * SQUARE}Z")
    return "".join(boxes)


def _squares(positions: Iterable[Position | None]) -> list[Square]:
    return [own for own in positions if isinstance(own, Square)]


class SheetDrawing:
    def __init__(self, frame: Frame, problems: Sequence[Listed]) -> None:
        self._frame, self._layout, self._problems = frame, (layout := frame.layout), problems
        self._draft, self._areas, ground = layout.now.draft, layout.areas(), layout.ground
        self.tints = {place: index % 8 for index, place in enumerate(layout.passages)}
        self.letters = dict(zip(layout.stairs, ascii_uppercase, strict=False))
        self.corridor = _runs(square for square, cell in ground.items() if cell in WALKABLE)
        self.centre = _runs(square for square, cell in ground.items() if cell == CENTRE)
        self.strays = _runs(
            square
            for square, cell in ground.items()
            if len(cell) == 1 and cell not in WALKABLE and cell != CENTRE
        )
        self.icons: list[Icon] = []
        self.rooms = [self._room(place, squares) for place, squares in self._areas.items()]
        self._steps = [square for square, cell in ground.items() if cell in DOORS]
        self.doors = [
            threshold(Door("", step, inside)) for step in self._steps for inside in self._beyond(step)
        ]
        pairs = (pair for pair in layout.inner_door_pairs() if {*pair} <= self._areas.keys())
        self._inner = {pair: sides for pair in pairs if (sides := inner_door_at(layout, *pair))}
        self.inner_doors = [threshold(Door("", *sides)) for sides in self._inner.values()]
        self.flights = [ends for own in layout.stairs.values() if len(ends := _squares(own)) == 2]
        self._place_icons()
        self.marked: dict[Square, list[Listed]] = {}
        for problem in problems:
            if problem.square:
                self.marked.setdefault(problem.square, []).append(problem)

    def _beyond(self, step: Square) -> list[Square]:
        """A door that leads nowhere is drawn all the same."""
        door, beside = self._layout.at(step), dict(zip(ARROWS, step.beside(), strict=True))
        arrows = (list(self._layout.ways_in(step)) or ["^"]) if door == ANY_DOOR else [door]
        return [beside[arrow] for arrow in arrows]

    def _room(self, place: str, squares: list[Square]) -> Room:
        layout, language = self._layout, self._draft.language
        path, core = _shape(frozenset(squares))
        pawns = [who for who, start in layout.starts.items() if start == place]
        ends = [other for pair in layout.passage_pairs() if place in pair for other in pair if other != place]
        ways = " ".join(f"→\u00a0{layout.name_of(end)}" for end in ends if end in layout.passages)
        is_turned = core.height > 2.5 * core.width and not (pawns or ways)
        width, height = (core.height, core.width) if is_turned else (core.width, core.height)
        width, height = width - 2 * _PADDING, height - _PADDING
        passages = _fitted(ways, width, height * 0.25, _PASSAGE_SIZE, language)
        floor = min(height * 0.5, _PAWN_SIZE * (1 + len(pawns) * _PAWN_SIZE // width)) if pawns else 0
        name = _fitted(layout.name_of(place), width, height - floor - passages.height, _NAME_SIZE, language)
        x, top = core.middle[0], core.middle[1] - (name.height + passages.height + floor) / 2
        if pawns:
            spots = in_rows(
                Rect(x - width / 2, top + name.height + passages.height, width, floor), len(pawns), _PAWN_SIZE
            )
            self.icons += [Icon("pawn", pawn, spot) for pawn, spot in zip(pawns, spots, strict=True)]
        return Room(
            path,
            self.tints[place],
            bare(self.tints[place]).floor,
            Writing(name, Spot(x, top + name.height / 2), is_turned),
            Writing(passages, Spot(x, top + name.height + passages.height / 2)),
        )

    def _place_icons(self) -> None:
        layout, kinds = self._layout, self._draft.features[SQUARES]
        things = [(str(kinds[kind].effect or "wait"), "", at) for kind, at in layout.specials.items()]
        things += [("stairs", letter, layout.stairs[flight]) for flight, letter in self.letters.items()]
        things += [("pawn", who, [start]) for who, start in layout.starts.items() if start]
        together: dict[Square, list[tuple[str, str]]] = {}
        for kind, text, at in things:
            for square in _squares(at):
                together.setdefault(square, []).append((kind, text))
        for square, own in together.items():
            spots = in_rows(Box(*square, 1, 1).in_lengths, len(own), SQUARE)
            self.icons += [Icon(*thing, spot) for thing, spot in zip(own, spots, strict=True)]

    @property
    def bounds(self) -> str:
        """On the sheet: its left, top, width and height in squares."""
        ground = self._layout.ground
        (left, top), (right, bottom) = (
            self._frame.origin.of(own(ground)) for own in (corner_of, far_corner_of)
        )
        return f"{left},{top},{right - left + 1},{bottom - top + 1}" if ground else f"{left},{top},0,0"

    def in_words(self) -> str:
        """As JSON: the columns' names, and for each row where in `words` each square is told of."""
        layout, draft = self._layout, self._draft
        plain = dict.fromkeys(WALKABLE, _("Corridor")) | {CENTRE: _("The middle, where no pawn goes")}
        plain |= {layout.at(area[0]): layout.name_of(place) for place, area in self._areas.items()}
        told = {square: plain.get(cell, cell) for square, cell in layout.ground.items()}
        for step in self._steps:
            rooms = [layout.name_of(own) for own in sorted(layout.opens_into(step))]
            told[step] = _("Door to {rooms}", rooms=all_of(rooms)) if rooms else _("Door")
        more = [(draft.label(draft.features[SQUARES][kind]), at) for kind, at in layout.specials.items()]
        more += [(f"{_('Stairs')} {letter}", layout.stairs[own]) for own, letter in self.letters.items()]
        for who, start in layout.starts.items():
            at = self._areas.get(start, []) if isinstance(start, str) else _squares([start])
            more.append((_("Start of {name}", name=layout.name_of(who)), [*at]))
        for pair, sides in self._inner.items():
            more.append(
                (_("A door joins {rooms}.", rooms=all_of(map(layout.name_of, pair))).rstrip("."), [*sides])
            )
        more += [(own.text, [own.square]) for own in self._problems if own.square]
        for text, positions in more:
            for square in _squares(positions):
                told[square] = f"{told.get(square, _('Wall'))}. {text}"
        words = {text: index for index, text in enumerate(dict.fromkeys([_("Wall"), *told.values()]))}
        right, bottom = far_corner_of(layout.ground)
        rows = [[0] * (right + 1) for _row in range(bottom + 1)]
        for (column, row), text in told.items():
            if column <= right and row <= bottom:
                rows[row][column] = words[text]
        columns = [column_name(column) for column in range(right + 1)]
        return json.dumps(
            {"columns": columns, "rows": rows, "words": [*words]}, ensure_ascii=False, separators=(",", ":")
        )
