"""A table's delay while the workshop is idle, simulates and prints. A page polls, as a browser's would."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from remote import Line, Running, Table, host, percentile, script_of
from whodunnit.presenter.workshop import name_of

ACTIONS, ROUNDS = 200, 3
PAUSE, POLL = 0.02, 0.3


class Page:
    def __init__(self, running: Running) -> None:
        self._manifest = Path(running.home) / "editions" / "heir" / "edition.toml"
        self._manifest.parent.mkdir(parents=True)
        self._edits = count()
        self.edit()
        self._address = f"/workshop/{name_of(self._manifest.parent)}/finish"
        self._line = Line(running.port, f"Cookie: whodunnit-host={running.key}\r\n")

    def edit(self) -> None:
        """After this, no PDF that is kept will do."""
        title = f"Heir {next(self._edits)}"
        self._manifest.write_text(f'format = 1\nextends = "villa-storslatt"\ntitle = "{title}"\n', "utf-8")

    async def do(self, deed: str) -> None:
        await self._line.call(self._address, urlencode({"do": deed}))

    async def settle(self) -> None:
        while "bench hurried" in (await self._line.call(f"{self._address}?feed=poll"))["parts"][0]:
            await asyncio.sleep(POLL)

    async def rest(self) -> None:
        await self.settle()
        await asyncio.sleep(2)

    async def simulate(self) -> None:
        await self.do("simulate")
        await self.settle()

    async def print(self) -> None:
        self.edit()
        await self.settle()


async def delays(
    table: Table, script: list[tuple[str, int, str]], work: Callable[[], Awaitable[None]]
) -> list[float]:
    playing = asyncio.create_task(table.play(script, PAUSE))
    while not playing.done():
        await work()
    table.close()
    return playing.result()


async def main(running: Running) -> None:
    page, script = Page(running), await script_of(running, 0, ACTIONS)
    await page.simulate()
    works = {"idle": page.rest, "simulating": page.simulate, "printing": page.print}
    times: dict[str, list[float]] = {name: [] for name in works}
    for _round in range(ROUNDS):
        for name, work in works.items():
            await (table := Table(running, as_pages=True)).seat(0)
            times[name] += await delays(table, script, work)
    print("Milliseconds from an action until six phones and the big screen have it:")
    for name, own in times.items():
        print(f"{name:11} median {median(own):5.1f}, 95% {percentile(own, 0.95):5.1f}, worst {max(own):5.1f}")


if __name__ == "__main__":
    with host() as started:
        asyncio.run(main(started))
