"""Finds packs: installed ones, shipped ones, and those that a path names."""

import os
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, fold, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.resources import EDITIONS
from whodunnit.storage.folders import editions_folder
from whodunnit.storage.names import id_of_folder


def _packs_in(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    return {
        same_case(id_of_folder(path.name)): path
        for path in paths
        if not path.name.startswith(".") and path.is_dir()
    }


def shipped_packs() -> dict[str, Path]:
    packs, order = _packs_in(EDITIONS), (EDITIONS / "order.txt").read_text("utf-8").split("\n")
    return {pack_id: packs[pack_id] for pack_id in (*order, *packs) if pack_id in packs}


def installed_packs() -> dict[str, Path]:
    return _packs_in(editions_folder())


def known_packs() -> dict[str, Path]:
    return shipped_packs() | installed_packs()


def pack_with_id(pack_id: str, packs: dict[str, Path]) -> Path | None:
    unaccented = {fold(known): path for known, path in packs.items()}
    return packs.get(same_case(pack_id)) or unaccented.get(fold(pack_id))


def unknown_edition(name: str) -> str:
    return _("There is no edition “{name}”.", name=excerpt(name)) + " " + did_you_mean(name, known_packs())


def broken_edition(name: str) -> str:
    return _("“{name}” has errors of its own. Run “whodunnit edition check {name}”.", name=name)


def locate(edition: str) -> Path:
    """EDITION is a path or an id. A folder that holds no pack never hides an edition of the same name."""
    path = Path(os.path.expanduser(edition))  # noqa: PTH111 - leaves an unknown "~name" alone
    exists = bool(edition) and os.path.lexists(path)
    if exists and os.path.lexists(path / "edition.toml"):
        return path
    is_path = any(slash in edition for slash in "/\\")
    if not is_path and (known := pack_with_id(edition, known_packs())):
        return known
    if exists:
        return path
    raise UserError(unknown_edition(edition))
