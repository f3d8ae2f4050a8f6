"""Reads `edition.toml` statement by statement, to keep line numbers and to go on past a mistake.

`tomllib` reads each value. Around it, keys may have any case and any letters, and quotes may be curly.
"""

import re
import tomllib
from typing import Any

from whodunnit.edition import limits
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case, yes_or_no
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.problems import Report, Spot

Keys = tuple[str, ...]

_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_KEY = rf"{_PART}(?:\s*+\.\s*+{_PART})*+"
_HEADER = re.compile(rf"\[\s*+({_KEY})\s*+\]\s*+(?:#.*)?")
_ASSIGNMENT = re.compile(rf"({_KEY})\s*+=\s*+(.*)")
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+\'"""
_SKIPPED = re.compile(rf"{_STRING}|#.*")
_CURLY = "“”„‟«»‘’‚″"
_WHOLE_TEXT = re.compile(rf"""["'{_CURLY}](.*?)["'{_CURLY}]\s*+(?:#[^"]*+)?""")
_LOOSE_PARTS = re.compile(
    rf"({_STRING})|[“”„«]([^“”„«»\n]*+)[“”»]|[‘’]([^‘’\n]*+)’|(?<![\w-])([\w-]++)(?=\s*+=)"
)
_PLAIN_TEXT = re.compile(r'"([^"\\]*+)"')
_MAX_DEPTH = 6


class Unreadable:
    """Stands for a value that has been reported already, so that nothing reports it as missing."""


class Document:
    def __init__(self, file: str) -> None:
        self.file = file
        self.data: dict[str, Any] = {}
        self.lines: dict[Keys, int] = {}

    def spot(self, *keys: str) -> Spot:
        """The key's line, or that of the nearest table around it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Spot(self.file, self.lines.get(keys, 1))


def read_toml(text: str, file: str, report: Report) -> Document:
    return _Reader(text, file, report).read()


def _keys(dotted: str) -> Keys:
    return tuple(same_case(part.strip("\"'")) for part in re.findall(_PART, dotted))


def _same_case_keys(value: Any) -> Any:
    return {same_case(k): _same_case_keys(v) for k, v in value.items()} if isinstance(value, dict) else value


def _parse(source: str) -> Any:
    try:
        return _same_case_keys(tomllib.loads(f"value = {source}")["value"])
    except (ValueError, RecursionError):
        return None


def _quote_properly(found: re.Match[str]) -> str:
    inner = found[2] or found[3] or found[4] or ""
    return found[1] or '"' + inner.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _value(source: str) -> Any:
    if plain := _PLAIN_TEXT.fullmatch(source):
        return plain[1]
    if (value := _parse(source)) is not None:
        return value
    if source[:1] in "[{":
        return _parse(_LOOSE_PARTS.sub(_quote_properly, source))
    if source[:3] == '"""':
        return _parse(re.sub(r'\\(?![\\"n\n])', r"\\\\", source))
    if text := _WHOLE_TEXT.fullmatch(source):
        # Curly quotes, a Windows path or a quotation inside; but not a list without its brackets.
        return None if re.search(r'["”]\s*+,\s*+["“]|"\s++\w++\s*+=', text[1]) else text[1]
    word = source.partition("#")[0].strip()
    return word if yes_or_no(word) is not None else None


class _Reader:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.lines = text.split("\n")
        self.next = 0
        self.document = Document(file)
        self.report = report
        self.headers: dict[Keys, int] = {}

    def read(self) -> Document:
        if len(self.lines) > limits.TOML_LINES:
            message = _("The file has more than {count} lines. Shorten it.", count=limits.TOML_LINES)
            self._error("too-large", 1, message)
            return self.document
        table: Keys | None = ()
        while self.next < len(self.lines):
            line = self.lines[self.next].replace("\u200b", "").strip()
            number = self.next = self.next + 1
            if not line or line[0] == "#":
                continue
            if line[0] == "[":
                table = self._header(line, number)
            elif assignment := _ASSIGNMENT.fullmatch(line):
                value = self._read_value(assignment[1], assignment[2], number)
                if table is not None:
                    self._store(table + _keys(assignment[1]), value, number)
            else:
                self._error(
                    "syntax",
                    number,
                    _(
                        'The line “{line}” is not of the form key = "text". Write it so, or put # in front '
                        "to make it a comment. A text of several lines needs three quotes at each end.",
                        line=excerpt(line),
                    ),
                )
                if table is not None and (meant := re.match(r"(\w++)\s*+[:\"]", line)):
                    self._store((*table, same_case(meant[1])), Unreadable(), number)
        return self.document

    def _error(self, code: str, line: int, message: str) -> None:
        self.report.error(code, Spot(self.document.file, line), message)

    def _header(self, line: str, number: int) -> Keys | None:
        if header := _HEADER.fullmatch(line):
            keys = _keys(header[1])
        else:
            words = re.sub(r"[^\w\s.-]", "", line[:200].partition("#")[0]).split(".")
            keys = tuple(same_case("-".join(word.split())) for word in words)
            message = _(
                "The heading “{line}” can't be read. Write [{heading}], on a line of its own.",
                line=excerpt(line),
                heading=excerpt(".".join(keys)),
            )
            self._error("syntax", number, message)
        if keys in self.headers:
            self._duplicate(keys, number)
            return None
        self.headers[keys] = number
        return keys if self._table(keys, number) is not None else None

    def _table(self, keys: Keys, number: int) -> dict[str, Any] | None:
        if len(keys) > _MAX_DEPTH:
            self._error("syntax", number, _("The key has too many dots. Shorten it."))
            return None
        table = self.document.data
        for depth, key in enumerate(keys, 1):
            self.document.lines.setdefault(keys[:depth], number)
            table = table.setdefault(key, {})
            if not isinstance(table, dict):
                self._duplicate(keys[:depth], number)
                return None
        return table

    def _store(self, keys: Keys, value: object, number: int) -> None:
        if (table := self._table(keys[:-1], number)) is None:
            return
        if keys[-1] in table:
            self._duplicate(keys, number)
        else:
            table[keys[-1]] = value
            self.document.lines[keys] = number

    def _duplicate(self, keys: Keys, number: int) -> None:
        message = _(
            "“{key}” is already set on line {line}. Remove or rename one of them.",
            key=excerpt(".".join(keys)),
            line=self.document.spot(*keys).line,
        )
        self._error("duplicate-key", number, message)

    def _read_value(self, key: str, source: str, number: int) -> object:
        if re.match(f"[{_CURLY}]{{3}}", source):
            source = re.sub(f"[{_CURLY}]{{3}}", '"""', self._through(source, f'["{_CURLY}]{{3}}'))
        elif source[:3] in ('"""', "'''"):
            source = self._through(source, source[:3])
        elif source[:1] in ("[", "{"):
            source = self._through_brackets(source)
        value = _value(source) if source else None
        if value is not None:
            return value
        if not source or re.match(r"#(?![0-9A-Fa-f]{3,6}$)", source):
            message = _("“{key}” has no value. Write one in quotes after the =, or remove the line.", key=key)
        elif source[0] in "[{" or (_WHOLE_TEXT.fullmatch(source) and source[:3] not in ('"""', "'''")):
            message = _('The list for “{key}” can\'t be read. Write it like this: ["one", "two"]', key=key)
        elif source[0] in "\"'" + _CURLY:
            message = _("The text for “{key}” must end with the same quotes that it begins with.", key=key)
        else:
            text = excerpt(re.split(r"\s#\s", source)[0].strip().strip('"'))
            message = _('A text needs quotes around it. Write: {key} = "{text}"', key=key, text=text)
        self._error("syntax", number, message)
        return Unreadable()

    def _through(self, first: str, closing: str) -> str:
        """A text of several lines. One that never ends is taken to be its first line alone."""
        end = re.compile(closing)
        if end.search(first, 3):
            return first
        for index in range(self.next, len(self.lines)):
            if end.search(self.lines[index]):
                if re.fullmatch(rf"\s*+\w++\s*+=\s*+{closing}.*", self.lines[index]):
                    break
                rest, self.next = self.lines[self.next : index + 1], index + 1
                return "\n".join([first, *rest]).rstrip()
        return first[:3]

    def _through_brackets(self, first: str) -> str:
        lines, depth = [first], 0
        while True:
            bare = _SKIPPED.sub("", lines[-1])
            depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
            if depth <= 0 or self.next == len(self.lines):
                return "\n".join(lines)
            line = self.lines[self.next].strip()
            if _HEADER.fullmatch(line) or _ASSIGNMENT.fullmatch(line):
                return "\n".join(lines)
            lines.append(line)
            self.next += 1
