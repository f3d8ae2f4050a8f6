"""Tries a layout on the real checks, before anything is written."""

from collections.abc import Iterable
from contextlib import suppress

from whodunnit.authoring.editing.painting.board_file import PLACE
from whodunnit.authoring.editing.painting.layout import Layout, Position, Shift, corner_of, far_corner_of
from whodunnit.edition.board import Square
from whodunnit.packs.board_checks import BoardCheck
from whodunnit.packs.board_reader import Grid
from whodunnit.packs.draft import SQUARES, STAIRS, Feature
from whodunnit.packs.problems import Problem, Report, TooManyProblemsError
from whodunnit.packs.room_cells import free_mark


def problems_of(layout: Layout) -> list[Problem]:
    """Their squares are the layout's."""
    draft, report, corner = layout.now.draft.copy(), Report(), corner_of(layout.ground)
    shift, draft.grid_is_inherited = Shift(*corner).back(), False

    def names(positions: Iterable[Position | None]) -> list[str]:
        return [own if isinstance(own, str) else shift.of(own).name for own in positions if own]

    symbols = {cell: cell for cell in {*layout.ground.values(), "#"}}
    for place in draft.places:
        symbols[PLACE + place.id] = place.values["mark"] = free_mark("", symbols.values())
        place.doors = layout.inner_doors[place.id]
        place.values.pop("passage", None)
        place.values |= {"passage": end} if (end := layout.passages[place.id]) else {}
    for suspect in draft.suspects:
        suspect.values["start"] = next(iter(names([layout.starts[suspect.id]])), "1")
    draft.features[STAIRS] = {
        own: Feature(own, STAIRS, squares=names(at)) for own, at in layout.stairs.items()
    }
    for kind in draft.features[SQUARES].values():
        kind.mark, kind.squares = "", names(layout.specials[kind.id])
    right, bottom = far_corner_of(layout.ground)
    rows = tuple(
        "".join(symbols[layout.at(Square(column, row))] for column in range(corner.column, right + 1))
        for row in range(corner.row, bottom + 1)
    )
    with suppress(TooManyProblemsError):
        BoardCheck(draft, Grid(rows, "", (1,) * len(rows)), report).run(thorough=True)
    return [
        own._replace(spot=own.spot.on(own.spot.square and shift.back().of(own.spot.square)))
        for own in report.problems
    ]


def flaws_of(layout: Layout) -> tuple[int, int]:
    """Errors, and warnings."""
    severities = [own.severity for own in problems_of(layout)]
    return severities.count("error"), severities.count("warning")


def best_of(layouts: Iterable[Layout]) -> Layout | None:
    """The first that is flawless, or else has the fewest flaws."""
    best: tuple[tuple[int, int], Layout] | None = None
    for layout in layouts:
        if not any(flaws := flaws_of(layout)):
            return layout
        if best is None or flaws < best[0]:
            best = flaws, layout
    return best[1] if best else None
