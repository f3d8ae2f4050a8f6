"""Makes the manual's pictures from the real program: python scripts/pictures.py."""

import asyncio
import io
import json
import os
import tempfile
from html import escape
from pathlib import Path

import typst
from PIL import Image
from rich.cells import cell_len
from textual.strip import Strip

from whodunnit.cli.main import run
from whodunnit.deduction.notepad import Help
from whodunnit.i18n import set_language
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import load_edition
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.game import Game
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish
from whodunnit.table.store import Store
from whodunnit.table.table import Table

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
COLUMNS, LINES, WIDTH, HEIGHT = 120, 40, 9, 18


def in_mid_game() -> Sitting:
    edition = load_edition("villa-storslatt")
    seated = {pawn: Wish(Player(bot="normal")) for pawn in ("multe", "bregne", "blaklokke")}
    seated["rose"] = Wish(Player("Kari", "normal"), notes=Notes(Help.FULL))
    bots = BotRunner(table := Table(Game.deal(edition, edition.rules, seated, seed=4), Store()))
    while table.now.number < 8 or not table.sight("rose").view.moves:
        bots.step()
    table.hand_to_bot("rose", None)
    return Sitting(table)


def as_svg(lines: list[Strip]) -> str:
    """Each character is put in its own cell, so that any monospaced font will do."""
    grounds, letters = [], []
    for row, line in enumerate(lines):
        column = 0
        for text, style, _control in line.simplify():
            ink, ground = (
                color.get_truecolor().hex if color else "#15130f" for color in (style.color, style.bgcolor)
            )
            place = f'x="{column * WIDTH}" y="{row * HEIGHT}"'
            grounds.append(
                f'<rect {place} width="{cell_len(text) * WIDTH}" height="{HEIGHT}" fill="{ground}"/>'
            )
            if marks := [(column + index, letter) for index, letter in enumerate(text) if letter.strip()]:
                paint = f'y="{row * HEIGHT + 14}" fill="{ink}"' + ' font-weight="bold"' * bool(style.bold)
                letters.append(f"<text {paint}>")
                letters += [f'<tspan x="{x * WIDTH}">{escape(letter)}</tspan>' for x, letter in marks]
                letters.append("</text>\n")
            column += cell_len(text)
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {COLUMNS * WIDTH} {LINES * HEIGHT}">'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    cells = f'<g shape-rendering="crispEdges">{"".join(grounds)}</g>'
    return f"{head}\n{cells}\n<g {font}>{''.join(letters)}</g></svg>\n"


async def table_picture() -> str:
    app = WhodunnitApp(sitting=in_mid_game())
    async with app.run_test(size=(COLUMNS, LINES)) as pilot:
        while not (app.screen.is_asking and app.screen.notepad.notepad.odds):
            await pilot.pause(0.1)
        await pilot.pause(0.3)
        app.exit()
        return as_svg(app.screen._compositor.render_strips())


def sheet_of_drawings() -> bytes:
    """Every shipped drawing, under the name that `drawing` takes."""
    packs = {
        pack: {path.stem: path.read_text("utf-8") for path in sorted(folder.glob("pictures/*.svg"))}
        for pack, folder in shipped_packs().items()
    }
    source = b"""
        #set page(width: 1100pt, height: auto, margin: 10pt, fill: rgb("#fbf5e4"))
        #for (pack, drawings) in json(bytes(sys.inputs.packs)) [
          #text(18pt, weight: "bold", pack + "/")
          #par(leading: 8pt, drawings.pairs().map(((name, svg)) => box(stack(spacing: 4pt,
            box(fill: rgb("#efe3c2"), image(bytes(svg), height: 84pt)), text(12pt, name)))).join(" "))
        ]"""
    sheet = typst.compile(source, format="png", ppi=96, sys_inputs={"packs": json.dumps(packs)})
    Image.open(io.BytesIO(sheet)).convert("RGB").quantize(128).save(
        small := io.BytesIO(), "png", optimize=True
    )
    return small.getvalue()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WHODUNNIT_HOME"] = home
        for language, name in (("nb", "table.nb.svg"), ("en", "table.svg")):
            set_language(language)
            (PICTURES / name).write_text(asyncio.run(table_picture()), "utf-8")
        run(["print", "villa-storslatt", "--force", "--lang", "en", "--out", str(PICTURES / "board.svg")])
        (PICTURES / "drawings.png").write_bytes(sheet_of_drawings())
