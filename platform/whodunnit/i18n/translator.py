"""gettext in the caller's language, with `{named}` placeholders filled in the same call.

The language is a context variable: each thread and each task speaks its own. A new thread starts in English.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n.catalog import Catalog, UnreadableCatalogError
from whodunnit.i18n.languages import SOURCE_LANGUAGE, catalog_files
from whodunnit.i18n.later import Later

_read_once = cache(Catalog)


def _catalog_of(language: str) -> Catalog:
    paths: tuple[Path, ...] = catalog_files().get(language, ())
    try:
        return _read_once(language, paths)
    except UnreadableCatalogError as error:
        raise UserError(
            _(
                "{file}:{line}: This catalog can't be read. Mend the line, and save the file as UTF-8.",
                file=error.path,
                line=error.line,
            )
        ) from error


class Voice:
    """What a context speaks with. The tasks that it starts share it, and so change language together."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def change_to(self, language: str) -> None:
        self.catalog = _catalog_of(language)


_voice: ContextVar[Voice] = ContextVar("voice")
_ENGLISH = Voice(Catalog(SOURCE_LANGUAGE))


def set_language(language: str) -> Voice:
    """For this context, and those that it starts from now on."""
    _voice.set(voice := Voice(_catalog_of(language)))
    return voice


def current_language() -> str:
    return _voice.get(_ENGLISH).catalog.language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _voice.set(Voice(_catalog_of(language)))
    try:
        yield
    finally:
        _voice.reset(before)


def own_name_of(language: str) -> str:
    """The language's name in itself, which its catalog gives as the translation of "English"."""
    try:
        with speaking(language):
            name = pgettext("the name of this catalog's language", "English")
    except UserError:
        return language
    return language if name == "English" and language != SOURCE_LANGUAGE else name


def _(message: str, /, **values: object) -> str:
    return _voice.get(_ENGLISH).catalog.translate("", message, values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _voice.get(_ENGLISH).catalog.translate(context, message, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`{count}` is filled in without being named."""
    return _voice.get(_ENGLISH).catalog.translate("", singular, {"count": count, **values}, plural, count)


def translated(text: Later, count: int = 1, /, **values: object) -> str:
    values = {"count": count, **values}
    return _voice.get(_ENGLISH).catalog.translate("", text.singular, values, text.plural, count)
