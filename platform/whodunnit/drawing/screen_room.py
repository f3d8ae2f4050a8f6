"""A room on a screen, which may be a phone's: a large name, and floor under it for pawns and weapons."""

from typing import NamedTuple
from zlib import crc32

from whodunnit.drawing.geometry import (
    SQUARE,
    Area,
    Rect,
    Spot,
    areas_of,
    doors_into,
    heading_to,
    inward,
    outline_path,
)
from whodunnit.drawing.lettering import Label, fitted
from whodunnit.edition.board import Board
from whodunnit.wording.names import Names, language_of

_PADDING = 6
_LEAST_FURNITURE = 22
_NAME_SIZE, _PASSAGE_SIZE = 16, 11
_ARROWS = {
    **{(-1, -1): "↖", (0, -1): "↑", (1, -1): "↗", (-1, 0): "←"},
    **{(1, 0): "→", (-1, 1): "↙", (0, 1): "↓", (1, 1): "↘"},
}
# Without this, a phone draws some of the arrows as emoji.
_AS_TEXT = "\ufe0e"


class Writing(NamedTuple):
    label: Label
    at: Spot
    is_turned: bool = False


class _Layout(NamedTuple):
    name: Writing
    passages: Writing
    floor: Rect


class Room(NamedTuple):
    """`floor` is where the pieces stand."""

    id: str
    path: str
    tint: int
    bounds: Rect
    furniture_at: Rect
    name: Writing
    passages: Writing
    floor: Rect

    @property
    def key(self) -> str:
        """Several boards may share a page, and rooms of one outline may share an id."""
        return f"room-{crc32(self.path.encode()):x}"


def room_of(area: Area, board: Board, names: Names) -> Room:
    core, areas = area.core.in_lengths, areas_of(board)
    name, language = names.name(area.id), language_of(names.cards[area.id].name)
    ways = " ".join(
        f"{_ARROWS.get(heading_to(area.core, areas[end].core), '→')}{_AS_TEXT}\u00a0{names.name(end)}"
        for end in board.passages[area.id]
    )
    sides = {inward(door) for door in doors_into(area.id, board)}
    # A door's swing fills the padding. Where a room is one square across, there is little else to spare.
    left, right, top, bottom = (
        _PADDING if way in sides or length > SQUARE else 2
        for way, length in (
            ((1, 0), core.width),
            ((-1, 0), core.width),
            ((0, 1), core.height),
            ((0, -1), core.height),
        )
    )
    inside = Rect(core.left + left, core.top + top, core.width - left - right, core.height - top - bottom)
    best = _stacked(inside, name, ways, language)
    if max(inside.width, inside.height) > 2.5 * min(inside.width, inside.height):
        along = _in_a_line(inside, name, ways, language)
        if best.floor.bottom > core.bottom or 0.8 * along.name.label.worth > best.name.label.worth:
            best = along
    if ways and best.floor.holds(*best.passages.at[:2]):
        best = _cramped(inside, name, ways, language)
    # Where the words leave little floor, the furniture stands faintly behind them.
    furniture_at = best.floor if min(best.floor.width, best.floor.height) > _LEAST_FURNITURE else inside
    return Room(area.id, outline_path(area), area.tint, area.bounds.in_lengths, furniture_at, *best)


def _stacked(inside: Rect, text: str, ways: str, language: str) -> _Layout:
    name = fitted(text, inside.width * 1.03, inside.height * 0.42 + 5, _NAME_SIZE, language)
    passages = fitted(
        ways,
        inside.width * 1.1,
        max(inside.height * 0.22, min(12, inside.width / 10)),
        _PASSAGE_SIZE,
        language,
    )
    x, free = inside.middle[0], inside.height - name.height - passages.height
    # In a long, low room the passages go beside the name, or the pieces would hide them.
    is_beside = bool(ways) and free < SQUARE * 0.7 and name.width + passages.width < inside.width
    free += passages.height * is_beside
    name_at = Spot(x - passages.width / 2 * is_beside, inside.top + name.height / 2)
    passages_at = (
        Spot(x + name.width / 2, name_at.y) if is_beside else Spot(x, inside.bottom - passages.height / 2)
    )
    floor = Rect(inside.left, inside.top + name.height, inside.width, max(free, SQUARE * 0.7))
    return _Layout(Writing(name, name_at), Writing(passages, passages_at), floor)


def _cramped(inside: Rect, text: str, ways: str, language: str) -> _Layout:
    """The words are small enough that no piece hides the passages."""
    name = fitted(text, inside.width * 1.03, inside.height * 0.36, _NAME_SIZE, language)
    passages = fitted(ways, inside.width * 1.1, inside.height * 0.25, _PASSAGE_SIZE, language)
    x, top = inside.middle[0], inside.top + name.height + passages.height
    return _Layout(
        Writing(name, Spot(x, inside.top + name.height / 2)),
        Writing(passages, Spot(x, top - passages.height / 2)),
        Rect(inside.left, top, inside.width, inside.bottom + _PADDING / 2 - top),
    )


def _in_a_line(inside: Rect, text: str, ways: str, language: str) -> _Layout:
    """In a narrow room the name runs along it, and the pieces stand at its end."""
    is_turned = inside.height > inside.width
    length, across = (inside.height, inside.width) if is_turned else (inside.width, inside.height)
    passages = fitted(ways, length * 0.7, across * 0.35, _PASSAGE_SIZE, language)
    name = fitted(text, length * 0.7, across - passages.height, _NAME_SIZE, language)
    used = max(name.width, passages.width)

    def written(label: Label, aside: float) -> Writing:
        x, y = inside.middle
        at = Spot(x + aside, inside.top + used / 2) if is_turned else Spot(inside.left + used / 2, y + aside)
        return Writing(label, at, is_turned)

    rest = (
        inside._replace(top=inside.top + used, height=length - used)
        if is_turned
        else inside._replace(left=inside.left + used, width=length - used)
    )
    return _Layout(written(name, -passages.height / 2), written(passages, name.height / 2), rest)
