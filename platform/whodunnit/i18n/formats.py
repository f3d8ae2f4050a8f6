"""Lists, dates and numbers as the chosen language writes them. Babel is imported on first use."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from whodunnit.i18n.languages import SOURCE_LANGUAGE
from whodunnit.i18n.translator import _, current_language

if TYPE_CHECKING:
    from babel import Locale


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse("en_GB" if language == SOURCE_LANGUAGE else language)
    except (UnknownLocaleError, ValueError):
        return _locale(language.rpartition("_")[0] or SOURCE_LANGUAGE)


def all_of(items: Iterable[str]) -> str:
    from babel.lists import format_list

    return format_list(list(items), locale=_locale(current_language()))


def some_of(items: Iterable[str]) -> str:
    """As `all_of`, but of a long list only the start."""
    listed = list(items)
    return all_of(listed) if len(listed) <= 6 else ", ".join([*listed[:5], "…"])


def one_of(items: Iterable[str]) -> str:
    from babel.lists import format_list

    return format_list(list(items), "or", locale=_locale(current_language()))


def long_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "full", locale=_locale(current_language()))


def number(value: float, decimals: int = 0) -> str:
    from babel.numbers import format_decimal

    pattern = "#,##0" + ("." + "0" * decimals if decimals else "")
    return format_decimal(value, pattern, locale=_locale(current_language()))


def percent(share: float) -> str:
    """Never rounds what is merely likely up to 100%, nor what is possible down to 0%."""
    whole = round(share * 100)
    return _("{number}%", number=min(99, max(1, whole)) if 0 < share < 1 else whole)


def quoted(text: object) -> str:
    return _("“{text}”", text=text)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
