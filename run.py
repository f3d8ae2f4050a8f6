"""Sets up a private environment in .venv and runs a task: python run.py [play|test|lint|catalogs]."""

from __future__ import annotations  # So that an old Python gets as far as being told.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# All are started through Python, since a tool's own script names the folder in which it was installed.
TASKS = {
    "play": ("print", [["-m", "whodunnit"]]),
    "test": ("print,test", [["-m", "pytest", "-n", "auto"]]),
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


def install(extras: str) -> None:
    stamp = ENVIRONMENT / f"installed-{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if mend_path_file() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up, once / Gjør klart, bare denne ene gangen ...", file=sys.stderr)
    if not any(PYTHON.parent.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if subprocess.call([*pip, "install", "--editable", f".[{extras}]"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Set-up failed; check the network. / Oppsettet mislyktes; sjekk nettet.")
    mend_path_file()
    stamp.write_text(wanted)


def with_node(commands: list[list[str]]) -> int:
    if (npm := shutil.which("npm")) is None:
        print("Node is not installed, so what needs it is skipped.", file=sys.stderr)
        return int("WHODUNNIT_SKIP_NOTHING" in os.environ)
    stamp, wanted = ROOT / "node_modules" / ".installed", (ROOT / "package.json").read_bytes()
    if not (stamp.exists() and stamp.read_bytes() == wanted):
        if subprocess.call([npm, "install", "--silent"], cwd=ROOT):
            sys.exit("Set-up failed; check the network. / Oppsettet mislyktes; sjekk nettet.")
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
    sys.exit(main(sys.argv[1:]))
