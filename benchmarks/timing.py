"""What the benchmarks share. Times are compared only within one run."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

BASELINE = [sys.executable, "-c", "import typer, pydantic, babel, jinja2"]
WHODUNNIT = [str(Path(sys.executable).with_name("whodunnit"))]
_home = tempfile.TemporaryDirectory()
SCRATCH = Path(_home.name)
os.environ["WHODUNNIT_HOME"] = _home.name


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def medians(commands: Sequence[Sequence[str]], rounds: int) -> list[float]:
    """The commands take turns, so that a busy moment costs them all alike."""

    def run(command: Sequence[str]) -> None:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    times = [[seconds(run, command) for command in commands] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:], strict=True)]
