"""A text file whose lines can be replaced, while the others keep their bytes."""

import codecs
import re
from collections import Counter
from collections.abc import Sequence

from whodunnit.i18n.decoding import WINDOWS, decode

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_BOM = "\ufeff"


def _codec_of(content: bytes) -> str:
    if marked := next((codec for codec in _WIDE if content.startswith(_BOM.encode(codec))), None):
        return marked
    text, guess = decode(content)
    if guess == WINDOWS and not content.startswith(codecs.BOM_UTF8):
        # Not where two editors have left both encodings.
        return "cp1252" if decode(content.decode("cp1252", "replace").encode()).text == text else "utf-8"
    if guess == "UTF-16":
        return "utf-16-le" if content[1:200:2].count(0) >= content[:200:2].count(0) else "utf-16-be"
    return "utf-8"


class SavedText:
    """Lines are counted from 1, as in what `decode` gives."""

    def __init__(self, content: bytes) -> None:
        self._codec = _codec_of(content)
        self._errors = "replace" if self._codec in _WIDE else "surrogateescape"
        whole = content.decode(self._codec, self._errors)
        self._head = _BOM if whole.startswith(_BOM) else ""
        body = whole.removeprefix(self._head).rstrip("\x1a\x00")
        self._tail = whole[len(self._head) + len(body) :]
        parts = re.split(r"(\r|\n)" if "\r\r\r" in body else r"(\r+\n|\r|\n)", body)
        self._usual_end = next(iter(Counter(parts[1::2]).most_common(1)), ("\n",))[0]
        self._lacks_last_end = bool(parts[-1])
        parts = [*parts, self._usual_end] if parts[-1] else parts[:-1]
        self._lines = list(zip(parts[::2], parts[1::2], strict=True))

    def __len__(self) -> int:
        return len(self._lines)

    def line(self, number: int) -> str:
        """As the loader reads it."""
        return decode(self._lines[number - 1][0].encode("utf-8", "surrogateescape") + b" ").text[:-1]

    def replace(self, first: int, last: int, lines: Sequence[str]) -> None:
        end = self._lines[first - 1][1] if first <= last else self._usual_end
        self._lines[first - 1 : last] = [(line, end) for line in lines]

    def insert(self, after: int, lines: Sequence[str]) -> None:
        self.replace(after + 1, after, lines)

    def swap(self, earlier: range, later: range) -> None:
        one, other = (slice(own.start - 1, own.stop - 1) for own in (earlier, later))
        self._lines[other], self._lines[one] = self._lines[one], self._lines[other]

    @property
    def content(self) -> bytes:
        parts = [part for line in self._lines for part in line]
        whole = self._head + "".join(parts[:-1] if self._lacks_last_end else parts) + self._tail
        try:
            return whole.encode(self._codec, self._errors)
        except UnicodeEncodeError:  # Windows-1252 lacks a new letter.
            return whole.encode("utf-8", "surrogateescape")
