"""From an edit in the workshop to the page with its checked result, against the command `edition check`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from benches import Tab
from hosts import Host
from timing import SCRATCH, WHODUNNIT, seconds
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import load_edition

ROUNDS = 15


def copy_of(edition: str) -> Path:
    return shutil.copytree(shipped_packs()[edition], SCRATCH / f"copy-of-{edition}")


def heir_of(edition: str) -> Path:
    (folder := SCRATCH / f"heir-of-{edition}").mkdir()
    (folder / "edition.toml").write_text(f'title = "Heir"\nextends = "{edition}"\n')
    return folder


def timed(tab: Tab, section: str, words: str, value: str) -> float:
    """The whole request, but not this program's reading of the page."""
    return tab.go(section).type(words, value).elapsed.total_seconds()


def translated(tab: Tab, value: str) -> float:
    deed, (_shown, was) = next(iter(tab.go("translate?into=de").page.fields.items()))
    return tab.do(deed, value=value, was=was).elapsed.total_seconds()


def painted(tab: Tab, number: int) -> float:
    """A square of corridor comes and goes."""
    frame, token, origin = re.findall(r'data-(?:frame|token|origin)="(.*?)"', tab.go("board").page.markup)
    board = load_edition(tab.folder.name.partition("-of-")[2]).board
    square = next(
        near
        for own in board.corridor.values()
        for near in own.beside()
        if min(near) > 0 and board.symbol(near) == "#"
    )
    fields = {"squares": "{},{}".format(*square), "painter": f"me {number + 1} {frame} {token} {origin}"}
    return tab.do(f"paint {'wall' if number % 2 else 'corridor'}", **fields).elapsed.total_seconds()


def one_round(tab: Tab, number: int) -> dict[str, float]:
    check = [*WHODUNNIT, "edition", "check", str(tab.folder)]
    return {
        "check": seconds(lambda: subprocess.run(check, check=True, stdout=subprocess.DEVNULL)),
        "a card": timed(tab, "cards", f"weapons/{tab.edition.weapons[0]}/phrase", f"with {number}"),
        "the story": timed(tab, "story", "story/solved", f"Solved {number}."),
        "a rule": timed(tab, "rules", "rules/accusations", str(2 + number % 2)),
        "a stroke": painted(tab, number),
        "a translation": translated(tab, f"Titel {number}"),
    }


with Host(SCRATCH / "home", command="workshop") as host:
    for folder in (make(own) for own in ("villa-storslatt", "boddy-mansion") for make in (copy_of, heir_of)):
        opened = Tab(host, folder)
        rounds = [one_round(opened, number) for number in range(ROUNDS + 1)][1:]
        times = {kind: median(own[kind] for own in rounds) for kind in rounds[0]}
        check = times.pop("check")
        edits = ", ".join(f"{kind} {1000 * own:.0f} ms ({own / check:.2f})" for kind, own in times.items())
        print(f"{folder.name}: edition check {1000 * check:.0f} ms; {edits}")
