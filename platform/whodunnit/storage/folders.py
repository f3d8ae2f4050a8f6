"""Where the user's games, packs, notebooks and settings live."""

import os
import re
from contextlib import suppress
from pathlib import Path


def home() -> Path:
    if own := os.environ.get("WHODUNNIT_HOME"):
        return Path(own)
    from platformdirs import user_data_path

    return user_data_path("whodunnit", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again, and so needs no backup."""
    if own := os.environ.get("WHODUNNIT_HOME"):
        return Path(own) / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("whodunnit", appauthor=False)


def games_folder() -> Path:
    return home() / "games"


def editions_folder() -> Path:
    return home() / "editions"


def notebooks_folder() -> Path:
    return home() / "notebooks"


def hosting_folder() -> Path:
    return home() / "hosting"


def locales_folder() -> Path:
    return home() / "locales"


def latest_files(folder: Path) -> list[tuple[float, Path]]:
    """Each with the time that it was last changed."""
    found = []
    with suppress(OSError):
        for path in folder.glob("*.json"):
            with suppress(OSError):
                found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def unused_file(folder: Path, stem: str) -> Path:
    """A dated name that no file has, and that no other running program will choose."""
    from datetime import datetime

    # An id may hold anything, and this must be one name, on any system.
    stem = re.sub(r"[^\w -]", "-", stem).encode(errors="replace")[:60].decode(errors="ignore")
    while True:
        path = folder / f"{stem}-{datetime.now():%Y%m%d-%H%M}-{os.urandom(2).hex()}.json"
        if not os.path.lexists(path):
            return path
