"""gettext for the chosen language, with `{named}` placeholders filled in the same call."""

import gettext
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n.languages import SOURCE_LANGUAGE, catalog_files
from whodunnit.i18n.po import Entry, PoSyntaxError, read_entries

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Catalog:
    def __init__(self, language: str, entries: list[Entry]) -> None:
        self.language = language
        self.messages = {(e.context, e.source): e.translations for e in entries if e.finished}
        header = next((e.translations[0] for e in entries if not e.source and e.translations), "")
        rule = re.search(r"\bplural=([^;\n]+)", header)
        self.plural_form: Callable[[int], int] = gettext.c2py(rule[1] if rule else "n != 1")

    def translate(self, context: str, source: str, form: int, english: str, values: dict[str, object]) -> str:
        forms = self.messages.get((context, source), ())
        try:
            return _fill(forms[form], values)
        except (IndexError, KeyError):  # Untranslated, or a translator's misspelt placeholder.
            return _fill(english, values)


def _fill(text: str, values: dict[str, object]) -> str:
    # One pass, and no str.format: neither a value nor a catalog can reach further than its own text.
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]), text) if "{" in text else text


@cache
def _load(language: str, path: Path | None) -> Catalog:
    try:
        return Catalog(language, read_entries(path.read_text("utf-8-sig")) if path else [])
    except (OSError, ValueError) as error:
        line = error.line if isinstance(error, PoSyntaxError) else 1
        raise UserError(
            _(
                "{file}:{line}: This catalog can't be read. Mend the line, and save the file as UTF-8.",
                file=path,
                line=line,
            )
        ) from error


_catalog = Catalog(SOURCE_LANGUAGE, [])


def set_language(language: str) -> None:
    global _catalog
    _catalog = _load(language, catalog_files().get(language))


def current_language() -> str:
    return _catalog.language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = current_language()
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def own_name_of(language: str) -> str:
    """The language's name in itself, which its catalog gives as the translation of "English"."""
    try:
        with speaking(language):
            name = pgettext("the name of this catalog's language", "English")
    except UserError:
        return language
    return language if name == "English" and language != SOURCE_LANGUAGE else name


def _(message: str, /, **values: object) -> str:
    return _catalog.translate("", message, 0, message, values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _catalog.translate(context, message, 0, message, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`{count}` is filled in without being named."""
    english = singular if count == 1 else plural
    return _catalog.translate("", singular, _catalog.plural_form(count), english, {"count": count, **values})
