"""Finds the characters in a pack that would print as boxes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import find_spec

from whodunnit.i18n import _
from whodunnit.packs.draft import Draft
from whodunnit.packs.problems import Report

# The built-in fonts have Europe's Latin letters and the usual punctuation, so most packs need no Typst.
_UNUSUAL = re.compile("[^\n -~\xa0-\u017f‘’‚“”„–—…•€]")


def no_font_has(characters: Iterable[str]) -> str:
    listed = " ".join(f"{own} (U+{ord(own):04X})" for own in characters)
    return _("No font has these characters, so they print as boxes: {characters}", characters=listed)


@lru_cache(maxsize=16)
def _lacking(characters: frozenset[str]) -> list[str]:
    """Kept, since the workshop checks a pack at every keystroke."""
    from whodunnit.packs.fonts import fonts_for

    return fonts_for("".join(characters))[1]


def check_fonts(draft: Draft, report: Report) -> None:
    unusual = {spot: own for spot, text in draft.written if (own := set(_UNUSUAL.findall(text)))}
    if not unusual:
        return
    if find_spec("typst") is None:
        report.notices.append(
            _("Without the extra “print”, it is not checked that all characters can be printed.")
        )
        return
    lacking = _lacking(frozenset().union(*unusual.values()))
    for spot, characters in unusual.items():
        if missing := [own for own in lacking if own in characters]:
            mend = _("Remove them, or install a font that has them.")
            report.warning("no-font", spot, f"{no_font_has(missing)}.", mend)
