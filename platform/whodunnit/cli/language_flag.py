"""Chooses the language of a run. The help is built in it, so `--lang` is read before Typer sees anything."""

import os
from collections.abc import Sequence
from pathlib import Path

from whodunnit.errors import UsageError
from whodunnit.i18n import _, set_language
from whodunnit.i18n.languages import available_languages, is_spoken, wishes_after_choosing
from whodunnit.i18n.tags import chain, language_tag
from whodunnit.storage.settings import setting


def without_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    wished, rest, words = None, [], iter(arguments)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word == "--lang" or word.startswith("--lang="):
            wished = word.partition("=")[2] if "=" in word else next(words, "")
        else:
            rest.append(word)
    return wished, rest


def choose_language(wished: str | None, arguments: Sequence[str]) -> None:
    tag = language_tag(wished or "")
    if tag and is_spoken(tag):
        set_language(tag)
        return
    set_language(*wishes_after_choosing(setting("language") or ""))
    if wished is None:
        return
    of_packs = _languages_of_packs(arguments)
    if not (tag and chain((tag,), of_packs)):
        from whodunnit.i18n.formats import one_of

        choices = one_of(sorted({*available_languages(), *of_packs}))
        raise UsageError(_("After --lang, write {choices}.", choices=choices))
    from whodunnit.screens.plain.editions import tell_of_fallback

    set_language(tag)
    tell_of_fallback(of_packs)


def _languages_of_packs(arguments: Sequence[str]) -> tuple[str, ...]:
    """Of those that are installed, and of any pack, game or notebook that an argument is the path of."""
    from contextlib import suppress

    from whodunnit.deduction.case_file import read_notebook
    from whodunnit.errors import UserError
    from whodunnit.packs.library import installed_packs
    from whodunnit.packs.loader import open_pack
    from whodunnit.table.record import read_record

    words = (word.partition("=")[2] if word.startswith("--") else word for word in arguments)
    paths = [Path(path) for path in map(os.path.expanduser, words) if os.path.exists(path)]  # noqa: PTH110 - never raises
    found = {tag for path in (*installed_packs().values(), *paths) for tag in open_pack(path).languages}
    for path in filter(Path.is_file, paths):
        with suppress(UserError):
            found.update(read_record(path)[1].now.edition.languages)
        with suppress(UserError):
            found.update(edition.languages if (edition := read_notebook(path).edition) else ())
    return tuple(sorted(found))
