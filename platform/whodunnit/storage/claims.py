"""Claims that one running program has on a name. They end with it, however it ends."""

import errno
import os
import sys
from pathlib import Path
from zlib import crc32


class Claims:
    """Each is a lock on one byte of an empty file. Where the disk has no locks, every claim is granted."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: int | None = None

    def claim(self, name: str) -> bool:
        """False if another program has it."""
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

                msvcrt.locking(self._file, msvcrt.LK_NBLCK, 1)
            else:
                os.lockf(self._file, os.F_TLOCK, 1)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
