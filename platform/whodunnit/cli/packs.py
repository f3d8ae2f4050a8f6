"""The `edition` commands that check, translate and share a pack."""

import os
import sys
from pathlib import Path

from whodunnit.authoring import sharing
from whodunnit.cli.flags import read_path
from whodunnit.errors import UserError
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of
from whodunnit.i18n.matching import fold
from whodunnit.packs.library import installed_packs, pack_with_id, shipped_packs
from whodunnit.packs.loader import Pack, all_packs, open_pack
from whodunnit.packs.picture_checks import look_closer
from whodunnit.packs.pictures.rendering import DAMAGED
from whodunnit.packs.problems import PackError
from whodunnit.screens.plain.editions import read_pack
from whodunnit.screens.plain.interview import read_language
from whodunnit.screens.plain.output import notice, say, say_json
from whodunnit.screens.plain.progress import pictures_progress
from whodunnit.screens.plain.prompter import allow_replacing
from whodunnit.storage.files import write_atomically
from whodunnit.storage.names import folder_for, for_the_shell


def _inspected(name: str, thorough: bool = True, is_updated: bool = False) -> Pack:
    """Its report also has what is found only by opening the pictures, and by trying the fonts."""
    pack = read_pack(name, thorough, tells_of_copies=not is_updated)
    if pack.draft:
        told = len(pack.report.notices)
        with pictures_progress() as progress:
            look_closer(pack, progress, tries_fonts=thorough)
        if thorough and pack.draft.is_own("hidden_in") and not pack.draft.rules.get("hidden_cards"):
            pack.report.notices.append(
                _("hidden_in has no effect until hidden_cards is set, under [rules] or as a house rule.")
            )
        for text in pack.report.notices[told:]:
            notice(text)
    return pack


def _fit_to_share(name: str, thorough: bool, is_updated: bool = False) -> Pack:
    pack = _inspected(name, thorough, is_updated)
    if pack.report.errors:
        raise PackError(str(pack.files.path), pack.report)
    return pack


def check(name: str, as_json: bool) -> bool:
    """Whether the pack has no errors."""
    pack = _inspected(name)
    problems, errors = pack.report.in_order(), len(set(pack.report.errors))
    if as_json:
        listed = [
            {"severity": p.severity, "code": p.code, **p.spot.in_the_file, "message": p.message}
            for p in problems
        ]
        say_json({"problems": listed})
        return not errors
    if pack.draft is None and [own.code for own in problems] == ["home-made"]:
        say(problems[0].message)  # There is no file to name, and nothing to mend.
        return False
    for problem in problems:
        say(problem.describe(str(pack.files.path)))
    if errors:
        say(
            ngettext(
                "{count} error. Fix it, and check again.",
                "{count} errors. Fix them, and check again.",
                errors,
            )
        )
    else:
        say(_("The pack is ready. Play it with: whodunnit play --edition {name}", name=for_the_shell(name)))
    return not errors


def print_schema() -> None:
    import json

    from whodunnit.authoring.schema import pack_schema

    say(*json.dumps(pack_schema(), indent=1).split("\n"))


def translate(name: str, language: str) -> None:
    from whodunnit.authoring.translate import check_translatable, update_catalog
    from whodunnit.cli.languages import tell_progress

    code, pack = read_language(language), read_pack(name)
    if any(slash in name for slash in "/\\") or pack.files.path not in shipped_packs().values():
        progress = update_catalog(pack, code)
    else:
        # The program's own folder is replaced by every upgrade.
        check_translatable(pack, code)
        copy = sharing.install(pack).path
        try:
            progress = update_catalog(open_pack(copy), code)
        except BaseException:
            sharing.uninstall(copy.name)
            raise
        notice(
            _(
                "You get a copy of “{name}” to translate. "
                "It takes the original's place until you uninstall it.",
                name=copy.name,
            )
        )
    tell_progress(progress)
    if progress.to_do:
        say(_('Write each translation between the quotes after "msgstr".'))


def export(name: str, out: str | None, force: bool) -> None:
    pack = _fit_to_share(name, thorough=False)
    stem = sharing.installed_id(pack)
    path = read_path(out or f"{folder_for(stem) if sys.platform == 'win32' else stem}.zip")
    if os.path.lexists(path):
        allow_replacing(path, force)
    with pictures_progress() as progress:
        write_atomically(path, sharing.as_zip(pack, progress))
    for problem in pack.report.in_order():
        if problem.code == DAMAGED:
            notice(problem.describe(str(pack.files.path)))
    if parent := sharing.parent_to_share(pack):
        notice(_("It builds on “{name}”, so share that one too.", name=parent))
    say(
        _(
            "{file} is ready to share. Whoever gets it can add it with: whodunnit edition install {name}",
            file=path,
            name=for_the_shell(path.name),
        )
    )


def install(source: str, force: bool) -> None:
    path = read_path(source)
    if not os.path.lexists(path):
        raise UserError(f"{path}: " + _("There is no such file or folder. Check the path."))
    as_a_path = os.path.join(os.curdir, path)  # noqa: PTH118 - so that it is never an id
    pack = _fit_to_share(as_a_path, thorough=True, is_updated=True)
    pack_id = sharing.installed_id(pack)
    for problem in pack.report.in_order():
        notice(problem.describe(str(path)))
    if pack_id in installed_packs():
        allow_replacing(_("The edition “{name}”", name=pack_id), force)
    elif pack_id in shipped_packs():
        notice(
            _(
                "“{name}” will take the place of the shipped edition of that id, until you uninstall it.",
                name=pack_id,
            )
        )
    with pictures_progress() as progress:
        _tell_of_own_work(sharing.install(pack, progress).put_aside)
    say(_("“{name}” is installed. Play it with: whodunnit play --edition {name}", name=pack_id))


def update(pack_id: str) -> None:
    original, kept = sharing.update_for(pack_id)
    pack = _fit_to_share(str(original), thorough=False, is_updated=True)
    with pictures_progress() as progress:
        _tell_of_own_work(sharing.install(pack, progress, kept).put_aside)
    if kept:
        notice(_("Your own translations are still in use: {names}.", names=all_of(kept)))
    say(_("“{name}” is up to date.", name=sharing.installed_id(pack)))


def uninstall(pack_id: str) -> None:
    heirs = [pack.files.id for pack in all_packs() if fold(pack.parent_id) == fold(pack_id)]
    _tell_of_own_work(sharing.uninstall(pack_id))
    for heir in heirs if not pack_with_id(pack_id, shipped_packs()) else ():
        notice(_("“{heir}” builds on it, and can't be played until it is back.", heir=heir))
    say(_("“{name}” is removed. Saved games of it still open.", name=pack_id))


def _tell_of_own_work(folder: Path | None) -> None:
    if folder:
        notice(
            _(
                "The installed copy may have changes or translations of yours, so it is kept in {folder}.",
                folder=folder,
            )
        )
