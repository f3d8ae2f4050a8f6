import compileall
import gc
import io
import shutil
from typing import NamedTuple

import pytest

from helpers import CLEAR, DATA, ROOT, needed
from hosts import Host
from phones import Devices, chromium, find_chromium
from whodunnit.cli.main import run
from whodunnit.i18n import set_language
from whodunnit.i18n.languages import use_own_catalogs
from whodunnit.screens.plain.output import speak_in_sentences
from whodunnit.storage.settings import remember


class Result(NamedTuple):
    status: int
    out: str
    err: str


def pytest_configure(config):
    gc.set_threshold(100_000)  # As the program has it.
    if not hasattr(config, "workerinput"):
        # Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile the program anew.
        compileall.compile_dir(ROOT / "platform", quiet=2)


def pytest_collection_finish():
    gc.freeze()  # What has been imported and collected lasts, and need not be searched for garbage.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test is a new English-speaking user, in an empty folder."""
    folder = tmp_path / "Åse Ås"
    monkeypatch.setenv("WHODUNNIT_HOME", str(folder))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "COLORFGBG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")  # Without it, Windows and macOS would be asked.
    monkeypatch.chdir(tmp_path)
    use_own_catalogs(folder / "locales")
    yield folder
    set_language("en")
    speak_in_sentences(False)


@pytest.fixture
def cli(capsys, monkeypatch):
    def invoke(*arguments, keys=()):
        typed = keys if isinstance(keys, io.TextIOBase) else io.StringIO("".join(f"{key}\n" for key in keys))
        monkeypatch.setattr("sys.stdin", typed)
        return Result(run([str(argument) for argument in arguments]), *capsys.readouterr())

    return invoke


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr("whodunnit.presenter.pace.CALM_SECONDS", 0)
    remember("pace", "instant")


@pytest.fixture
def visible_clearing(monkeypatch):
    monkeypatch.setattr("whodunnit.screens.plain.scroll.clear_screen", lambda: print(CLEAR))


@pytest.fixture
def hytta(tmp_path):
    return shutil.copytree(DATA / "packs" / "good" / "hytta", tmp_path / "hytta")


@pytest.fixture
def fault(tmp_path):
    """Gives a copy of one of the inputs that once failed."""

    def copied(name):
        source = DATA / "faults" / name
        return (shutil.copytree if source.is_dir() else shutil.copy)(source, tmp_path / name)

    return copied


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Shared by a module's tests, each of which opens its own table."""
    with Host(tmp_path_factory.mktemp("host"), is_named=True) as running:
        yield running


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    """Shared by a module's tests, each of which opens its own pack."""
    with Host(tmp_path_factory.mktemp("workshop"), command="workshop") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    needed(find_chromium(), "Chromium (WHODUNNIT_CHROMIUM can name it)")
    with chromium() as running:
        yield running


@pytest.fixture
def devices(browser, host):
    with Devices(browser, host) as opened:
        yield opened
