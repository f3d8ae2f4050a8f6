"""The packs that the workshop lists, and the ways to begin one. A new one is made among the installed."""

import os
from contextlib import suppress
from pathlib import Path

from whodunnit.authoring import new_pack
from whodunnit.authoring.editing.pack_folder import is_shipped
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language
from whodunnit.i18n.matching import fold
from whodunnit.packs.home_made import looks_home_made
from whodunnit.packs.library import installed_packs, known_packs
from whodunnit.packs.pack_files import MANIFEST, PackFiles
from whodunnit.storage.folders import editions_folder
from whodunnit.storage.names import folder_for
from whodunnit.storage.settings import remember, stored

_SETTING = "workshop_folders"
_REMEMBERED = 30


def holds_a_pack(folder: Path) -> bool:
    return any(
        os.path.lexists(folder / name) for name in (MANIFEST, f"{MANIFEST}.txt", MANIFEST.capitalize())
    )


def _remembered() -> list[str]:
    folders = stored(_SETTING)
    return [own for own in folders if isinstance(own, str)] if isinstance(folders, list) else []


def note_as_opened(folder: Path) -> None:
    if not is_installed(folder):
        remember(_SETTING, list(dict.fromkeys([str(folder), *_remembered()]))[:_REMEMBERED])


def forget(folder: Path) -> None:
    remember(_SETTING, [own for own in _remembered() if own != str(folder)])


def is_installed(folder: Path) -> bool:
    return os.path.realpath(folder.parent) == os.path.realpath(editions_folder())


def last_changed(folder: Path) -> float:
    with suppress(OSError):
        return max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
    return 0


def earlier_work() -> list[Path]:
    """The latest first."""
    installed = (path.absolute() for path in installed_packs().values())
    folders = dict.fromkeys([*installed, *map(Path, _remembered())])
    own = (folder for folder in folders if holds_a_pack(folder) and not is_shipped(folder))
    return sorted(own, key=last_changed, reverse=True)


def new_folder(name: str) -> Path:
    """With an id that hides no other edition."""
    pack_id = new_pack.ids_for([name], [fold(own).replace(" ", "-") for own in known_packs()])[name]
    return (editions_folder() / folder_for(pack_id)).absolute()


def unpack(files: PackFiles, folder: Path) -> None:
    """All of it, also of a pack with errors: those are mended in the workshop."""
    contents = {file.name.replace("\\", "/").replace(":", "-"): file.read() for file in files.all()}
    new_pack.write_files(folder, contents)


def imported(files: PackFiles, folder: Path) -> list[str]:
    from whodunnit.authoring.importing import import_board

    try:
        return import_board(files.path, folder, current_language())
    except UserError:
        if looks_home_made(files):
            raise
    raise UserError(_("There is neither an edition nor a home-made board in “{name}”.", name=files.path.name))
