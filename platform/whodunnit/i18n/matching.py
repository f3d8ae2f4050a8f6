"""Matches what people type against names: any case, with or without accents and title, or a start."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from whodunnit.i18n.safe_text import normalized
from whodunnit.i18n.translator import _

Key = TypeVar("Key")

_BARE = str.maketrans({"æ": "ae", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th", "œ": "oe"})
_SPELT_OUT = str.maketrans({"å": "aa", "ø": "oe", "ö": "oe", "ä": "ae", "ü": "ue"})
_YES = {"true", "yes", "on", "ja", "sann", "sant", "på"}
_NO = {"false", "no", "off", "nei", "usann", "usant", "av"}


def same_case(text: str) -> str:
    """The form in which ids and keys are compared."""
    return normalized("NFC", text.strip().lower())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower case, no accents, no punctuation; a name of symbols alone stays as it is."""
    letters = normalized("NFKD", text.casefold()).translate(_BARE)
    bare = letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", bare)) or text.strip()


def unspaced(text: str) -> str:
    """People part and join words as they like: "leadpipe", "candle stick"."""
    return fold(text).replace(" ", "")


def _spellings(name: str) -> set[str]:
    return {fold(name), fold(same_case(name).translate(_SPELT_OUT))}


def matches(typed: str, names: Mapping[Key, Iterable[str]]) -> list[Key]:
    """The keys that fit best: none, one, or several if the text is ambiguous."""
    wanted = fold(typed)
    if not wanted:
        return []
    ranks = {
        key: min((_rank(typed, wanted, name) for name in own), default=_MISS) for key, own in names.items()
    }
    best = min(ranks.values(), default=_MISS)
    return [key for key, rank in ranks.items() if rank == best != _MISS]


_MISS = 5


def _rank(typed: str, wanted: str, name: str) -> int:
    if same_case(typed) == same_case(name):
        return 0
    spellings = _spellings(name)
    if wanted in spellings:
        return 1
    if any(f" {wanted} " in f" {spelling} " for spelling in spellings):
        return 2
    if any(f" {wanted}" in f" {spelling}" for spelling in spellings):
        return 3
    return 4 if unspaced(wanted) in map(unspaced, spellings) else _MISS


def closest(typed: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_fold = {fold(word[:80]): word for word in known}
    close = get_close_matches(fold(typed[:80]), by_fold, n=1, cutoff=0.65)
    return by_fold[close[0]] if close else None


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence that proposes the nearest word, or that lists them if none is near."""
    from whodunnit.i18n.formats import one_of

    words = list(known)
    if near := closest(typed, words):
        return _("Did you mean “{word}”?", word=near)
    shown = words if len(words) <= 20 else [*words[:20], "…"]
    return _("Choose {choices}.", choices=one_of(shown)) if words else ""


def yes_or_no(text: str) -> bool | None:
    word = same_case(text)
    return True if word in _YES else False if word in _NO else None
