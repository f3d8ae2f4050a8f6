"""Runs a task in a new Python at low priority, so that no table waits for it.

A fork would copy the server's sockets, and locks that its other threads hold.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Event, Thread
from typing import Generic, TypeVar

from whodunnit.errors import UserError
from whodunnit.i18n import _, current_wishes

Answer = TypeVar("Answer")
# At 19 it would hardly move on a machine that is busy with something else.
NICENESS = 10
# -P: the working folder may be a stranger's pack, and nothing is to be imported from it.
_COMMAND = (sys.executable, "-P", "-m", "whodunnit.presenter.finishing.worker")
_SECONDS_TO_TIDY_UP = 2


def _started() -> "subprocess.Popen[bytes]":
    """In a group of its own, since Ctrl-C is the server's to answer."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, creationflags=flags)
    # Not a session of its own: Linux shares the cores out among sessions first, whatever their niceness.
    process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    return process


class Job(Generic[Answer]):
    def __init__(
        self, task: Callable[[], Iterable[Answer]], take: Callable[[Answer], object], seconds: float
    ) -> None:
        """The task is pickled, and speaks the caller's language. `take` is called on another thread."""
        self._order, self._take, self._seconds = pickle.dumps((task, current_wishes())), take, seconds
        self._unwanted, self._over = Event(), Event()
        self._error, self._is_late = "", False
        self.is_done = self.is_stopped = False
        Thread(target=self._run, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._over.is_set()

    @property
    def has_broken_down(self) -> bool:
        return not (self.is_running or self.is_done or self.is_stopped or self._is_late)

    @property
    def failure(self) -> str:
        """Why it ended before its task did."""
        if self.is_running or self.is_done:
            return ""
        if self._is_late:
            return _("This took too long, and was stopped. Close other programs, and try again.")
        return self._error or _("The work was interrupted. Try again.")

    def stop(self) -> None:
        self.is_stopped = self.is_running
        self._unwanted.set()

    def _run(self) -> None:
        try:
            with suppress(OSError), _started() as process:
                Thread(target=self._give_orders, args=(process,), daemon=True).start()
                self._listen(process)
                self.is_done = process.wait() == 0 and not self._error
        finally:
            self._unwanted.set()
            self._over.set()

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                if isinstance(answer := pickle.load(process.stdout), UserError):
                    self._error = str(answer)
                else:
                    self._take(answer)

    def _give_orders(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        with suppress(OSError, ValueError), process.stdin:
            pickle.dump(self._order, process.stdin)
            process.stdin.flush()
            self._is_late = not self._unwanted.wait(self._seconds)
        if not self._over.wait(_SECONDS_TO_TIDY_UP):
            process.kill()
