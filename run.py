"""Sets up a private environment in .venv and runs a task: python run.py [play|test|lint|catalogs]."""

from __future__ import annotations  # So that an old Python gets as far as being told.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# All are started through Python, since a tool's own script names the folder in which it was installed.
TASKS = {
    "play": ("print", [["-m", "whodunnit"]]),
    "test": ("print,test", [["-m", "pytest", "-n", "auto", "--dist", "worksteal"]]),
    "lint": (
        "print,lint",
        [
            ["-m", "ruff", "check", "."],
            ["-m", "ruff", "format", "--check", "."],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
            ["scripts/catalogs.py", "check"],
        ],
    ),
    "catalogs": ("print", [["scripts/catalogs.py", "update"]]),
}
# Playing needs no Node. It brings the checkers of the pages' scripts, and axe-core for the browser tests.
NODE_TASKS = {"test": [], "lint": [["eslint", "."], ["tsc"]]}

INTERRUPTED = 130
FAILED = "Set-up failed; try again. / Oppsettet mislyktes; prøv igjen."
NO_NETWORK = "Set-up failed; check the network. / Oppsettet mislyktes; sjekk nettet."
NO_ENVIRONMENT = (
    "Python could not make .venv; Debian and Ubuntu need the package python3-venv. / "
    "Python kunne ikke lage .venv; Debian og Ubuntu trenger pakken python3-venv."
)


def mend_path_file() -> bool:
    """Makes the install's .pth relative, and so ASCII. Says whether there is one.

    It comes in UTF-8, but Python 3.11 reads it in the locale's encoding, and may then not even start.
    """
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    is_found = False
    for file in ENVIRONMENT.glob(f"{packages}/*_whodunnit.pth"):
        written, relative = file.read_bytes(), os.fsencode(os.path.relpath(ROOT / "platform", file.parent))
        if written.rstrip().endswith(b"platform"):
            is_found = True
            if written != relative:
                file.write_bytes(relative)
    return is_found


def attempt(*command: str | Path, stdout: int = subprocess.DEVNULL) -> list[str]:
    """Runs a step of the set-up. Returns nothing if it went well, and else a few lines on why not."""
    # Neither venv nor pip can write down a name that the locale cannot read.
    is_unreadable = any("\udc80" <= letter <= "\udcff" for letter in str(ROOT))
    variables = os.environ | ({"PYTHONUTF8": "1"} if is_unreadable else {})
    try:
        done = subprocess.run(command, cwd=ROOT, env=variables, stdout=stdout, stderr=subprocess.PIPE)
    except OSError as error:
        return [str(error)]
    lines = done.stderr.decode(errors="replace").splitlines()
    errors = [line.strip() for line in lines if "error:" in line.lower()][-4:]
    return (errors or lines[-1:] or [f"Status {done.returncode}"]) if done.returncode else []


def make_environment() -> None:
    # Without pyvenv.cfg, pip would install into the machine's own Python.
    if (ENVIRONMENT / "pyvenv.cfg").exists() and not attempt(PYTHON, "-m", "pip", "--version"):
        return
    shutil.rmtree(ENVIRONMENT, ignore_errors=True)
    # Not sys.executable, which may be the one that was just removed.
    if faults := attempt(sys._base_executable, "-m", "venv", ENVIRONMENT):
        sys.exit("\n".join([*faults, NO_ENVIRONMENT]))


def install(extras: str) -> None:
    stamp = ENVIRONMENT / f"installed-{extras}"
    setting = os.fsencode(f"{ROOT} {sys.version_info[:2]}")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + setting).digest()
    if mend_path_file() and PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up, once / Gjør klart, bare denne ene gangen ...", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    make_environment()
    pip = ["-m", "pip", "--disable-pip-version-check", "--quiet"]
    if faults := attempt(PYTHON, *pip, "install", "--editable", f".[{extras}]", stdout=sys.stderr.fileno()):
        sys.exit("\n".join([*faults, NO_NETWORK]))
    mend_path_file()
    # Not the bare package, for which Python would take the installed folder of data.
    if faults := attempt(PYTHON, "-c", "import whodunnit.cli.main"):
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)  # Or pip would find nothing to do the next time.
        sys.exit("\n".join([*faults, FAILED]))
    stamp.write_bytes(wanted)


def with_node(commands: list[list[str]]) -> int:
    if (npm := shutil.which("npm")) is None:
        print("Node is not installed, so what needs it is skipped.", file=sys.stderr)
        return int("WHODUNNIT_SKIP_NOTHING" in os.environ)
    stamp, wanted = ROOT / "node_modules" / ".installed", (ROOT / "package.json").read_bytes()
    if not (stamp.exists() and stamp.read_bytes() == wanted):
        if subprocess.call([npm, "install", "--silent"], cwd=ROOT):
            sys.exit(NO_NETWORK)
        stamp.write_bytes(wanted)
    return max([0, *(subprocess.call([npm, "exec", "--no", "--", *words], cwd=ROOT) for words in commands)])


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before any installer checks
        sys.exit("Whodunnit needs Python 3.11 or newer. / Whodunnit trenger Python 3.11 eller nyere.")
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else "play"
    extras, commands = TASKS[task]
    install(extras)
    if task in NODE_TASKS and (status := with_node(NODE_TASKS[task])):
        return status
    signal.signal(signal.SIGINT, lambda *_: None)  # The child answers Ctrl-C.
    for command in commands:
        folder = None if task == "play" else ROOT
        if status := subprocess.call([PYTHON, *command, *arguments], cwd=folder):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"{error}\n{FAILED}")
