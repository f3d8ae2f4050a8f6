"""The user's lasting choices. A file that can't be read is left alone, and never stops a game."""

import json
from contextlib import suppress

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.decoding import decode
from whodunnit.storage.documents import parse_json, would_lose_something
from whodunnit.storage.files import MEGABYTE
from whodunnit.storage.folders import home
from whodunnit.storage.watched import WatchedFile


def _file() -> WatchedFile:
    return WatchedFile(home() / "settings.json", MEGABYTE)


def _read(file: WatchedFile) -> dict[str, object] | None:
    try:
        data = parse_json(decode(file.read().content).text.strip() or "{}")
    except (UserError, ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def settings_problem() -> str:
    if _read(file := _file()) is not None:
        return ""
    return _(
        "{file} can't be read, so your choices are not remembered. Fix it, or delete it.", file=file.path
    )


def stored(name: str) -> object:
    return (_read(_file()) or {}).get(name)


def setting(name: str) -> str | None:
    value = stored(name)
    return value if isinstance(value, str) else None


def remember(name: str, value: object) -> None:
    """A choice that can't be stored still holds for this run, so a failure is not worth a word."""
    if (earlier := _read(file := _file())) is None:
        return
    with suppress(UserError):
        if would_lose_something(file.content):
            file.keep_a_copy()
        file.write(json.dumps({"format": 1, **earlier, name: value}).encode())
