"""The board in a terminal's cells, at any scale, with or without colour."""

from rich.cells import set_cell_size
from rich.text import Text

from whodunnit.drawing.geometry import Area, areas_of, both_ways, inward
from whodunnit.edition.board import ARROWS, CENTRE, Door, Square, column_name
from whodunnit.screens.terminal.canvas import Canvas, Scale
from whodunnit.screens.terminal.furnishing import Furnishing, Inks
from whodunnit.screens.terminal.pawns import pawn_letters, pawn_style
from whodunnit.screens.terminal.scene import Scene
from whodunnit.screens.terminal.square_signs import GROUNDS, kinds_at, sign_style, signs_within
from whodunnit.wording.names import Names

_FLOORS = ("#dccba2", "#d0bd90")
_TINTS = ("#7a3b36", "#2f5d62", "#4c6338", "#5d4270", "#35527d", "#7d5a2b", "#703450", "#46535f")
_THRESHOLD, _GOAL = "#b8903f", "#ff8c1a"
_STAIRS, _CREAM, _GOLD, _DOT = "#3a3128", "#f6ecd2", "#e2bd62", "#a8946a"
_LIT, _LIT_ROOM, _LIT_INK, _CHOSEN, _BLOCKED = "#8fdcb0", "#23855a", "#0d3b25", "#ffd84d", "#d21f1f"
# By the ways that a wall goes on: up 1, down 2, left 4, right 8.
_WALLS, _LIT_WALLS = " │││─┘┐┤─└┌├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"
_DOOR_ARROWS = dict(zip(ARROWS.values(), "▴▾◂▸", strict=True))


def draw_board(names: Names, scene: Scene, scale: Scale, color: bool = True) -> list[Text]:
    return _Drawing(names, scene, scale).canvas.lines(color)


def with_coordinates(lines: list[Text], columns: int, width: int) -> list[Text]:
    head = Text("    " + "".join(column_name(column).center(width) for column in range(columns)), "dim")
    return [head, *(Text.assemble((f"{row:>3} ", "dim"), line) for row, line in enumerate(lines, 1))]


class _Drawing:
    def __init__(self, names: Names, scene: Scene, scale: Scale) -> None:
        assert names.edition and names.edition.board
        self.names, self.scene, self.scale, self.board = names, scene, scale, names.edition.board
        self.areas, self.marks = areas_of(self.board), kinds_at(names.edition)
        self.inner_doors = [door for own in self.board.inner_doors for door in both_ways(own)]
        self.canvas = Canvas(*scale.size(self.board.width, self.board.height))
        self.grounds = {square: self._floor(name, square) for name, square in self.board.corridor.items()}
        for area in self.areas.values():
            self.grounds.update(dict.fromkeys(area.squares, self._tint(area)))
        if scale.height:
            self._whole_lines()
        else:
            self._half_lines()
        self._pawns_in_corridors()
        if not scale.height:
            self._signs_on_half_lines()
        rooms = [
            Furnishing(area, self.canvas, scale, names, scene, self._inks(area))
            for area in self.areas.values()
        ]
        for step in (
            Furnishing.write_the_name,
            Furnishing.lay_the_hidden_cards,
            Furnishing.stand_the_pawns,
            Furnishing.add_the_contents,
        ):
            for room in rooms:
                step(room)

    def _inks(self, area: Area) -> Inks:
        ground, chosen = self._tint(area), area.id == self.scene.cursor
        name = f"bold {_LIT_INK} on {_CHOSEN}" if chosen else f"{_CREAM} bold on {ground}"
        return Inks(ground, name, f"{_GOLD} on {ground}")

    def _floor(self, name: str, square: Square) -> str:
        if name == self.scene.cursor or name in self.scene.path:
            return _CHOSEN
        if name in self.scene.reach:
            return _LIT
        return (
            GROUNDS[self.marks[name][0][0]]
            if name in self.marks
            else _FLOORS[(square.column + square.row) % 2]
        )

    def _sign_style(self, name: str) -> str:
        ground = self.grounds[self.board.corridor[name]]
        return (
            f"{_LIT_INK} bold on {ground}"
            if ground in (_LIT, _CHOSEN)
            else sign_style(self.marks[name][0][0])
        )

    def _tint(self, area: Area) -> str:
        if area.id in self.scene.reach:
            return _LIT_ROOM
        return _STAIRS if area.id == CENTRE else _TINTS[area.tint % len(_TINTS)]

    def _fill(self, square: Square, text: str, style: str) -> None:
        x, y = self.scale.cell_of(*square)
        for line in range(self.scale.height):
            shown = text if line == (self.scale.height - 1) // 2 else ""
            self.canvas.put(x, y + line, shown.center(self.scale.width)[: self.scale.width], style)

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
            if marks := self.marks.get(name):
                symbol = symbol.strip("·")
                signs = signs_within(marks, self.scale.width - len(symbol))
                self._fill(square, signs + symbol, self._sign_style(name))
            else:
                self._fill(square, symbol, f"{ink} on {self.grounds[square]}")
        for area in self.areas.values():
            self._walls(area)
        for door in self.board.doors:
            self._doorway(door)
        for door in self.inner_doors:
            self._inner_doorway(door)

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
            self.canvas.cells[y][x] = (glyphs[ways], style)

    def _doorway(self, door: Door) -> None:
        (right, down), (width, height) = inward(door), self.scale
        x, y = self.scale.cell_of(*door.inside)
        blocked = door.step.name in self.scene.blocked
        style = f"#ffffff on {_BLOCKED}" if blocked else f"on {_THRESHOLD}"
        symbol = "×" if blocked else " "
        if down:
            self.canvas.put(x, y + (height - 1 if down < 0 else 0), symbol * width, style)
        for line in range(height if right else 0):
            self.canvas.put(x + (width - 1 if right < 0 else 0), y + line, symbol, style)

    def _inner_doorway(self, door: Door) -> None:
        """It has no doorstep to bear its arrow, and no name may be written over that."""
        self._doorway(door)
        (right, down), (width, height) = inward(door), self.scale
        x, y = self.scale.cell_of(*door.inside)
        x += {-1: width - 1, 0: width // 2, 1: 0}[right]
        y += {-1: height - 1, 0: (height - 1) // 2, 1: 0}[down]
        arrow = _DOOR_ARROWS[right, down].center(min(3, width) if down else 1)
        self.canvas.claim(x - len(arrow) // 2, y, arrow, f"{_STAIRS} on {_THRESHOLD}")

    def _half_lines(self) -> None:
        grounds = dict(self.grounds)
        for door in (*self.board.doors, *self.inner_doors):
            grounds[door.inside] = _BLOCKED if door.step.name in self.scene.blocked else _THRESHOLD
        if self.scene.cursor in self.board.corridor:
            grounds[self.board.corridor[self.scene.cursor]] = _GOAL
        for y in range(self.canvas.height):
            for column in range(self.board.width):
                upper, lower = grounds.get(Square(column, 2 * y)), grounds.get(Square(column, 2 * y + 1))
                glyph, style = ("▀", f"{upper} on {lower}" if lower else upper) if upper else ("▄", lower)
                if upper == lower:
                    glyph, style = " ", upper and f"on {upper}"
                self.canvas.put(column * self.scale.width, y, glyph * self.scale.width, style or "")
        self.canvas.claimed.update(self.scale.cell_of(*door.inside) for door in self.inner_doors)

    def _signs_on_half_lines(self) -> None:
        """As with pawns, the upper square has the left cell. The other cell shows which row is meant."""
        busy = {
            *self.marks,
            *self.scene.pawns.values(),
            *self.scene.reach,
            *self.scene.path,
            self.scene.cursor,
        }
        for name, marks in self.marks.items():
            square = self.board.corridor[name]
            (x, y), is_lower = self.scale.cell_of(*square), square.row % 2
            is_shared = Square(square.column, square.row ^ 1).name in busy
            signs = signs_within(marks, 1 if is_shared else self.scale.width)
            style = self._sign_style(name) + " underline" * (is_lower and len(signs) > 1)
            if name not in self.scene.pawns.values():
                self.canvas.claim(x + is_lower * (self.scale.width - len(signs)), y, signs, style)

    def _pawns_in_corridors(self) -> None:
        standing = {
            self.board.corridor[at]: pawn
            for pawn, at in self.scene.pawns.items()
            if at in self.board.corridor
        }
        for square, pawn in standing.items():
            tag, style = pawn_letters(pawn, self.names), pawn_style(self.names.color(pawn))
            if self.scale.height:
                self._fill(square, tag, style)
                self._sign_beside_a_pawn(square, tag, style)
                continue
            (x, y), lower = self.scale.cell_of(*square), square.row % 2
            other = Square(square.column, square.row ^ 1)
            if other in standing or other.name in self.marks or self.scale.width < 2:
                self.canvas.claim(x + lower * (self.scale.width - 1), y, set_cell_size(tag, 1), style)
            else:
                self.canvas.claim(x, y, tag, style + " underline" * lower)

    def _sign_beside_a_pawn(self, square: Square, tag: str, style: str) -> None:
        """Where there is no room for it, the key tells what the pawn stands on."""
        if signs := signs_within(self.marks.get(square.name, []), min(2, self.scale.width - 2)):
            x, y = self.scale.cell_of(*square)
            x, y = x + (self.scale.width - 2 - len(signs)) // 2, y + (self.scale.height - 1) // 2
            self._fill(square, "", style)
            self.canvas.put(x, y, tag, style)
            self.canvas.put(x + 2, y, signs, self._sign_style(square.name))
