"""All that is on a board, by square and by id, whichever file or key says so."""

from collections import deque
from collections.abc import Collection, Iterable
from copy import copy
from typing import NamedTuple

from whodunnit.authoring.editing.painting.board_file import PLACE, Cells, own_file, read_board
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.edition.board import ANY_DOOR, ARROWS, CORRIDOR, WALKABLE, WALL, Square, square_named
from whodunnit.edition.effects import SQUARE_MARKS
from whodunnit.edition.model import ROOMS
from whodunnit.packs.draft import SQUARES, STAIRS, CardDraft

# A square; or a place's id, or what the pack has written in place of either.
Position = Square | str
DOORS = frozenset((*ARROWS, ANY_DOOR))


class Shift(NamedTuple):
    right: int = 0
    down: int = 0

    def of(self, square: Square) -> Square:
        return Square(square.column + self.right, square.row + self.down)

    def back(self) -> "Shift":
        return Shift(-self.right, -self.down)


def is_on_top(cell: str) -> bool:
    """A start's digit or a special square's sign, which lie on plain corridor."""
    return cell.isdigit() or cell in SQUARE_MARKS


def ground_of(cells: Cells) -> Cells:
    return {square: CORRIDOR if is_on_top(cell) else cell for square, cell in cells.items()}


def corner_of(squares: Collection[Square]) -> Square:
    """The top left."""
    return Square(*map(min, zip(*squares, strict=True))) if squares else Square(0, 0)


def far_corner_of(squares: Collection[Square]) -> Square:
    return Square(*map(max, zip(*squares, strict=True))) if squares else Square(0, 0)


def rectangle(one: Square, other: Square) -> list[Square]:
    (left, top), (right, bottom) = corner_of([one, other]), far_corner_of([one, other])
    return [Square(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def positions(names: Iterable[str]) -> list[Position]:
    return [square_named(name) or name for name in names]


def digit_of(suspect: CardDraft) -> str:
    """The one that it starts on, if it goes by any."""
    start = suspect.values.get("start", str(suspect.digit))
    return start if start.isdigit() else ""


def first_of(symbol: str, cells: Cells) -> Square | None:
    return min(
        (own for own, cell in cells.items() if cell == symbol), key=lambda own: own[::-1], default=None
    )


def start_of(suspect: CardDraft, on_top: Cells) -> Position | None:
    if digit := digit_of(suspect):
        return first_of(digit, on_top)
    return positions([suspect.values["start"]])[0]


class Layout:
    """Its squares keep the names that they had when it was read, so new ones may lie before a1."""

    def __init__(self, now: Snapshot) -> None:
        self.now, draft = now, now.draft
        self.file = own_file(now)
        self.as_read = read_board(now, self.file)
        self.ground = ground_of(cells := self.as_read.cells)
        self.on_top = {square: cell for square, cell in cells.items() if is_on_top(cell)}
        # Written anew even if they read as they should, since a sign that means nothing reads as corridor.
        self.touched: set[Square] = set()
        self.starts = {own.id: start_of(own, self.on_top) for own in draft.suspects}
        self.passages = {own.id: own.values.get("passage", "") for own in draft.places}
        self.inner_doors = {own.id: list(own.doors) for own in draft.places}
        self.stairs = {own.id: positions(own.squares) for own in draft.features[STAIRS].values()}
        self.specials: dict[str, list[Position]] = {
            own.id: positions(own.squares)
            or [square for square, cell in self.on_top.items() if cell == own.mark]
            for own in draft.features[SQUARES].values()
        }
        claimed = {own.mark for own in draft.features[SQUARES].values()}
        self.on_top = {
            square: cell
            for square, cell in self.on_top.items()
            if cell.isdigit() or (self.file and cell not in claimed)
        }

    def copy(self) -> "Layout":
        """Its lists are replaced, never changed, and so can be shared."""
        twin = copy(self)
        vars(twin).update({key: own.copy() for key, own in vars(self).items() if isinstance(own, dict | set)})
        return twin

    def name_of(self, card: str) -> str:
        """A passage or a door may lead to what is no card."""
        return self.now.draft.label(own) if (own := self.now.draft.cards.get(card)) else card

    def at(self, square: Square) -> str:
        return self.ground.get(square, WALL)

    def place_at(self, square: Square) -> str:
        return cell[1:] if (cell := self.at(square)).startswith(PLACE) else ""

    def is_corridor(self, position: Position | None) -> bool:
        return isinstance(position, Square) and self.at(position) in WALKABLE

    def area(self, place: str) -> list[Square]:
        wanted = PLACE + place
        return [square for square, cell in self.ground.items() if cell == wanted]

    def areas(self) -> dict[str, list[Square]]:
        """Of the places that are painted."""
        found: dict[str, list[Square]] = {}
        for square, cell in self.ground.items():
            if cell[0] == PLACE:
                found.setdefault(cell[1:], []).append(square)
        return found

    def ways_in(self, step: Square) -> dict[str, str]:
        """The place that each arrow would lead into from here, where there is one."""
        beside = dict(zip(ARROWS, map(self.place_at, step.beside()), strict=True))
        return {arrow: place for arrow, place in beside.items() if place}

    def opens_into(self, step: Square) -> set[str]:
        if (door := self.at(step)) not in DOORS:
            return set()
        return {place for arrow, place in self.ways_in(step).items() if door in (arrow, ANY_DOOR)}

    def doorsteps(self, places: Collection[str]) -> list[Square]:
        doors = (square for square, cell in self.ground.items() if cell in DOORS)
        return [step for step in doors if not self.opens_into(step).isdisjoint(places)]

    def shared_wall(self, one: str, other: str) -> list[tuple[Square, Square]]:
        return [
            (own, near) for own in self.area(one) for near in own.beside() if self.place_at(near) == other
        ]

    def passage_pairs(self) -> list[tuple[str, str]]:
        return _once((place, end) for place, end in self.passages.items() if end)

    def inner_door_pairs(self) -> list[tuple[str, str]]:
        return _once((place, end) for place, ends in self.inner_doors.items() for end in ends)

    def plain_squares(self) -> list[Square]:
        """Corridor with nothing on it, in the order of reading."""
        lists = (*self.stairs.values(), *self.specials.values())
        taken = {*self.starts.values(), *(own for squares in lists for own in squares)}
        free = (square for square, cell in self.ground.items() if cell == CORRIDOR and square not in taken)
        return sorted(free, key=lambda own: own[::-1])

    def walks_from(self, squares: Iterable[Position | None]) -> dict[Square, int]:
        """The steps to each corridor square from the nearest of these, also by stairs."""
        steps = {own: 0 for own in squares if isinstance(own, Square) and self.is_corridor(own)}
        flights = [ends for ends in self.stairs.values() if len(ends) == 2]
        landings = {end for ends in flights for end in ends}
        queue = deque(steps)
        while queue:
            square = queue.popleft()
            others = [end for ends in flights if square in ends for end in ends] if square in landings else []
            for near in (*square.beside(), *others):
                if isinstance(near, Square) and near not in steps and self.ground.get(near) in WALKABLE:
                    steps[near] = steps[square] + 1
                    queue.append(near)
        return steps

    def first_walks(self) -> dict[Square, int]:
        """From each corridor square to the nearest doorstep of a room."""
        return self.walks_from(self.doorsteps([room.id for room in self.now.draft.group(ROOMS)]))

    def main_corridor(self) -> dict[Square, int]:
        """All that a door leads out to, with its steps from one. On a board with no door, all corridor."""
        return self.walks_from(self.doorsteps(self.passages)) or dict.fromkeys(self.plain_squares(), 0)


def _once(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return list({frozenset(pair): pair for pair in pairs}.values())
