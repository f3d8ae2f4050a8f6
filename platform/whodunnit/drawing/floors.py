"""What covers a room on the board: a floor with furniture on it, or its picture from wall to wall."""

from typing import NamedTuple

from whodunnit.packs.pictures.drawings import furnishing
from whodunnit.packs.pictures.picture import Rendition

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


def furnished(picture: Rendition) -> tuple[str, Rendition] | None:
    """The floor and the furniture, if the picture is a drawing that tells them."""
    found = furnishing(picture.content) if picture.kind == "svg" else None
    return found if found and found[0] in FLOORS else None
