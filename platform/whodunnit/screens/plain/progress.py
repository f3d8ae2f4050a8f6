"""Shows that long work goes on. Nothing is shown for what is quick, nor where nobody watches."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from whodunnit.i18n import _
from whodunnit.screens.plain.output import console, notice

_WORTH_SHOWING_SECONDS = 0.2
_WORTH_A_LINE_SECONDS = 2


@contextmanager
def pictures_progress() -> Iterator[Callable[[int, int], None]]:
    """A line that counts. In a log, it is a new line now and then."""
    last_told, status = time.monotonic(), None

    def tell(done: int, count: int) -> None:
        nonlocal last_told, status
        waited = time.monotonic() - last_told
        text = _("Preparing picture {number} of {count} …", number=done + 1, count=count)
        if status:
            status.update(text)
        elif sys.stderr.isatty() and waited > _WORTH_SHOWING_SECONDS:
            status = shown.enter_context(console(stderr=True).status(text, spinner="line"))
        elif waited > _WORTH_A_LINE_SECONDS:
            notice(text)
            last_told = time.monotonic()

    with ExitStack() as shown:
        yield tell


def spinner(text: str) -> AbstractContextManager[object]:
    return console(stderr=True).status(text, spinner="line") if sys.stderr.isatty() else nullcontext()
