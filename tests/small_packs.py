"""The smallest pack with a board, and what `edition check` says of one."""

import json
from pathlib import Path

from whodunnit.packs.loader import load_edition

SMALL = """title = "Small"
language = "en"
[suspects]
ann.name = "Ann"
bob.name = "Bob"
[weapons]
axe.name = "Axe"
saw.name = "Saw"
[rooms]
attic = {name = "Attic", mark = "A"}
barn = {name = "Barn", mark = "B"}
"""
BOARD = "AA1.2BB\nAA<.>BB\n"


def problems(cli, pack, *flags):
    status, out, _err = cli("edition", "check", pack, "--json", *flags)
    found = json.loads(out)["problems"]
    assert status == any(problem["severity"] == "error" for problem in found)
    return found


def small_pack(toml=SMALL, board=BOARD, name="small"):
    Path(name).mkdir(parents=True)
    Path(name, "edition.toml").write_text(toml, "utf-8")
    if board:
        Path(name, "board.txt").write_text(board, "utf-8")
    return name


def resolved(pack):
    return load_edition(str(pack)).model_dump(exclude={"id"})
