"""One TOML value: as `tomllib` reads it, or else as its author must have meant it."""

import re
import tomllib
from typing import Any

from whodunnit.edition import limits
from whodunnit.i18n.matching import yes_or_no

CURLY = "“”„‟«»‘’‚″"
# The closing quote is optional, or each quote in an unclosed string would be tried anew.
STRING = r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+\'"""
# The rest of a text of several lines, by its opening quotes.
CLOSING = {
    '"""': re.compile(r'(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{3,5}'),
    "'''": re.compile(r"(?:[^']++|'(?!''))*+'{3,5}"),
}
WHOLE_TEXT = re.compile(rf"""["'{CURLY}](.*?)["'{CURLY}]\s*+(?:#[^"]{{0,1000}}+)?""")
_LONG_STRING = "|".join(rf"{quotes}(?:{rest.pattern}|[\s\S]*)" for quotes, rest in CLOSING.items())
_NOT_KEYS = re.compile(f"{_LONG_STRING}|{STRING}|#.*")
_LOOSE_PARTS = re.compile(
    rf"({STRING})|[“”„«]([^“”„«»\n]*+)[“”»]|[‘’]([^‘’\n]*+)’|(?<![\w-])([\w-]++)(?=\s*+=)"
)
_PLAIN_TEXT = re.compile(r'"([^"\\]*+)"')


def has_too_many_dots(source: str) -> bool:
    """`tomllib` takes quadratic time over a key's parts."""
    if source.count(".") <= limits.KEY_DEPTH:
        return False
    return any(part.count(".") > limits.KEY_DEPTH for part in re.split(r"[=,\n]", _NOT_KEYS.sub("", source)))


def as_tomllib_reads(text: str) -> dict[str, Any] | None:
    try:
        return None if has_too_many_dots(text) else tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _parse(source: str) -> Any:
    return (as_tomllib_reads(f"value = {source}") or {}).get("value")


def _quote_properly(found: re.Match[str]) -> str:
    inner = found[2] or found[3] or found[4] or ""
    return found[1] or '"' + inner.replace("\\", "\\\\").replace('"', '\\"') + '"'


def read_value(source: str) -> Any:
    """None if it can't be read."""
    if plain := _PLAIN_TEXT.fullmatch(source):
        return plain[1]
    if (value := _parse(source)) is not None:
        return value
    if source[:1] in "[{":
        return _parse(_LOOSE_PARTS.sub(_quote_properly, source))
    if source[:3] == '"""':
        return _parse(re.sub(r'\\(?![\\"n\n])', r"\\\\", source))
    if text := WHOLE_TEXT.fullmatch(source):
        # Curly quotes, a Windows path or a quotation inside; but not a list without its brackets.
        return None if re.search(r'["”]\s*+,\s*+["“]|"\s++\w++\s*+=', text[1]) else text[1]
    word = source.partition("#")[0].strip()
    return word if yes_or_no(word) is not None else None


def comments_in(source: str) -> list[tuple[int, str]]:
    """Those in one statement, each with the space before it, and with where it begins."""
    parts = re.finditer(rf"{_LONG_STRING}|{STRING}|[“„«][^”»\n]*+[”»]|(?<![ \t])([ \t]*+#.*)", source)
    return [(part.start(), part[1]) for part in parts if part[1]]
