"""The names of a zip's entries, whichever program has made it."""

import re
import struct
from typing import TYPE_CHECKING
from zlib import crc32

if TYPE_CHECKING:
    from zipfile import ZipInfo

_MARKED_UTF8 = 0x800
_UNICODE_PATH = 0x7075


def name_of(entry: "ZipInfo") -> str:
    """`filename` is of no use: from Python 3.12 on, it may or may not be the Unicode Path."""
    is_utf8 = entry.flag_bits & _MARKED_UTF8
    raw = entry.orig_filename.encode("utf-8" if is_utf8 else "cp437", "replace")
    spelt = _unicode_path(entry.extra, raw) or raw
    try:
        name = spelt.decode("utf-8")  # macOS writes UTF-8 without saying so.
    except UnicodeDecodeError:
        name = raw.decode("cp850")  # Windows in western Europe.
    return re.sub(r"^(\./)+", "", name.partition("\0")[0].replace("\\", "/"))


def _unicode_path(fields: bytes, raw: bytes) -> bytes | None:
    """Its checksum tells whether a program that doesn't know the field has renamed the entry since."""
    start = 0
    while start + 4 <= len(fields):
        kind, size = struct.unpack_from("<HH", fields, start)
        content, start = fields[start + 4 : start + 4 + size], start + 4 + size
        if kind == _UNICODE_PATH and content[:5] == struct.pack("<BL", 1, crc32(raw)):
            return content[5:]
    return None
