"""Keeps the board in step with the cards, so that a game which could be played still can."""

from collections.abc import Sequence

from whodunnit.authoring.editing.change import Change, ChangedElsewhereError
from whodunnit.authoring.editing.leaving_out import ids_in_use
from whodunnit.authoring.editing.painting import mends, no_board, placing
from whodunnit.authoring.editing.painting.board_file import PLACE, has_board, own_file
from whodunnit.authoring.editing.painting.layout import DOORS, Layout
from whodunnit.authoring.editing.painting.saving import onto_the_inherited, save
from whodunnit.authoring.editing.painting.trial import problems_of
from whodunnit.edition.board import CENTRE, CORRIDOR, WALKABLE, Square
from whodunnit.edition.model import ROOMS, SUSPECTS
from whodunnit.packs.draft import SPACES, SQUARES
from whodunnit.packs.workbook import is_workbook

_PLACES = (ROOMS, SPACES)
# What taking a room away can do to the others.
_LOST_WAYS = ("room-without-door", "out-of-reach")


def _carried_over(change: Change) -> Layout | None:
    """The board as it was, with the cards as they are. The same file may read otherwise now."""
    if not has_board(change.before) or not (before := Layout(change.before)).ground:
        return None
    layout = Layout(change.so_far())
    if before.file:
        layout.as_read, layout.ground = before.as_read, before.ground.copy()
        gone = {own for who, own in before.starts.items() if who not in layout.starts}
        layout.on_top = {own: cell for own, cell in before.on_top.items() if own not in gone}
        _wall_up(layout, {PLACE + own for own in before.passages if own not in layout.passages})
    kept = {who: own for who, own in before.starts.items() if who in layout.starts}
    layout.starts = {
        who: None if own in kept.values() and layout.is_corridor(own) else own
        for who, own in layout.starts.items()
    } | kept
    layout.specials |= {kind: at for kind, at in before.specials.items() if kind in layout.specials}
    return layout


def _wall_up(layout: Layout, cells: set[str]) -> None:
    around = (near for own, cell in layout.ground.items() if cell in cells for near in own.beside())
    doors = [step for step in around if layout.at(step) in DOORS]
    layout.ground = {square: cell for square, cell in layout.ground.items() if cell not in cells}
    layout.ground |= {step: CORRIDOR for step in doors if not layout.opens_into(step)}


def _with_starts(layout: Layout, suspects: Sequence[str]) -> Layout:
    homeless = [who for who in mends.without_a_start(layout) if who in suspects]
    return placing.with_starts(layout, homeless) or layout


def _with_places(layout: Layout, places: Sequence[str]) -> Layout:
    painted = layout.areas()
    return placing.with_places(layout, [own for own in places if own not in painted]) or layout


def after_adding(change: Change, group: str, ids: Sequence[str]) -> None:
    if group in (SUSPECTS, *_PLACES) and (layout := _carried_over(change)):
        save(change, _with_starts(layout, ids) if group == SUSPECTS else _with_places(layout, ids))


def after_bringing_back(change: Change, own: str) -> None:
    if card := change.so_far().draft.cards.get(own):
        after_adding(change, card.group, [own])


def after_moving(change: Change, group: str) -> None:
    """A digit goes by the suspect's place in the file, but each keeps the start that it had."""
    if group == SUSPECTS and (layout := _carried_over(change)):
        save(change, layout)


def after_removing(change: Change, group: str, own: str) -> None:
    if group not in (SUSPECTS, SQUARES, *_PLACES) or not (layout := _carried_over(change)):
        return
    if group in _PLACES:
        layout = _with_starts(layout, [who for who, start in layout.starts.items() if start == own])
        layout = _as_inherited(layout, Layout(change.before).doorsteps([own])) or layout
        layout = _joined_again(change, layout)
    save(change, layout)


def _as_inherited(layout: Layout, doorsteps: list[Square]) -> Layout | None:
    """If the dead end that led to a removed room is all that is left of the pack's own board."""
    layout, plain, end = layout.copy(), set(layout.plain_squares()), doorsteps
    while len(end) == 1 and end[0] in plain and onto_the_inherited(layout) is None:
        del layout.ground[end[0]]
        end = [near for near in end[0].beside() if layout.is_corridor(near)]
    return None if onto_the_inherited(layout) is None else layout


def _joined_again(change: Change, layout: Layout) -> Layout:
    if any(problem.code in _LOST_WAYS for problem in change.before.problems):
        return layout
    for _place in layout.passages:
        lost = (own for own in problems_of(layout) if own.code in _LOST_WAYS)
        found = (mend.work() for own in lost if (mend := mends.mend_for(own, layout, ids_in_use(change))))
        if (mended := next(filter(None, found), None)) is None:
            break
        layout = mended
    return layout


def after_renaming(change: Change, group: str, own: str) -> None:
    file = own_file(change.before) if group in _PLACES else None
    if not (
        file and (grid := change.before.draft.grid) and grid.has_names and (layout := _carried_over(change))
    ):
        return
    if (reads_now := Layout(layout.now).ground) == layout.ground:
        return
    if is_workbook(file.name):
        # Its cells are never written, so the room must still answer to what they say.
        aliases = [*filter(None, change.before.value((group, own, "aliases")).split(", "))]
        old_name = change.before.value((group, own, "name"))
        change.manifest.set((group, own, "aliases"), [*aliases, old_name])
        if (reads_now := Layout(change.so_far()).ground) == layout.ground:
            return
        change.put((group, own, "aliases"), aliases)
    layout.touched = {
        *layout.area(own),
        *(sq for sq, cell in layout.ground.items() if reads_now.get(sq) != cell),
    }
    save(change, layout)


def bring_the_board_back(change: Change) -> None:
    """The cards may have changed while it was put away."""
    if has_board(change.before) or not no_board.can_come_back(change.before):
        raise ChangedElsewhereError
    no_board.take_back(change)
    if (layout := Layout(change.so_far())).ground:
        symbols = {cell for cell in layout.ground.values() if cell[0] != PLACE}
        _wall_up(layout, symbols - WALKABLE - {CENTRE})
        layout = _with_places(layout, list(layout.passages))
        save(change, _with_starts(layout, list(layout.starts)))
