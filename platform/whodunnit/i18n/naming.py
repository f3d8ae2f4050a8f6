"""Which language someone means by a name, such as "tysk", "German" or "Deutsch", or by a tag."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.localedata import locale_identifiers

from whodunnit.errors import UserError
from whodunnit.i18n.formats import one_of, quoted
from whodunnit.i18n.languages import SOURCE_LANGUAGE, available_languages
from whodunnit.i18n.matching import closest, fold
from whodunnit.i18n.safe_text import clean_line, excerpt
from whodunnit.i18n.tags import bare, written_tag
from whodunnit.i18n.translator import _, current_language

_TAG = re.compile(r"(?i)[a-z]{2,3}([-_][a-z0-9]+)*([.@]\S+)?")
_WITH_A_VARIETY = re.compile(r"([^(,]+)[(,](.+?)\)?")
# Codes for "several", "unknown" and "no words at all".
_NO_LANGUAGES = ("mul", "und", "zxx", "root")


def _locale(tag: str) -> Locale:
    try:
        return Locale.parse(bare(tag))
    except (UnknownLocaleError, ValueError):
        return Locale.parse(SOURCE_LANGUAGE)


@cache
def _names_in(reader: str) -> dict[str, str]:
    return {name: tag for tag, name in _locale(reader).languages.items() if tag not in _NO_LANGUAGES}


def _own_names() -> Iterator[tuple[str, str]]:
    """Each opens a language's data, so they are tried last, and the large languages first."""
    for tag in sorted(
        (own for own in locale_identifiers() if "_" not in own), key=lambda own: (len(own), own)
    ):
        if name := Locale(tag).languages.get(tag):
            yield name, tag


def common_names() -> list[str]:
    return sorted((name for name, tag in _names_in(current_language()).items() if len(tag) == 2), key=fold)


def _readers() -> list[str]:
    return list(dict.fromkeys([current_language(), *available_languages()]))


def _tags_for(text: str) -> Iterator[str | None]:
    """The likeliest first. "ga" is Irish, though there is a language called Ga."""

    def among(names: Iterable[tuple[str, str]]) -> Iterator[str]:
        return (tag for name, tag in names if fold(name) == wanted)

    wanted, tag = fold(text), written_tag(text)
    if _TAG.fullmatch(text) and len(re.split("[-_.@]", text)[0]) == 2:
        yield tag
    for reader in _readers():
        yield from among(_names_in(reader).items())
    if _TAG.fullmatch(text) or text.isalpha():
        yield tag
    if found := _WITH_A_VARIETY.fullmatch(text):
        yield _variety(found[1].strip(), found[2])
    yield from among(_own_names())


def _variety(language: str, variety: str) -> str | None:
    """As in "portugisisk (Brasil)"."""
    if tag := next(filter(None, _tags_for(language)), None):
        for reader in map(_locale, (*_readers(), tag)):
            for code, name in (*reader.territories.items(), *reader.scripts.items()):
                if fold(variety) in (fold(name), fold(code)):
                    return f"{tag}_{code}"
    return None


def language_named(typed: str) -> str:
    text = clean_line(typed[:100])
    if tag := written_tag(next(filter(None, _tags_for(text)), "")):
        return tag
    names = _names_in(current_language())
    near = [name for name in names if len(text) > 3 and fold(text) in fold(name)][:6]
    near = near or list(filter(None, [closest(text, [*names, *dict(_own_names())])]))
    mend = (
        _("Did you mean {choices}?", choices=one_of(map(quoted, near)))
        if near
        else _("Write its name, or a code such as de or pt_BR.")
    )
    raise UserError(f"{_('No language is known as “{text}”.', text=excerpt(text))} {mend}")
