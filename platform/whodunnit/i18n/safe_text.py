"""Keeps other people's text from steering a terminal."""

import re
import unicodedata

# C0 and C1 controls but the line feed, bidirectional overrides, the BOM, surrogates and non-characters.
_CONTROLS = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _CONTROLS.sub("", text.replace("\t", " ")))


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
