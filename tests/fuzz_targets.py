"""What must hold of each of our own readers, whatever the bytes. Each works in the current folder."""

import io
import json
import shutil
import sys
import tomllib
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

from mutations import mutated, mutated_json, mutated_keys
from whodunnit.authoring.catalog_checks import read_and_check
from whodunnit.authoring.importing import import_board
from whodunnit.authoring.po_file import read_whole
from whodunnit.authoring.translate import update_catalog
from whodunnit.cli.main import run
from whodunnit.errors import UserError
from whodunnit.i18n.decoding import decode
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.po import PoSyntaxError, decode_po, read_entries
from whodunnit.packs.loader import open_pack
from whodunnit.packs.problems import Report, TooManyProblemsError
from whodunnit.packs.toml_reader import read_toml
from whodunnit.storage.documents import parse_json
from whodunnit.storage.folders import editions_folder

DATA = Path(__file__).resolve().parent / "data"
FAULTS, GOOD, FROZEN = DATA / "faults", DATA / "packs" / "good", DATA / "frozen"
HOUSE, HOME_MADE = DATA / "house", DATA / "home-made" / "doors-on-corridor"
# Valid TOML is refused only for these.
_NOT_IN_A_PACK = ("no lists of headings", "already set", "deep", "needs quotes")


def command(*words, keys=()):
    """A traceback is the failure. Gives the status."""
    typed, sys.stdin = sys.stdin, io.StringIO("".join(f"{key}\n" for key in keys))
    try:
        with redirect_stdout(out := io.TextIOWrapper(io.BytesIO(), "utf-8")), redirect_stderr(out):
            return run([str(word) for word in words])
    finally:
        sys.stdin = typed


def _pack_with(model, name, content):
    shutil.rmtree("pack", ignore_errors=True)
    (shutil.copytree(model, Path("pack")) / name).write_bytes(content)
    return _opened(Path("pack"))


def _opened(path):
    pack = open_pack(path, thorough=True)
    assert (pack.edition is None) == bool(pack.report.errors)
    if pack.edition:
        assert type(pack.edition).model_validate_json(pack.edition.model_dump_json()), (
            "a save could not hold it"
        )
    return pack


def _in_one_case(value):
    return (
        {same_case(key): _in_one_case(own) for key, own in value.items()}
        if isinstance(value, dict)
        else value
    )


def toml(content):
    text, report = decode(content).text.replace("\u200b", ""), Report()
    with suppress(TooManyProblemsError, tomllib.TOMLDecodeError, RecursionError):
        ours, theirs = read_toml(text, "edition.toml", report), tomllib.loads(text)
        if report.errors:
            assert any(words in report.errors[0].message for words in _NOT_IN_A_PACK), report.errors
        elif len(repr(_in_one_case(theirs))) == len(repr(theirs)):  # No two keys differ only in case.
            assert repr(ours.data) == repr(_in_one_case(theirs))
    _pack_with(GOOD / "hytta", "edition.toml", content)


def board(content):
    _pack_with(FAULTS / "csv-room-names", "board.csv", content)


def home_made(content):
    """In place of the layout, or of the legend if it has a room's name."""
    name = "ClueSetup.txt" if b"Attic" in content else "ClueLayout.csv"
    for folder in ("home-made", "pack"):
        shutil.rmtree(folder, ignore_errors=True)
    (shutil.copytree(HOME_MADE, Path("home-made")) / name).write_bytes(content)
    try:
        import_board(Path("home-made"), Path("pack"), "en")
    except UserError as error:
        assert "No board" in str(error) or "no rooms" in str(error) or "has no door" in str(error), error
        assert not Path("pack").exists()


def house(content):
    """With a board of its own, and without. It may extend the house."""
    if not (parent := editions_folder() / "huset").exists():
        shutil.copytree(HOUSE / "huset", parent)
    _pack_with(HOUSE / "huset", "edition.toml", content)
    Path("pack/board.txt").unlink()
    _opened(Path("pack"))


def floors(content):
    _pack_with(HOUSE / "huset", "board.txt", content)


def po(content):
    read_and_check(content, "de")
    pack = _pack_with(FAULTS / "po-german-only", "locales/de.po", content)
    try:
        entries = read_entries(decode_po(content).text)
    except PoSyntaxError:
        assert pack.edition is None
        return
    with suppress(UserError):
        path = update_catalog(pack, "de").path
        again = read_whole((written := path.read_bytes()).decode())
        kept = {own for entry in again.entries for own in entry.translations}
        aside = "".join(line for line in written.decode().split("\n") if line.startswith("#"))
        for entry in entries:
            for text in entry.translations if not entry.is_header else ():
                assert text in kept or not text.isalnum() or text in aside.replace('"# "', ""), text
        update_catalog(after := _opened(Path("pack")), "de")
        assert after.edition and decode(path.read_bytes()) == decode(written)


def json_text(content):
    text = decode(content).text
    with suppress(ValueError, RecursionError):
        strict = json.dumps(json.loads(text))
        assert json.dumps(parse_json(f"// A comment\n{text} /* and\nanother */")) == strict
    Path("case.json").write_bytes(content)
    command("solve", "case.json", "--json")


def zipped(content):
    Path("pack.zip").write_bytes(content)
    _opened(Path("pack.zip"))


def save(content):
    Path("game.json").write_bytes(content)
    if command("replay", "game.json") == 0:
        command("resume", "game.json", keys=["notes", "board", "rules", "suspects", "hint", *"1" * 6])
        assert command("replay", "game.json", "--json") == 0, "what was saved can't be opened"


def case(content):
    Path("case.json").write_bytes(content)
    if command("assist", "case.json", keys=["log", "why rope", "nobody has hall", "undo", "rules"]) == 0:
        command("solve", "case.json")


class Target(NamedTuple):
    check: Callable
    samples: list[Path]
    mutate: Callable = mutated


TARGETS = {
    "toml": Target(
        toml,
        [GOOD / "hytta" / "edition.toml", DATA / "every-kind.toml", *sorted(FAULTS.glob("toml-*/*.toml"))],
    ),
    "board": Target(board, [FAULTS / "csv-room-names" / "board.csv", GOOD / "hytta" / "board.txt"]),
    "import": Target(home_made, sorted(HOME_MADE.iterdir())),
    "house": Target(house, [HOUSE / "huset" / "edition.toml", HOUSE / "heir.toml"], mutated_keys),
    "floors": Target(floors, [HOUSE / "huset" / "board.txt"]),
    "po": Target(po, [DATA / "every-kind.po", *sorted(FAULTS.glob("po-*/locales/*.po"))]),
    "json": Target(json_text, [FAULTS / "notebook.json"]),
    "zip": Target(zipped, sorted(FAULTS.glob("*.zip"))),
    "save": Target(save, [FROZEN / "1" / "game.json"], mutated_json),
    "case": Target(
        case,
        [FROZEN / "1" / "notebook.json", FAULTS / "notebook.json", FROZEN / "1-houses" / "notebook.json"],
        mutated_json,
    ),
}
