"""Makes the README's picture from a real host in Chromium: python scripts/hosting_picture.py."""

import sys
import tempfile
from base64 import b64encode
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests"))

from hosts import Host  # noqa: E402
from phones import TV, Devices, answer, asked, chromium, next_asked  # noqa: E402

PHONE = (360, 700)
SCENE = """
<body style="margin: 0; width: 1600px; height: 760px; background: #efe3c2">
<style>img {{ position: absolute; border: 10px solid #15130f; box-shadow: 0 10px 30px #0007 }}</style>
<img src="{}" style="left: 24px; top: 24px; width: 1030px; border-radius: 12px">
<img src="{}" style="left: 1072px; top: 236px; width: 232px; border-radius: 26px; rotate: -3deg">
<img src="{}" style="left: 1330px; top: 90px; width: 232px; border-radius: 26px; rotate: 3deg">
"""


def draw(devices: Devices, language: str, path: Path) -> None:
    """Plays until someone has a choice of cards to show, after another has passed."""
    table, rng = devices.host.table(bots=["normal"]), Random(1)
    tv = devices.open(f"{table.page}/screen", TV, language)
    pages = [devices.join(table, name, PHONE, language) for name in ("Kari", "Ola", "Åse")]
    table.start()
    while (found := next_asked(table, pages))[1]:
        view, page = found
        has_a_choice = asked(page) == "showing" and page.locator(".candidates button").count() > 1
        if has_a_choice and view["turn"] > 6 and tv.is_visible(".passed"):
            break
        answer(page, rng)
    else:
        draw(devices, language, path)
        return
    other = next(own for own in pages if own is not page)
    other.tap(".to-notes")
    other.tap("[data-do='level full']")
    other.wait_for_selector(".chance")
    shots = [f"data:image/png;base64,{b64encode(own.screenshot()).decode()}" for own in (tv, page, other)]
    scene = devices.browser.new_page(viewport={"width": 1600, "height": 760})
    scene.set_content(SCENE.format(*shots))
    scene.screenshot(path=path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Host(home, is_named=True) as host, chromium() as browser:
        for code, name in (("en", "hosting.png"), ("nb", "hosting.nb.png")):
            with Devices(browser, host) as opened:
                draw(opened, code, ROOT / "docs" / "pictures" / name)
