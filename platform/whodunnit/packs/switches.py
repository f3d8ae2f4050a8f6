"""Reads switches as packs, records and flags spell them."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.edition.switch import as_typed
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, same_case
from whodunnit.i18n.safe_text import excerpt


def read_switch(name: str, value: object, spaces: Iterable[str]) -> tuple[str, Any]:
    """The switch and value that a user's spelling means."""
    switch = same_case(name).replace("-", "_")
    if switch not in SWITCHES:
        raise UserError(
            _("There is no rule “{name}”.", name=excerpt(name)) + " " + did_you_mean(name, SWITCHES)
        )
    allowed = SWITCHES[switch].choices(spaces)
    try:
        read = getattr(Rules.model_validate({switch: value}), switch)
    except (ValidationError, UnicodeError):
        read = None
    if read not in allowed:
        typed = excerpt(as_typed(value))
        cause = _("The rule “{name}” can't be “{value}”.", name=switch, value=typed)
        raise UserError(cause + " " + did_you_mean(typed, map(as_typed, allowed)))
    return switch, read


def overridden(rules: Rules, overrides: Mapping[str, object], spaces: Iterable[str]) -> Rules:
    return rules.model_copy(update=dict(read_switch(*item, spaces) for item in overrides.items()))
