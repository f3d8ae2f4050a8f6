"""A user's file that we rewrite, and that an editor or another window may change meanwhile."""

import os
from itertools import count
from pathlib import Path
from typing import Self

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.storage.files import read_bytes, too_large, write_atomically
from whodunnit.storage.folders import unused_file


class WatchedFile:
    """It replaces nothing but what it has read or written itself. Until then, there must be no file."""

    def __init__(self, path: Path, limit: int) -> None:
        self.path, self.limit = path, limit
        self.content = b""

    def read(self) -> Self:
        self.content = self._on_disk()
        return self

    def _on_disk(self) -> bytes:
        return read_bytes(self.path, self.limit) if os.path.isfile(self.path) else b""  # noqa: PTH113 - never raises

    def has_changed(self) -> bool:
        try:
            return self._on_disk() not in (self.content, b"")
        except UserError:
            return True

    def write(self, content: bytes) -> None:
        if self.has_changed():
            raise UserError(
                _(
                    "Another program has just changed {file}, so it is left as it is. Try again.",
                    file=self.path,
                )
            )
        self._replace(content)

    def write_here_or_beside(self, content: bytes) -> None:
        """Where the file has changed, both versions are kept: ours goes on under a new `path`."""
        if self.has_changed():
            self.path, self.content = unused_file(self.path.parent, self.path.stem), b""
        self._replace(content)

    def _replace(self, content: bytes) -> None:
        if len(content) > self.limit:  # It could not be opened again.
            raise UserError(too_large(self.path, self.limit))
        write_atomically(self.path, content)
        self.content = content

    def keep_a_copy(self) -> Path:
        names = (f"{self.path.name}{f'.{number}' if number > 1 else ''}.bak" for number in count(1))
        copy = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        write_atomically(copy, self.content)
        return copy
