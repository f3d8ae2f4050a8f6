"""Where a new room could be built on to a board, without changing a square that is painted."""

from collections.abc import Iterator
from typing import NamedTuple

from whodunnit.authoring.editing.painting import strokes
from whodunnit.authoring.editing.painting.board_file import PLACE
from whodunnit.authoring.editing.painting.layout import (
    DOORS,
    Layout,
    corner_of,
    far_corner_of,
    rectangle,
)
from whodunnit.edition import limits
from whodunnit.edition.board import ARROWS, CORRIDOR, Square, apart
from whodunnit.packs.board_advice import UNFAIR_STEPS

# Across and inward, seen from the door.
_ROOM_SIZES = ((5, 4), (4, 3))
_LONGEST_WAY = 5


class _Outlet(NamedTuple):
    """A painted square, and a way from it into the wall."""

    foot: Square
    arrow: str

    def square(self, ahead: int, aside: int = 0) -> Square:
        (column, row), (right, down) = self.foot, ARROWS[self.arrow]
        return Square(column + right * ahead + aside * down, row + down * ahead + aside * right)

    def way(self, length: int, aside: int = 0) -> list[Square]:
        return [self.square(ahead, aside) for ahead in range(1, length + 1)]


class _Site(NamedTuple):
    """The best sorts first."""

    is_by_a_room: bool
    is_behind_a_start: bool
    cost: float
    outlet: _Outlet
    # Of the new corridor that leads to it.
    length: int
    corners: tuple[Square, Square]


def built_on(layout: Layout, place: str) -> Iterator[Layout]:
    """The best first, and one for each square that it can be reached from."""
    tried: set[Square] = set()
    for site in sorted(_sites(layout)):
        foot, way = site.outlet.foot, site.outlet.way(site.length)
        if foot in tried or any(own in layout.ground for own in rectangle(*site.corners)):
            continue
        twin = layout.copy()
        twin.ground |= dict.fromkeys(rectangle(*site.corners), PLACE + place) | dict.fromkeys(way, CORRIDOR)
        if site.is_by_a_room:
            strokes.add_inner_door(twin, place, layout.place_at(foot))
        else:
            twin.ground[[foot, *way][-1]] = site.outlet.arrow
        tried.add(foot)
        yield twin


def _sites(layout: Layout) -> Iterator[_Site]:
    """Where the board grows least, at the end of a corridor so long that it favours no start."""
    walks, main = layout.first_walks(), layout.main_corridor()
    starts = {own for own in layout.starts.values() if isinstance(own, Square)}
    from_starts = layout.walks_from(starts)
    least = max((walks.get(own, 0) for own in starts), default=0) - UNFAIR_STEPS + 1
    corner, far = corner_of(layout.ground), far_corner_of(layout.ground)
    for outlet in _outlets(layout, [*main, *(own for area in layout.areas().values() for own in area)]):
        foot = outlet.foot
        is_taken = layout.at(foot) in DOORS or foot in starts
        shortest = max(int(is_taken), least - from_starts.get(foot, least))
        for length in _lengths(layout, outlet, shortest) if foot in main else [0]:
            for smallness, (across, inward) in enumerate(_ROOM_SIZES):
                for left in (across // 2, 0, across - 1):
                    ends = outlet.square(length + 1, -left), outlet.square(length + inward, across - left - 1)
                    low, high = corner_of([*ends, corner]), far_corner_of([*ends, far])
                    if max(high.column - min(0, low.column), high.row - low.row) >= limits.BOARD_SIDE:
                        continue
                    # Growth up or to the left gives every square another name.
                    growth = 2 * apart(low, corner) + apart(high, far)
                    cost = 2 * growth + length + 5 * smallness + (left != across // 2) + main.get(foot, 0) / 4
                    yield _Site(foot not in main, foot in starts, cost, outlet, length, ends)


def _outlets(layout: Layout, feet: list[Square]) -> Iterator[_Outlet]:
    for foot in feet:
        for arrow, near in zip(ARROWS, foot.beside(), strict=True):
            if near not in layout.ground:
                yield _Outlet(foot, arrow)


def _lengths(layout: Layout, outlet: _Outlet, shortest: int) -> Iterator[int]:
    """A new corridor must brush no other, or it would be a short cut."""
    for length in range(shortest, min(shortest + 2, _LONGEST_WAY) + 1):
        sides = (*outlet.way(length, -1), *outlet.way(length, 1))
        if any(own in layout.ground for own in outlet.way(length)) or any(map(layout.is_corridor, sides)):
            return
        yield length
