"""Ends the program when its terminal is gone. Without SIGHUP, Textual would read from it for ever."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

_HUNG_UP = 129
_SECONDS_BETWEEN_LOOKS = 0.25


@contextmanager
def ending_with_the_terminal() -> Iterator[None]:
    """It ends as SIGHUP would have ended it. The game is saved after each action."""
    is_done = Event()

    def watch() -> None:
        while not is_done.wait(_SECONDS_BETWEEN_LOOKS):
            if not sys.stdin.isatty():
                os._exit(_HUNG_UP)

    if sys.stdin.isatty():
        Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        is_done.set()
