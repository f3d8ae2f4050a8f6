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
_OLDER_CHARSET = re.compile(r"(iso8859|cp\d|koi8|euc_|gb|big5|shift_jis|johab|tis-|mac-).*")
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


def known_charset(name: str) -> str | None:
    """Python's name for it, if it is one of those that came before UTF-8."""
    try:
        codec = codecs.lookup(name.lower().removeprefix("x-")).name
    except LookupError:
        return None
    if not _OLDER_CHARSET.fullmatch(codec) or b'm"'.decode(codec, "replace") != 'm"':
        return None
    # Editors that say Latin-1 write Windows' quotes and dashes into it.
    return "cp1252" if codec == "iso8859-1" else codec


def decode(content: bytes, declared: str | None = None) -> Decoded:
    """Gives composed characters and line feeds, without a byte-order mark.

    `declared` is the `known_charset` that the file says it has.
    """
    as_declared = _as_declared(content, declared) if declared else None
    text, guess = _characters(content) if as_declared is None else (as_declared, None)
    if "\r" in text:
        text = re.sub("\r+\n|\r", "\n", text) if "\r\r\r" not in text else text.replace("\r", "\n")
    return Decoded(normalized("NFC", text.replace("\ufeff", "").rstrip("\x1a\x00")), guess)


def _as_declared(content: bytes, charset: str) -> str | None:
    """An editor may have saved the file as UTF-8 since, and left the declaration as it was."""
    try:
        text = None if content.startswith(codecs.BOM_UTF8) else content.decode(charset)
    except UnicodeDecodeError:
        return None
    try:
        in_utf8 = "".join(own for own in set(content.decode()) if not own.isascii())
    except UnicodeDecodeError:
        return text
    # A few letters, such as "ÓŁ" in Latin-2, are by chance some other alphabet's in UTF-8.
    is_chance = not in_utf8.encode(charset, "ignore") and all(
        own.isascii() or own.isalpha() for own in set(text or "")
    )
    return text if is_chance else None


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
