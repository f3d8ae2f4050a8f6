"""run.py, in a small clone of its own, with stand-ins for venv and pip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import needed

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-ins lay an environment out as on POSIX")

SCRIPT = Path(__file__).resolve().parent.parent / "run.py"
PACKAGES = f".venv/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
PATH_FILE = f"{PACKAGES}/_editable_impl_whodunnit.pth"

# `python -m` looks in the working folder first, and so finds this before the real one.
VENV = f"""
import os, pathlib, sys
if os.environ["MISHAP"] == "no ensurepip":
    sys.exit("Error: no ensurepip")
folder = pathlib.Path(sys.argv[1])
packages = folder.parent / "{PACKAGES}"
packages.mkdir(parents=True, exist_ok=True)
keys = {{"home": os.path.dirname(sys.executable), "include-system-site-packages": False, "in": folder}}
(folder / "pyvenv.cfg").write_text("".join(f"{{key}} = {{keys[key]}}\\n" for key in keys), "utf-8")
(folder / "bin").mkdir()
(folder / "bin" / "python").symlink_to(sys.executable)
(packages / "pip.py").write_bytes(pathlib.Path("fake_pip.py").read_bytes())
"""
PIP = """
import os, pathlib, signal, sys
if "install" not in sys.argv:
    sys.exit()
mishap, packages = os.environ["MISHAP"], pathlib.Path(__file__).parent
with open("installs", "a") as installs:
    print(sys.argv[-1], file=installs)
if mishap == "no network":
    raise ConnectionError("no route")
(packages / "whodunnit" / "data").mkdir(parents=True, exist_ok=True)
if mishap != "no program":
    (packages / "_editable_impl_whodunnit.pth").write_text(os.path.abspath("platform"), "utf-8")
if mishap == "damage":
    (packages / "dependency.py").write_text("(")
if not (packages / "dependency.py").exists():
    (packages / "dependency.py").touch()
if mishap == "Ctrl-C":
    os.killpg(0, signal.SIGINT)
if mishap == "no stamp":
    pathlib.Path(".venv/installed-print").symlink_to("nowhere/stamp")
"""
FILES = {
    "pyproject.toml": "",
    "venv.py": VENV,
    "fake_pip.py": PIP,
    "platform/whodunnit/__init__.py": "",
    "platform/whodunnit/__main__.py": "import whodunnit.cli.main; print('playing')",
    "platform/whodunnit/cli/main.py": "import dependency",
}


class Clone:
    def __init__(self, folder, **variables):
        self.folder, self.variables = folder, variables
        for name, text in FILES.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        shutil.copy(SCRIPT, folder)

    def start(self, *arguments, mishap="", python=(sys.executable,)):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        # A real pip is never meant to run, and must do no harm if a guard breaks.
        harmless = {"PIP_NO_INDEX": "1", "PIP_REQUIRE_VIRTUALENV": "1"}
        done = subprocess.run(
            [*python, self.folder / "run.py", *arguments],
            env=inherited | harmless | self.variables | {"MISHAP": mishap},
            capture_output=True,
            text=True,
            errors="replace",
            start_new_session=True,
            timeout=60,
        )
        assert "Traceback" not in done.stderr
        return done

    def plays(self, **how):
        done = self.start(**how)
        assert (done.returncode, done.stdout) == (0, "playing\n"), done.stderr
        return done

    @property
    def installs(self):
        return len((self.folder / "installs").read_text().splitlines())

    @property
    def is_stamped(self):
        return (self.folder / ".venv" / "installed-print").exists()


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path / "clone")


@pytest.fixture(scope="module")
def cp1252(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    if localedef := shutil.which("localedef"):
        subprocess.run([localedef, "-f", "CP1252", "-i", "C", folder / "western"], capture_output=True)
    needed((folder / "western" / "LC_CTYPE").exists(), "localedef with CP1252 (Debian's locales)")
    return {"LOCPATH": str(folder), "LC_ALL": "western"}


def test_it_sets_up_once_and_again_when_the_dependencies_change(clone):
    assert "Setting up" in clone.plays().stderr
    assert clone.plays().stderr == "" and clone.installs == 1
    (clone.folder / PACKAGES / "own.py").touch()
    (clone.folder / "pyproject.toml").write_text("# Changed")
    clone.plays()
    assert clone.installs == 2 and (clone.folder / PACKAGES / "own.py").exists()


def test_a_later_start_runs_python_once_and_writes_nothing(clone):
    clone.plays()
    (clone.folder / PACKAGES / "count.pth").write_text("import os; os.write(2, b'%d ' % os.getpid())")
    os.utime(clone.folder / PATH_FILE, (0, 0))
    assert len(set(clone.plays().stderr.split())) == 1
    assert (clone.folder / PATH_FILE).stat().st_mtime == 0


# In UTF-8 mode, as on Windows, the names are read right and only the .pth is not.
@pytest.mark.parametrize("utf8_mode", ["0", "1"])
@pytest.mark.parametrize("name", ["Bjørn", "Łukasz og Ágnes"])
def test_it_plays_from_any_folder_in_a_western_locale(tmp_path, cp1252, name, utf8_mode):
    clone = Clone(tmp_path / name, **cp1252, PYTHONUTF8=utf8_mode)
    clone.plays()
    assert (clone.folder / PATH_FILE).read_bytes().isascii()


@pytest.mark.parametrize("is_stamped", [True, False])
def test_a_path_file_that_keeps_python_from_starting_is_mended(tmp_path, cp1252, is_stamped):
    clone = Clone(tmp_path / "Ágnes", **cp1252, PYTHONUTF8="1")
    clone.plays()
    (clone.folder / PATH_FILE).write_text(str(clone.folder / "platform"), "utf-8")
    (clone.folder / PACKAGES / "own.py").touch()
    if not is_stamped:
        (clone.folder / ".venv" / "installed-print").unlink()
    clone.plays()
    assert (clone.folder / PATH_FILE).read_bytes().isascii() and (clone.folder / PACKAGES / "own.py").exists()


def test_the_path_file_of_another_package_is_left_alone(clone):
    clone.plays()
    other = clone.folder / PACKAGES / "_bots_for_whodunnit.pth"
    other.write_text("/bots/src")
    clone.plays()
    assert other.read_text() == "/bots/src"


@pytest.mark.parametrize(
    ("mishap", "told"),
    [
        ("no ensurepip", ["no ensurepip", "need the package python3-venv", "trenger pakken"]),
        ("no network", ["no route", "check the network", "sjekk nettet"]),
        ("no program", ["whodunnit.cli", "Set-up failed", "Oppsettet mislyktes"]),
        ("damage", ["SyntaxError", "Set-up failed", "Oppsettet mislyktes"]),
        ("no stamp", ["installed-print", "Set-up failed", "Oppsettet mislyktes"]),
    ],
)
def test_a_failed_set_up_says_why_and_is_tried_again(clone, mishap, told):
    done = clone.start(mishap=mishap)
    assert done.returncode == 1 and not done.stdout and not clone.is_stamped
    assert all(words in done.stderr for words in told), done.stderr
    clone.plays()


def test_ctrl_c_ends_a_set_up_quietly(clone):
    done = clone.start(mishap="Ctrl-C")
    assert (done.returncode, len(done.stderr.splitlines()), clone.is_stamped) == (130, 1, False)
    clone.plays()


def test_a_set_up_that_is_cut_short_loses_its_old_stamp(clone):
    clone.plays()
    (clone.folder / PATH_FILE).unlink()
    clone.start(mishap="Ctrl-C")
    assert not clone.is_stamped


def test_a_failed_set_up_for_the_tests_does_not_stop_play(clone):
    clone.plays()
    assert clone.start("test", mishap="no network").returncode == 1
    clone.plays(mishap="no network")


@pytest.mark.parametrize("lost", [".venv/bin/python", PATH_FILE])
def test_a_stamp_is_not_believed_without_python_or_the_program(clone, lost):
    clone.plays()
    (clone.folder / lost).unlink()
    clone.plays()


@pytest.mark.parametrize("lost", [".venv/pyvenv.cfg", f"{PACKAGES}/pip.py"])
def test_a_half_made_environment_is_made_anew(clone, lost):
    clone.start(mishap="no network")
    (clone.folder / lost).unlink()
    clone.plays()


def test_an_environment_without_pip_is_made_anew_by_its_own_python(clone):
    clone.start(mishap="no network")
    (clone.folder / PACKAGES / "pip.py").unlink()
    clone.plays(python=[clone.folder / ".venv" / "bin" / "python"])


def test_a_moved_clone_is_set_up_again(clone, tmp_path):
    clone.plays()
    clone.folder = clone.folder.rename(tmp_path / "moved")
    clone.plays()
    assert clone.installs == 2


def test_another_python_is_set_up_again(clone):
    clone.plays()
    pretend = (
        "import runpy, sys; sys.version_info = (3, 99); runpy.run_path(sys.argv.pop(), None, '__main__')"
    )
    clone.plays(python=[sys.executable, "-c", pretend])
    assert clone.installs == 2
