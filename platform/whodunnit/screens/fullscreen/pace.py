"""How long the table dwells on each step of a bot."""

from whodunnit.i18n import pgettext
from whodunnit.storage.settings import remember, setting

_SECONDS = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}


def _pace() -> str:
    return pace if (pace := setting("pace")) in _SECONDS else "normal"


def seconds_a_step() -> float:
    return _SECONDS[_pace()]


def pace_name() -> str:
    return {
        "slow": pgettext("pace", "slow"),
        "normal": pgettext("pace", "normal"),
        "fast": pgettext("pace", "fast"),
        "instant": pgettext("pace", "instant"),
    }[_pace()]


def choose_next_pace() -> None:
    paces = list(_SECONDS)
    remember("pace", paces[(paces.index(_pace()) + 1) % len(paces)])
