"""Which characters can be printed. It needs Typst, from the extra “print”."""

import re
from collections.abc import Iterator
from itertools import islice

import typst

_MOST_NAMED = 20


def fonts_for(text: str) -> tuple[typst.Fonts, list[str]]:
    """The fonts to print the text with, and the first characters that none of them has."""
    # Looking through the system's fonts is slow, and makes the kit differ from machine to machine.
    fonts, characters = typst.Fonts(include_system_fonts=False), sorted(set(re.findall(r"[^\0-\x7f]", text)))
    if next(_lacking(characters, fonts), None) is None:
        return fonts, []
    fonts = typst.Fonts()
    return fonts, list(islice(_lacking(characters, fonts), _MOST_NAMED))


def _lacking(characters: list[str], fonts: typst.Fonts) -> Iterator[str]:
    """Typst prints a box without a word; but for PDF/A it refuses, which tells."""
    source = b"#set document(date: datetime(year: 2000, month: 1, day: 1))\n#sys.inputs.text"
    try:
        typst.compile(
            source, font_paths=fonts, sys_inputs={"text": " ".join(characters)}, pdf_standards=["a-2b"]
        )
    except typst.TypstError:
        if len(characters) <= 1:
            yield from characters
        else:
            half = len(characters) // 2
            yield from _lacking(characters[:half], fonts)
            yield from _lacking(characters[half:], fonts)
