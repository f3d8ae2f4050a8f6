"""Exporting, installing, updating and uninstalling.

Only the files that a pack uses travel with it, and its pictures go shrunk and without their metadata.
Of a workbook, only the board goes.
"""

import io
import os
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whodunnit.authoring.own_work import note_as_changed, note_as_installed, put_aside_if_changed
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.library import installed_packs, pack_with_id, shipped_packs, unknown_edition
from whodunnit.packs.loader import Pack, open_pack
from whodunnit.packs.origins import NOTE, is_a_catalog, note_of, origin_of
from whodunnit.packs.pack_files import MANIFEST, PackFiles
from whodunnit.packs.pictures.picture import Frame, Picture
from whodunnit.packs.pictures.rendering import Progress, render_all
from whodunnit.packs.workbook import bare_workbook, is_workbook, read_sheet
from whodunnit.storage.files import explain_os_error, write_atomically
from whodunnit.storage.folders import editions_folder
from whodunnit.storage.leftovers import is_abandoned
from whodunnit.storage.names import folder_for

_COMPANIONS = re.compile(r"(readme|lesmeg|licen[cs]e|lisens)(\.txt|\.md)?|edition\.schema\.json")
# In bytes, so that the zip goes by e-mail.
_ALL_PICTURES, _LEAST_A_PICTURE, _MOST_A_PICTURE = 13_000_000, 80_000, 1_000_000
_PICTURE_SIDE = 1600
_DAMAGED = b"\xff\xd8\xff"


def _contents_of(pack: Pack, progress: Progress | None) -> dict[str, bytes]:
    """By name. Pictures keep theirs, since the pack's own files name them."""
    pack.playable()
    assert pack.draft
    companions = [file for file in pack.files.all() if _COMPANIONS.fullmatch(file.name.lower())]
    files = dict.fromkeys(filter(None, [pack.files.find(MANIFEST), *pack.draft.own_files, *companions]))
    pictures = pack.draft.picture_spots
    budget = min(max(_ALL_PICTURES // max(1, len(pictures)), _LEAST_A_PICTURE), _MOST_A_PICTURE)
    frame = Frame(_PICTURE_SIDE, _PICTURE_SIDE, budget, "whole")
    renditions, _faults = render_all({file: (Picture(file), frame) for file in pictures}, progress)
    # What can't be read can't be cleaned. In its place goes a stub that is as damaged as it was.
    shared = dict.fromkeys(pictures, _DAMAGED) | {file: own.content for file, own in renditions.items()}
    workbooks = (file for file in files if is_workbook(file.name) and file not in shared)
    shared |= {file: bare_workbook(read_sheet(file)) for file in workbooks}
    return {file.name: shared.get(file) or file.read() for file in files}


def as_zip(pack: Pack, progress: Progress | None = None) -> bytes:
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, content in _contents_of(pack, progress).items():
            entry = zipfile.ZipInfo(f"{folder_for(installed_id(pack))}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


def parent_to_share(pack: Pack) -> str:
    """The id of the pack that it builds on, unless everyone has that."""
    return "" if pack_with_id(pack.parent_id, shipped_packs()) else pack.parent_id


def installed_id(pack: Pack) -> str:
    """The folder's name, made safe as a name on every system."""
    return "-".join(re.findall(r"[\w-]+", same_case(pack.playable().id)))[:80].strip("-") or "edition"


class Installed(NamedTuple):
    path: Path
    # Where the pack that it replaced now lies, if that had work of its own in it.
    put_aside: Path | None = None


def install(pack: Pack, progress: Progress | None = None, kept: dict[str, bytes] | None = None) -> Installed:
    """Replaces a pack of the same id only once the new one is whole and checked. `kept` are files to add."""
    pack_id = installed_id(pack)
    _finish_broken_installs()
    target = installed_packs().get(pack_id) or editions_folder() / folder_for(pack_id)
    if not pack.files.is_zip and os.path.realpath(pack.files.path) == os.path.realpath(target):
        return Installed(target)  # The author works right there, and has the only full-size photos.
    fresh, old = (editions_folder() / f".{stage}-{os.getpid()}-{target.name}" for stage in ("new", "old"))
    try:
        contents = _contents_of(pack, progress)
        note = {} if pack.files.is_zip else {NOTE: note_of(pack.files, contents)}
        for name, content in {**(kept or {}), **contents, **note}.items():
            write_atomically(fresh / name, content)
        if target.exists():
            target.rename(old)
        fresh.rename(target)
        try:
            open_pack(target).playable()  # It may have extended the very pack that it replaces.
        except UserError:
            target.rename(fresh)
            raise
        aside = put_aside_if_changed(old, target.name) if old.exists() else None
        _remove(old)
    except OSError as error:
        raise UserError(
            _("{file} can't be written. {reason}", file=target, reason=explain_os_error(error))
        ) from error
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        _remove(fresh)
    if kept:
        note_as_changed(target)
    else:
        note_as_installed(target)
    return Installed(target, aside)


class Update(NamedTuple):
    original: Path
    # The translations that were added to the copy, by name.
    kept: dict[str, bytes]


def update_for(pack_id: str) -> Update:
    copy = pack_with_id(pack_id, installed_packs())
    if copy is None:
        raise UserError(_("“{name}” is not installed, so there is no copy to update.", name=excerpt(pack_id)))
    pack_id = next(own for own, path in installed_packs().items() if path == copy)
    # Earlier releases left no note in their copies of shipped editions.
    original, copied = origin_of(pack_id) or (shipped_packs().get(pack_id), {})
    if original is None or not os.path.isdir(original):  # noqa: PTH112 - never raises
        raise UserError(
            _(
                "The original of “{name}” can't be found. "
                "Install its folder or zip again: whodunnit edition install PATH",
                name=pack_id,
            )
        )
    theirs = PackFiles(original)
    added = (file for file in PackFiles(copy).all() if is_a_catalog(file) and file.name not in copied)
    return Update(original, {file.name: file.read() for file in added if not theirs.find(file.name)})


def _finish_broken_installs() -> None:
    """One that was killed between its two steps has left the earlier pack under another name."""
    for folder in editions_folder().glob(".*-*"):
        found = re.fullmatch(r"\.(new|old)-(\d{1,9})(?:-(.+))?", folder.name)
        if found and is_abandoned(folder, int(found[2])):
            with suppress(OSError):
                if found[1] == "old" and found[3] and not os.path.lexists(folder.with_name(found[3])):
                    folder.rename(folder.with_name(found[3]))
                elif found[1] == "new" or not put_aside_if_changed(folder, found[3] or "edition"):
                    _remove(folder)


def uninstall(pack_id: str) -> Path | None:
    """Gives where the pack now lies, if it had work of its own in it."""
    path = pack_with_id(pack_id, installed_packs())
    if path is None and pack_with_id(pack_id, shipped_packs()):
        raise UserError(_("“{name}” comes with Whodunnit, and can't be removed.", name=pack_id))
    if path is None:
        raise UserError(unknown_edition(pack_id))
    with suppress(OSError):
        if aside := put_aside_if_changed(path, path.name):
            return aside
        _remove(path)
    if path.exists():
        raise UserError(
            _("{folder} can't be removed. Close the programs that use it, and try again.", folder=path)
        )
    return None


def _remove(folder: Path) -> None:
    if folder.is_symlink():
        folder.unlink()
    else:
        shutil.rmtree(folder, ignore_errors=True)
