"""Sets the print kit with Typst, in a folder of its own that holds all that it may read."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import typst

from whodunnit.drawing.board_svg import board_svg
from whodunnit.drawing.kit import cut_descriptions, icons_of, kit_data
from whodunnit.drawing.order import Order
from whodunnit.drawing.print_pictures import PrintPictures
from whodunnit.packs.font_checks import no_font_has
from whodunnit.packs.fonts import fonts_for
from whodunnit.packs.pictures.picture import PictureError, Rendition
from whodunnit.packs.pictures.rendering import fault_of
from whodunnit.resources import TEMPLATES


class Printed(NamedTuple):
    pdf: bytes
    warnings: list[str]


def kit_pdf(order: Order, pictures: PrintPictures) -> Printed:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for template in (TEMPLATES / "print").glob("*.typ"):
            shutil.copyfile(template, root / template.name)
        files = _written(pictures.cards, root)
        drawing = board_svg(order, pictures.coverings) if pictures.coverings else ""
        (root / "board.svg").write_text(drawing, "utf-8")
        for name, icon in icons_of(order).items():
            (root / name).write_text(icon, "utf-8")
        fonts, missing = fonts_for(_describe(order, files, root) + drawing)
        warnings = [no_font_has(missing)] if missing else []
        warnings += cut_descriptions(order)

        def compiled(source: Path) -> bytes:
            return typst.compile(source, root=root, font_paths=fonts, pdf_tags=False)

        try:
            return Printed(compiled(root / "kit.typ"), warnings)
        except typst.TypstError:
            # A drawing may be sound XML, and still nothing that Typst can draw.
            for key, name in list(files.items()):
                (root / "trial.typ").write_text(f'#image("{name}", width: 1cm)', "utf-8")
                try:
                    compiled(root / "trial.typ")
                except typst.TypstError:
                    del files[key]
                    warnings.append(fault_of(pictures.sources[key].file, PictureError("damaged")).message)
        _describe(order, files, root)
        return Printed(compiled(root / "kit.typ"), list(dict.fromkeys(warnings)))


def _describe(order: Order, files: Mapping[str, str], root: Path) -> str:
    (root / "kit.json").write_text(data := json.dumps(kit_data(order, files), ensure_ascii=False), "utf-8")
    return data


def _written(pictures: Mapping[str, Rendition], root: Path) -> dict[str, str]:
    names = {key: f"picture-{number}.{own.kind}" for number, (key, own) in enumerate(pictures.items())}
    for key, name in names.items():
        (root / name).write_bytes(pictures[key].content)
    return names
