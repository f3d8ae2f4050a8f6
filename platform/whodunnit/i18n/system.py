"""The languages that the user has asked the system for."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_BY_NAME = 8


def system_languages(environment: Mapping[str, str]) -> list[str]:
    """The best first, as the system spells them."""
    listed = environment.get("LANGUAGE", "").split(":")
    # As in POSIX, the first of these that is set decides: LC_ALL=C overrules LANG.
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    ask = {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, list)
    return [*listed, *([locale] if locale else ask())]


def _on_windows() -> list[str]:
    import ctypes

    with suppress(AttributeError, OSError):
        names = ctypes.create_unicode_buffer(1000)
        count, size = ctypes.c_ulong(), ctypes.c_ulong(len(names))
        ask = vars(ctypes).get("windll").kernel32.GetUserPreferredUILanguages  # type: ignore[union-attr]
        if ask(_BY_NAME, ctypes.pointer(count), names, ctypes.pointer(size)):
            return "".join(names[: size.value]).split("\0")
    return []


def _on_macos() -> list[str]:
    import plistlib

    with suppress(Exception):  # A damaged list raises errors of many kinds.
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return [str(name) for name in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    return []
