"""A pack's pictures as screens get them. A card has one file, which its pawn, row and room use too."""

from collections.abc import Mapping
from hashlib import blake2b

from whodunnit.drawing.floors import furnished
from whodunnit.packs.draft import COVER
from whodunnit.packs.pictures.drawings import is_in_our_style
from whodunnit.packs.pictures.picture import Frame, Picture, Rendition
from whodunnit.packs.pictures.rendering import Progress, render_all

_CARD = Frame(480, 480, 48_000)
_COVER = Frame(900, 600, 58_000, "fill")


def furniture_of(room: str) -> str:
    """The name of its file. No id has a dot."""
    return f"{room}.furniture"


class ScreenPictures:
    def __init__(self, pictures: Mapping[str, Picture], progress: Progress | None = None) -> None:
        self.sources = pictures
        wanted = {key: (picture, _COVER if key == COVER else _CARD) for key, picture in pictures.items()}
        self.files: dict[str, Rendition]
        self.files, self.faults = render_all(wanted, progress)
        drawn = {key: own for key, own in self.files.items() if own.kind == "svg"}
        self.photos = {key for key, own in self.files.items() if own.kind == "jpeg"}
        self.in_our_style = {key for key, own in drawn.items() if is_in_our_style(own.content)}
        self.floors: dict[str, str] = {}
        for key, own in drawn.items():
            if found := furnished(own):
                self.floors[key], self.files[furniture_of(key)] = found
        self.version = blake2b(ascii(_stamps(pictures)).encode(), digest_size=6).hexdigest()

    def are_of(self, pictures: Mapping[str, Picture]) -> bool:
        return _stamps(pictures) == _stamps(self.sources)


def _stamps(pictures: Mapping[str, Picture]) -> dict[str, object]:
    return {key: (picture.file.stamp, picture.focus) for key, picture in pictures.items()}
