"""Fits a name into a box, with no font to measure by. Nothing is ever cut."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

_LINE_HEIGHT = 1.15
# In ems. They are generous, since the drawing may be shown in any bold serif font.
_WIDTHS = {
    **dict.fromkeys("ijlI.,'’ \u00a0", 0.36),
    **dict.fromkeys("frt-", 0.46),
    **dict.fromkeys("mwæ", 0.92),
}
_WIDTHS |= dict.fromkeys("MWÆ", 1.08)
_SOFT_HYPHEN = "\xad"
_SMALLEST = 0.3
_WORTH_HYPHENATING = 9
# What is left of a label's worth.
_HYPHENATED, _ANOTHER_HYPHEN, _BROKEN = 0.76, 0.8, 0.4


class Label(NamedTuple):
    lines: list[str]
    size: float
    # How well it reads: its size, less something for each kind of break inside a word.
    worth: float = 0

    @property
    def width(self) -> float:
        return max(map(_ems, self.lines), default=0) * self.size

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE_HEIGHT


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return sum(_WIDTHS.get(own) or cell_len(own) * (0.78 if own.isupper() else 0.61) for own in text)


def fitted(text: str, width: float, height: float, size: float, language: str = "") -> Label:
    """Wraps and shrinks. A word is hyphenated where that gains much, and broken anywhere as a last resort."""
    words = _words(text)
    ways: list[tuple[Callable[[str], list[str]], float]] = [
        (lambda word: [word], 1),
        (lambda word: _syllables(word, language), _HYPHENATED),
        (list, _BROKEN),
    ]
    best = Label([], size)
    for split, merit in ways:
        if best.worth >= size * merit:
            break
        pieces = [
            bare for word in words for piece in split(word) if (bare := piece.replace(_SOFT_HYPHEN, ""))
        ]
        now = size
        while now * merit > best.worth:
            label = Label(_wrapped(pieces, width / now), round(now, 2))
            if now < _SMALLEST or (label.width <= width and label.height <= height):
                more_breaks = max(0, len(label.lines) - len(words) - 1) if merit == _HYPHENATED else 0
                label = label._replace(worth=now * merit * _ANOTHER_HYPHEN**more_breaks)
                best = max(best, label, key=lambda own: own.worth)
            now *= 0.95
    return best


def fits_unbroken(text: str, ems: float, lines: int) -> bool:
    """Whether it can be wrapped into so many lines of this width, with every word whole."""
    wrapped = _wrapped(_words(text), ems)
    return len(wrapped) <= lines and all(_ems(line) <= ems for line in wrapped)


def _words(text: str) -> list[str]:
    return re.findall(r"[^ -]*-+ *|[^ -]+ *", text + " ")


def _syllables(word: str, language: str) -> list[str]:
    if _SOFT_HYPHEN in word or len(word.strip()) < _WORTH_HYPHENATING:
        return word.split(_SOFT_HYPHEN)
    import pyphen

    if not language or not (dictionary := pyphen.language_fallback(language)):
        return [word]
    cuts = pyphen.Pyphen(lang=dictionary, left=3, right=3).positions(word.rstrip(" -"))
    return [word[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def _wrapped(pieces: list[str], ems: float) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and _ems(_ended(lines[-1] + piece)) <= ems:
            lines[-1] += piece
        else:
            lines.append(piece)
    return list(map(_ended, lines))


def _ended(line: str) -> str:
    """A line that ends inside a word gets a hyphen, in the scripts that have one."""
    return f"{line}-" if line[-1].isalpha() and cell_len(line[-1]) == 1 else line.rstrip()
