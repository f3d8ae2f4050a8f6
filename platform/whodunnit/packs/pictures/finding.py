"""Finds the picture that a key names: a file in the pack, or a shipped drawing."""

import tomllib
from collections.abc import Iterator

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import closest, did_you_mean, fold
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.pack_files import MANIFEST, PackFile, PackFiles, file_on_disk
from whodunnit.packs.problems import Report, Spot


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
            if shipped_drawing(name):
                mend = _('For the shipped drawing, write: drawing = "{name}"', name=name)
            report.error(
                "missing-file",
                spot,
                _("The file “{name}” is not in the pack.", name=excerpt(name)),
                mend,
                plainly=_("The picture “{name}” is gone. Choose another.", name=excerpt(name)),
            )
            return None
        return file
    except UserError as error:
        report.error("outside-the-pack", spot, str(error))
        return None


def find_drawing(name: str, spot: Spot, report: Report) -> PackFile | None:
    if not name or (file := shipped_drawing(name)):
        return file if name else None
    pack, card = _parts(name)
    known = [file.name for own in shipped_packs() for file in _drawings_of(own)]
    alike = [own for own in known if _parts(own)[1] == card]
    in_pack = [own for own in known if _parts(own)[0] == pack]
    if near := closest(name, alike or in_pack or known) or next(iter(alike), None):
        mend = _("Did you mean “{word}”?", word=near)
    else:
        mend = did_you_mean(name, in_pack) or _(
            "Write an edition's id and a card's id, such as “{name}”.", name=example_drawing()
        )
    report.error("unknown-id", spot, _("There is no drawing “{name}”.", name=excerpt(name)), mend)
    return None


def shipped_drawing(name: str) -> PackFile | None:
    """`EDITION/CARD` or `EDITION/cover`. An installed pack of the same id does not hide it."""
    pack, card = _parts(name)
    own = next((own for own in shipped_packs() if fold(own) == pack), None)
    return next((file for file in _drawings_of(own) if _parts(file.name)[1] == card), None) if own else None


def example_drawing() -> str:
    return next(_drawings_of(next(iter(shipped_packs())))).name


def _parts(name: str) -> tuple[str, str]:
    pack, _slash, card = name.replace("\\", "/").rpartition("/")
    return fold(pack.strip()), fold(card.strip().removesuffix(".svg"))


def _drawings_of(pack: str, named_after: str = "") -> Iterator[PackFile]:
    """A shipped pack names each drawing after its card. Its own come before those that it inherits."""
    folder = shipped_packs()[pack]
    for path in sorted(folder.glob("pictures/*.svg")):
        yield file_on_disk(f"{named_after or pack}/{path.stem}", path)
    if parent := tomllib.loads((folder / MANIFEST).read_text("utf-8")).get("extends"):
        yield from _drawings_of(parent, pack)
