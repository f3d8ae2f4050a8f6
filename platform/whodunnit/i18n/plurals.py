"""A catalog's rule for which plural form a number takes."""

import gettext
import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

# As many as `msgfmt` tries.
_TRIED = range(1001)


class PluralRule(NamedTuple):
    forms: int
    form_for: Callable[[int], int]


AS_IN_ENGLISH = PluralRule(2, lambda count: int(count != 1))


def plural_rule(header: str) -> PluralRule | None:
    """None where there is none that works, as in a template's `plural=EXPRESSION`."""
    forms, formula = (
        re.search(r"\bnplurals\s*=\s*(\d{1,2})\b", header),
        re.search(r"\bplural\s*=([^;\n]+)", header),
    )
    try:
        return (
            PluralRule(int(forms[1]) if forms else 0, gettext.c2py(formula[1].strip())) if formula else None
        )
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        return None


def first_misfit(rule: PluralRule) -> int | None:
    """A number for which the rule gives no form that there is."""
    for count in _TRIED:
        try:
            if not 0 <= rule.form_for(count) < rule.forms:
                return count
        except ZeroDivisionError:
            return count
    return None


def common_forms(rule: PluralRule) -> set[int]:
    """Those that serve more than a few numbers."""
    return {form for form, times in Counter(map(rule.form_for, _TRIED)).items() if times > 5}
