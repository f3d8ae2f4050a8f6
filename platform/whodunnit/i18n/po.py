"""Reads `.po` text. Babel writes our catalogs, but its reader would add a third to every start."""

import re
from typing import NamedTuple

_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*"(.*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}


class PoSyntaxError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class Entry(NamedTuple):
    context: str
    source: str
    translations: tuple[str, ...]
    fuzzy: bool
    line: int
    comments: tuple[str, ...]

    @property
    def finished(self) -> bool:
        return not self.fuzzy and bool(self.translations) and all(map(str.strip, self.translations))


def read_entries(text: str) -> list[Entry]:
    entries: list[Entry] = []
    fields: dict[str, list[str]] = {}
    pieces: list[str] | None = None
    remarks: list[str] = []
    own_remarks: list[str] = []
    first_line, translated = 0, False
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if not line or line[0] == "#":
            remarks = [] if line[:2] == "#~" else [*remarks[-50:], line]
            continue
        found = _LINE.fullmatch(line)
        if not found:
            raise PoSyntaxError(number)
        keyword, quoted = found.groups()
        if keyword:
            if translated and keyword in ("msgctxt", "msgid"):
                entries.append(_entry(fields, own_remarks, first_line))
                fields, translated = {}, False
            if keyword in fields:
                raise PoSyntaxError(number)
            if not fields:
                first_line, own_remarks, remarks = number, remarks, []
            translated = translated or keyword.startswith("msgstr")
            pieces = fields[keyword] = []
        if pieces is None:
            raise PoSyntaxError(number)
        pieces.append(_ESCAPE.sub(_unescape, quoted) if "\\" in quoted else quoted)
    if fields:
        entries.append(_entry(fields, own_remarks, first_line))
    return entries


def _unescape(found: re.Match[str]) -> str:
    return _ESCAPED.get(found[1], found[1])


def _entry(fields: dict[str, list[str]], remarks: list[str], line: int) -> Entry:
    if "msgid" not in fields:
        raise PoSyntaxError(line)
    translations = tuple("".join(text) for key, text in fields.items() if key.startswith("msgstr"))
    fuzzy = "fuzzy" in "".join([remark for remark in remarks if remark[:2] == "#,"])
    comments = tuple([remark[2:] for remark in remarks if remark[:2] == "# "])
    return Entry(
        "".join(fields.get("msgctxt", ())), "".join(fields["msgid"]), translations, fuzzy, line, comments
    )
