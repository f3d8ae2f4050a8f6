"""Where a room's sign and furniture go on the printed board: inside the room, and clear of its doors."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from whodunnit.drawing.geometry import SQUARE, Area, Rect, Spot, in_rows, inward, rows_for
from whodunnit.drawing.lettering import Label, fitted
from whodunnit.edition.board import Door, Square

_DOOR_DEPTH = 9
_NAME_SIZE, _SMALL_NAME, _PASSAGE_SIZE = 9.5, 6.5, 4.2
# Between the name and its plaque's outer edge, in the name's ems: at the sides, and above and below.
_RIM = (0.55, 0.42)
_GAP = 2
_TURNED_MERIT = 0.7
_BOXES_TRIED = 8
_FURNITURE_SHAPE, _FURNITURE_WIDTHS = 4 / 3, (17, 84)
_ROOMY_FURNITURE = 32
_BADGE = 16


class Badges(NamedTuple):
    """The hidden cards' icon, and a disc for each pawn that starts in the room."""

    number: int = 0
    width: float = 0
    height: float = 0

    @classmethod
    def within(cls, number: int, width: float, height: float) -> "Badges":
        if not number:
            return cls()
        rows, side = rows_for(number, width, height, _BADGE)
        return cls(number, ceil(number / rows) * side, rows * side)


class Sign(NamedTuple):
    """The name on its plaque, with the secret passages and badges under it. A turned one reads upward."""

    name: Label
    passages: Label
    is_turned: bool
    badges: Badges
    badges_beside: bool

    @property
    def plaque(self) -> tuple[float, float]:
        return self.name.width + 2 * _RIM[0] * self.name.size, self.name.height + 2 * _RIM[1] * self.name.size

    @property
    def words_size(self) -> tuple[float, float]:
        (width, height), below = self.plaque, self.passages
        return (
            (max(width, below.width + _GAP), height + below.height + _GAP) if below.lines else (width, height)
        )

    @property
    def own_size(self) -> tuple[float, float]:
        """Before it is turned."""
        (width, height), own = self.words_size, self.badges
        if self.badges_beside:
            return width + own.width, max(height, own.height)
        return max(width, own.width), height + own.height

    @property
    def words_at(self) -> tuple[float, float]:
        """From the sign's middle, as the badges' spots are."""
        return (-self.badges.width / 2, 0) if self.badges_beside else (0, -self.badges.height / 2)

    @property
    def badge_spots(self) -> list[Spot]:
        (width, height), (number, *size) = self.words_size, self.badges
        x, y = (width / 2, 0.0) if self.badges_beside else (0.0, height / 2)
        return in_rows(Rect.around(x, y, *size), number, _BADGE) if number else []

    @property
    def size(self) -> tuple[float, float]:
        return self.own_size[::-1] if self.is_turned else self.own_size

    @property
    def worth(self) -> float:
        # A count that can't be read is as bad as a name that can't.
        badge = min([1, *(2 * spot.scale for spot in self.badge_spots)])
        return self.name.worth * (_TURNED_MERIT if self.is_turned else 1) * badge


class Layout(NamedTuple):
    sign: Sign
    sign_at: Rect
    furniture_at: Rect | None


def lay_out(
    area: Area,
    doors: Sequence[Door],
    name: str,
    passages: str,
    language: str,
    is_furnished: bool,
    badges: int = 0,
) -> Layout:
    """Without furniture the sign keeps low, where it hides the least of a photo."""
    obstacles = [swing_of(door) for door in doors]
    boxes = _free_boxes(area, obstacles) or _free_boxes(area, [])

    def legible(size: float) -> list[tuple[Rect, Sign]]:
        """In the largest box first."""
        signs = [
            (box, _sign_in(box, turn, size, name, passages, language, badges))
            for box in boxes
            for turn in (False, True)
        ]
        best = max(sign.worth for _box, sign in signs)
        return [(box, sign) for box, sign in signs if sign.worth >= 0.85 * best]

    if not is_furnished:
        box, sign = max(legible(_SMALL_NAME), key=lambda own: (not own[1].is_turned, own[0].bottom // SQUARE))
        width, height = sign.size
        return Layout(sign, Rect(box.middle[0] - width / 2, box.bottom - height, width, height), None)
    # The name gives way a little, where that makes room for furniture of some size.
    for size, least in ((_NAME_SIZE, _ROOMY_FURNITURE), (_SMALL_NAME, 0)):
        together = [
            (sign, *found) for box, sign in legible(size) if (found := _with_furniture(box, *sign.size))
        ]
        if together and (best := max(together, key=lambda layout: layout[2].width))[2].width >= least:
            return Layout(*best)
    box, sign = legible(_NAME_SIZE)[0]
    sign_at = Rect.around(*box.middle, *sign.size)
    others = (_furniture_in(own) for own in _free_boxes(area, [*obstacles, sign_at]))
    return Layout(sign, sign_at, max(filter(None, others), key=lambda own: own.width, default=None))


def swing_of(door: Door) -> Rect:
    """The part of the room that the door is drawn in."""
    right, down = inward(door)
    back = (SQUARE - _DOOR_DEPTH) / 2
    x, y = (door.inside.column + 0.5) * SQUARE - right * back, (door.inside.row + 0.5) * SQUARE - down * back
    return Rect.around(x, y, _DOOR_DEPTH if right else SQUARE, _DOOR_DEPTH if down else SQUARE)


def _sign_in(
    box: Rect, is_turned: bool, size: float, name: str, passages: str, language: str, number: int
) -> Sign:
    width, height = (box.height, box.width) if is_turned else (box.width, box.height)
    is_beside = bool(number) and (width > 2.5 * height or (number == 1 and width > 5 * _BADGE))
    if is_beside:
        badges = Badges.within(number, width * 0.4, height)
        width -= badges.width
    else:
        badges = Badges.within(number, width, height * 0.42)
        height -= badges.height
    below = fitted(passages, min(width - _GAP, 84), height * 0.33, _PASSAGE_SIZE, language)
    height -= below.height + _GAP if passages else 0
    height = min(height, max(30, height * 0.5))
    while True:
        size = min(size, width / 4, height / 2)
        label = fitted(name, width - 2 * _RIM[0] * size, height - 2 * _RIM[1] * size, size, language)
        # A smaller name has a narrower rim, which leaves it more room.
        if label.size >= size * 0.7 or size < 1:
            return Sign(label, below, is_turned, badges, is_beside)
        size *= 0.8


def _furniture_in(box: Rect) -> Rect | None:
    width = min(box.width, box.height * _FURNITURE_SHAPE, _FURNITURE_WIDTHS[1])
    return (
        Rect.around(*box.middle, width, width / _FURNITURE_SHAPE) if width >= _FURNITURE_WIDTHS[0] else None
    )


def _with_furniture(box: Rect, width: float, height: float) -> tuple[Rect, Rect] | None:
    """The furniture stands above the sign or beside it, whichever makes it larger."""
    above = _furniture_in(box._replace(height=box.height - height - _GAP))
    beside = _furniture_in(box._replace(width=box.width - width - _GAP))
    x, y = box.middle
    if above and (not beside or above.width * 1.15 >= beside.width):
        top = y - (above.height + _GAP + height) / 2
        return Rect(x - width / 2, top + above.height + _GAP, width, height), above._replace(top=top)
    if beside:
        left = x - (beside.width + _GAP + width) / 2
        return Rect(left + beside.width + _GAP, y - height / 2, width, height), beside._replace(left=left)
    return None


def _free_boxes(area: Area, obstacles: Sequence[Rect]) -> list[Rect]:
    """The largest boxes that touch no obstacle, and the longest, each drawn back from the walls."""
    boxes = sorted(set(_boxes_in(area, obstacles)), key=lambda box: (-box.width * box.height, box))
    longest = [max(boxes, key=lambda box: box[side]) for side in (2, 3)] if boxes else []
    return [
        Rect.around(
            *box.middle, *(side - 2 * min(5, max(1.8, side / 11)) for side in (box.width, box.height))
        )
        for box in dict.fromkeys(boxes[:_BOXES_TRIED] + longest)
        if min(box.width, box.height) > _DOOR_DEPTH / 2
    ]


def _boxes_in(area: Area, obstacles: Sequence[Rect]) -> Iterator[Rect]:
    """On a grid of the squares' and the obstacles' edges, each row is the foot of a histogram."""
    xs = sorted(
        {(x + side) * SQUARE for x, _y in area.squares for side in (0, 1)}
        | {x for own in obstacles for x in (own.left, own.right)}
    )
    ys = sorted(
        {(y + side) * SQUARE for _x, y in area.squares for side in (0, 1)}
        | {y for own in obstacles for y in (own.top, own.bottom)}
    )
    heights = [0.0] * len(xs)
    for top, bottom in pairwise(ys):
        y = (top + bottom) / 2
        in_row = [own for own in obstacles if own.top < y < own.bottom]
        for index, (left, right) in enumerate(pairwise(xs)):
            x = (left + right) / 2
            is_floor = Square(int(x // SQUARE), int(y // SQUARE)) in area.squares
            is_free = is_floor and not any(own.left < x < own.right for own in in_row)
            heights[index] = heights[index] + bottom - top if is_free else 0
        rising: list[tuple[float, float]] = []
        for x, height in zip(xs, heights, strict=True):
            start = x
            while rising and rising[-1][1] > height:
                start, tall = rising.pop()
                yield Rect(start, bottom - tall, x - start, tall)
            if height and not (rising and rising[-1][1] == height):
                rising.append((start, height))
