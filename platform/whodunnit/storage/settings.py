"""The user's lasting choices. A damaged settings file reads as empty: it must never stop a game."""

import json

from whodunnit.errors import UserError
from whodunnit.storage.documents import parse_json
from whodunnit.storage.files import MEGABYTE, read_bytes, write_atomically
from whodunnit.storage.folders import home
from whodunnit.storage.text import decode


def _read() -> dict[str, object]:
    try:
        data = parse_json(decode(read_bytes(home() / "settings.json", MEGABYTE)).text)
    except (UserError, ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def stored(name: str) -> object:
    return _read().get(name)


def setting(name: str) -> str | None:
    value = stored(name)
    return value if isinstance(value, str) else None


def remember(name: str, value: object) -> None:
    """A choice that can't be stored still holds for this run, so a failure is not worth a word."""
    try:
        write_atomically(home() / "settings.json", json.dumps({"format": 1, **_read(), name: value}).encode())
    except UserError:
        return
