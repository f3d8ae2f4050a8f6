"""Small home-made boards, and what importing them gives."""

import tomllib
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from whodunnit.authoring.importing import import_board
from whodunnit.packs.loader import open_pack

ARROWS = "A,A,W<,W,W>,B,B\nA,A,W,W,W,B,B\nX,W,W,W,W,W,X\nC,C,W,W,W,W,X\nC,C,W<,W,W,W,X"
INITIALS = "A,AR,W,W,W,BL,B\nA,A,W,W,W,B,B\nX,W,W,W,W,W,X\nC,CU,W,W,W,W,X\nC,C,W,W,W,W,X"
ROOMS = "Room, Attic, A\nRoom, Barn, B\nRoom, Cabin, C\nSpace, Unused, X\nSpace, Walkway, W"
LEGEND = "A, Attic\nB, Barn\nC, Cabin\nX, Closet\nW, Walkway"
PEOPLE = "Ann, red, 0, 3\nBob, blue, 4, 3"


class Imported(NamedTuple):
    toml: dict
    rows: list[str]
    said: str

    def names(self, category):
        return [card["name"] for card in self.toml[category].values()]

    @property
    def starts(self):
        return [card["start"] for card in self.toml["suspects"].values()]


def write_folder(files):
    folder = Path(mkdtemp(dir="."))
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def imported(files, named=""):
    said = import_board(write_folder(files) / named, target := Path(mkdtemp(dir=".")), "en")
    assert not open_pack(target).report.errors
    toml, rows = ((target / name).read_text("utf-8") for name in ("edition.toml", "board.txt"))
    return Imported(tomllib.loads(toml), rows.split(), " ".join(said))
