"""The board in a terminal's cells, at any scale, with or without colour."""

from collections.abc import Collection, Mapping
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from whodunnit.drawing.geometry import Area, Box, areas_of, heading_to, inward
from whodunnit.edition.board import ARROWS, CENTRE, Door, Square, column_name
from whodunnit.edition.colors import ink_on
from whodunnit.edition.model import Edition
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.screens.terminal.fitting import brief, shortened
from whodunnit.wording.names import Names

_FLOORS = ("#dccba2", "#d0bd90")
_TINTS = ("#7a3b36", "#2f5d62", "#4c6338", "#5d4270", "#35527d", "#7d5a2b", "#703450", "#46535f")
_THRESHOLD, _GOAL = "#b8903f", "#ff8c1a"
_STAIRS, _CREAM, _GOLD, _DOT = "#3a3128", "#f6ecd2", "#e2bd62", "#a8946a"
_LIT, _LIT_ROOM, _LIT_INK, _CHOSEN, _BLOCKED = "#8fdcb0", "#23855a", "#0d3b25", "#ffd84d", "#d21f1f"
# By the ways that a wall goes on: up 1, down 2, left 4, right 8.
_WALLS, _LIT_WALLS = " │││─┘┐┤─└┌├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"
_DOOR_ARROWS = dict(zip(ARROWS.values(), "▴▾◂▸", strict=True))
_PASSAGE_ARROWS = ("↖↑↗", "←·→", "↙↓↘")


class Scale(NamedTuple):
    """A square's size in cells. With `height` 0, two rows share a line; that needs colour."""

    width: int
    height: int

    def size(self, columns: int, rows: int) -> tuple[int, int]:
        return columns * self.width, rows * self.height or (rows + 1) // 2

    def cell_of(self, column: int, row: int) -> tuple[int, int]:
        return column * self.width, row * self.height if self.height else row // 2

    def squares_at(self, x: int, y: int) -> list[Square]:
        """Of two that share a cell, the upper comes first in the left half."""
        column = x // self.width
        if self.height:
            return [Square(column, y // self.height)]
        rows = (2 * y, 2 * y + 1)
        return [Square(column, row) for row in (rows if x % self.width * 2 < self.width else rows[::-1])]


class Scene(NamedTuple):
    pawns: Mapping[str, str]
    weapons: Mapping[str, str] = {}
    blocked: Collection[str] = ()
    reach: Collection[str] = ()
    path: Collection[str] = ()
    cursor: str | None = None


def opening_scene(edition: Edition) -> Scene:
    return Scene({pawn: str(edition.cards[pawn].start) for pawn in edition.suspects})


def scene_of(view: View, reach: Collection[str] = ()) -> Scene:
    now = view.now
    blocked = [square for square, pawn in now.blocked_doors().items() if pawn != now.turn or not now.moves]
    return Scene(now.pawns, now.weapons, blocked, reach)


def pawn_style(color: str | None) -> str:
    return f"bold {ink_on(color)} on {color}" if color else "bold"


def pawn_chip(pawn: str, names: Names) -> Text:
    return Text.assemble((names.tags[pawn], pawn_style(names.color(pawn))))


def draw_board(names: Names, scene: Scene, scale: Scale, color: bool = True) -> list[Text]:
    return _Drawing(names, scene, scale).lines(color)


def with_coordinates(lines: list[Text], columns: int, width: int) -> list[Text]:
    head = Text("    " + "".join(column_name(column).center(width) for column in range(columns)), "dim")
    return [head, *(Text.assemble((f"{row:>3} ", "dim"), line) for row, line in enumerate(lines, 1))]


def _wrapped(text: str, width: int, lines: int) -> list[str]:
    words = text.split()
    first = next((n for n in range(len(words), 0, -1) if cell_len(" ".join(words[:n])) <= width), 1)
    if lines < 2 or first >= len(words):
        return [shortened(text, width)]
    return [shortened(" ".join(words[:first]), width), *_wrapped(" ".join(words[first:]), width, lines - 1)]


class _Drawing:
    def __init__(self, names: Names, scene: Scene, scale: Scale) -> None:
        assert names.edition and names.edition.board
        self.names, self.scene, self.scale, self.board = names, scene, scale, names.edition.board
        self.areas = areas_of(self.board)
        self.width, self.height = scale.size(self.board.width, self.board.height)
        self.cells = [[(" ", "")] * self.width for _row in range(self.height)]
        self.grounds = {square: self._floor(name, square) for name, square in self.board.corridor.items()}
        for area in self.areas.values():
            self.grounds.update(dict.fromkeys(area.squares, self._tint(area)))
        if scale.height:
            self._whole_lines()
        else:
            self._half_lines()
        for area in self.areas.values():
            self._furnish(area)
        self._pawns_in_corridors()

    def lines(self, color: bool) -> list[Text]:
        def styled(style: str) -> str:
            return style if color else "bold reverse" if style.startswith("bold") else ""

        return [
            Text.assemble(
                *(
                    ("".join(c for c, _style in run), styled(style))
                    for style, run in groupby(row, lambda c: c[1])
                ),
                no_wrap=True,
            )
            for row in self.cells
        ]

    def _floor(self, name: str, square: Square) -> str:
        if name == self.scene.cursor or name in self.scene.path:
            return _CHOSEN
        return _LIT if name in self.scene.reach else _FLOORS[(square.column + square.row) % 2]

    def _tint(self, area: Area) -> str:
        if area.id in self.scene.reach:
            return _LIT_ROOM
        return _STAIRS if area.id == CENTRE else _TINTS[area.tint % len(_TINTS)]

    def _put(self, x: int, y: int, text: str, style: str) -> None:
        for character in text:
            cells = cell_len(character)
            if cells and 0 <= x <= self.width - cells and 0 <= y < self.height:
                self.cells[y][x : x + cells] = [(character, style), ("", style)][:cells]
            x += cells

    def _fill(self, square: Square, text: str, style: str) -> None:
        x, y = self.scale.cell_of(*square)
        for line in range(self.scale.height):
            shown = text if line == (self.scale.height - 1) // 2 else ""
            self._put(x, y + line, shown.center(self.scale.width)[: self.scale.width], style)

    def _whole_lines(self) -> None:
        doors = {door.step: door for door in self.board.doors}
        for name, square in self.board.corridor.items():
            symbol, ink = "·", _DOT
            if name == self.scene.cursor:
                symbol, ink = "◉", _LIT_INK
            elif name in self.scene.path:
                symbol, ink = "∘", _LIT_INK
            elif name in self.scene.reach:
                symbol, ink = "•", _LIT_INK
            elif door := doors.get(square):
                symbol, ink = _DOOR_ARROWS[inward(door)], _STAIRS
            self._fill(square, symbol, f"{ink} on {self.grounds[square]}")
        for area in self.areas.values():
            self._walls(area)
        for door in self.board.doors:
            self._doorway(door)

    def _walls(self, area: Area) -> None:
        width, height = self.scale
        inside = {
            (c * width + x, r * height + y)
            for c, r in area.squares
            for x in range(width)
            for y in range(height)
        }
        glyphs = _LIT_WALLS if area.id in self.scene.reach else _WALLS
        ink = _CHOSEN if area.id == self.scene.cursor else _CREAM if area.id in self.scene.reach else _GOLD
        style = f"{ink} on {self._tint(area)}"
        for x, y in inside:
            ways = 0
            for bit, (right, down) in enumerate(ARROWS.values()):
                flanks = [
                    (x + k * right + s * down, y + k * down + s * right) for k in (0, 1) for s in (-1, 1)
                ]
                if (x + right, y + down) in inside and not inside.issuperset(flanks):
                    ways |= 1 << bit
            self.cells[y][x] = (glyphs[ways], style)

    def _doorway(self, door: Door) -> None:
        (right, down), (width, height) = inward(door), self.scale
        x, y = self.scale.cell_of(*door.inside)
        blocked = door.step.name in self.scene.blocked
        style = f"#ffffff on {_BLOCKED}" if blocked else f"on {_THRESHOLD}"
        symbol = "×" if blocked else " "
        if down:
            self._put(x, y + (height - 1 if down < 0 else 0), symbol * width, style)
        for line in range(height if right else 0):
            self._put(x + (width - 1 if right < 0 else 0), y + line, symbol, style)

    def _half_lines(self) -> None:
        grounds = dict(self.grounds)
        for door in self.board.doors:
            grounds[door.inside] = _BLOCKED if door.step.name in self.scene.blocked else _THRESHOLD
        if self.scene.cursor in self.board.corridor:
            grounds[self.board.corridor[self.scene.cursor]] = _GOAL
        for y in range(self.height):
            for column in range(self.board.width):
                upper, lower = grounds.get(Square(column, 2 * y)), grounds.get(Square(column, 2 * y + 1))
                glyph, style = ("▀", f"{upper} on {lower}" if lower else upper) if upper else ("▄", lower)
                if upper == lower:
                    glyph, style = " ", upper and f"on {upper}"
                self._put(column * self.scale.width, y, glyph * self.scale.width, style or "")

    def _text_box(self, area: Area) -> Box:
        """Inside the walls, unless the room is too small for that."""
        left, top, width, height = area.core
        if not self.scale.height:
            first, last = (top + 1) // 2, (top + height) // 2
            return Box(
                left * self.scale.width,
                min(first, self.height - 1),
                width * self.scale.width,
                max(1, last - first),
            )
        (x, y), (width, height) = self.scale.cell_of(left, top), self.scale.size(width, height)
        longest = max(map(cell_len, self.names.name(area.id).split()))
        side, end = int(width > 4 and longest <= width - 2), int(height > 3)
        return Box(x + side, y + end, width - 2 * side, height - 2 * end)

    def _furnish(self, area: Area) -> None:
        box, names, ground = self._text_box(area), self.names, self._tint(area)
        here = [pawn for pawn, position in self.scene.pawns.items() if position == area.id]
        gap = " " if 3 * len(here) - 1 <= box.width else ""
        per_line = max(1, (box.width + len(gap)) // (2 + len(gap)))
        pawn_rows = [here[first : first + per_line] for first in range(0, len(here), per_line)]
        name = _("Stairs") if area.id == CENTRE else names.name(area.id)
        chosen = area.id == self.scene.cursor
        style = f"bold {_LIT_INK} on {_CHOSEN}" if chosen else f"{_CREAM} bold on {ground}"
        lines = _wrapped(name, box.width, min(2, box.height - len(pawn_rows)))
        if " ".join(lines) != name and area.id != CENTRE:
            lines = [shortened(brief(area.id, names, box.width), box.width)]
        rows = [(line, style) for line in lines]
        extras = [(shortened(text, box.width), f"{_GOLD} on {ground}") for text in self._contents(area)]
        spare = max(0, box.height - len(rows) - len(pawn_rows))
        if len(extras) > spare > 0:
            extras[spare - 1] = (shortened(extras[spare - 1][0] + " +", box.width), extras[0][1])
        if not spare and extras and (arrow := extras[0][0][0]) in "".join(_PASSAGE_ARROWS):
            rows[-1] = (shortened(rows[-1][0], box.width - 2) + f" {arrow}", style)
        rows += extras[:spare]
        # In a room of three lines, the name keeps off the walls for as long as it can.
        y = box.top + (box.height - len(rows) - len(pawn_rows) + (box.height == 3)) // 2
        for line, (text, row_style) in enumerate(rows):
            x = box.left + (box.width - cell_len(text)) // 2
            self._put(x, y + line, text, row_style)
            for beside in (x - 1, x + cell_len(text)):
                if (
                    0 <= beside < self.width
                    and y + line < self.height
                    and self.cells[y + line][beside][0] in ("─", "═")
                ):
                    self._put(beside, y + line, " ", f"on {ground}")
        for line, pawns in enumerate(pawn_rows, len(rows)):
            x = box.left + (box.width - len(pawns) * (2 + len(gap)) + len(gap)) // 2
            for index, pawn in enumerate(pawns):
                self._put(
                    x + index * (2 + len(gap)), y + line, names.tags[pawn], pawn_style(names.color(pawn))
                )

    def _contents(self, area: Area) -> list[str]:
        if area.id == CENTRE:
            return ["≡" * min(7, area.core.width * self.scale.width - 2)] * 2 if area.core.height > 4 else []
        passages, width = [], area.core.width * self.scale.width - 4
        for end in self.board.passages[area.id]:
            right, down = heading_to(area.core, self.areas[end].core)
            sign = f"{_PASSAGE_ARROWS[down + 1][right + 1]} {brief(end, self.names, width)}"
            passages += [] if self._hang_on_a_wall(area, sign) else [sign]
        weapons = [
            f"† {brief(w, self.names, width)}" for w, room in self.scene.weapons.items() if room == area.id
        ]
        return passages + weapons

    def _hang_on_a_wall(self, area: Area, sign: str) -> bool:
        """That leaves the floor to the pawns. On an upper wall it would look like the room's name."""
        walls = []
        lower_rows = {row for _column, row in area.squares if row > area.core.top + area.core.height // 2}
        for y in ((row + 1) * self.scale.height - 1 for row in lower_rows if self.scale.height):

            def is_wall(x: int, y: int = y) -> bool:
                return self.cells[y][x][0] in ("─", "═") and self.scale.squares_at(x, y)[0] in area.squares

            runs = [list(run) for straight, run in groupby(range(self.width), is_wall) if straight]
            walls += [(len(run), y, run[0]) for run in runs]
        length, y, x = max(walls, default=(0, 0, 0))
        if fits := length >= min(cell_len(sign), 12):
            sign = shortened(f" {sign} " if cell_len(sign) + 2 <= length else sign, length)
            self._put(x + (length - cell_len(sign)) // 2, y, sign, self.cells[y][x][1])
        return fits

    def _pawns_in_corridors(self) -> None:
        standing = {
            self.board.corridor[at]: pawn
            for pawn, at in self.scene.pawns.items()
            if at in self.board.corridor
        }
        for square, pawn in standing.items():
            tag, style = self.names.tags[pawn], pawn_style(self.names.color(pawn))
            if self.scale.height:
                self._fill(square, tag, style)
                continue
            (x, y), lower = self.scale.cell_of(*square), square.row % 2
            if Square(square.column, square.row ^ 1) in standing or self.scale.width < 2:
                self._put(x + lower * (self.scale.width - 1), y, tag[0], style)
            else:
                self._put(x, y, tag, style + " underline" * lower)
