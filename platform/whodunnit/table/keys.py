"""The secrets of the host and of the seats."""

import os
import re
import secrets
from hashlib import sha256
from pathlib import Path

from whodunnit.storage.files import read_bytes, write_atomically
from whodunnit.storage.folders import hosting_folder

_SECRET_BYTES = 16
_SECRET = re.compile("[0-9a-f]{32}")


def new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def hashed(secret: str) -> str:
    """A secret is random and long, so it needs no salt and no slow hash."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def host_key_file() -> Path:
    return hosting_folder() / "host.key"


def lasting_host_key() -> str:
    """The same from run to run, so that the host's pages go on. It is written anew, for its owner alone."""
    path = host_key_file()
    kept = read_bytes(path, 10_000).decode("utf-8-sig", "replace").strip() if os.path.isfile(path) else ""  # noqa: PTH113 - never raises
    key = kept if is_secret(kept) else new_secret()
    write_atomically(path, f"{key}\n".encode(), private=True)
    return key
