"""A picture as a pack names it, what a place wants of it, and what comes out."""

from typing import Literal, NamedTuple

from whodunnit.packs.pack_files import PackFile

Focus = tuple[float, float]
MIDDLE = (0.5, 0.5)
# People are photographed with their heads above the middle, and a cover keeps half of an upright photo.
USUAL_FOCUS = {"suspects": (0.5, 0.4), "story": (0.5, 0.32)}
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


class Picture(NamedTuple):
    file: PackFile
    focus: Focus | None = None
    usual_focus: Focus = MIDDLE


class Frame(NamedTuple):
    """At most so many pixels and bytes.

    `fill` crops to the frame's shape. So does `card`, except that a drawing or a cut-out with no focus stays
    whole. `whole` crops nothing, and keeps the file's format where it can.
    """

    width: int
    height: int
    budget: int
    fit: Literal["fill", "card", "whole"] = "card"


class Rendition(NamedTuple):
    content: bytes

    @property
    def kind(self) -> str:
        return picture_kind(self.content) or "svg"

    @property
    def media_type(self) -> str:
        return "image/svg+xml" if self.kind == "svg" else f"image/{self.kind}"

    @property
    def data_uri(self) -> str:
        from base64 import b64encode

        return f"data:{self.media_type};base64,{b64encode(self.content).decode()}"


class PictureError(Exception):
    """A picture that can't be used. Its card is plain."""

    def __init__(self, why: Literal["damaged", "no-picture", "too-many-pixels", "links"]) -> None:
        self.why = why


def picture_kind(content: bytes) -> str | None:
    """By the content, since a name may lie."""
    if content[:4] == b"RIFF" and content[8:12] == b"WEBP":
        return "webp"
    if content[4:8] == b"ftyp" and content[8:12] in _HEIF_BRANDS:
        return "heif"
    kind = next((kind for signature, kind in _SIGNATURES.items() if content.startswith(signature)), None)
    # Without its zero bytes, UTF-16 reads as ASCII.
    return kind or ("svg" if b"<svg" in content[:16384].replace(b"\0", b"") else None)


def window(size: tuple[float, float], frame: Frame, focus: Focus) -> tuple[float, float, float, float]:
    """The largest box of the frame's shape, as nearly round the focus as it can be: left, top and size."""
    scale = min(size[0] / frame.width, size[1] / frame.height)
    width, height = min(size[0], frame.width * scale), min(size[1], frame.height * scale)
    left = min(max(0, focus[0] * size[0] - width / 2), size[0] - width)
    top = min(max(0, focus[1] * size[1] - height / 2), size[1] - height)
    return left, top, width, height
