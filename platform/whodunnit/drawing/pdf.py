"""Sets the print kit with Typst, in a folder of its own that holds all that it may read."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import typst

from whodunnit.drawing.board_svg import board_svg
from whodunnit.drawing.kit import Order, kit_data
from whodunnit.i18n import _
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.pictures import picture_kind
from whodunnit.resources import TEMPLATES

_MAX_NAMED_CHARACTERS = 20


class Printed(NamedTuple):
    pdf: bytes
    warnings: list[str]


def kit_pdf(order: Order, pictures: Mapping[str, PackFile]) -> Printed:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for template in (TEMPLATES / "print").glob("*.typ"):
            shutil.copyfile(template, root / template.name)
        fonts = typst.Fonts(include_system_fonts=False)
        files, warnings = _usable_pictures(pictures, root, fonts)
        data = json.dumps(kit_data(order, files), ensure_ascii=False)
        drawing = board_svg(order.edition, order.ink_saver) if order.edition.board else ""
        (root / "kit.json").write_text(data, "utf-8")
        (root / "board.svg").write_text(drawing, "utf-8")
        # Looking through the system's fonts is slow, and makes the kit differ from machine to machine.
        if missing := _unprintable(sorted({c for c in data + drawing if not c.isascii()}), fonts):
            fonts = typst.Fonts()
            missing = _unprintable(missing, fonts)
        if missing:
            listed = " ".join(f"{c} (U+{ord(c):04X})" for c in missing[:_MAX_NAMED_CHARACTERS])
            warnings.append(
                _("No font has these characters, so they print as boxes: {characters}", characters=listed)
            )
        return Printed(typst.compile(root / "kit.typ", root=root, font_paths=fonts, pdf_tags=False), warnings)


def _usable_pictures(
    pictures: Mapping[str, PackFile], root: Path, fonts: typst.Fonts
) -> tuple[dict[str, str], list[str]]:
    names: dict[PackFile, str] = {}
    warnings = []
    for number, file in enumerate(dict.fromkeys(pictures.values())):
        content = file.read()
        name = f"picture-{number}.{picture_kind(content)}"
        (root / name).write_bytes(content)
        (root / "trial.typ").write_text(f'#image("{name}", width: 1cm)', "utf-8")
        try:
            typst.compile(root / "trial.typ", root=root, font_paths=fonts)
            names[file] = name
        except typst.TypstError:
            warnings.append(
                _("The picture “{name}” is damaged, and is left out. Save it anew.", name=file.name)
            )
    return {card: names[file] for card, file in pictures.items() if file in names}, warnings


def _unprintable(characters: list[str], fonts: typst.Fonts) -> list[str]:
    """Typst prints a box without a word; but for PDF/A it refuses, which tells."""
    source = b"#set document(date: datetime(year: 2000, month: 1, day: 1))\n#sys.inputs.text"
    try:
        typst.compile(
            source, font_paths=fonts, sys_inputs={"text": " ".join(characters)}, pdf_standards=["a-2b"]
        )
    except typst.TypstError:
        if len(characters) <= 1:
            return characters
        half = len(characters) // 2
        return _unprintable(characters[:half], fonts) + _unprintable(characters[half:], fonts)
    return []
