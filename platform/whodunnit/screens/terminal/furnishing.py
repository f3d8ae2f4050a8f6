"""What is written in a room: its name, pawns, passages and weapons, each in cells of its own."""

from itertools import groupby, product
from typing import NamedTuple

from rich.cells import cell_len

from whodunnit.drawing.geometry import Area, Box, areas_of, heading_to
from whodunnit.edition.board import CENTRE
from whodunnit.i18n import _
from whodunnit.screens.terminal.canvas import Canvas, Scale
from whodunnit.screens.terminal.fitting import brief, shortened
from whodunnit.screens.terminal.pawns import pawn_letters, pawn_style
from whodunnit.screens.terminal.scene import Scene
from whodunnit.screens.terminal.square_signs import HIDDEN_SIGN, sign_style
from whodunnit.wording.board_key import HIDDEN
from whodunnit.wording.names import Names

_PASSAGE_ARROWS = ("↖↑↗", "←·→", "↙↓↘")
_STRAIGHT_WALLS = ("─", "═")
Cell = tuple[int, int]


class Inks(NamedTuple):
    ground: str
    name: str
    contents: str


class _Piece(NamedTuple):
    """A text, and where it would like to stand."""

    x: int
    y: int
    text: str
    style: str


def _wrapped(text: str, width: int, lines: int) -> list[str]:
    words = text.split()
    first = next((n for n in range(len(words), 0, -1) if cell_len(" ".join(words[:n])) <= width), 1)
    if lines < 2 or first >= len(words):
        return [shortened(text, width)]
    return [shortened(" ".join(words[:first]), width), *_wrapped(" ".join(words[first:]), width, lines - 1)]


class Furnishing:
    """Call the four steps for all the rooms in turn, so that names come first and weapons last."""

    def __init__(
        self, area: Area, canvas: Canvas, scale: Scale, names: Names, scene: Scene, inks: Inks
    ) -> None:
        assert names.edition and names.edition.board
        self.area, self.canvas, self.scale, self.names, self.inks = area, canvas, scale, names, inks
        self.board, self.scene = names.edition.board, scene
        self.floor = {
            (x + right, y + down)
            for x, y in (scale.cell_of(*square) for square in area.squares)
            for right, down in product(range(scale.width), range(scale.height or 1))
        }
        self.name: list[_Piece] = []
        self.pawns: list[list[_Piece]] = []
        self.contents: list[_Piece] = []
        self._lay_out(self._text_box())

    def write_the_name(self) -> None:
        for piece in self.name:
            shorter = (shortened(piece.text, width) for width in range(cell_len(piece.text), 1, -1))
            any(self._place(piece._replace(text=text), self.floor) for text in shorter)

    def lay_the_hidden_cards(self) -> None:
        """In the upper right corner, or as near it as the name allows; at worst, beside the room."""
        if count := self.scene.hidden.get(self.area.id):
            left, top, width, _height = self.area.core
            (x, y), text = self.scale.cell_of(left + width, top), f"{HIDDEN_SIGN}{count}"
            piece = _Piece(x - len(text) - 1, y, text, sign_style(HIDDEN))
            own = {cell for cell in self.floor if self.area.squares.issuperset(self.scale.squares_at(*cell))}
            beside = {
                (x + side, y)
                for x, y in self.floor
                for side in (-2, -1, 1, 2)
                if 0 <= x + side < self.canvas.width
            }
            blank = {(x, y) for x, y in beside if self.canvas.cells[y][x] == (" ", "")}
            any(self._place(piece, cells) for cells in (own, self.floor, self.floor | blank))

    def stand_the_pawns(self) -> None:
        """In a room that is too small for them all, the last stand just outside it."""
        for row in self.pawns:
            first = row[0]
            x, y = self._spot(first.x, first.y, row[-1].x + 2 - first.x, self.floor) or (first.x, first.y)
            for piece in (own._replace(x=x + own.x - first.x, y=y) for own in row):
                if not self._place(piece, self.floor):
                    self._place(piece, set(product(range(self.canvas.width), range(self.canvas.height))))

    def add_the_contents(self) -> None:
        for piece in self.contents:
            hemmed = {(x + side, y) for x, y in self.canvas.claimed & self.floor for side in (-1, 1)}
            self._place(piece, {(x, y) for x, y in self.floor if y == piece.y} - hemmed)

    def _spot(self, x: int, y: int, length: int, within: set[Cell]) -> Cell | None:
        """The nearest run of free cells; rather not where a corridor shares the line."""
        free, steps = within - self.canvas.claimed, range(length)

        def cost(spot: Cell) -> int:
            squares = (square for step in steps for square in self.scale.squares_at(spot[0] + step, spot[1]))
            hidden = sum(square.name in self.board.corridor for square in squares)
            return abs(spot[0] - x) + 4 * abs(spot[1] - y) + 2 * hidden

        def fits(spot: Cell) -> bool:
            return all((spot[0] + step, spot[1]) in free for step in steps)

        if fits((x, y)) and not cost((x, y)):
            return x, y
        return min(filter(fits, sorted(free)), key=cost, default=None)

    def _place(self, piece: _Piece, within: set[Cell]) -> bool:
        if (spot := self._spot(piece.x, piece.y, length := cell_len(piece.text), within)) is None:
            return False
        x, y = spot
        self.canvas.claim(x, y, piece.text, piece.style)
        for beside in (x - 1, x + length):
            if (beside, y) in self.floor and self.canvas.cells[y][beside][0] in _STRAIGHT_WALLS:
                self.canvas.put(beside, y, " ", f"on {self.inks.ground}")
        return True

    def _text_box(self) -> Box:
        """Inside the walls, unless the room is too small for that."""
        left, top, width, height = self.area.core
        if not self.scale.height:
            first, last = (top + 1) // 2, (top + height) // 2
            return Box(
                left * self.scale.width,
                min(first, self.canvas.height - 1),
                width * self.scale.width,
                max(1, last - first),
            )
        (x, y), (width, height) = self.scale.cell_of(left, top), self.scale.size(width, height)
        longest = max(map(cell_len, self.names.name(self.area.id).split()))
        side, end = int(width > 4 and longest <= width - 2), int(height > 3)
        return Box(x + side, y + end, width - 2 * side, height - 2 * end)

    def _lay_out(self, box: Box) -> None:
        area, names = self.area, self.names
        here = [pawn for pawn, position in self.scene.pawns.items() if position == area.id]
        gap = int(3 * len(here) - 1 <= box.width)
        per_line = max(1, (box.width + gap) // (2 + gap))
        pawn_rows = [here[first : first + per_line] for first in range(0, len(here), per_line)]
        name = _("Stairs") if area.id == CENTRE else names.name(area.id)
        lines = _wrapped(name, box.width, min(2, box.height - len(pawn_rows)))
        if " ".join(lines) != name and area.id != CENTRE:
            lines = [shortened(brief(area.id, names, box.width), box.width)]
        extras = [shortened(text, box.width) for text in self._on_the_floor()]
        spare = max(0, box.height - len(lines) - len(pawn_rows))
        if len(extras) > spare > 0:
            extras[spare - 1] = shortened(extras[spare - 1] + " +", box.width)
        if not spare and extras and (arrow := extras[0][0]) in "".join(_PASSAGE_ARROWS):
            lines[-1] += f" {arrow}" if cell_len(lines[-1]) + 2 <= box.width else ""
        rows = [*lines, *extras[:spare]]
        # In a room of three lines, the name keeps off the walls for as long as it can.
        top = box.top + (box.height - len(rows) - len(pawn_rows) + (box.height == 3)) // 2
        for line, text in enumerate(rows):
            pieces, style = (
                (self.name, self.inks.name) if line < len(lines) else (self.contents, self.inks.contents)
            )
            pieces.append(_Piece(box.left + (box.width - cell_len(text)) // 2, top + line, text, style))
        for y, pawns in enumerate(pawn_rows, top + len(rows)):
            x = box.left + (box.width - len(pawns) * (2 + gap) + gap) // 2
            self.pawns.append(
                [
                    _Piece(x + index * (2 + gap), y, pawn_letters(pawn, names), pawn_style(names.color(pawn)))
                    for index, pawn in enumerate(pawns)
                ]
            )

    def _on_the_floor(self) -> list[str]:
        area, across = self.area, self.area.core.width * self.scale.width
        if area.id == CENTRE:
            return ["≡" * min(7, across - 2)] * 2 if area.core.height > 4 else []
        passages = []
        for end in self.board.passages[area.id]:
            right, down = heading_to(area.core, areas_of(self.board)[end].core)
            sign = f"{_PASSAGE_ARROWS[down + 1][right + 1]} {brief(end, self.names, across - 4)}"
            passages += [] if self._hang_on_a_wall(sign) else [sign]
        weapons = (weapon for weapon, room in self.scene.weapons.items() if room == area.id)
        return passages + [f"† {brief(weapon, self.names, across - 4)}" for weapon in weapons]

    def _hang_on_a_wall(self, sign: str) -> bool:
        """That leaves the floor to the pawns. On an upper wall it would look like the room's name."""
        area, walls = self.area, []
        lower_rows = {row for _column, row in area.squares if row > area.core.top + area.core.height // 2}
        taken = {piece.y for piece in self.contents}
        for y in {(row + 1) * self.scale.height - 1 for row in lower_rows if self.scale.height} - taken:

            def is_wall(x: int, y: int = y) -> bool:
                return self.canvas.cells[y][x][0] in _STRAIGHT_WALLS and (x, y) in self.floor

            runs = [list(run) for straight, run in groupby(range(self.canvas.width), is_wall) if straight]
            walls += [(len(run), y, run[0]) for run in runs]
        length, y, x = max(walls, default=(0, 0, 0))
        if fits := length >= min(cell_len(sign), 12):
            sign = shortened(sign, length)
            self.contents.append(
                _Piece(x + (length - cell_len(sign)) // 2, y, sign, self.canvas.cells[y][x][1])
            )
        return fits
