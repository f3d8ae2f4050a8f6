"""Finds fair places for what has none: starts, rooms, doors and special squares. Nothing painted is changed.

Each gives a new layout, or None where there is no way.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from statistics import median_low

from whodunnit.authoring.editing.painting import strokes
from whodunnit.authoring.editing.painting.layout import (
    Layout,
    Position,
    Shift,
    corner_of,
    far_corner_of,
    rectangle,
)
from whodunnit.authoring.editing.painting.sites import built_on
from whodunnit.authoring.editing.painting.trial import best_of, problems_of
from whodunnit.edition.board import Square, apart, flood
from whodunnit.edition.model import ROOMS
from whodunnit.errors import UserError

_TRIES = 6
_USUAL_FIRST_WALK = 5
_MOST_TO_KEEP_FROM = 100


def _exits(layout: Layout, square: Square) -> int:
    return sum(map(layout.is_corridor, square.beside()))


def _is_in_the_way(layout: Layout, square: Square, pawns: list[Square]) -> bool:
    """Where the corridor is so narrow that nobody gets round a pawn, or right beside another."""
    around = rectangle(Shift(-1, -1).of(square), Shift(1, 1).of(square))
    free = {own for own in around if own != square and layout.is_corridor(own) and own not in pawns}
    exits = free.intersection(square.beside())
    return not exits or not exits <= flood(min(exits), free) or any(apart(square, own) == 1 for own in pawns)


def _chosen(layouts: Iterable[Layout], is_tried: bool) -> Layout | None:
    return best_of(islice(layouts, _TRIES)) if is_tried else next(iter(layouts), None)


def with_starts(layout: Layout, suspects: list[str]) -> Layout | None:
    layout = layout.copy()
    layout.starts |= dict.fromkeys(suspects)
    for suspect in suspects:
        # While another lacks a start, the checks have no advice to choose by.
        if (found := _chosen(_starts_for(layout, suspect), suspect == suspects[-1])) is None:
            return None
        layout = found
    return layout


def _starts_for(layout: Layout, suspect: str) -> Iterator[Layout]:
    """With the others, if most share a place. Else as far from a room as they are, and out of their way."""
    walks, areas = layout.first_walks(), layout.areas()
    others = [own for own in layout.starts.values() if isinstance(own, Square) and own in walks]
    shared = Counter(own for own in layout.starts.values() if isinstance(own, str) and own in areas)
    usual = median_low([walks[own] for own in others] or [_USUAL_FIRST_WALK])

    def fitness(square: Square) -> tuple[bool, int, bool, int, int]:
        nearest = min((apart(square, own) for own in others), default=0)
        return (
            _is_in_the_way(layout, square, others),
            max(1, abs(walks.get(square, 99) - usual)),
            nearest < 3,
            -nearest // 3 + _exits(layout, square),
            -nearest,
        )

    squares = sorted(layout.plain_squares(), key=fitness)
    places = [place for place, count in shared.most_common(1) if count > max(1, len(others)) or not others]
    starts: list[Position] = [*places, *squares, *shared, *areas]
    for start in starts:
        twin = layout.copy()
        twin.starts[suspect] = start
        yield twin


def with_places(layout: Layout, places: list[str]) -> Layout | None:
    before = layout
    for place in places:
        layout = _chosen(built_on(layout, place), place == places[-1]) or layout
    return None if layout is before else with_passages(layout, places)


def with_passages(layout: Layout, places: Iterable[str]) -> Layout:
    """For those of them that the checks call remote: each to the farthest room."""
    layout, areas = layout.copy(), layout.areas()
    remote = {
        layout.place_at(own.spot.square)
        for own in problems_of(layout)
        if own.code == "remote-room" and own.spot.square
    }
    for place in (own for own in places if own in remote):
        joined = {end for pair in layout.passage_pairs() for end in pair}
        rooms = [own.id for own in layout.now.draft.group(ROOMS) if own.id in areas and own.id != place]
        if rooms and place not in joined:
            far = max(rooms, key=lambda own: (own not in joined, apart(areas[own][0], areas[place][0])))
            strokes.add_passage(layout, place, far)
    return layout


def with_a_door(layout: Layout, place: str, steps: Collection[Square] = ()) -> Layout | None:
    """On one of these squares, if any are given."""
    return _chosen(_doors_for(layout, place, set(steps or layout.plain_squares())), is_tried=True)


def missing_door(layout: Layout, square: Square) -> tuple[str, list[Square]] | None:
    """A place that could join the corridor of this square to the rest, and where its door could be."""
    there, plain = layout.walks_from([square]), layout.plain_squares()
    for place in layout.areas():
        reached = layout.walks_from(layout.doorsteps([place]))
        steps = [own for own in plain if own not in reached and place in layout.ways_in(own).values()]
        if steps := [own for own in steps if square in reached or own in there]:
            return place, steps
    return None


def _doors_for(layout: Layout, place: str, plain: set[Square]) -> Iterator[Layout]:
    """In the middle of a wall along the corridor; else into a room beside it."""
    area, main = layout.area(place), layout.main_corridor()
    low, high = corner_of(area), far_corner_of(area)
    middle = Square((low.column + high.column) // 2, (low.row + high.row) // 2)
    around = {near for own in area for near in own.beside()}
    for step in sorted(around & plain, key=lambda own: (own not in main, apart(own, middle), own)):
        twin = layout.copy()
        twin.ground[step] = next(arrow for arrow, own in layout.ways_in(step).items() if own == place)
        yield twin
    for other in () if around & plain else sorted({layout.place_at(own) for own in around} - {"", place}):
        strokes.add_inner_door(twin := layout.copy(), place, other)
        yield twin


def with_stairs_to(layout: Layout, square: Square, ids_in_use: set[str]) -> Layout | None:
    """From the corridor that this square is on to the largest other one, where the two are nearest."""
    there, pieces = layout.walks_from([square]), list[list[Square]]()
    plain = layout.plain_squares()
    left = [own for own in plain if own not in there]
    while left:
        piece = layout.walks_from(left[:1])
        pieces.append([own for own in left if own in piece])
        left = [own for own in left if own not in piece]
    if not (pieces and (ends := [own for own in plain if own in there])):
        return None
    feet = max(pieces, key=len)
    foot = min(feet, key=lambda own: apart(own, ends[len(ends) // 2]))
    try:
        strokes.add_stairs(
            twin := layout.copy(), foot, min(ends, key=lambda own: apart(own, foot)), ids_in_use
        )
    except UserError:
        return None
    return twin


def spread(layout: Layout, one_in: int, least: int = 2, most: int = 40) -> list[Square]:
    """Plain squares, each as far as can be from those before it, from other special ones and from starts."""
    free = layout.plain_squares()
    # Dead ends are seldom walked on.
    is_walked = {own: _exits(layout, own) > 1 for own in free}
    taken = (*layout.starts.values(), *(own for at in layout.specials.values() for own in at))
    others = [own for own in taken if isinstance(own, Square)][:_MOST_TO_KEEP_FROM]
    room = {own: min((apart(own, other) for other in others), default=999) for own in free}
    chosen: list[Square] = []
    for _count in range(min(len(free), max(least, min(most, len(free) // one_in)))):
        chosen.append(last := max(room, key=lambda own: (is_walked[own], room[own])))
        room = {own: min(far, apart(own, last)) for own, far in room.items() if own != last}
    return chosen
