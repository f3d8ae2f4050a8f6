"""A pack with a 12-megapixel photo on each of 30 cards: time, memory and sizes. It needs Linux or macOS."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image

from timing import SCRATCH, WHODUNNIT
from whodunnit.drawing.screen_pictures import ScreenPictures, on_the_board
from whodunnit.packs.loader import open_pack

SIZE, ROUNDS = (4032, 3024), 3
PACK, PDF, ZIP = SCRATCH / "photos", SCRATCH / "kit.pdf", SCRATCH / "photos.zip"


def photo(path: Path, grain: float) -> None:
    """Random colours at three scales. The less grain, the quicker it is to read."""
    rng, image = Random(path.name), Image.new("RGB", SIZE)
    for shrunk, share in ((250, 1), (16, grain), (2, grain)):
        size = (SIZE[0] // shrunk, SIZE[1] // shrunk)
        layer = Image.frombytes("RGB", size, rng.randbytes(size[0] * size[1] * 3))
        image = Image.blend(image, layer.resize(SIZE, Image.Resampling.BILINEAR), share)
    image.save(path, quality=90)


def make_pack(grain: float) -> None:
    shutil.rmtree(PACK, ignore_errors=True)
    names = {group: [f"{group}-{n}" for n in range(10)] for group in ("suspects", "weapons", "rooms")}
    lists = [word for group, cards in names.items() for word in (f"--{group}", ",".join(cards))]
    run("edition", "new", PACK, "--title", "Photos", "--language", "en", "--seed", "1", *lists)
    manifest = (PACK / "edition.toml").read_text("utf-8")
    for group, cards in names.items():
        for card in cards:
            assert f"[{group}.{card}]" in manifest
            photo(PACK / f"{card}.jpg", grain)
            manifest = manifest.replace(f"[{group}.{card}]", f'[{group}.{card}]\npicture = "{card}.jpg"')
    (PACK / "edition.toml").write_text(manifest, "utf-8")


def run(*arguments: object, is_first: bool = False) -> tuple[float, float]:
    """Seconds, and the most memory in MB."""
    if is_first:
        shutil.rmtree(SCRATCH / "cache", ignore_errors=True)
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    child = subprocess.Popen([*WHODUNNIT, *map(str, arguments)], stdout=quiet, stderr=quiet)
    _pid, child.returncode, usage = os.wait4(child.pid, 0)
    assert child.returncode == 0
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def report(label: str, runs: list[tuple[float, float]], file: Path | None = None) -> float:
    seconds, size = median(own[0] for own in runs), f", {file.stat().st_size / 1e6:.1f} MB" if file else ""
    print(f"  {label}: {seconds:.2f} s, {max(own[1] for own in runs):.0f} MB of memory{size}")
    return seconds


def heaviest_card() -> int:
    """With its room on the board, as a phone gets them."""
    pack = open_pack(PACK)
    sizes = {
        key: len(own.content)
        for key, own in ScreenPictures(pack.draft.pictures, pack.edition.board).files.items()
    }
    return max(sizes[card] + sizes.get(on_the_board(card), 0) for card in pack.edition.cards)


def apart(work: Callable[..., object], *arguments: object) -> object:
    """A command's peak memory starts from that of its parent, which must therefore stay small."""
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        return pool.submit(work, *arguments).result()


for label, grain in (("smooth", 0), ("grainy", 0.4)):
    apart(make_pack, grain)
    print(f"{label}: {sum(own.stat().st_size for own in PACK.iterdir()) / 1e6:.0f} MB")
    report("check", [run("edition", "check", PACK, is_first=True) for _ in range(ROUNDS)])
    report(
        "export",
        [run("edition", "export", PACK, "--force", "--out", ZIP, is_first=True) for _ in range(ROUNDS)],
        ZIP,
    )
    prints = [run("print", PACK, "--force", "--out", PDF, is_first=n % 2 == 0) for n in range(2 * ROUNDS)]
    first, second = report("first print", prints[::2], PDF), report("second print", prints[1::2])
    print(f"  the second print takes {second / first:.2f} of the first's time")
    print(f"  a phone's heaviest card: {apart(heaviest_card) / 1e3:.0f} KB")
