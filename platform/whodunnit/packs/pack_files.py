"""A pack's files, in a folder or a zip. Nothing outside the pack can be reached through here."""

import os
import re
import stat
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import Decoded, decode
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import clean_line, excerpt
from whodunnit.packs.problems import Report, Spot
from whodunnit.packs.zip_names import name_of
from whodunnit.storage.files import MEGABYTE, explain_os_error, read_bytes, too_large
from whodunnit.storage.names import id_of_folder

MANIFEST = "edition.toml"


class PackFile(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]
    # It is another whenever the content may be.
    stamp: str


def file_on_disk(name: str, path: Path) -> PackFile:
    facts = path.stat()
    stamp = f"{path}:{facts.st_size}:{facts.st_mtime_ns}:{facts.st_ctime_ns}"
    return PackFile(name, facts.st_size, partial(read_bytes, path, limits.PICTURE_SIZE), stamp)


def leaves_the_pack(name: str) -> bool:
    path = name.replace("\\", "/")
    return (
        path.startswith(("/", "~/"))
        or re.match("[A-Za-z]:", path) is not None
        or any(re.fullmatch(r"\.\.[. ]*", p) for p in path.split("/"))
    )


def _key(name: str) -> str:
    """Packs travel between Windows, macOS and Linux, so case and slashes must not matter."""
    return "/".join(part for part in re.split(r"[/\\]", same_case(name)) if part not in ("", "."))


def _is_litter(name: str) -> bool:
    """Systems add these by themselves. The last is Windows' note that a file was downloaded."""
    parts = name.split("/")
    return any(part.startswith(".") or part == "__MACOSX" for part in parts) or name.endswith(
        "Zone.Identifier"
    )


def refuse_outside(name: str) -> UserError:
    return UserError(
        _("“{name}” leads outside the pack. Put the file itself in the pack's folder.", name=excerpt(name))
    )


def too_many_files() -> UserError:
    return UserError(
        _("A pack holds at most {count} files. Take out those it doesn't use.", count=limits.FILES)
    )


class PackFiles:
    def __init__(self, path: Path) -> None:
        is_inside = path.suffix.lower() in (".toml", ".txt", ".csv", ".xlsx") and os.path.lexists(
            path.parent / MANIFEST
        )
        if (is_inside or same_case(path.name) == MANIFEST) and os.path.isfile(path):  # noqa: PTH113 - never raises
            path = path.parent
        self.path = path
        self.is_zip = os.path.isfile(path)  # noqa: PTH113
        self._zipped_folder = ""

    @property
    def id(self) -> str:
        own = self.path.stem if self.is_zip else Path(os.path.abspath(self.path)).name  # noqa: PTH100 - a link keeps its name
        return id_of_folder(clean_line(self._zipped_folder or own))

    @cached_property
    def _files(self) -> dict[str, PackFile]:
        files = self._list_zip() if self.is_zip else self._list_folder()
        limit = limits.ZIP_SIZE if self.is_zip else limits.FOLDER_SIZE
        if sum(file.size for file in files) > limit:
            largest = _(
                "Its largest file is “{name}”.", name=excerpt(max(files, key=lambda file: file.size).name)
            )
            raise UserError(f"{too_large(self.path.name, limit)} {largest}")
        return {_key(file.name): file for file in files}

    def all(self) -> list[PackFile]:
        return sorted(self._files.values(), key=lambda file: file.name)

    def overlaid(self, contents: Mapping[str, bytes | None]) -> "PackFiles":
        """As it would be with these files written, or deleted."""
        twin = PackFiles(self.path)
        files = twin._files = {key: own for key, own in self._files.items() if own.name not in contents}
        for name, content in contents.items():
            if content is not None:
                files[_key(name)] = PackFile(name, len(content), partial(bytes, content), f"{hash(content)}")
        return twin

    def find(self, name: str) -> PackFile | None:
        """Notepad adds `.txt` behind the author's back, so such a file counts too."""
        if leaves_the_pack(name) or "://" in name:
            raise refuse_outside(name)
        if ":" in name:
            raise UserError(
                _("“{name}” can't be a file's name on Windows. Take the colon out.", name=excerpt(name))
            )
        return self._files.get(_key(name)) or self._files.get(_key(name) + ".txt")

    def text(
        self, file: PackFile, report: Report, decoding: Callable[[bytes], Decoded] = decode
    ) -> str | None:
        try:
            if file.size > limits.TEXT_FILE_SIZE:
                raise UserError(too_large(file.name, limits.TEXT_FILE_SIZE))
            text, guess = decoding(file.read())
        except UserError as error:
            report.error("unreadable-file", Spot(file.name), str(error))
            return None
        if guess:
            name = self.path / file.name
            report.notices.append(
                _("{file} is not UTF-8, and is read as {encoding}.", file=name, encoding=guess)
            )
        return text

    def _list_folder(self) -> list[PackFile]:
        root = Path(os.path.realpath(self.path))
        files, folders, seen = [], [(root, "")], 0
        try:
            while folders:
                folder, prefix = folders.pop()
                for entry in list(os.scandir(folder)):
                    name, path = prefix + entry.name, folder / entry.name
                    if _is_litter(name):
                        continue
                    if (seen := seen + 1) > limits.FILES:
                        raise too_many_files()
                    # Windows has links that are no symbolic links.
                    may_lead_away = entry.is_symlink() or entry.is_dir()
                    if may_lead_away and not Path(os.path.realpath(path)).is_relative_to(root):
                        raise refuse_outside(name)
                    if path.is_file():
                        files.append(file_on_disk(name, path))
                    elif path.is_dir() and not path.is_symlink():
                        folders.append((path, f"{name}/"))
        except OSError as error:
            raise UserError(
                _("{file} can't be read. {reason}", file=self.path, reason=explain_os_error(error))
            ) from error
        return files

    def _list_zip(self) -> list[PackFile]:
        import io
        import warnings
        import zipfile

        broken = UserError(
            _(
                "{file} is not a whole, ordinary zip without a password. Export the pack again.",
                file=self.path.name,
            )
        )
        whole = file_on_disk(self.path.name, self.path.absolute())
        if whole.size > limits.ZIP_SIZE + MEGABYTE:
            message = _(
                "{file} is larger than the limit of {size} MB for a zip. Unpack it, and use the folder. "
                "“whodunnit edition export” makes a small zip of that.",
                file=self.path.name,
                size=limits.ZIP_SIZE // MEGABYTE,
            )
            raise UserError(message)
        content = whole.read()
        # Counted before parsing, since listing a million entries takes seconds.
        if content.count(b"PK\x01\x02") > 3 * limits.FILES:
            raise too_many_files()

        def read(entry: zipfile.ZipInfo) -> bytes:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise broken  # The other methods unpack without a bound.
            try:
                with archive.open(entry) as file:
                    return file.read(entry.file_size + 1)
            except Exception as error:  # Each decompressor has errors of its own.
                raise broken from error

        try:
            with warnings.catch_warnings(action="ignore"):
                archive = zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise broken from error
        entries = {}
        for entry in archive.infolist():
            name = name_of(entry)
            if leaves_the_pack(name) or (stat.S_ISLNK(entry.external_attr >> 16) and not _is_litter(name)):
                raise refuse_outside(name)
            if not name.endswith("/") and not _is_litter(name):
                entries[name] = entry
        if len(entries) > limits.FILES:
            raise too_many_files()
        manifests = (name for name in entries if _key(name).split("/")[-1].removesuffix(".txt") == MANIFEST)
        folder = min(manifests, key=len, default="").rpartition("/")[0]
        self._zipped_folder = folder.rpartition("/")[2]
        prefix = folder + "/" if folder else ""
        return [
            PackFile(
                name.removeprefix(prefix), entry.file_size, partial(read, entry), f"{whole.stamp}:{name}"
            )
            for name, entry in entries.items()
            if name.startswith(prefix)
        ]
