"""What covers a room on the board: a floor with furniture on it, or its picture from wall to wall."""

from typing import NamedTuple

from whodunnit.drawing.geometry import areas_of
from whodunnit.edition.board import Board
from whodunnit.packs.pictures.drawings import furnishing
from whodunnit.packs.pictures.picture import Frame, Rendition

# Each is a pattern in `floors.svg.j2`.
FLOORS = ("planks", "tiles", "parquet", "carpet", "stone", "plates")
_FLOORS_OF_A_HOME = 4


class Covering(NamedTuple):
    """With no `furniture` and no `picture`, the room gets a table and chairs. Both are addresses."""

    floor: str
    furniture: str = ""
    picture: str = ""


def bare(tint: int) -> Covering:
    return Covering(FLOORS[tint % _FLOORS_OF_A_HOME])


def wall_to_wall(board: Board | None, dots: int, most: int, budget: int) -> dict[str, Frame]:
    """Each room's shape, with so many dots to a square, and at most `most` to a side."""
    boxes = {place: areas_of(board)[place].bounds for place in board.areas} if board else {}
    scales = {place: min(dots, most // max(box.width, box.height)) for place, box in boxes.items()}
    return {
        place: Frame(box.width * scales[place], box.height * scales[place], budget, "fill")
        for place, box in boxes.items()
    }


def furnished(picture: Rendition) -> tuple[str, Rendition] | None:
    """The floor and the furniture, if the picture is a drawing that tells them."""
    found = furnishing(picture.content) if picture.kind == "svg" else None
    return found if found and found[0] in FLOORS else None
