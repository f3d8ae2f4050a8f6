"""One language's texts, read once and then shared by all who speak it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from whodunnit.i18n.formerly import FORMERLY
from whodunnit.i18n.plurals import AS_IN_ENGLISH, plural_rule
from whodunnit.i18n.po import Entry, PoSyntaxError, decode_po, header_of, read_entries

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class UnreadableCatalogError(Exception):
    def __init__(self, path: Path, line: int) -> None:
        self.path, self.line = path, line


class _Sheet(NamedTuple):
    """One file, by context and source text."""

    messages: dict[tuple[str, str], tuple[str, ...]]
    plural_form: Callable[[int], int]


def _sheet(entries: list[Entry]) -> _Sheet:
    messages = {(e.context, e.source): e.translations for e in entries if not e.fuzzy and any(e.translations)}
    return _Sheet(messages, (plural_rule(header_of(entries).translations[0]) or AS_IN_ENGLISH).form_for)


@lru_cache(maxsize=64)
def _sheet_in(path: Path) -> _Sheet:
    try:
        return _sheet(read_entries(decode_po(path.read_bytes()).text))
    except (OSError, PoSyntaxError) as error:
        raise UnreadableCatalogError(path, getattr(error, "line", 1)) from error


class Catalog:
    def __init__(self, language: str, paths: Sequence[Path] = ()) -> None:
        """The first file that has a text gives it."""
        self.language, self._sheets = language, list(map(_sheet_in, paths))

    def translate(
        self, context: str, source: str, values: Mapping[str, object], plural: str = "", count: int = 1
    ) -> str:
        for messages, plural_form in self._sheets:
            for wording in (source, *FORMERLY.get(source, ())):
                forms = messages.get((context, wording), ())
                # A former wording may have had one form where today's has several.
                is_counted = plural and (wording == source or len(forms) > 1)
                try:
                    if (text := forms[plural_form(count) if is_counted else 0]).strip():
                        return _fill(text, values)
                except (LookupError, ZeroDivisionError):  # Untranslated, or a wrong placeholder or rule.
                    continue
        return _fill(plural if plural and count != 1 else source, values)


@cache
def _pieces(text: str) -> tuple[str, ...]:
    """Every other one is a placeholder's name."""
    return tuple(PLACEHOLDER.split(text))


def _fill(text: str, values: Mapping[str, object]) -> str:
    # One pass, and no str.format: neither a value nor a catalog can reach further than its own text.
    if "{" not in text:
        return text
    pieces = list(_pieces(text))
    pieces[1::2] = [str(values[name]) for name in pieces[1::2]]
    return "".join(pieces)
