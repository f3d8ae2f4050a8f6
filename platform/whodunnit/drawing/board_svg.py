"""The board as a drawing, for print and for editing. Lengths are in millimetres."""

from collections.abc import Mapping

from whodunnit.drawing.floors import Covering
from whodunnit.drawing.geometry import SQUARE, Area, Rect, areas_of, outline_path, threshold
from whodunnit.drawing.lettering import fitted
from whodunnit.drawing.room_layout import Layout, lay_out
from whodunnit.edition.board import CENTRE, Board
from whodunnit.edition.colors import ink_on
from whodunnit.edition.model import Edition
from whodunnit.i18n import _
from whodunnit.i18n.templates import render_template
from whodunnit.wording.names import Names, language_of, local

FRAME = 12


def board_size(board: Board) -> tuple[int, int]:
    return board.width * SQUARE + 2 * FRAME, board.height * SQUARE + 2 * FRAME


def board_svg(edition: Edition, coverings: Mapping[str, Covering], ink_saver: bool) -> str:
    board, names = edition.board, Names(edition)
    assert board
    starts = []
    for pawn in edition.suspects:
        square, color = board.corridor[str(edition.cards[pawn].start)], str(names.color(pawn))
        label = fitted(names.name(pawn), SQUARE - 2, 7, 2.9, language_of(edition.cards[pawn].name))
        starts.append(
            {
                "square": square,
                "color": color,
                "ink": ink_on(color),
                "tag": names.printed_tags[pawn],
                "label": label,
            }
        )
    return render_template(
        "print/board.svg.j2",
        title=local(edition.title),
        size=board_size(board),
        side=SQUARE,
        frame=FRAME,
        fills=not ink_saver,
        corridor=list(board.corridor.values()),
        areas=[_area(area, coverings.get(area.id), board, names) for area in areas_of(board).values()],
        doors=[threshold(door) for door in board.doors],
        starts=starts,
    )


def _area(area: Area, covering: Covering | None, board: Board, names: Names) -> dict[str, object]:
    """The stairs have the edition's title, and its cover for furniture."""
    assert names.edition
    is_stairs = area.id == CENTRE
    ends = [] if is_stairs else board.passages[area.id]
    passages = " · ".join(_("Secret passage to {room}", room=names.noun(end)) for end in ends)
    name = names.edition.title if is_stairs else names.edition.cards[area.id].name
    doors = [door for door in board.doors if door.place == area.id]
    is_furnished = not (covering and covering.picture)
    layout = lay_out(area, doors, local(name), passages, language_of(name), is_furnished)
    if covering is None:
        layout = Layout(layout.sign, Rect.around(*area.core.in_lengths.middle, *layout.sign.size), None)
    return {
        "path": outline_path(area),
        "tint": area.tint,
        "is_stairs": is_stairs,
        "bounds": area.bounds.in_lengths,
        "covering": covering,
        **layout._asdict(),
    }
