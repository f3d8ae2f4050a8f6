"""`edition new` writes a pack from the flags and the answers, and `edition import` from a home-made board."""

from pathlib import Path

from whodunnit.authoring import new_pack
from whodunnit.authoring.floor_plan import MAX_ROOMS, MAX_SUSPECTS
from whodunnit.cli.flags import read_path
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, current_language
from whodunnit.i18n.formats import capitalized
from whodunnit.i18n.safe_text import clean_line
from whodunnit.packs.library import known_packs, pack_with_id, unknown_edition
from whodunnit.packs.loader import open_pack
from whodunnit.packs.pack_files import MANIFEST
from whodunnit.screens.plain.interview import Interview, Wishes, read_language
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Quit, until_answered
from whodunnit.storage.names import for_the_shell


def make_pack(target: str, parent_id: str | None, wishes: Wishes) -> None:
    folder = read_path(target)
    new_pack.check_folder(folder)
    parent = None
    if parent_id is not None:
        if (path := pack_with_id(parent_id, known_packs())) is None:
            if (read_path(parent_id) / MANIFEST).exists():
                raise UserError(
                    _(
                        "To build on a pack, install it first: whodunnit edition install {name}",
                        name=for_the_shell(parent_id),
                    )
                )
            raise UserError(unknown_edition(parent_id))
        if any(wishes.cards):
            raise UsageError(
                _("With --from, the cards are inherited. Change them in edition.toml afterwards.")
            )
        parent = open_pack(path).playable()
    interview = Interview(
        wishes, capitalized(clean_line(folder.resolve().name)[:60]), extends=parent is not None
    )
    try:
        until_answered(interview.run)
    except Quit:
        raise UserError(_("Nothing was written.")) from None
    outline = interview.outline
    if parent:
        new_pack.write_extension(folder, outline, parent)
    else:
        new_pack.write_new_pack(folder, outline)
        if outline.board and not outline.has_board:
            say(
                _(
                    "A board is laid out for up to {rooms} rooms and {suspects} suspects, so this pack has "
                    "none.",
                    rooms=MAX_ROOMS,
                    suspects=MAX_SUSPECTS,
                ),
                _("A house has room for more: add --floors 2."),
            )
    _tell_what_next(folder)


def import_pack(source: str, target: str, language: str | None) -> None:
    from whodunnit.authoring.importing import import_board

    code, folder = current_language() if language is None else read_language(language), read_path(target)
    say(*import_board(read_path(source), folder, code), "")
    _tell_what_next(folder)


def _tell_what_next(folder: Path) -> None:
    name = for_the_shell(folder)
    say(
        _(
            "The pack has been created. Open {file} in a text editor to make it your own.",
            file=folder / MANIFEST,
        )
    )
    say(
        _("Look at it: whodunnit edition show {name}", name=name),
        _("Play it: whodunnit play --edition {name}", name=name),
        _("After each change: whodunnit edition check {name}", name=name),
        _("Or continue in the browser: whodunnit workshop {name}", name=name),
        indent=2,
    )
