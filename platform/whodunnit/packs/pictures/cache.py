"""Keeps what was slow to make. It may be missing, damaged or impossible to write: that only costs time."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

from whodunnit import __version__
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.storage.files import write_atomically
from whodunnit.storage.folders import cache_folder


def kept(key: object, make: Callable[[], bytes]) -> bytes:
    path = (
        cache_folder() / "pictures" / blake2b(ascii((__version__, key)).encode(), digest_size=16).hexdigest()
    )
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[4:] and stored[:4] == _checksum(stored[4:]):
            return stored[4:]
    content = make()
    with suppress(UserError, OSError):
        _prune(path.parent)
        write_atomically(path, _checksum(content) + content, private=True)
    return content


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(4)


@cache
def _prune(folder: Path) -> None:
    """Once in a run, the oldest go."""
    room = limits.PICTURE_CACHE_SIZE
    with suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda entry: -entry.stat().st_mtime):
            if (room := room - entry.stat().st_size) < 0:
                Path(entry.path).unlink()
