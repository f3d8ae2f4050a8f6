"""Gives a pack a new floor plan, or an empty sheet. What lay on the old board is moved to it, or dropped."""

from collections.abc import Sequence
from random import Random

from whodunnit.authoring import floor_plan, storeys
from whodunnit.authoring.editing.change import Change
from whodunnit.authoring.editing.leaving_out import ids_in_use, take_out
from whodunnit.authoring.editing.painting import no_board, placing, strokes
from whodunnit.authoring.editing.painting.board_file import PLACE, has_board, own_file
from whodunnit.authoring.editing.painting.layout import Layout, ground_of, positions
from whodunnit.authoring.editing.painting.saving import save
from whodunnit.authoring.editing.painting.trial import best_of
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.authoring.new_pack import entrance_names, entrance_table, has_one_die, ids_for, marks_for
from whodunnit.edition import limits
from whodunnit.edition.board import WALL, Square, square_named
from whodunnit.edition.model import MIN_SEATS, ROOMS
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.draft import SPACES, STAIRS, Draft

_TRIES = 10
# No kind of special square takes more than one plain square in so many.
_DENSEST = 8


def floors_to_choose(now: Snapshot) -> list[int]:
    draft = now.draft
    places = len(draft.places) - (_needless_entrance(draft) is not None)
    fits_one = places <= floor_plan.MAX_ROOMS and len(draft.suspects) <= floor_plan.MAX_SUSPECTS
    if (rooms := len(draft.group(ROOMS))) < MIN_SEATS or not draft.suspects:
        return []
    has_entrance = _entrance_of(draft) or len(draft.group(SPACES)) < limits.SPACES
    most = min(rooms, storeys.MAX_FLOORS) if has_entrance and STAIRS not in draft.categories else 1
    return list(range(1 if fits_one else 2, most + 1))


def _entrance_of(draft: Draft) -> str | None:
    """The space that all start in, or one that is called so."""
    starts, names = {own.values.get("start") for own in draft.suspects}, entrance_names(draft.language)
    spaces = sorted(draft.group(SPACES), key=lambda own: starts != {own.id})
    return next((own.id for own in spaces if starts == {own.id} or draft.label(own) in names), None)


def _needless_entrance(draft: Draft) -> str | None:
    """One that came with a generated house, and that the author has made nothing of."""
    if (entrance := _entrance_of(draft)) is None or entrance in (
        draft.rules.get("accuse_from"),
        *draft.hidden_in,
    ):
        return None
    card = draft.cards[entrance]
    is_bare = not (card.picture or draft.text_of(card, "description"))
    return entrance if is_bare and draft.label(card) in entrance_names(draft.language) else None


def generate(change: Change, floors: int, seed: int) -> None:
    was_without = not has_board(change.before)
    no_board.take_back(change)
    if floors not in floors_to_choose(now := change.so_far()):
        raise UserError(_("These cards don't fit on that many floors. Choose another number, or add rooms."))
    draft, entrance = now.draft, _entrance_of(now.draft)
    counts = {kind: len(at) for kind, at in Layout(now).specials.items()}
    if floors == 1 and (needless := _needless_entrance(draft)):
        take_out(change, draft, draft.cards[needless])
    elif floors > 1 and not entrance:
        table = entrance_table([draft.label(own) for own in draft.cards.values()], draft.language)
        entrance = ids_for([table["name"]], ids_in_use(change))[table["name"]]
        for key, value in table.items():
            change.manifest.set((SPACES, entrance, key), value)
    is_first = was_without and own_file(now) is None and "dice" not in draft.rules
    if is_first and has_one_die(len(draft.group(ROOMS)), floors):
        change.put(("rules", "dice"), 1)
    blank, rng, taken = Layout(change.so_far()), Random(seed), ids_in_use(change)

    def attempt() -> Layout:
        layout = _emptied(blank)
        if floors > 1 and entrance:
            _house(layout, entrance, floors, rng.getrandbits(32), list(blank.stairs), taken)
        else:
            _one_floor(layout, rng.getrandbits(32))
        for index, (kind, count) in enumerate(counts.items()):
            most = len(layout.plain_squares()) // max(_DENSEST, len(counts) - index)
            layout.specials[kind] = [*placing.spread(layout, 1, 1, min(count or 3, most))]
        return placing.with_passages(layout, layout.passages)

    save(change, best_of(attempt() for _try in range(_TRIES)) or blank)


def clear_the_sheet(change: Change) -> None:
    no_board.take_back(change)
    save(change, _emptied(Layout(change.so_far())))


def _emptied(layout: Layout) -> Layout:
    layout = layout.copy()
    layout.touched = set(layout.ground)
    layout.ground, layout.on_top, layout.stairs = {}, {}, {}
    layout.starts, layout.passages = dict.fromkeys(layout.starts), dict.fromkeys(layout.passages, "")
    layout.inner_doors, layout.specials = (
        {own: [] for own in layout.passages},
        {own: [] for own in layout.specials},
    )
    return layout


def _places_by_mark(layout: Layout) -> dict[str, str]:
    return dict(zip(marks_for(list(layout.passages)), layout.passages, strict=True))


def _lay(layout: Layout, rows: Sequence[str], passages: dict[str, str]) -> None:
    places = _places_by_mark(layout)
    cells = {
        Square(column, row): PLACE + places[symbol] if symbol in places else symbol
        for row, line in enumerate(rows)
        for column, symbol in enumerate(line)
        if symbol != WALL
    }
    layout.ground = ground_of(cells)
    layout.passages |= {places[one]: places[other] for one, other in passages.items()}


def _one_floor(layout: Layout, seed: int) -> None:
    plan = floor_plan.lay_out(list(_places_by_mark(layout)), len(layout.starts), seed)
    _lay(layout, plan.rows, plan.passages)
    layout.starts = dict(zip(layout.starts, positions(plan.starts), strict=True))


def _house(
    layout: Layout, entrance: str, floors: int, seed: int, flights: list[str], taken: set[str]
) -> None:
    """The stairs that there were keep their ids, and so their names."""
    marks = {place: mark for mark, place in _places_by_mark(layout).items()}
    first = marks.pop(entrance)
    house = storeys.lay_out_house(list(marks.values()), first, floors, seed)
    _lay(layout, house.rows, house.passages)
    layout.starts = dict.fromkeys(layout.starts, entrance)
    layout.stairs = dict(zip(flights, map(positions, house.stairs), strict=False))
    for ends in house.stairs[len(flights) :]:
        foot, head = filter(None, map(square_named, ends))
        strokes.add_stairs(layout, foot, head, taken)
