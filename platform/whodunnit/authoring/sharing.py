"""Exporting, installing and uninstalling. Only the files that a pack uses travel with it."""

import io
import os
import re
import shutil
import zipfile
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case
from whodunnit.packs.library import installed_packs, pack_with_id, shipped_packs, unknown_edition
from whodunnit.packs.loader import Pack, open_pack
from whodunnit.packs.pack_files import MANIFEST, PackFile
from whodunnit.storage.files import explain_os_error, write_atomically
from whodunnit.storage.folders import editions_folder

_COMPANIONS = re.compile(r"(readme|lesmeg|licen[cs]e|lisens)(\.txt|\.md)?|edition\.schema\.json")


def _files_of(pack: Pack) -> list[PackFile]:
    pack.playable()
    assert pack.draft
    companions = [file for file in pack.files.all() if _COMPANIONS.fullmatch(file.name.lower())]
    return [*dict.fromkeys(filter(None, [pack.files.find(MANIFEST), *pack.draft.own_files, *companions]))]


def as_zip(pack: Pack) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in _files_of(pack):
            entry = zipfile.ZipInfo(f"{installed_id(pack)}/{file.name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, file.read(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def installed_id(pack: Pack) -> str:
    """The folder's name, made safe as a name on every system."""
    return "-".join(re.findall(r"[\w-]+", same_case(pack.playable().id)))[:80].strip("-") or "edition"


def install(pack: Pack) -> Path:
    """Replaces a pack of the same id only once the new one is whole and checked."""
    pack_id = installed_id(pack)
    target = installed_packs().get(pack_id) or editions_folder() / pack_id
    fresh, old = (editions_folder() / f".{stage}-{os.getpid()}" for stage in ("new", "old"))
    try:
        for file in _files_of(pack):
            write_atomically(fresh / file.name, file.read())
        if target.exists():
            target.rename(old)
        fresh.rename(target)
        try:
            open_pack(target).playable()  # It may have extended the very pack that it replaces.
        except UserError:
            target.rename(fresh)
            raise
    except OSError as error:
        raise UserError(
            _("{file} can't be written. {reason}", file=target, reason=explain_os_error(error))
        ) from error
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        _remove(fresh)
        _remove(old)
    return target


def uninstall(pack_id: str) -> None:
    path = pack_with_id(pack_id, installed_packs())
    if path is None and pack_with_id(pack_id, shipped_packs()):
        raise UserError(_("“{name}” comes with Whodunnit, and can't be removed.", name=pack_id))
    if path is None:
        raise UserError(unknown_edition(pack_id))
    _remove(path)
    if path.exists():
        raise UserError(
            _("{folder} can't be removed. Close the programs that use it, and try again.", folder=path)
        )


def _remove(folder: Path) -> None:
    if folder.is_symlink():
        folder.unlink()
    else:
        shutil.rmtree(folder, ignore_errors=True)
