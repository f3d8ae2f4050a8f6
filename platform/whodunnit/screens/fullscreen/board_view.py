"""The board as a widget: it takes the largest scale that fits, and scrolls if none does."""

from collections.abc import Callable, Mapping

from rich.text import Text
from textual import events
from textual.geometry import Region, Size, Spacing
from textual.scroll_view import ScrollView
from textual.strip import Strip

from whodunnit.drawing.geometry import areas_of
from whodunnit.edition.board import Square
from whodunnit.screens.fullscreen.parts import CURSOR_KEYS
from whodunnit.screens.terminal.board_text import draw_board
from whodunnit.screens.terminal.canvas import Scale
from whodunnit.screens.terminal.key_text import as_keyed, key_within
from whodunnit.screens.terminal.scene import Scene
from whodunnit.wording.board_key import board_key
from whodunnit.wording.names import Names

_WHOLE_LINES = Scale(2, 1)
_SCALES = (Scale(6, 3), Scale(4, 2), Scale(3, 1), _WHOLE_LINES, Scale(2, 0))
# A narrow board's key may stand out on both sides.
_LEAST_KEY_WIDTH = 48


class BoardView(ScrollView, can_focus=False):
    BINDINGS = CURSOR_KEYS

    def __init__(self, names: Names, hidden: Mapping[str, int]) -> None:
        super().__init__()
        assert names.edition and names.edition.board
        self.names, self.board = names, names.edition.board
        self.scene = Scene({}, hidden=hidden)
        self._has_key = bool(board_key(names.edition, hidden))
        self._key_size = Size(0, 0)
        self._key: list[Text] = []
        self.scale = _SCALES[-1]
        self.pointed: Callable[[str], None] = lambda _position: None
        self.chosen: Callable[[str], None] = lambda _position: None
        self._lines: list[Text] = []
        self._square = Square(0, 0)

    def fit(self, width: int, height: int) -> Size:
        """Chooses the scale for this much room, and gives the size of the board with its key."""
        scales = [scale for scale in _SCALES if scale.height or not self.app.no_color]
        sizes = {scale: Size(*scale.size(self.board.width, self.board.height)) for scale in scales}
        low_enough = [scale for scale, size in sizes.items() if size.height + self._has_key <= height]
        # Floors side by side may have to scroll sideways, but need not be squeezed as well.
        is_low = self.board.width > 1.5 * self.board.height and _WHOLE_LINES in low_enough
        fitting = (scale for scale in low_enough if sizes[scale].width <= width)
        self.scale = next(fitting, _WHOLE_LINES if is_low else scales[-1])
        size = sizes[self.scale]
        if self._has_key:
            # The log needs its lines too.
            across, down = (
                min(width, max(size.width, _LEAST_KEY_WIDTH)),
                max(1, min(height - size.height, height // 4)),
            )
            self._key_size = Size(
                across, len(key_within(self.names, self.scene._replace(pawns={}), False, across, down))
            )
        self.virtual_size = Size(max(size.width, self._key_size.width), size.height + self._key_size.height)
        self.show(self.scene)
        return self.virtual_size

    def show(self, scene: Scene, follow: str | None = None) -> None:
        self.scene = scene
        self._lines = draw_board(self.names, scene, self.scale, not self.app.no_color)
        if self._key_size:
            self._key = key_within(
                self.names, as_keyed(scene, self.scale), not self.app.no_color, *self._key_size
            )
        if follow:
            if self.position_at(self._square) != follow:
                self._square = self.square_of(follow)
            self.call_after_refresh(self._keep_in_sight)
        self.refresh()

    def _keep_in_sight(self) -> None:
        spot = Region(*self.scale.cell_of(*self._square), self.scale.width, 1)
        self.scroll_to_region(spot.grow(Spacing(4, 10, 4, 10)), animate=False, force=True, immediate=True)

    def square_of(self, position: str) -> Square:
        if position in self.board.corridor:
            return self.board.corridor[position]
        core = areas_of(self.board)[position].core
        return Square(core.left + core.width // 2, core.top + core.height // 2)

    def position_at(self, square: Square) -> str | None:
        if square.column < 0 or square.row < 0:
            return None
        return self.board.place_at.get(square) or (
            square.name if square.name in self.board.corridor else None
        )

    @property
    def _margin(self) -> int:
        return max(0, (self.scrollable_content_region.width - self.board.width * self.scale.width) // 2)

    @property
    def _key_top(self) -> int:
        """The key stays in sight while the board scrolls."""
        return self.scrollable_content_region.height - self._key_size.height

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        if 0 <= y - self._key_top < len(self._key):
            margin = max(0, (self.scrollable_content_region.width - self._key_size.width) // 2)
            return self._strip(Text(" " * margin).append(self._key[y - self._key_top]), 0)
        if y + top >= len(self._lines) or y >= self._key_top:
            return Strip.blank(self.size.width, self.rich_style)
        return self._strip(Text(" " * self._margin).append(self._lines[y + top]), left)

    def _strip(self, line: Text, left: int) -> Strip:
        strip = Strip(line.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(left, left + self.size.width, self.rich_style)

    def _under(self, event: events.MouseEvent) -> str | None:
        if self._has_key and event.y >= self._key_top:
            return None
        x, y = event.x + self.scroll_offset.x - self._margin, event.y + self.scroll_offset.y
        positions = list(filter(None, map(self.position_at, self.scale.squares_at(x, y))))
        return next((p for p in positions if p in self.scene.reach), positions[0] if positions else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (position := self._under(event)) and position != self.scene.cursor:
            self.pointed(position)

    def on_click(self, event: events.Click) -> None:
        """Where the terminal reports no hovering, the first click shows the path and the second goes."""
        if position := self._under(event):
            (self.chosen if position == self.scene.cursor else self.pointed)(position)

    def action_step(self, right: int, down: int) -> None:
        """To the next position that way, across walls and the rest of the room."""
        if self.scene.cursor and self.position_at(self._square) != self.scene.cursor:
            self._square = self.square_of(self.scene.cursor)
        square = self._square
        while 0 <= square.column < self.board.width and 0 <= square.row < self.board.height:
            square = Square(square.column + right, square.row + down)
            if (position := self.position_at(square)) and position != self.scene.cursor:
                self._square = square
                self.pointed(position)
                self._keep_in_sight()
                return

    def action_choose(self) -> None:
        if self.scene.cursor:
            self.chosen(self.scene.cursor)
