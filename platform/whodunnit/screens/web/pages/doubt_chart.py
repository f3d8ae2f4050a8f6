"""The geometry of the review's chart. The scale is logarithmic, so that 3 to 1 is as steep as 300 to 100."""

from itertools import pairwise
from math import ceil, log10
from typing import NamedTuple

from whodunnit.i18n import ngettext
from whodunnit.i18n.formats import number
from whodunnit.table.review import Curve
from whodunnit.wording.review.parts import Graph

_PHONE_WIDTH, _SCREEN_WIDTH, _HEIGHT = 320, 430, 222
_LEFT, _RIGHT_MARGIN, _TOP, _BOTTOM = 36, 12, 14, 180
_DASHES = ("none", "8 3", "2.5 2", "9 2 2.5 2", "4.5 2.5", "15 3")
# Lines that run together are moved apart by so much each, but by no more than so much in all.
_APART, _MOST_APART = 2.6, 11
_MOST_TICKS = 6
_MARKER = 17
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

Point = tuple[float, float]


class Line(NamedTuple):
    seat: str
    points: str
    dashes: str
    # Where its pawn stands, and where it ends.
    marker: Point
    end: Point
    is_out: bool
    # The solutions that were possible at the end.
    left: str


class Chart(NamedTuple):
    lines: list[Line]
    # Each with its label.
    levels: list[tuple[float, str]]
    turns: list[tuple[float, str]]
    size: tuple[int, int]
    # Left, right and bottom.
    frame: tuple[int, int, int]


class _Scale(NamedTuple):
    last_turn: int
    most: int
    right: int

    def x(self, turn: float) -> float:
        return round(_LEFT + (self.right - _LEFT) * turn / self.last_turn, 1)

    def y(self, solutions: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * log10(solutions) / log10(self.most), 1)


def chart_of(graph: Graph, is_wide: bool) -> Chart:
    width = _SCREEN_WIDTH if is_wide else _PHONE_WIDTH
    scale = _Scale(graph.last_turn, max(3, *(curve.at(0) for curve in graph.curves)), width - _RIGHT_MARGIN)
    count, lines = len(graph.curves), []
    # A pawn on a cross would seem to be the one that went out.
    markers = [(scale.x(own.last_turn), scale.y(own.at(own.last_turn))) for own in graph.curves if own.is_out]
    for index, curve in enumerate(graph.curves):
        shift = (index - (count - 1) / 2) * min(_APART, _MOST_APART / count)
        points = [(scale.x(turn), round(scale.y(own) + shift, 1)) for turn, own in _corners(curve)]
        left = curve.at(curve.last_turn)
        markers.append(_place_for_a_pawn(points, (index + 1) / (count + 1), markers))
        lines.append(
            Line(
                curve.seat,
                " ".join(f"{x},{y}" for x, y in points),
                _DASHES[index % len(_DASHES)],
                markers[-1],
                points[-1],
                curve.is_out,
                ngettext("{number} left", "{number} left", left, number=number(left)),
            )
        )
    levels = [(scale.y(level), _label(level)) for level in _levels(scale.most)]
    turns = [(scale.x(turn), str(turn)) for turn in _turns(scale.last_turn)]
    return Chart(lines, levels, turns, (width, _HEIGHT), (_LEFT, scale.right, _BOTTOM))


def _corners(curve: Curve) -> list[tuple[int, int]]:
    """A line is level until the turn before a fall."""
    turns = {curve.last_turn, *(own for turn, _left in curve.falls for own in (max(0, turn - 1), turn))}
    return [(turn, curve.at(turn)) for turn in sorted(turns)]


def _place_for_a_pawn(points: list[Point], wish: float, taken: list[Point]) -> Point:
    """On the line, clear of the other pawns, and as near as may be to this share of its length."""
    places = {share / 40: _along(points, share / 40) for share in range(2, 38)}

    def cost(share: float) -> tuple[float, float]:
        x, y = places[share]
        nearest = min((abs(complex(x - other[0], y - other[1])) for other in taken), default=_MARKER)
        return max(0, _MARKER - nearest), abs(share - wish)

    return places[min(places, key=cost)]


def _along(points: list[Point], share: float) -> Point:
    x = points[0][0] + share * (points[-1][0] - points[0][0])
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(points) if pair[1][0] >= x)
    return round(x, 1), round(y0 + (y1 - y0) * (x - x0) / (x1 - x0 or 1), 1)


def _levels(most: int) -> list[int]:
    if most < 1000:
        return [level for level in (1, 3, 10, 30, 100, 300) if level <= most]
    powers = int(log10(most)) + 1
    return [10**power for power in range(0, powers, ceil(powers / _MOST_TICKS))]


def _label(level: int) -> str:
    return str(level) if level <= 1000 else "10" + str(len(str(level)) - 1).translate(_RAISED)


def _turns(last: int) -> range:
    steps = (digit * 10**power for power in range(len(str(last)) + 1) for digit in (1, 2, 5))
    return range(0, last + 1, next(step for step in steps if last / step <= _MOST_TICKS + 1))
