"""Makes the README's picture of the workshop, in Chromium: python scripts/workshop_picture.py."""

import sys
import tempfile
from base64 import b64encode
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests"))

from hosts import Host  # noqa: E402
from painting import choose, paint, start_on_an_empty_sheet  # noqa: E402
from phones import Devices, chromium  # noqa: E402
from workshops import by_id, enter, go_to, make, saved, type_in  # noqa: E402

TEXTS = {
    "en": {
        "title": "Murder at the Cabin",
        "suspects": "Granny, Aunt Åse, Cousin Finn, The Neighbour",
        "weapons": "Sledge, Icicle, Shovel",
        "rooms": "Living Room, Kitchen, Loft, Sauna, Bedroom, Woodshed",
        "phrases": "with the sledge, with the icicle, with the shovel, in the living room, in the kitchen",
    },
    "nb": {
        "title": "Mord på hytta",
        "suspects": "Bestemor, Tante Åse, Fetter Finn, Naboen",
        "weapons": "Kjelke, Istapp, Spade",
        "rooms": "Stue, Kjøkken, Hems, Badstue, Soverom, Vedskjul",
        "phrases": "med kjelken, med istappen, med spaden, i stua, på kjøkkenet",
    },
}
# Which of those that are offered for its kind, for each suspect and weapon.
DRAWINGS = (2, 0, 13, 1, 16, 14, 11)
ROOMS = (("a1", "g6"), ("j1", "o4"), ("j7", "o10"), ("a9", "c12"), ("d9", "g12"), ("j11", "o13"))
CORRIDORS = (("h1", "i13"), ("a7", "g8"), ("j5", "o6"))
DOORS, STARTS = ("h3", "c7", "l5", "m6", "b8", "f8", "i12"), ("h1", "a7", "o5", "h13")
SCENE = """
<body style="margin: 0; width: 1600px; height: 760px; background: #efe3c2">
<style>img {{ position: absolute; border: 10px solid #15130f; box-shadow: 0 10px 30px #0007 }}</style>
<img src="{}" style="left: 24px; top: 24px; width: 1170px; border-radius: 12px">
<img src="{}" style="left: 1250px; top: 60px; width: 300px; border-radius: 30px; rotate: 2deg">
"""


def draw(devices: Devices, language: str, path: Path) -> None:
    texts, page = dict(TEXTS[language]), enter(devices, (1300, 766), language)
    phrases = texts.pop("phrases").split(", ")
    make(page, **texts)
    cards = page.eval_on_selector_all(".piece-row", "all => all.map(own => own.id.slice(5))")
    for card, drawing in zip(cards, DRAWINGS, strict=False):
        by_id(page, f"picture/{card}/drawings").click()
        page.click(f"#sheet[open] .drawings button >> nth={drawing}")
        saved(page)
    for card, phrase in zip(cards[4:], phrases, strict=False):
        type_in(page, f"{card}/phrase", phrase)
    home = page.url.removeprefix(devices.host.url)
    go_to(page, "board")
    start_on_an_empty_sheet(page)
    ids = [own.partition("/")[2] for own in cards]
    strokes = [(f"place/{room}", *corners) for room, corners in zip(ids[7:], ROOMS, strict=True)]
    strokes += [*(("corridor", *own) for own in CORRIDORS), *(("door", own) for own in DOORS)]
    strokes += [(f"start/{pawn}", square) for pawn, square in zip(ids, STARTS, strict=False)]
    for stroke in (*strokes, ("passage", "b2", "m12")):
        paint(page, *stroke)
    page.reload()
    choose(page, "door")
    page.evaluate("scrollTo(0, 0)")
    phone = enter(devices, (390, 800), language, home, device_scale_factor=2)
    shots = [f"data:image/png;base64,{b64encode(own.screenshot()).decode()}" for own in (page, phone)]
    scene = devices.browser.new_page(viewport={"width": 1600, "height": 760})
    scene.set_content(SCENE.format(*shots))
    scene.screenshot(path=path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Host(home, command="workshop") as host, chromium() as browser:
        for code, name in (("en", "workshop.png"), ("nb", "workshop.nb.png")):
            with Devices(browser, host) as opened:
                draw(opened, code, ROOT / "docs" / "pictures" / name)
