"""A pack's pictures as screens get them. A card has one file, which its pawn and its row use too."""

from collections.abc import Mapping
from hashlib import blake2b

from whodunnit.drawing.floors import furnished, wall_to_wall
from whodunnit.edition.board import Board
from whodunnit.packs.draft import COVER
from whodunnit.packs.pictures.drawings import is_in_our_style
from whodunnit.packs.pictures.picture import Frame, Picture, Rendition
from whodunnit.packs.pictures.rendering import Progress, render_all

# A card and its room come to less than 60 KB together.
_CARD = Frame(480, 480, 42_000)
_ROOM = (56, 720, 16_000)
_COVER = Frame(900, 600, 58_000, "fill")


def on_the_board(room: str) -> str:
    """The name of the file with its furniture, or with its picture in the room's shape. No id has a dot."""
    return f"{room}.board"


class ScreenPictures:
    def __init__(
        self, pictures: Mapping[str, Picture], board: Board | None = None, progress: Progress | None = None
    ) -> None:
        self.version = version_of(pictures, board)
        self.files: dict[str, Rendition]
        self.files, self.faults = render_all(_wanted(pictures, board), progress)
        drawn = {key: own for key, own in self.files.items() if key in pictures and own.kind == "svg"}
        self.photos = {key for key, own in self.files.items() if own.kind == "jpeg"}
        self.in_our_style = {key for key, own in drawn.items() if is_in_our_style(own.content)}
        self.floors: dict[str, str] = {}
        for key, own in drawn.items():
            if found := furnished(own):
                self.floors[key], self.files[on_the_board(key)] = found


def _wanted(pictures: Mapping[str, Picture], board: Board | None) -> dict[str, tuple[Picture, Frame]]:
    wanted = {key: (picture, _COVER if key == COVER else _CARD) for key, picture in pictures.items()}
    rooms = wall_to_wall(board, *_ROOM)
    return wanted | {on_the_board(room): (pictures[room], rooms[room]) for room in pictures if room in rooms}


def version_of(pictures: Mapping[str, Picture], board: Board | None) -> str:
    """It is another whenever a file would be."""
    facts = {
        key: (own.file.stamp, own.focus, frame) for key, (own, frame) in _wanted(pictures, board).items()
    }
    return blake2b(ascii(facts).encode(), digest_size=6).hexdigest()
