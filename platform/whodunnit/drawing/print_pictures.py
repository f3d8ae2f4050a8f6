"""A pack's pictures at the sizes that the print kit needs."""

from collections.abc import Mapping
from typing import NamedTuple

from whodunnit.drawing.floors import Covering, bare, furnished, wall_to_wall
from whodunnit.drawing.geometry import areas_of
from whodunnit.drawing.order import Order
from whodunnit.edition.board import CENTRE
from whodunnit.packs.draft import COVER
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.pictures.drawings import in_outline
from whodunnit.packs.pictures.picture import Frame, Picture, Rendition
from whodunnit.packs.pictures.rendering import Fault, Progress, render_all

# A card's 50 mm at 300 dots an inch. Pawns, tokens and notepads use the same file.
_CARD = Frame(600, 600, 130_000)
_COVER = Frame(1800, 1200, 700_000, "fill")
_ON_THE_STAIRS = Frame(800, 600, 200_000, "fill")
# A room has 200 dots an inch, and its share of the board's bytes.
_DOTS_A_SQUARE, _WIDEST_ROOM, _ALL_ROOMS = 160, 2000, 5_000_000


class PrintPictures(NamedTuple):
    # The cover is among these two.
    sources: Mapping[str, Picture]
    cards: dict[str, Rendition]
    coverings: dict[str, Covering]
    faults: dict[PackFile, Fault]


def print_pictures(
    order: Order, pictures: Mapping[str, Picture], progress: Progress | None = None
) -> PrintPictures:
    board = order.edition.board if {"board", "poster"} & set(order.parts) else None
    areas = {place: area for place, area in areas_of(board).items() if place in board.areas} if board else {}
    wanted = {
        ("card", key): (picture, _COVER if key == COVER else _CARD) for key, picture in pictures.items()
    }
    rooms = wall_to_wall(board, _DOTS_A_SQUARE, _WIDEST_ROOM, _ALL_ROOMS // max(1, len(areas)))
    wanted |= {
        ("room", place): (pictures[place], frame) for place, frame in rooms.items() if place in pictures
    }
    if board and COVER in pictures and not order.ink_saver:
        wanted["stairs", COVER] = (pictures[COVER], _ON_THE_STAIRS)
    renditions, faults = render_all(wanted, progress)
    cards = {
        key: Rendition(in_outline(own.content)) if order.ink_saver and own.kind == "svg" else own
        for (use, key), own in renditions.items()
        if use == "card"
    }
    coverings = {place: bare(area.tint) for place, area in areas.items()}
    for place in areas.keys() & cards.keys():
        if found := furnished(cards[place]):
            coverings[place] = Covering(found[0], furniture=found[1].data_uri)
        elif not order.ink_saver:
            coverings[place] = coverings[place]._replace(picture=renditions["room", place].data_uri)
    if cover := renditions.get(("stairs", COVER)):
        coverings[CENTRE] = Covering("", furniture=cover.data_uri)
    return PrintPictures(pictures, cards, coverings, faults)
