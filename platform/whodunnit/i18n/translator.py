"""gettext in the caller's language, with `{named}` placeholders filled in the same call.

The language is a context variable: each thread and each task speaks its own. A new thread starts in English.
"""

from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n.catalog import Catalog, UnreadableCatalogError
from whodunnit.i18n.languages import SOURCE_LANGUAGE, Wishes, catalogs_for, catalogs_named
from whodunnit.i18n.later import Later
from whodunnit.i18n.tags import chain

_read_once = lru_cache(maxsize=256)(Catalog)


def _catalog_of(language: str, paths: tuple[Path, ...]) -> Catalog:
    try:
        return _read_once(language, paths)
    except UnreadableCatalogError as error:
        raise UserError(
            _(
                "{file}:{line}: This catalog can't be read. Fix the line, and save the file as UTF-8.",
                file=error.path,
                line=error.line,
            )
        ) from error


class Voice:
    """What a context speaks with. The tasks that it starts share it, and so change language together."""

    def __init__(self, wishes: Wishes, catalog: Catalog | None = None) -> None:
        self.wishes, self.catalog = wishes, catalog or _catalog_of(*catalogs_for(wishes))

    def change_to(self, wishes: Wishes) -> None:
        self.wishes, self.catalog = wishes, _catalog_of(*catalogs_for(wishes))


_voice: ContextVar[Voice] = ContextVar("voice")
_ENGLISH = Voice((SOURCE_LANGUAGE,), Catalog(SOURCE_LANGUAGE))


def set_language(*wishes: str) -> Voice:
    """For this context, and those that it starts from now on."""
    _voice.set(voice := Voice(wishes))
    return voice


def current_language() -> str:
    """That of the program's sentences."""
    return _voice.get(_ENGLISH).catalog.language


def current_wishes() -> Wishes:
    """What a pack's texts are looked up by."""
    return _voice.get(_ENGLISH).wishes


def speech_among(languages: tuple[str, ...]) -> Hashable:
    """The same for all who get the same words from the program, and from a pack with these languages."""
    voice = _voice.get(_ENGLISH)
    return voice.catalog, chain(voice.wishes, languages)


@contextmanager
def _speaking_with(voice: Voice) -> Iterator[None]:
    before = _voice.set(voice)
    try:
        yield
    finally:
        _voice.reset(before)


def speaking(*wishes: str) -> AbstractContextManager[None]:
    return _speaking_with(Voice(wishes))


def speaking_only(tag: str) -> AbstractContextManager[None]:
    """With no other variety, and no near language, to fall back on."""
    return _speaking_with(Voice((tag,), _catalog_of(tag, catalogs_named(tag))))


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
