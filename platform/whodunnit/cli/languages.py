"""`language new` and `language check`."""

from itertools import islice

from whodunnit.authoring.catalog_checks import doubtful, read_and_check
from whodunnit.authoring.program_catalog import MAX_CATALOG_SIZE, Progress, program_texts, update_own_catalog
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.languages import catalogs_named
from whodunnit.screens.plain.interview import read_language
from whodunnit.screens.plain.output import say
from whodunnit.storage.files import read_bytes


def tell_progress(progress: Progress) -> None:
    path, done, to_do = progress
    say(
        _(
            "The texts are in {file}. Translated: {done}. Left to do: {left}.",
            file=path,
            done=done,
            left=to_do,
        )
    )


def new(code: str) -> None:
    language = read_language(code)
    tell_progress(update_own_catalog(language))
    say(_("Translate them in Poedit or a text editor. What you leave empty falls back to another language."))
    say(
        _("Check your work: whodunnit language check {code}", code=language),
        _("Try it: whodunnit --lang {code}", code=language),
        indent=2,
    )


def check(code: str) -> bool:
    """Whether the catalog has no errors."""
    language = read_language(code)
    if not (paths := catalogs_named(language)):
        raise UserError(
            _("There is no catalog for {code}. Start one with: whodunnit language new {code}", code=language)
        )
    entries, faults = read_and_check(read_bytes(paths[0], MAX_CATALOG_SIZE), language)
    for line, problem in faults[: limits.PROBLEMS]:
        say(f"{paths[0]}:{line}: {problem}")
    for line, problem in islice(doubtful(entries), limits.PROBLEMS):
        say(f"{paths[0]}:{line}: " + _("Warning: {problem}", problem=problem))
    if faults:
        say(
            ngettext(
                "{count} error. Fix it, and check again.",
                "{count} errors. Fix them, and check again.",
                len(faults),
            )
        )
        return False
    wanted = {entry[:2] for entry in program_texts()}
    done = len(wanted & {entry[:2] for entry in entries if entry.finished})
    say(_("The catalog has no errors."))
    tell_progress(Progress(paths[0], done, len(wanted) - done))
    if fuzzy := [
        entry for entry in entries if entry.fuzzy and entry[:2] in wanted and any(entry.translations)
    ]:
        say(
            ngettext(
                "{count} translation is marked “fuzzy” (needs work), and is not used. It is on line {line}.",
                "{count} translations are marked “fuzzy” (needs work), and are not used. "
                "The first is on line {line}.",
                len(fuzzy),
                line=fuzzy[0].line,
            )
        )
    if not wanted <= {entry[:2] for entry in entries}:
        say(
            _(
                "The program has texts that the catalog lacks. Add them with: whodunnit language new {code}",
                code=language,
            )
        )
    return True
