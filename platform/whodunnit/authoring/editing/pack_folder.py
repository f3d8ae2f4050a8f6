"""The one way that the workshop writes: inside its folder, within the limits, and all or nothing."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from whodunnit.authoring.editing.change import ChangedElsewhereError
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.pack_files import PackFiles, leaves_the_pack, refuse_outside, too_many_files
from whodunnit.packs.pictures.picture import picture_kind
from whodunnit.resources import EDITIONS
from whodunnit.storage.files import explain_os_error, read_bytes, too_large, write_atomically


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(EDITIONS))


def shipped_is_never_changed(name: str) -> UserError:
    return UserError(
        _("“{name}” comes with Whodunnit, and is never changed. Start a new edition from it.", name=name)
    )


class PackFolder:
    def __init__(self, root: Path) -> None:
        if is_shipped(root):
            raise shipped_is_never_changed(root.name)
        self._root = root

    def replace(self, before: Mapping[str, bytes | None], after: Mapping[str, bytes | None]) -> None:
        """Only files that still hold what they did before. None is no file."""
        self._check_limits(before, after)
        if any(self._read(name) != before[name] for name in after):
            raise ChangedElsewhereError
        done: list[str] = []
        try:
            for name in sorted(after, key=lambda name: after[name] is None):
                self._write(name, after[name])
                done.append(name)
        except UserError:
            for name in reversed(done):
                with suppress(UserError):
                    self._write(name, before[name])
            raise

    def _check_limits(self, before: Mapping[str, bytes | None], after: Mapping[str, bytes | None]) -> None:
        """Past one, the pack could not be opened again."""
        for name, content in after.items():
            limit = limits.PICTURE_SIZE if picture_kind(content or b"") else limits.TEXT_FILE_SIZE
            if len(content or b"") > max(limit, len(before[name] or b"")):
                raise UserError(too_large(name, limit))
        if added := [content for name, content in after.items() if content and before[name] is None]:
            files = PackFiles(self._root).all()
            folders = {own for file in files for own in Path(file.name).parents}
            if len(files) + len(folders) + len(added) > limits.FILES:
                raise too_many_files()
            if sum(file.size for file in files) + sum(map(len, added)) > limits.FOLDER_SIZE:
                raise UserError(too_large(self._root.name, limits.FOLDER_SIZE))

    def _path(self, name: str) -> Path:
        """No name, and no link on its way, may lead out."""
        path = self._root / name
        if leaves_the_pack(name) or not Path(os.path.realpath(path)).is_relative_to(self._root):
            raise refuse_outside(name)
        return path

    def _read(self, name: str) -> bytes | None:
        return read_bytes(path, limits.PICTURE_SIZE) if os.path.lexists(path := self._path(name)) else None

    def _write(self, name: str, content: bytes | None) -> None:
        path = self._path(name)
        if content is not None:
            write_atomically(path, content)
            return
        try:
            path.unlink()
        except OSError as error:
            reason = explain_os_error(error)
            raise UserError(_("{file} can't be written. {reason}", file=path, reason=reason)) from error
        with suppress(OSError):
            path.parent.rmdir()  # Only if that left it empty.
