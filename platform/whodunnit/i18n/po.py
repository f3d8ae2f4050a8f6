"""Reads `.po` text as GNU gettext does. Babel's reader would add a third to every start."""

import re
from contextlib import suppress
from typing import NamedTuple

from whodunnit.i18n.decoding import Decoded, decode, known_charset

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_KEYWORD = r"msgctxt|msgid_plural|msgid|msgstr(?:\s*+\[\s*+\d++\s*+\])?|domain"
_TOKEN = re.compile(rf"(\s*+)(?:((?:#.*+\s*+)++)|({_KEYWORD})?\s*+((?:\s*+{_STRING})++)|(\S|\Z))")
_STRINGS = re.compile(_STRING)
_PROPER_LINE = re.compile(rf"(?:\s++|{_KEYWORD}|{_STRING})*+(?:#.*)?")
_LOOSE_LINE = re.compile(rf'\s*+({_KEYWORD})?\s*+"(.*)"\s*+')
_CONTINUED = re.compile(r"^(?:.*+(?<=\\)\n)++.*", re.MULTILINE)
_HEADER = re.compile(rf'msgid(?:\s*+"")++\s*+msgstr((?:\s*+{_STRING})++)')
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9A-Fa-f]++)|(.))")
_ESCAPED = dict(zip("ntrabfv", "\n\t\r\a\b\f\v", strict=True))
_MOST_FIELDS = 110
# An escaped byte stands as a surrogate until its neighbours are known.
_BYTES = re.compile("[\udc80-\udcff][\udc80-\udcff\x00-\x7f]*+")


class PoSyntaxError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class Entry(NamedTuple):
    context: str
    source: str
    translations: tuple[str, ...] = ("",)
    plural: str = ""
    # The comment lines above it, as they stand.
    remarks: str = ""
    line: int = 0
    translation_lines: tuple[int, ...] = ()
    is_obsolete: bool = False

    def remarks_after(self, *signs: str) -> list[str]:
        return [line for line in map(str.strip, self.remarks.split("\n")) if line.startswith(signs)]

    @property
    def flags(self) -> list[str]:
        return [flag for line in self.remarks_after("#,", "#!") for flag in re.findall(r"[^\s,]+", line[2:])]

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.remarks and "fuzzy" in self.flags

    @property
    def finished(self) -> bool:
        return bool(self.translations) and all(map(str.strip, self.translations)) and not self.fuzzy

    @property
    def is_header(self) -> bool:
        return not (self.source or self.context or self.is_obsolete)


def decode_po(content: bytes) -> Decoded:
    return decode(content, None if content.isascii() else _charset_in(content.decode("latin-1")))


def _charset_in(text: str) -> str | None:
    headers = ("".join(own[1:-1] for own in _STRINGS.findall(found[1])) for found in _HEADER.finditer(text))
    named = next(filter(None, (re.search(r"(?i)charset= *([\w-]+)", header) for header in headers)), None)
    return known_charset(named[1]) if named else None


def header_of(entries: list[Entry]) -> Entry:
    return next((entry for entry in entries if entry.is_header and entry.translations), Entry("", ""))


def read_entries(text: str) -> list[Entry]:
    """A file that gettext would refuse is tried again, with the quotes inside its texts taken as text."""
    text = text.replace("\0", "")
    try:
        return _entries(_CONTINUED.sub(_as_one_line, text) if "\\\n" in text else text)
    except PoSyntaxError:
        lines = text.split("\n")
    try:
        return _entries("\n".join(own if _PROPER_LINE.fullmatch(own) else _as_one_text(own) for own in lines))
    except PoSyntaxError as error:
        with suppress(PoSyntaxError):  # A line may look like several fields only by chance.
            return _entries("\n".join(map(_as_one_text, lines)))
        raise error from None


def _as_one_line(found: re.Match[str]) -> str:
    return found[0].replace("\\\n", "") + "\n" * found[0].count("\n")


def _as_one_text(line: str) -> str:
    if not (loose := _LOOSE_LINE.fullmatch(line)):
        return line
    inner = re.sub(r'(\\.)|["\\]', lambda found: found[1] or "\\" + found[0], loose[2])
    return f'{loose[1] or ""} "{inner}"'


class _Fields(dict[str, list[str]]):
    """An entry's strings, by keyword."""

    __slots__ = ("line", "remarks", "translation_lines")

    def __init__(self, remarks: str, line: int) -> None:
        self.remarks, self.line = remarks, line
        self.translation_lines: tuple[int, ...] = ()


def _entries(text: str) -> list[Entry]:
    read: list[_Fields] = []
    pieces: list[str] | None = None
    inner: dict[int, list[str]] = {}
    remarks, line, counted = [], 1, 0
    for token in _TOKEN.finditer(text):
        space, comments, keyword, strings, stray = token.groups()
        if comments:
            # A translator's comment behind a text, or inside an entry, is about that entry.
            if comments[:2] == "# " and read and not ("\n" in space and read[-1].translation_lines):
                first, _end, comments = comments.partition("\n")
                inner.setdefault(len(read) - 1, []).append(first)
            remarks.append(comments)
            continue
        line += text.count("\n", counted, counted := token.end(1))
        if stray:
            raise PoSyntaxError(line)
        if not strings:
            break
        if keyword == "domain":
            pieces = None
            continue
        if keyword:
            if not read or (read[-1].translation_lines and keyword in ("msgctxt", "msgid")):
                read.append(_Fields(_own_remarks("".join(remarks)), line))
                remarks = []
            if keyword in (fields := read[-1]):
                raise PoSyntaxError(line)
            if keyword.startswith("msgstr"):
                fields.translation_lines += (line,)
            if len(fields) > _MOST_FIELDS:
                raise PoSyntaxError(line)
            pieces = fields[keyword] = []
        if pieces is None:
            raise PoSyntaxError(line)
        if "\\" in strings:
            pieces += [_unescaped(own[1:-1]) for own in _STRINGS.findall(strings)]
        else:
            pieces += strings.split('"')[1::2]
    for index, own in inner.items():
        read[index].remarks += "".join(f"\n{remark}" for remark in own)
    charset = (_charset_in(text) if re.search(r"\\[0-7x]", text) else "ascii") or "utf-8"
    return [_entry(fields, charset) for fields in read]


def _own_remarks(remarks: str) -> str:
    """Those above an obsolete entry are that entry's."""
    return re.split(r"(?m)^[ \t]*+#~.*", remarks)[-1] if "#~" in remarks else remarks


def _unescaped(string: str) -> str:
    def character(found: re.Match[str]) -> str:
        if found[3]:
            return _ESCAPED.get(found[3], found[3])
        byte = int(found[1], 8) % 256 if found[1] else int(found[2][-2:], 16)
        return chr(byte if byte < 128 else 0xDC00 + byte)

    return _ESCAPE.sub(character, string).partition("\0")[0]


def _entry(fields: _Fields, charset: str) -> Entry:
    if "msgid" not in fields:
        raise PoSyntaxError(fields.line)
    join = "".join if charset == "ascii" else lambda pieces: _with_bytes_read("".join(pieces), charset)
    context, source, plural = fields.pop("msgctxt", ()), fields.pop("msgid"), fields.pop("msgid_plural", ())
    translations, lines = tuple(map(join, fields.values())), fields.translation_lines
    return Entry(join(context), join(source), translations, join(plural), fields.remarks, fields.line, lines)


def _with_bytes_read(text: str, charset: str) -> str:
    def read(found: re.Match[str]) -> str:
        content = found[0].encode("ascii", "surrogateescape")
        try:
            return content.decode(charset)
        except UnicodeDecodeError:
            return content.decode("cp1252", "replace")

    return _BYTES.sub(read, text)
