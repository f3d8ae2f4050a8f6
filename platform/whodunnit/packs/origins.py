"""An installed pack is a copy. It keeps a note of its original, to tell when that has changed."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.library import installed_packs, shipped_packs
from whodunnit.packs.pack_files import PackFile, PackFiles
from whodunnit.storage.documents import read_document
from whodunnit.storage.names import for_the_shell

# Hidden, so it is no part of the pack, and never travels in a zip.
NOTE = ".origin.json"
_TEXTS = (".toml", ".txt", ".csv", ".po")
_SMALL = 100_000


class Origin(NamedTuple):
    folder: Path
    # By the name of each file that was copied.
    marks: dict[str, str]


def is_a_catalog(file: PackFile) -> bool:
    return file.name.lower().startswith("locales/") and file.name.lower().endswith((".po", ".po.txt"))


def _marks(files: PackFiles, names: Iterable[str]) -> dict[str, str]:
    """An upgrade gives every shipped file a new time, so the content counts; of a photo, the size will do."""

    def mark(file: PackFile) -> str:
        is_read = file.size <= _SMALL or file.name.lower().endswith(_TEXTS)
        return f"{file.size}:{crc32(file.read()):08x}" if is_read else str(file.size)

    wanted = set(names)
    return {file.name: mark(file) for file in files.all() if file.name in wanted or is_a_catalog(file)}


def note_of(original: PackFiles, copied: Iterable[str]) -> bytes:
    """A shipped edition is noted without its folder, which an upgrade may move."""
    is_shipped = original.path in shipped_packs().values()
    folder = None if is_shipped else os.path.abspath(original.path)  # noqa: PTH100 - a link keeps its name
    return json.dumps({"format": 1, "folder": folder, "files": _marks(original, copied)}, indent=1).encode()


def origin_of(pack_id: str) -> Origin | None:
    """None for a pack that came from a zip or was made where it lies, and if the note can't be read."""
    with suppress(UserError, KeyError):
        match read_document(installed_packs()[pack_id] / NOTE, 1):
            case {"folder": str() | None as folder, "files": dict(marks)}:
                return Origin(Path(folder) if folder else shipped_packs()[pack_id], marks)
    return None


def _is_stale(origin: Origin) -> bool:
    """With the original gone, the copy is all that there is."""
    with suppress(UserError, OSError, ValueError):
        now = _marks(PackFiles(origin.folder), origin.marks)
        return bool(now) and now != origin.marks
    return False


def stale_copies(of: Path | None = None) -> list[str]:
    """A sentence for each; with `of`, only where that folder is the copy or its original."""
    found = []
    for pack_id, copy in installed_packs().items():
        origin = origin_of(pack_id)
        if origin and (of is None or _is_among(of, copy, origin.folder)) and _is_stale(origin):
            found.append(
                _(
                    "The installed “{name}” is a copy, and its original has changed since. "
                    "Update it with: whodunnit edition update {id}",
                    name=pack_id,
                    id=for_the_shell(pack_id),
                )
            )
    return found


def _is_among(folder: Path, *others: Path) -> bool:
    return folder.is_dir() and os.path.realpath(folder) in map(os.path.realpath, others)
