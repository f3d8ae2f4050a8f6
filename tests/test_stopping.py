"""The program ends quietly, and wholly, however it is stopped."""

import errno
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from hosts import until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="These use POSIX's signals and terminals.")
ENTRY = "from whodunnit.__main__ import main; main()"
SLOW_BOT = """
import os, time
class Bot:
    def act(self, view, rng):
        open(f"worker-{os.getpid()}", "w").close()
        time.sleep(300)
"""


@contextmanager
def running(*words, prelude="", **streams):
    command = [sys.executable, "-c", f"{prelude}\n{ENTRY}", *map(str, words)]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    with subprocess.Popen(command, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)


def outcome(process):
    """The pipes end only when every worker has ended too."""
    _out, err = process.communicate(timeout=60)
    return process.returncode, err


@pytest.mark.parametrize("closed", ["1", "2", "0"])
def test_a_closed_stream_is_no_fault(closed):
    command = ["sh", "-c", f'"$0" -m whodunnit editions {closed}>&-', sys.executable]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_on_windows_is_no_fault():
    prelude = f"""
import builtins
def closed(*_, **__):
    raise OSError({errno.EINVAL}, "Invalid argument")
builtins.print = closed
"""
    with running("editions", prelude=prelude) as process:
        assert outcome(process) == (0, b"")


@pytest.mark.parametrize(
    "interruption",
    [
        "raise KeyboardInterrupt",
        "raise RuntimeError('in a class') from KeyboardInterrupt()",
        "type('Dying', (), {'__del__': lambda _: signal.raise_signal(signal.SIGINT)})()",
    ],
)
def test_ctrl_c_during_the_first_imports_is_quiet(interruption):
    prelude = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Finder:
    def find_spec(name, *_):
        if name == "whodunnit.errors":
            {interruption}
sys.meta_path.insert(0, Finder)
"""
    with running("editions", prelude=prelude) as process:
        assert outcome(process) == (130, b"")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_simulate_stops_in_mid_game_workers_and_all(stop):
    Path("slow.py").write_text(SLOW_BOT)
    prelude = """
import os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
os.sched_getaffinity = lambda _: {0, 1}
"""
    with running(
        "simulate", "--edition", "kakemysteriet", "--bots", "slow:Bot,slow:Bot", prelude=prelude
    ) as process:
        until(lambda: len(list(Path().glob("worker-*"))) == 2)
        process.send_signal(stop)
        status, err = outcome(process)
    assert stop == signal.SIGKILL or (status, err) == (0, b"Stopped. This is what had been played.\n")


def test_the_full_screen_ends_when_its_terminal_closes_without_a_signal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    window, terminal = os.openpty()
    with running(stdin=terminal, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        drawn = b""
        while b"Quit" not in drawn:
            drawn += os.read(window, 65536)
        os.close(window)
        assert process.wait(60) == 129
