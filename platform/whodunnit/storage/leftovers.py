"""Drafts that a killed program left behind. A draft's name has the id of the process that made it."""

import os
import re
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import get_ident

# Other programs' files may lie in the same folder, so only the kinds that we write count.
_DRAFT = re.compile(r"\.(.+)\.(\d{1,9})(?:-\d+)?\.tmp")
_OUR_KINDS = re.compile(r".+\.(json|bak|po|pdf|svg|zip|key)|[0-9a-f]{32}")
_LONGEST_WRITE = 3600


def draft_of(target: Path) -> Path:
    return target.parent / f".{_short(target)}.{os.getpid()}-{get_ident()}.tmp"


def _short(target: Path) -> str:
    """Leaves room for the rest within a name's 255 bytes."""
    return target.name[:50]


def is_abandoned(path: Path, process: int) -> bool:
    try:
        if time.time() - path.lstat().st_mtime > _LONGEST_WRITE:
            return True
        # On Windows, any signal would end the process.
        if sys.platform != "win32":
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


@cache
def sweep(folder: Path, own: str = "") -> None:
    """Once in a run. `own` is a file of ours there, whatever it is called."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 - makes no path for the many that are no drafts
            found = _DRAFT.fullmatch(name)
            is_ours = found and (_OUR_KINDS.fullmatch(found[1]) or (own and found[1].startswith(own)))
            if found and is_ours and is_abandoned(folder / name, int(found[2])):
                (folder / name).unlink()


def sweep_beside(target: Path) -> None:
    sweep(target.parent, "" if _OUR_KINDS.fullmatch(_short(target)) else _short(target))
