"""The print kit's pages as small pictures."""

import io

from PIL import Image

from whodunnit.drawing.board_svg import board_size
from whodunnit.drawing.order import PAPERS
from whodunnit.drawing.pdf import Kit
from whodunnit.drawing.printing import Page, Preview

MOST_PAGES = 60
MOST_BYTES = 6_000_000
# In pixels. The rulebook can just be read at this.
_LONGEST_SIDE = 1000
_MM_AN_INCH = 25.4


def _page(png: bytes) -> Page:
    image, jpeg = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    image.save(jpeg, "JPEG", quality=78)
    return Page(jpeg.getvalue(), *image.size)


def preview_of(kit: Kit) -> Preview:
    order, pictures = kit.order, list[bytes]()
    if sheets := [part for part in order.parts if part != "poster"]:
        pictures += kit.as_pictures(sheets, _LONGEST_SIDE * _MM_AN_INCH / PAPERS[order.paper].height)
    # By itself, since it may be metres wide. It is the PDF's last page too.
    if "poster" in order.parts and order.edition.board:
        pictures += kit.as_pictures(["poster"], _LONGEST_SIDE * _MM_AN_INCH / max(board_size(order)))
    pages, room = [], MOST_BYTES
    for page in map(_page, pictures[:MOST_PAGES]):
        if (room := room - len(page.jpeg)) < 0:
            break
        pages.append(page)
    return Preview(pages, len(pictures))
