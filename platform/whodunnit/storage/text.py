"""Decodes text as Notepad, Excel and other editors save it."""

import codecs
import re
from typing import NamedTuple

from whodunnit.i18n.safe_text import normalized

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
WINDOWS = "Windows-1252"
_WINDOWS_FALLBACK = "whodunnit-windows-1252"
codecs.register_error(
    _WINDOWS_FALLBACK,
    lambda error: (
        (error.object[error.start : error.end].decode("cp1252", "replace"), error.end)
        if isinstance(error, UnicodeDecodeError)
        else ("?", 0)
    ),
)


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None


def decode(content: bytes) -> Decoded:
    """Gives composed characters and line feeds, without a byte-order mark."""
    text, guess = _characters(content)
    text = re.sub("\r+\n|\r", "\n", text) if "\r\r\r" not in text else text.replace("\r", "\n")
    return Decoded(normalized("NFC", text.replace("\ufeff", "").rstrip("\x1a\x00")), guess)


def _characters(content: bytes) -> tuple[str, str | None]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace"), None
    head = content[:200]
    if head.count(0) * 3 > len(head):
        little_endian = head[1::2].count(0) >= head[::2].count(0)
        return content.decode("utf-16-le" if little_endian else "utf-16-be", "replace"), "UTF-16"
    try:
        return content.decode("utf-8"), None
    except UnicodeDecodeError:
        # Byte by byte, since a file that two editors have touched holds both encodings.
        return content.decode("utf-8", _WINDOWS_FALLBACK), WINDOWS
