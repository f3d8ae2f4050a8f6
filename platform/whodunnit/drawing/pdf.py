"""Sets the print kit with Typst, in a folder of its own that holds all that it may read."""

import json
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import typst

from whodunnit.drawing.board_svg import board_svg
from whodunnit.drawing.kit import icons_of, kit_data, twists_cut_short
from whodunnit.drawing.order import Order
from whodunnit.drawing.print_pictures import PrintPictures
from whodunnit.drawing.printing import Printed
from whodunnit.packs.fonts import fonts_for
from whodunnit.packs.pictures.picture import Rendition
from whodunnit.resources import TEMPLATES


class Kit:
    def __init__(self, order: Order, pictures: PrintPictures, root: Path) -> None:
        self.order, self._sources, self._root = order, pictures.sources, root
        for template in (TEMPLATES / "print").glob("*.typ"):
            shutil.copyfile(template, root / template.name)
        self._files = _written(pictures.cards, root)
        drawing = board_svg(order, pictures.coverings) if pictures.coverings else ""
        (root / "board.svg").write_text(drawing, "utf-8")
        for name, icon in icons_of(order).items():
            (root / name).write_text(icon, "utf-8")
        self._fonts, self._missing = fonts_for(self._describe(order) + drawing)

    def printed(self) -> Printed:
        undrawable = []
        try:
            pdf = self._compiled("kit.typ")
        except typst.TypstError:
            # A drawing may be sound XML, and still nothing that Typst can draw.
            for key, name in list(self._files.items()):
                (self._root / "trial.typ").write_text(f'#image("{name}", width: 1cm)', "utf-8")
                try:
                    self._compiled("trial.typ")
                except typst.TypstError:
                    del self._files[key]
                    undrawable.append(self._sources[key].file)
            self._describe(self.order)
            pdf = self._compiled("kit.typ")
        return Printed(pdf, self._missing, twists_cut_short(self.order), undrawable)

    def as_pictures(self, parts: Collection[str], ppi: float) -> list[bytes]:
        """A PNG of each page of these parts. It comes after `printed`, which finds what can't be drawn."""
        self._describe(self.order._replace(parts=parts))
        root = self._root
        pages = typst.compile(root / "kit.typ", root=root, font_paths=self._fonts, format="png", ppi=ppi)
        return pages if isinstance(pages, list) else [pages]

    def _compiled(self, source: str) -> bytes:
        return typst.compile(self._root / source, root=self._root, font_paths=self._fonts, pdf_tags=False)

    def _describe(self, order: Order) -> str:
        data = json.dumps(kit_data(order, self._files), ensure_ascii=False)
        (self._root / "kit.json").write_text(data, "utf-8")
        return data


@contextmanager
def typeset(order: Order, pictures: PrintPictures) -> Iterator[Kit]:
    with tempfile.TemporaryDirectory() as folder:
        yield Kit(order, pictures, Path(folder))


def _written(pictures: Mapping[str, Rendition], root: Path) -> dict[str, str]:
    names = {key: f"picture-{number}.{own.kind}" for number, (key, own) in enumerate(pictures.items())}
    for key, name in names.items():
        (root / name).write_bytes(pictures[key].content)
    return names
