"""One open pack's board as a sheet that several pages paint on, each some strokes ahead of its answers.

Squares get new names when the board grows up or to the left. The sheet's own squares never move.
"""

import time
from collections.abc import Callable, Hashable, Sequence
from threading import RLock
from typing import NamedTuple
from weakref import WeakKeyDictionary

from whodunnit.authoring.editing.bench import STEPS, Bench
from whodunnit.authoring.editing.change import Change, ChangedElsewhereError, token_of
from whodunnit.authoring.editing.leaving_out import ids_in_use
from whodunnit.authoring.editing.painting import strokes
from whodunnit.authoring.editing.painting.board_file import has_board
from whodunnit.authoring.editing.painting.layout import Layout, Position, Shift
from whodunnit.authoring.editing.painting.saving import save
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.edition.board import Square
from whodunnit.errors import UserError
from whodunnit.i18n import _


class Frame(NamedTuple):
    """The board as a page is shown it."""

    layout: Layout
    # From the board's squares to the sheet's.
    origin: Shift
    # A later one has a higher number, also after a restart.
    number: int
    token: str


class Painter(NamedTuple):
    """A page, as it says with each stroke."""

    id: str
    # It counts its strokes, so that one which is sent again is not made twice.
    stroke: int
    # The frame that it showed as the stroke was made; and the token and origin of the last that it has got.
    seen: int
    token: str
    origin: Shift


def _contents(layout: Layout, origin: Shift) -> dict[Square, Hashable]:
    contents: dict[Square, Hashable] = {origin.of(square): cell for square, cell in layout.ground.items()}
    on_top: tuple[tuple[str, Sequence[Position | None]], ...] = (
        *layout.stairs.items(),
        *layout.specials.items(),
        *((who, [own]) for who, own in layout.starts.items()),
    )
    for what, at in on_top:
        for square in (origin.of(own) for own in at if isinstance(own, Square)):
            contents[square] = (contents.get(square), what)
    return contents


def fingerprint_of(layout: Layout) -> object:
    """All that a new board would take the place of."""
    rows = layout.as_read.grid and layout.as_read.grid.rows
    return rows, layout.starts, layout.stairs, layout.specials, layout.passages, layout.inner_doors


def _shape_of(layout: Layout) -> int:
    return hash(frozenset(layout.ground.items()))


class SharedSheet:
    def __init__(self) -> None:
        self._lock, self._since = RLock(), time.time_ns()
        self._frame: Frame | None = None
        self._contents: dict[Square, Hashable] = {}
        # Where each board has lain, so that it comes back there when a stroke is undone.
        self._origins: dict[int, Shift] = {}
        # The frame in which each square last changed, and the painter who did it.
        self._changes: dict[Square, tuple[int, str]] = {}
        self._last_strokes: dict[str, int] = {}
        # For pages from before a restart: whether it is known where their squares lie.
        self._is_placed: dict[str, bool] = {}

    def frame(self, bench: Bench, now: Snapshot) -> Frame:
        with self._lock:
            if now is bench.now():
                return self._see(now)
            layout = Layout(now)  # A page that another's change has overtaken.
            return Frame(layout, self._origins.get(_shape_of(layout), Shift()), self._since, "")

    def _see(self, now: Snapshot, origin: Shift | None = None, painter: str = "") -> Frame:
        last = self._frame
        if last and last.layout.now is now and origin in (None, last.origin):
            return last
        shape = _shape_of(layout := Layout(now))
        origin = self._origins[shape] = origin or self._origins.get(shape, last.origin if last else Shift())
        if len(self._origins) > 2 * STEPS:
            del self._origins[next(iter(self._origins))]
        contents, number = _contents(layout, origin), last.number if last else self._since
        if last and contents != self._contents:
            number += 1
            changed = {square for square, _content in contents.items() ^ self._contents.items()}
            self._changes |= dict.fromkeys(changed, (number, painter))
        self._contents = contents
        self._frame = Frame(layout, origin, number, token_of(fingerprint_of(layout)))
        return self._frame

    def change(
        self, bench: Bench, label: str, place: str, work: Callable[[Change, Frame], Layout], painter: str = ""
    ) -> None:
        """`work` is given the frame, and must leave its layout as it is."""
        origins: list[Shift] = []

        def saved(change: Change) -> None:
            if not has_board(change.before):
                raise ChangedElsewhereError
            frame = self._see(change.before)
            origins.append(Shift(*save(change, work(change, frame)).back().of(Square(*frame.origin))))

        with self._lock:
            bench.change(label, place, saved)
            self._see(bench.now(), origins[0], painter)

    def paint(self, bench: Bench, label: str, place: str, stroke: strokes.Stroke, painter: Painter) -> None:
        """The stroke's squares are the sheet's. Those that others have changed unseen are left out."""
        left_out: list[Square] = []

        def painted(change: Change, frame: Frame) -> Layout:
            left_out.extend(self._unseen(stroke.squares, painter))
            if left_out and (stroke.tool not in strokes.OF_AREAS or len(left_out) == len(stroke.squares)):
                raise ChangedElsewhereError
            back, spared = frame.origin.back(), set(left_out)
            squares = [back.of(own) for own in stroke.squares if own not in spared]
            taken = ids_in_use(change) if stroke.tool == "stairs" else ()
            strokes.apply(layout := frame.layout.copy(), stroke._replace(squares=squares), taken)
            return layout

        with self._lock:
            if painter.stroke <= self._last_strokes.get(painter.id, 0):
                return
            if painter.seen < self._since and not self._knows_where(bench, painter):
                raise ChangedElsewhereError
            self.change(bench, label, place, painted, painter.id)
            self._last_strokes[painter.id] = painter.stroke
        if left_out:
            raise UserError(
                _("Some of these squares have just been changed somewhere else, and are left as they are.")
            )

    def _unseen(self, squares: Sequence[Square], painter: Painter) -> list[Square]:
        changes = ((own, *self._changes[own]) for own in squares if own in self._changes)
        return [square for square, number, who in changes if number > painter.seen and who != painter.id]

    def _knows_where(self, bench: Bench, painter: Painter) -> bool:
        """If the board is still as the page last got it, the sheet is laid as the page has it."""
        if painter.id not in self._is_placed:
            self._is_placed[painter.id] = self._see(bench.now()).token == painter.token
            if self._is_placed[painter.id]:
                self._see(bench.now(), painter.origin, painter.id)
        return self._is_placed[painter.id]


_sheets: WeakKeyDictionary[Bench, SharedSheet] = WeakKeyDictionary()


def sheet_of(bench: Bench) -> SharedSheet:
    return _sheets.setdefault(bench, SharedSheet())
