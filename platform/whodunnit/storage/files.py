"""Reading with a size limit, and writing that never leaves half a file."""

import errno
import os
import stat
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.storage.leftovers import draft_of, sweep_beside
from whodunnit.storage.names import is_a_device

MEGABYTE = 1_000_000


def explain_os_error(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)):
        return _("The disk is full. Free some space.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return _("You don't have permission, or another program is using it.")
    if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG):
        return _("There is no such file or folder. Check the path.")
    if error.errno == errno.EISDIR:
        return _("It is a folder. Name a file.")
    return _("The system says: {reason}.", reason=error.strerror or error)


def too_large(name: object, limit: int) -> str:
    return _(
        "{file} is larger than the limit of {size} MB. Make it smaller.", file=name, size=limit // MEGABYTE
    )


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise UserError(
            _("{file} can't be read. {reason}", file=path, reason=explain_os_error(error))
        ) from error


def read_bytes(path: Path, limit: int) -> bytes:
    if len(content := read_start(path, limit + 1)) > limit:
        raise UserError(too_large(path, limit))
    return content


def check_name(path: Path) -> None:
    if sys.platform == "win32" and (name := next(filter(is_a_device, path.parts), None)):
        raise UserError(_("Windows keeps the name “{name}” for a device. Choose another.", name=name))


def write_atomically(path: Path, content: bytes, *, private: bool = False) -> None:
    """The file holds either its old content or all of the new, whatever happens on the way.

    A private file can at no time be read by anyone but its owner.
    """
    check_name(path)
    target = Path(os.path.realpath(path))
    draft = draft_of(target)
    sweep_beside(target)
    try:
        if target.exists() and not target.is_file():
            # Replacing a folder or a device with a file is never what was meant.
            raise OSError(errno.EISDIR if target.is_dir() else errno.EPERM, "")
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists() and not private:
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except OSError as error:
        raise UserError(
            _("{file} can't be written. {reason}", file=path, reason=explain_os_error(error))
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
