"""One language's texts, read once and then shared by all who speak it."""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whodunnit.i18n.formerly import FORMERLY
from whodunnit.i18n.po import Entry, PoSyntaxError, read_entries

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class UnreadableCatalogError(Exception):
    def __init__(self, path: Path, line: int) -> None:
        self.path, self.line = path, line


class _Sheet(NamedTuple):
    """One file, by context and source text."""

    messages: dict[tuple[str, str], tuple[str, ...]]
    plural_form: Callable[[int], int]


def _sheet(entries: list[Entry]) -> _Sheet:
    header = next((e.translations[0] for e in entries if not e.source and e.translations), "")
    rule = re.search(r"\bplural=([^;\n]+)", header)
    messages = {(e.context, e.source): e.translations for e in entries if e.finished}
    return _Sheet(messages, gettext.c2py(rule[1] if rule else "n != 1"))


class Catalog:
    def __init__(self, language: str, paths: Sequence[Path] = ()) -> None:
        """The first file that has a text gives it."""
        self.language = language
        self._sheets: list[_Sheet] = []
        for path in paths:
            try:
                self._sheets.append(_sheet(read_entries(path.read_text("utf-8-sig"))))
            except (OSError, ValueError) as error:
                line = error.line if isinstance(error, PoSyntaxError) else 1
                raise UnreadableCatalogError(path, line) from error

    def translate(
        self, context: str, source: str, values: Mapping[str, object], plural: str = "", count: int = 1
    ) -> str:
        for messages, plural_form in self._sheets:
            for wording in (source, *FORMERLY.get(source, ())):
                forms = messages.get((context, wording), ())
                # A former wording may have had one form where today's has several.
                form = plural_form(count) if plural and (wording == source or len(forms) > 1) else 0
                try:
                    return _fill(forms[form], values)
                except (IndexError, KeyError):  # Untranslated, or a translator's misspelt placeholder.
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
