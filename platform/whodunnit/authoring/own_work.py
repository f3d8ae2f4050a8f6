"""An installed pack may have been translated or edited where it lies, and then that is the only copy."""

import os
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from itertools import count
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.storage.files import write_atomically
from whodunnit.storage.folders import cache_folder, home


def _fingerprint(folder: Path) -> bytes:
    files = sorted(Path(root, name) for root, _folders, names in os.walk(folder) for name in names)
    facts = [
        (str(path.relative_to(folder)), path.lstat().st_size, path.lstat().st_mtime_ns) for path in files
    ]
    return blake2b(ascii(facts).encode()).digest()


def _receipt(name: str) -> Path:
    """Where it is lost, the pack counts as changed."""
    return cache_folder() / "installed" / name


def note_as_installed(folder: Path) -> None:
    with suppress(UserError, OSError):
        write_atomically(_receipt(folder.name), _fingerprint(folder))


def note_as_changed(folder: Path) -> None:
    with suppress(OSError):
        _receipt(folder.name).unlink()


def put_aside_if_changed(folder: Path, name: str) -> Path | None:
    """Moves it out of the way, unless it is just as it was installed under this name."""
    with suppress(OSError):
        if folder.is_symlink() or _receipt(name).read_bytes() == _fingerprint(folder):
            return None
    # The folder keeps its own name, which is the pack's id.
    shelves = (home() / "removed" / f"{datetime.now():%Y%m%d}-{number}" for number in count(1))
    aside = next(shelf / name for shelf in shelves if not os.path.lexists(shelf / name))
    aside.parent.mkdir(parents=True, exist_ok=True)
    return folder.rename(aside)
