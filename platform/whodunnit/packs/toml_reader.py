"""Reads `edition.toml` statement by statement, to keep line numbers and to go on past a mistake.

Valid TOML reads as `tomllib` reads it. Also, keys may have any case and letters, and quotes be curly.
"""

import re
from typing import Any, NamedTuple

from whodunnit.edition import limits
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.problems import Report, Spot
from whodunnit.packs.toml_lines import ASSIGNMENT, HEADER, LIST_HEADER, PART, Lines
from whodunnit.packs.toml_values import CURLY, WHOLE_TEXT, has_too_many_dots, read_value

Keys = tuple[str, ...]
LONE_TABLES = ("story", "rules")


class Unreadable:
    """Stands for a value that has been reported already, so that nothing reports it as missing."""


class Statement(NamedTuple):
    """A heading, or a key with its value under the heading `table`; and its first and last line."""

    keys: Keys
    table: Keys
    first: int
    last: int

    @property
    def is_heading(self) -> bool:
        return self.keys == self.table


class Document:
    def __init__(self, file: str) -> None:
        self.file = file
        self.data: dict[str, Any] = {}
        self.lines: dict[Keys, int] = {}
        self.statements: list[Statement] = []

    def spot(self, *keys: str) -> Spot:
        """The key's line, or that of the nearest table around it."""
        nearest = keys
        while nearest and nearest not in self.lines:
            nearest = nearest[:-1]
        return Spot(self.file, self.lines.get(nearest, 1), keys=keys)

    def value(self, *keys: str) -> Any:
        """As it is written; None if it is not."""
        found: Any = self.data
        for key in keys:
            found = found.get(key) if isinstance(found, dict) else None
        return found


def read_toml(text: str, file: str, report: Report) -> Document | None:
    """None for a file that is too long to be read."""
    if len((lines := Lines(text)).all) > limits.TOML_LINES:
        message = _("The file has more than {count} lines. Shorten it.", count=limits.TOML_LINES)
        report.error("too-large", Spot(file, 1), message)
        return None
    return _Reader(lines, file, report).read()


def id_from(name: object) -> str:
    """What an author could call a card of this name."""
    return "-".join(fold(name[:40]).split()) or "id" if isinstance(name, str) else "id"


def no_list_of_tables(keys: Keys) -> str:
    return _(
        "A pack has no lists of headings or of cards. "
        "Write [{heading}], with single brackets, on a line of its own.",
        heading=excerpt(".".join(keys)),
    )


def _keys(dotted: str) -> Keys:
    def key(part: str) -> str:
        return str(read_value(part) or part[1:-1]) if part[0] == '"' else part.strip("'")

    return tuple(same_case(key(part)) for part in re.findall(PART, dotted)[: limits.KEY_DEPTH + 2])


def _is_modest(value: object, depth: int = 0) -> bool:
    """Python can't print a number of thousands of digits, nor lists that are nested as deep."""
    if isinstance(value, list | dict):
        inner = value.values() if isinstance(value, dict) else value
        return depth < limits.KEY_DEPTH and all(_is_modest(own, depth + 1) for own in inner)
    return not isinstance(value, int) or value.bit_length() < 10_000


class _Reader:
    def __init__(self, lines: Lines, file: str, report: Report) -> None:
        self.lines, self.document, self.report = lines, Document(file), report
        self.headers: dict[Keys, int] = {}

    def read(self) -> Document:
        table: Keys | None = ()
        is_listed = False
        while (line := self.lines.take()) is not None:
            number = self.lines.taken
            if not line or line[0] == "#":
                continue
            if line[0] == "[":
                table, is_listed = self._header(line.rstrip(), number), line[:2] == "[["
                if table is not None:
                    self.document.statements.append(Statement(table, table, number, number))
            elif assignment := ASSIGNMENT.fullmatch(line):
                keys, value = _keys(assignment[1]), self._read_value(assignment[1], assignment[2], number)
                if table is not None and not (is_listed and keys == ("id",)):
                    self._store(table, keys, value, number)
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
                    self._store(table, (same_case(meant[1]),), Unreadable(), number)
        return self.document

    def _error(self, code: str, line: int, message: str) -> None:
        self.report.error(code, Spot(self.document.file, line), message)

    def _header(self, line: str, number: int) -> Keys | None:
        if header := HEADER.fullmatch(line):
            keys = _keys(header[1])
        elif header := LIST_HEADER.fullmatch(line):
            keys = _keys(header[1])
            keys += () if keys[1:] or keys[0] in LONE_TABLES else (self._id_below(keys, number),)
            self._error("syntax", number, no_list_of_tables(keys))
            if keys in self.headers:
                return None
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

    def _id_below(self, keys: Keys, number: int) -> str:
        """For one of a list of cards: its `id`, or else one that is made from its name."""
        told: dict[str, object] = {}
        for line in self.lines.all[number : number + 30]:
            if line.lstrip().startswith("["):
                break
            if assignment := ASSIGNMENT.fullmatch(line.strip()[:200]):
                told.setdefault(same_case(assignment[1]), read_value(assignment[2]))
        card = id_from(told.get("id") or told.get("name"))
        return f"{card}-{number}" if (*keys, card) in self.headers else card

    def _table(self, keys: Keys, number: int) -> dict[str, Any] | None:
        if len(keys) > limits.KEY_DEPTH:
            self._too_deep(number)
            return None
        table = self.document.data
        for depth, key in enumerate(keys, 1):
            self.document.lines.setdefault(keys[:depth], number)
            table = table.setdefault(key, {})
            if not isinstance(table, dict):
                self._duplicate(keys[:depth], number)
                return None
        return table

    def _too_deep(self, number: int) -> None:
        message = _(
            "Keys and lists go at most {count} deep. Use fewer dots and brackets.", count=limits.KEY_DEPTH
        )
        self._error("syntax", number, message)

    def _store(self, heading: Keys, own: Keys, value: object, number: int) -> None:
        keys = heading + own
        if (table := self._table(keys[:-1], number)) is None:
            return
        if keys[-1] in table:
            self._duplicate(keys, number)
        else:
            table[keys[-1]] = _with_keys_in_one_case(value)
            self.document.lines[keys] = number
            self.document.statements.append(Statement(keys, heading, number, self.lines.taken))

    def _duplicate(self, keys: Keys, number: int) -> None:
        message = _(
            "“{key}” is already set on line {line}. Remove or rename one of them.",
            key=excerpt(".".join(keys)),
            line=self.document.spot(*keys).line,
        )
        self._error("duplicate-key", number, message)

    def _read_value(self, key: str, first: str, number: int) -> object:
        source, key = self.lines.whole_value(first), excerpt(key)
        value = read_value(source) if source else None
        if value is not None and _is_modest(value):
            return value
        if isinstance(value, list | dict) or (source[:1] == "{" and has_too_many_dots(source)):
            self._too_deep(number)
            return Unreadable()
        if not source or re.match(r"#(?![0-9A-Fa-f]{3,6}$)", source):
            message = _("“{key}” has no value. Write one in quotes after the =, or remove the line.", key=key)
        elif source[0] in "[{" or (WHOLE_TEXT.fullmatch(source) and source[:3] not in ('"""', "'''")):
            message = _('The list for “{key}” can\'t be read. Write it like this: ["one", "two"]', key=key)
        elif source[0] in "\"'" + CURLY:
            message = _("The text for “{key}” must end with the same quotes that it begins with.", key=key)
        else:
            text = excerpt(re.split(r"\s#\s", source)[0].strip().strip('"'))
            message = _('A text needs quotes around it. Write: {key} = "{text}"', key=key, text=text)
        self._error("syntax", number, message)
        return Unreadable()


def _with_keys_in_one_case(value: object) -> object:
    return (
        {same_case(key): _with_keys_in_one_case(own) for key, own in value.items()}
        if isinstance(value, dict)
        else value
    )
