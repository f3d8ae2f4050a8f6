"""Finds a card's picture in the pack, and tells its kind from its content."""

import re

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import closest
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.pack_files import PackFile, PackFiles
from whodunnit.packs.problems import Report, Spot

_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"GIF8": "gif"}
_SVG_LINK = re.compile(rb"""href\s*+=\s*+["'](?!#|data:image/(?:png|jpe?g|gif|webp)[;,])|<!ENTITY""")


def picture_kind(content: bytes) -> str | None:
    if content[:4] == b"RIFF" and content[8:12] == b"WEBP":
        return "webp"
    kind = next((kind for signature, kind in _SIGNATURES.items() if content.startswith(signature)), None)
    return kind or ("svg" if b"<svg" in content[:4096] else None)


def find_picture(name: str, files: PackFiles, spot: Spot, report: Report) -> PackFile | None:
    if not name:
        return None
    # In a Windows path, TOML has read the start of "\tante.png" as a tab.
    name = name.translate(
        {ord(control): f"/{letter}" for control, letter in zip("\b\t\n\f\r", "btnfr", strict=True)}
    )
    try:
        file = files.find(name)
        if file is None:
            near = closest(name, (file.name for file in files.all()))
            mend = _("Did you mean “{word}”?", word=near) if near else _("Put it in the pack's folder.")
            report.error(
                "missing-file", spot, _("The file “{name}” is not in the pack.", name=excerpt(name)), mend
            )
            return None
        return file
    except UserError as error:
        report.error("outside-the-pack", spot, str(error))
        return None


def check_picture(file: PackFile, spot: Spot, report: Report) -> None:
    try:
        content = file.read()
    except UserError as error:
        report.error("unreadable-file", spot, str(error))
        return
    kind = picture_kind(content)
    if kind is None:
        report.error(
            "bad-picture", spot, _("“{name}” is no picture. Save it as PNG or JPEG.", name=file.name)
        )
    elif kind == "svg" and _SVG_LINK.search(content):
        message = _("The drawing “{name}” links to other files. Save it as PNG or JPEG.", name=file.name)
        report.error("outside-the-pack", spot, message)
