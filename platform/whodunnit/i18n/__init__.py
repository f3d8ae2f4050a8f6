"""Languages, catalogs, and matching what people type."""

from whodunnit.i18n.translator import (
    _,
    current_language,
    current_wishes,
    ngettext,
    pgettext,
    set_language,
    speaking,
    translated,
)

__all__ = [
    "_",
    "current_language",
    "current_wishes",
    "ngettext",
    "pgettext",
    "set_language",
    "speaking",
    "translated",
]
