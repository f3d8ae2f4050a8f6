"""Claims that one running program has on a name. They end with it, however it ends."""

import errno
import os
import sys
import threading
from pathlib import Path
from zlib import crc32


class Claims:
    """Each is a lock on one byte of an empty file. Where the disk has no locks, every claim is granted."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: int | None = None
        self._own: set[str] = set()
        # The file has one position, which says which byte is meant.
        self._one_at_a_time = threading.Lock()

    def claim(self, name: str) -> bool:
        """False if another program has it."""
        with self._one_at_a_time:
            if is_granted := self._is_free(name, keep=True):
                self._own.add(name)
            return is_granted

    def is_anothers(self, name: str) -> bool:
        with self._one_at_a_time:
            return name not in self._own and not self._is_free(name, keep=False)

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)

    def _is_free(self, name: str, keep: bool) -> bool:
        try:
            if self._file is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
            os.lseek(self._file, crc32(name.encode(errors="replace")) // 2, os.SEEK_SET)
        except OSError:
            return True
        try:
            if sys.platform == "win32":
                import msvcrt

                for step in (msvcrt.LK_NBLCK,) if keep else (msvcrt.LK_NBLCK, msvcrt.LK_UNLCK):
                    msvcrt.locking(self._file, step, 1)
            else:
                os.lockf(self._file, os.F_TLOCK if keep else os.F_TEST, 1)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
