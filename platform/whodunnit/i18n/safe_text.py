"""Keeps other people's text from steering a terminal."""

import re
import unicodedata
from typing import Literal

# C0 and C1 controls but the line feed, bidirectional overrides, the BOM, surrogates and non-characters.
_CONTROLS = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Python sorts a run of accents in quadratic time, so one longer than any writing has goes in pieces."""
    if len(text) < 200 or text.isascii() or unicodedata.is_normalized(form, text):
        return unicodedata.normalize(form, text)
    accents = "".join(
        own for own in set(text) if unicodedata.combining(unicodedata.normalize("NFKD", own)[0])
    )
    pieces = re.split(f"(?<=[{accents}]{{30}})([{accents}]{{1,30}})", text) if accents else [text]
    return "".join(unicodedata.normalize(form, piece) for piece in pieces)


def clean(text: str) -> str:
    return normalized("NFC", _CONTROLS.sub("", text.replace("\t", " ")))


def clean_line(text: str) -> str:
    return " ".join(clean(text).split())


def excerpt(value: object) -> str:
    """As much of a bad value as an error message should repeat."""
    line = clean_line(str(value)[:200])
    return line if len(line) <= 60 else line[:59] + "…"


def is_visible(text: str) -> bool:
    """Some letters and symbols are blanks."""
    return any(
        unicodedata.category(own)[0] in "LNPS" and own not in "\u115f\u1160\u2800\u3164\uffa0" for own in text
    )
