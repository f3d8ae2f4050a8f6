"""The obvious mend for a problem on the board, where there is one."""

from collections.abc import Callable
from typing import NamedTuple

from whodunnit.authoring.editing.painting import placing, strokes
from whodunnit.authoring.editing.painting.layout import Layout
from whodunnit.edition.board import CORRIDOR, WALL, Square, flood
from whodunnit.i18n import _
from whodunnit.packs.problems import Problem

_SQUARES_TO_EACH = 30


class Mend(NamedTuple):
    label: str
    # It gives the mended layout, or None if it finds no way after all.
    work: Callable[[], Layout | None]


def mend_for(problem: Problem, layout: Layout, ids_in_use: set[str]) -> Mend | None:
    square, keys = problem.spot.square, problem.spot.keys
    subject, key = keys[1:3] if len(keys) == 3 else ("", "")

    def done(work: Callable[[Layout], object]) -> Callable[[], Layout]:
        def mended() -> Layout:
            work(twin := layout.copy())
            return twin

        return mended

    def taken_away(work: Callable[[Layout], object]) -> Mend:
        return Mend(_("Remove this"), done(work))

    def new_starts(label: str, suspects: list[str]) -> Mend | None:
        return (
            Mend(label, lambda: placing.with_starts(layout, suspects)) if suspects and layout.ground else None
        )

    place = layout.place_at(square) if square else ""
    match problem.code:
        case "room-without-squares" | "bad-mark" if layout.ground and subject in unpainted(layout):
            label = _("Find a place for it") if unpainted(layout) == [subject] else _("Find places for them")
            return Mend(label, lambda: placing.with_places(layout, unpainted(layout)))
        case "room-without-door" if place:
            return Mend(_("Add a door"), lambda: placing.with_a_door(layout, place))
        case "room-in-pieces" if square and place:
            piece = flood(square, layout.area(place))
            around = [near for own in piece for near in own.beside() if near not in piece]
            cell = CORRIDOR if 2 * sum(map(layout.is_corridor, around)) >= len(around) else WALL
            return Mend(_("Erase this piece"), done(lambda own: strokes.lay(own, piece, cell)))
        case "mark-without-room" if square:
            stray = [own for own, cell in layout.ground.items() if cell == layout.at(square)]
            return Mend(_("Erase them"), done(lambda own: strokes.lay(own, stray, WALL)))
        case "unknown-symbol" if square and not place:
            return Mend(_("Make it corridor"), done(lambda own: strokes.lay(own, [square], CORRIDOR)))
        case "door-into-wall" if square and layout.ways_in(square):
            return Mend(_("Turn it"), done(lambda own: strokes.apply(own, strokes.Stroke("door", [square]))))
        case "door-into-wall" if square:
            return taken_away(lambda own: own.ground.update({square: CORRIDOR}))
        case "shared-start" if square and not subject:
            return taken_away(lambda own: _without_the_digit(own, square))
        case "shared-start" if subject:
            return new_starts(_("Find a start"), [subject])
        case "missing-start" if not _lacks_rooms_or_doors(layout):
            lacking = without_a_start(layout)
            return new_starts(_("Find a start") if len(lacking) == 1 else _("Spread the starts"), lacking)
        case "unfair-starts" | "shut-in" | "walled-off" | "unwinnable" if square:
            return new_starts(_("Spread the starts"), list(layout.starts))
        case "out-of-reach" if square and square in layout.starts.values() and not layout.opens_into(square):
            return new_starts(_("Find a start"), [who for who, own in layout.starts.items() if own == square])
        case "out-of-reach" if square and (door := placing.missing_door(layout, square)):
            return Mend(_("Add a door"), lambda: placing.with_a_door(layout, *door))
        case "out-of-reach" if square and layout.is_corridor(square):
            return Mend(_("Add stairs"), lambda: placing.with_stairs_to(layout, square, ids_in_use))
        case "remote-room" if place:
            return Mend(_("Add a secret passage"), lambda: placing.with_passages(layout, [place]))
        case "unknown-id" if key == "passage" and (meant := _meant(layout, subject)):
            label = _("Lead it to “{name}”", name=layout.name_of(meant))
            return Mend(label, done(lambda own: own.passages.update({subject: meant})))
        case "bad-passage" | "unknown-id" if key == "passage":
            return taken_away(lambda own: own.passages.update({subject: ""}))
        case "bad-door" | "unknown-id" if key == "doors" and subject in layout.inner_doors:
            ends = [
                end
                for end in layout.inner_doors[subject]
                if end != subject and layout.shared_wall(subject, end)
            ]
            return taken_away(lambda own: own.inner_doors.update({subject: ends}))
        case "bad-stairs" | "idle-stairs" if subject in layout.stairs:
            return taken_away(lambda own: own.stairs.pop(subject))
        case "bad-square" if layout.specials.get(subject):
            sound = [own for own in layout.specials[subject] if layout.is_corridor(own)]
            return taken_away(lambda own: own.specials.update({subject: sound}))
        case "bad-square" if subject in layout.specials and layout.plain_squares():
            return Mend(
                _("Spread some for me"),
                done(lambda own: own.specials.update({subject: [*placing.spread(own, _SQUARES_TO_EACH)]})),
            )
    return None


def unpainted(layout: Layout) -> list[str]:
    areas = layout.areas()
    return [place for place in layout.passages if place not in areas]


def _lacks_rooms_or_doors(layout: Layout) -> bool:
    """A fair start goes by the doors."""
    return bool(unpainted(layout)) or any(own.code == "room-without-door" for own in layout.now.problems)


def _meant(layout: Layout, place: str) -> str | None:
    meant = layout.now.draft.card_meant_by(layout.passages.get(place, ""), list(layout.passages))
    return None if meant == place else meant


def _without_the_digit(layout: Layout, square: Square) -> None:
    layout.on_top.pop(square, None)
    layout.touched.add(square)


def without_a_start(layout: Layout) -> list[str]:
    """Of two on one square, the later."""
    starts = list(layout.starts.values())
    return [
        who
        for index, (who, own) in enumerate(layout.starts.items())
        if not (own in layout.passages or (layout.is_corridor(own) and own not in starts[:index]))
    ]
