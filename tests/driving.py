"""Drives the full screen as a person would."""

import asyncio
import re
from pathlib import Path

from helpers import edition, family, table_of, view_of
from resting import run_without_dawdling
from whodunnit.deduction.notepad import Help
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.dialogs import Curtain, Reader
from whodunnit.screens.fullscreen.parts import Menu
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.fullscreen.playing import PlayScreen
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player
from whodunnit.table.store import FileStore
from whodunnit.wording.narration import narrate

SMALL, LARGE = SIZES = [(80, 24), (120, 40)]


def app_at(table):
    return WhodunnitApp(sitting=Sitting(table))


def table_for(pack, people=1, bots=2, seed=1, level=Help.FACTS, **switches):
    players = [Player("Kari"), Player("[/b]Ola"), Player("Per")][:people] + family(0, bots)
    pack = edition(pack) if isinstance(pack, str) else pack
    rules = pack.rules.model_copy(update=switches)
    return table_of(pack, players, seed, rules, FileStore(Path("game.json")), Notes(level))


def drive(app, script, size=SMALL):
    async def run():
        async with app.run_test(size=size) as pilot:
            try:
                await script(pilot)
            finally:
                app.exit()  # As a person leaves. `run_test` takes the screens down under the running game.

    run_without_dawdling(run())


def on_screen(app):
    strips = app.screen._compositor.render_strips()
    return "\n".join(strip.text for strip in strips)


def assert_nothing_secret(app, table, seat):
    """Neither in what the table's page holds, even behind a curtain, nor in what is drawn."""
    page = next(screen for screen in app.screen_stack if isinstance(screen, PlayScreen))
    assert page.view.seat == page.notepad.notepad.case.me == seat
    drawn, names = re.sub(r"\s+", " ", on_screen(app)), page.names
    mine = {line.text for line in narrate(view_of(table, seat), names)}
    for other in set(table.players) - {seat}:
        view = view_of(table, other)
        assert not any(line.text in drawn for line in narrate(view, names) if line.text not in mine)
        assert ", ".join(map(names.name, view.hand[:2])) not in drawn


async def until(pilot, condition):
    for _ in range(1000):
        await pilot.pause()
        if condition():
            return await pilot.pause()
        await asyncio.sleep(0.01)
    raise AssertionError(on_screen(pilot.app))


async def next_question(pilot):
    app = pilot.app
    await until(pilot, lambda: not isinstance(app.screen, PlayScreen) or app.screen.is_asking)
    return app.screen


async def roll(pilot):
    """Takes the first choice until the dice lie on the table."""
    while not getattr(getattr(await next_question(pilot), "asked", None), "reach", None):
        await pilot.press("enter")


def offset_of(board, position):
    square = board.square_of(position)
    x, y = board.scale.cell_of(*square)
    x += board._margin + (0 if board.scale.height else square.row % 2)
    return x - board.scroll_offset.x, y - board.scroll_offset.y


async def click_option(pilot, menu, index):
    menu.highlighted = index
    await pilot.pause()
    await pilot.click(menu, offset=(2, index - menu.scroll_offset.y))


async def answer(pilot, screen, by_mouse):
    """Does what a beginner would: takes the hint, and goes on."""
    if isinstance(screen, Curtain | Reader):
        await (
            pilot.click("#lift" if isinstance(screen, Curtain) else "#close")
            if by_mouse
            else pilot.press("enter")
        )
    elif isinstance(screen, Picker):
        menu = screen.query_one(Menu)
        if by_mouse:
            await click_option(pilot, menu, 1 if screen.is_confirming else menu.highlighted)
        else:
            await pilot.press(*["down"] * screen.is_confirming, "enter")
    elif screen.roster and screen.asked.default is not None:
        await (click_option(pilot, screen.choices, 0) if by_mouse else pilot.press("enter"))
    elif screen.roster:
        await (pilot.click("#own-cards") if by_mouse else pilot.press("c"))
    else:
        await (pilot.click("#hint") if by_mouse else pilot.press("h"))
        await until(pilot, lambda: screen.hinted)
        if not by_mouse:
            await pilot.press("enter")
        elif screen.hinted.action.verb == "move":
            await pilot.click(screen.board, offset=offset_of(screen.board, screen.hinted.action.args[0]))
        else:
            await click_option(pilot, screen.choices, screen.choices.highlighted)
