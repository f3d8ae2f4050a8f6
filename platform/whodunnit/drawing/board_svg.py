"""The board as a drawing, for print and for editing. Lengths are in millimetres."""

from collections.abc import Mapping

from whodunnit.drawing.floors import Covering
from whodunnit.drawing.geometry import (
    SQUARE,
    Area,
    Rect,
    areas_of,
    both_ways,
    doors_into,
    outline_path,
    threshold,
)
from whodunnit.drawing.lettering import fitted
from whodunnit.drawing.order import Order
from whodunnit.drawing.printed_key import key_height, plates
from whodunnit.drawing.room_layout import Layout, lay_out
from whodunnit.drawing.square_marks import START, marked_squares
from whodunnit.edition.board import CENTRE, Board
from whodunnit.edition.colors import ink_on
from whodunnit.i18n import _
from whodunnit.i18n.templates import render_template
from whodunnit.wording.board_key import HIDDEN, board_key
from whodunnit.wording.names import Names, language_of, local

FRAME = 12


def board_size(order: Order) -> tuple[int, int]:
    """With its frame and its key."""
    board = order.edition.board
    assert board
    width, height = board.width * SQUARE, board.height * SQUARE
    key = key_height(len(board_key(order.edition, order.hidden)), width)
    return width + 2 * FRAME, height + 2 * FRAME + key


def board_svg(order: Order, coverings: Mapping[str, Covering]) -> str:
    edition, board, names = order.edition, order.edition.board, Names(order.edition)
    assert board
    starts = {str(edition.cards[pawn].start): pawn for pawn in edition.suspects}
    marked = marked_squares(edition, starts)
    shared = {own.square for own in marked.values()}
    return render_template(
        "print/board.svg.j2",
        title=local(edition.title),
        size=board_size(order),
        side=SQUARE,
        frame=FRAME,
        fills=not order.ink_saver,
        corridor=list(board.corridor.values()),
        areas=[
            _area(area, coverings.get(area.id), board, names, order.hidden)
            for area in areas_of(board).values()
        ],
        doors=[threshold(door) | {"is_crowded": door.step in shared} for door in board.doors],
        inner_doors=[threshold(both_ways(door)[0]) for door in board.inner_doors],
        marked=list(marked.values()),
        pawns={pawn: _pawn(pawn, names) for pawn in edition.suspects},
        starts={
            pawn: board.corridor[at]
            for at, pawn in starts.items()
            if at in board.corridor and at not in marked
        },
        key=plates(board_key(edition, order.hidden), board.width * SQUARE, board.height * SQUARE),
    )


def _pawn(pawn: str, names: Names) -> dict[str, object]:
    color = str(names.color(pawn))
    label = fitted(names.name(pawn), SQUARE - 2, 7, 2.9, language_of(names.cards[pawn].name))
    return {"color": color, "ink": ink_on(color), "tag": names.printed_tags[pawn], "label": label}


def _area(
    area: Area, covering: Covering | None, board: Board, names: Names, hidden: Mapping[str, int]
) -> dict[str, object]:
    """The stairs have the edition's title, and its cover for furniture."""
    assert names.edition
    is_stairs = area.id == CENTRE
    ends = [] if is_stairs else board.passages[area.id]
    remarks = [_("Secret passage to {room}", room=names.noun(end)) for end in ends]
    badges = [(START, pawn) for pawn in names.edition.suspects if names.cards[pawn].start == area.id]
    remarks += [_("Start here")] if badges else []
    badges += [(HIDDEN, str(hidden[area.id]))] if area.id in hidden else []
    name = names.edition.title if is_stairs else names.edition.cards[area.id].name
    doors = doors_into(area.id, board)
    is_furnished = not (covering and covering.picture)
    layout = lay_out(
        area, doors, local(name), " · ".join(remarks), language_of(name), is_furnished, len(badges)
    )
    if covering is None:
        layout = Layout(layout.sign, Rect.around(*area.core.in_lengths.middle, *layout.sign.size), None)
    return {
        "path": outline_path(area),
        "tint": area.tint,
        "is_stairs": is_stairs,
        "bounds": area.bounds.in_lengths,
        "covering": covering,
        "badges": badges,
        **layout._asdict(),
    }
