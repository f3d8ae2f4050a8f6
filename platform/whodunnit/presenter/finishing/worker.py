"""A job's own process. It is given one task, and tells what that yields.

Its input stays open for as long as it is wanted. So it ends with the server, also by `kill -9`.
"""

import os
import pickle
import shutil
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from threading import RLock, Thread
from typing import BinaryIO, NoReturn

# Never let go of: the thread that comes second has nothing more to do or say.
_ending = RLock()


def _end(scratch: str, status: int) -> NoReturn:
    """A family's photos lie in `scratch` while the pages are set. Once it is moved, no more get there."""
    _ending.acquire()
    with suppress(OSError):
        scratch = str(Path(scratch).rename(f"{scratch}-done"))
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(status)


def _end_when_unwanted(scratch: str) -> None:
    os.read(sys.stdin.fileno(), 1)
    _end(scratch, 1)


def _do(order: bytes, answers: BinaryIO) -> None:
    from whodunnit.errors import UserError
    from whodunnit.i18n import _, set_language
    from whodunnit.i18n.languages import use_own_catalogs
    from whodunnit.storage.files import explain_os_error
    from whodunnit.storage.folders import locales_folder

    def tell(answer: object) -> None:
        pickle.dump(answer, answers)
        answers.flush()

    task, wishes = pickle.loads(order)
    try:
        use_own_catalogs(locales_folder())
        set_language(*wishes)
        for answer in task():
            tell(answer)
    except UserError as error:
        tell(UserError(str(error)))
    except OSError as error:
        tell(UserError(_("The work was interrupted. {reason}", reason=explain_os_error(error))))


def main() -> None:
    # Whatever a library prints must not get among the answers.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        order = pickle.load(sys.stdin.buffer)
    except (EOFError, pickle.UnpicklingError):
        return
    scratch = tempfile.tempdir = tempfile.mkdtemp(prefix="whodunnit-")
    Thread(target=_end_when_unwanted, args=(scratch,), daemon=True).start()
    try:
        _do(order, answers)
    except BrokenPipeError:
        _end(scratch, 1)
    except Exception:
        _ending.acquire()
        traceback.print_exc()
        _end(scratch, 1)
    _end(scratch, 0)


if __name__ == "__main__":
    main()
