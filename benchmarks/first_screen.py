"""The time to the first screen in a real pseudo-terminal, against an empty Textual app. POSIX only."""

import os
import pty
import subprocess
import sys
import time
from statistics import median

from timing import WHODUNNIT

EMPTY = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
CASES = {
    "an empty Textual app": ([sys.executable, "-c", EMPTY], b"ready"),
    "the opening screen": (WHODUNNIT, b"Norsk"),
    "the same, with its editions listed": (WHODUNNIT, b"Boddy"),
    "the story, with all settled by flags": (
        [*WHODUNNIT, "play", "--edition=boddy-mansion", "--players=A", "--bots=2"],
        b"coffee",
    ),
}


def seconds_until(command: list[str], wanted: bytes) -> float:
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "LANGUAGE": "en", "COLUMNS": "120", "LINES": "40"}
    start, drawn = time.perf_counter(), b""
    with subprocess.Popen(
        command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment
    ) as program:
        os.close(terminal)
        while wanted not in drawn:
            drawn += os.read(screen, 65536)
        taken = time.perf_counter() - start
        program.kill()
    os.close(screen)
    return taken


rounds = [[seconds_until(*case) for case in CASES.values()] for _ in range(15)]
times = [median(column) for column in zip(*rounds, strict=True)]
for label, own in zip(CASES, times, strict=True):
    print(f"{label}: {own:.3f} s, {own / times[0]:.2f} times")
