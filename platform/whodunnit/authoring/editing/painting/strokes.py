"""What each tool does to the squares that it is drawn over."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from whodunnit.authoring.editing.change import ChangedElsewhereError
from whodunnit.authoring.editing.painting.board_file import PLACE
from whodunnit.authoring.editing.painting.layout import DOORS, Layout
from whodunnit.edition import limits
from whodunnit.edition.board import ANY_DOOR, ARROWS, CORRIDOR, WALL, Square
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.draft import STAIRS

# The tools that are drawn over many squares; the next are put on one, and the last go from one to another.
OF_AREAS = ("place", "corridor", "wall", "clear", "special")
OF_ONE_SQUARE = ("door", "start")
OF_TWO_SQUARES = ("passage", "inner-door", "stairs")


class Stroke(NamedTuple):
    tool: str
    squares: Sequence[Square]
    # The id of the place, the suspect or the kind of special square.
    subject: str = ""

    @property
    def is_well_formed(self) -> bool:
        wanted = 1 if self.tool in OF_ONE_SQUARE else 2 if self.tool in OF_TWO_SQUARES else None
        return len(self.squares) == wanted or self.tool in OF_AREAS


def apply(layout: Layout, stroke: Stroke, ids_in_use: Collection[str] = ()) -> None:
    tool, squares, subject = stroke
    known = {"place": [*layout.passages], "start": [*layout.starts], "special": [*layout.specials]}
    if tool in known and subject not in known[tool]:
        raise ChangedElsewhereError
    match tool:
        case "place":
            lay(layout, squares, PLACE + subject)
        case "corridor":
            lay(layout, squares, CORRIDOR)
        case "wall":
            lay(layout, squares, WALL)
        case "clear":
            clear(layout, squares)
        case "special":
            _special(layout, squares, subject)
        case "door":
            _door(layout, squares[0])
        case "start":
            _start(layout, squares[0], subject)
        case "passage":
            add_passage(layout, *_two_places(layout, squares))
        case "inner-door":
            add_inner_door(layout, *_two_places(layout, squares))
        case "stairs":
            add_stairs(layout, squares[0], squares[1], ids_in_use)


def lay(layout: Layout, squares: Collection[Square], cell: str) -> None:
    """What was on a square goes with its corridor. Corridor over corridor leaves it there."""
    squares = set(squares)
    around = {near for own in squares for near in own.beside()} | squares
    doors = {step: bool(layout.opens_into(step)) for step in around if layout.at(step) in DOORS}
    covered = {layout.place_at(own) for own in squares} - {""}
    _touch(layout, squares)
    if cell == CORRIDOR:
        layout.ground |= {own: cell for own in squares if not layout.is_corridor(own)}
    else:
        _lift(layout, {own for own in squares if layout.is_corridor(own)})
        layout.starts = {who: None if own in squares else own for who, own in layout.starts.items()}
        layout.ground |= dict.fromkeys(squares, cell)
        for own in squares if cell == WALL else ():
            del layout.ground[own]
    for step, has_worked in doors.items():
        if layout.at(step) in DOORS and not (has_worked and layout.opens_into(step)):
            if arrows := _arrows_from(layout, step):
                layout.ground[step] = arrows[0]
            elif has_worked:
                layout.ground[step] = CORRIDOR
    for one, other in layout.inner_door_pairs():
        if covered & {one, other} and not layout.shared_wall(one, other):
            remove_inner_door(layout, one, other)


def _touch(layout: Layout, squares: Collection[Square]) -> None:
    unknown = {own.spot.square for own in layout.now.problems if own.code == "unknown-symbol"}
    layout.touched |= {own for own in squares if own in unknown}
    layout.on_top = {own: cell for own, cell in layout.on_top.items() if cell.isdigit() or own not in squares}


def _lift(layout: Layout, squares: Collection[Square]) -> None:
    layout.specials = {
        kind: [own for own in at if own not in squares] for kind, at in layout.specials.items()
    }
    layout.stairs = {
        own: ends for own, ends in layout.stairs.items() if not any(end in squares for end in ends)
    }


def clear(layout: Layout, squares: Collection[Square]) -> None:
    """Takes doors, stairs and special squares away. Everyone needs a start, so those are only moved."""
    squares, starts = set(squares), set(layout.starts.values())
    _touch(layout, squares)
    _lift(layout, squares)
    layout.ground |= {own: CORRIDOR for own in squares if layout.at(own) in DOORS}
    layout.on_top = {own: cell for own, cell in layout.on_top.items() if own in starts or own not in squares}
    for one, other in layout.inner_door_pairs():
        if (sides := inner_door_at(layout, one, other)) and not squares.isdisjoint(sides):
            remove_inner_door(layout, one, other)


def inner_door_at(layout: Layout, one: str, other: str) -> tuple[Square, Square] | None:
    """Where the game puts it."""
    wall = sorted(layout.shared_wall(*sorted((one, other))), key=lambda sides: sides[0][::-1])
    return wall[len(wall) // 2] if wall else None


def _special(layout: Layout, squares: Sequence[Square], kind: str) -> None:
    if not (chosen := dict.fromkeys(own for own in squares if layout.is_corridor(own))):
        raise UserError(_("A special square must be on the corridor. Paint a corridor there first."))
    _touch(layout, chosen)
    had = layout.specials[kind]
    layout.specials = {own: [one for one in at if one not in chosen] for own, at in layout.specials.items()}
    layout.specials[kind] = list(dict.fromkeys([*had, *chosen]))


def _arrows_from(layout: Layout, step: Square) -> list[str]:
    """Toward a room that has no door first, then toward a straight piece of wall."""
    ways = layout.ways_in(step)
    lacks_one = {place: not set(layout.doorsteps([place])) - {step} for place in ways.values()}

    def straightness(arrow: str) -> int:
        right, down = ARROWS[arrow]
        wall = (Square(step.column + right + side * down, step.row + down + side * right) for side in (-1, 1))
        return sum(layout.place_at(own) == ways[arrow] for own in wall)

    return sorted(ways, key=lambda arrow: (not lacks_one[ways[arrow]], -straightness(arrow)))


def _door(layout: Layout, square: Square) -> None:
    """On a door, it turns to the next room beside it."""
    if place := layout.place_at(square):
        _door_from_within(layout, square, place)
        return
    _touch(layout, [square])
    ways, now = list(layout.ways_in(square)), layout.at(square)
    if now in ways:
        layout.ground[square] = ways[(ways.index(now) + 1) % len(ways)]
    else:
        # One with no room beside it is a problem on its square, until a room is painted there.
        layout.ground[square] = next(iter(_arrows_from(layout, square)), ANY_DOOR)


def _door_from_within(layout: Layout, square: Square, place: str) -> None:
    for near in sorted(square.beside(), key=lambda own: layout.at(own) in DOORS):
        if layout.is_corridor(near):
            layout.ground[near] = list(ARROWS)[list(near.beside()).index(square)]
            return
    if not (others := [own for own in layout.ways_in(square).values() if own != place]):
        raise UserError(_("Put the door on a corridor square just outside the room."))
    add_inner_door(layout, place, others[0])


def _start(layout: Layout, square: Square, suspect: str) -> None:
    """On another's square, the two change places."""
    if place := layout.place_at(square):
        layout.starts[suspect] = place
    elif layout.is_corridor(square):
        _touch(layout, [square])
        old = layout.starts[suspect]
        layout.starts = {who: old if own == square else own for who, own in layout.starts.items()}
        layout.starts[suspect] = square
    else:
        raise UserError(_("A start must be on the corridor, or in a room. Paint one there first."))


def _two_places(layout: Layout, squares: Sequence[Square]) -> tuple[str, str]:
    one, other = map(layout.place_at, squares)
    if not (one and other) or one == other:
        raise UserError(_("Choose one room, and then another."))
    return one, other


def add_passage(layout: Layout, one: str, other: str) -> None:
    """It works both ways, so either end may hold it: the one that it is inherited from, if any."""
    if layout.passages[one] == other or layout.passages[other] == one:
        return
    parent = layout.now.pack.inherited
    if parent and other in parent.cards and parent.cards[other].values.get("passage") == one:
        one, other = other, one
    if not (_make_room(layout, one, {one}) or _make_room(layout, other, {other})):
        raise UserError(_("These two can have no more secret passages. Remove one first."))
    start, end = (other, one) if layout.passages[one] else (one, other)
    layout.passages[start] = end


def _make_room(layout: Layout, place: str, seen: set[str]) -> bool:
    """A place holds one passage, but the other end may take it over."""
    if end := layout.passages[place]:
        is_held_there = layout.passages.get(end) == place
        if not is_held_there and (
            end in seen or end not in layout.passages or not _make_room(layout, end, seen | {end})
        ):
            return False
        layout.passages |= {end: place, place: ""}
    return True


def remove_passage(layout: Layout, one: str, other: str) -> None:
    layout.passages = {own: "" if {own, end} == {one, other} else end for own, end in layout.passages.items()}


def add_inner_door(layout: Layout, one: str, other: str) -> None:
    if not layout.shared_wall(one, other):
        raise UserError(
            _(
                "“{name}” and “{other}” don't touch. Paint them wall to wall, or give them a secret passage.",
                name=layout.name_of(one),
                other=layout.name_of(other),
            )
        )
    if other not in layout.inner_doors[one] and one not in layout.inner_doors[other]:
        layout.inner_doors[one] = [*layout.inner_doors[one], other]


def remove_inner_door(layout: Layout, one: str, other: str) -> None:
    layout.inner_doors = {
        own: [end for end in ends if {own, end} != {one, other}] for own, ends in layout.inner_doors.items()
    }


def _make_a_landing(layout: Layout, square: Square) -> None:
    """Stairs end on the corridor, so in a room their square becomes a doorstep of it."""
    if place := layout.place_at(square):
        lay(layout, [square], CORRIDOR)
        if arrows := [arrow for arrow, own in layout.ways_in(square).items() if own == place]:
            layout.ground[square] = arrows[0]


def add_stairs(layout: Layout, one: Square, other: Square, ids_in_use: Collection[str]) -> None:
    if STAIRS in layout.now.draft.categories:
        raise ChangedElsewhereError
    if one == other or not all(layout.is_corridor(end) or layout.place_at(end) for end in (one, other)):
        raise UserError(_("Choose a square on one floor, and then a square on another."))
    for end in (one, other):
        _make_a_landing(layout, end)
    if any({one, other} == set(ends) for ends in layout.stairs.values()):
        return
    if len(layout.stairs) >= limits.STAIRS:
        raise UserError(
            _("There is room for at most {count} of these. Remove some first.", count=limits.STAIRS)
        )
    ids = (f"flight-{number}" for number in count(1))
    layout.stairs[next(own for own in ids if own not in ids_in_use and own not in layout.stairs)] = [
        one,
        other,
    ]
