"""Many tables at once: delay, memory and losses. And one table beside others that think long."""

import asyncio
import json
import time
from pathlib import Path

from remote import Running, Table, host, percentile, script_of

ACTIONS, SCRIPTS = 120, 5
# Each table acts twice a second, which is many times what people do.
PAUSE = 0.5
THINKS_FOR_GOOD = """
import whodunnit.bots.expert as expert
def think(*_):
    while True: pass
expert.Expert.act = think
"""
Script = list[tuple[str, int, str]]


def saved_actions(running: Running, table: Table) -> int:
    home = Path(running.home)
    listed = json.loads((home / "hosting" / f"{table.code}.json").read_text("utf-8"))
    return len(json.loads((home / "games" / listed["game"]).read_text("utf-8"))["actions"])


async def at_once(count: int, scripts: list[Script]) -> None:
    async def play(number: int, table: Table) -> list[float]:
        await asyncio.sleep(PAUSE * number / count)
        return await table.play(scripts[number % SCRIPTS], PAUSE)

    with host() as running:
        tables = [Table(running, as_pages=True) for _table in range(count)]
        for number, table in enumerate(tables):
            await table.seat(number % SCRIPTS)
        played = await asyncio.gather(*(play(*pair) for pair in enumerate(tables)))
        lost = sum(ACTIONS - saved_actions(running, table) for table in tables)
        delay = percentile([spent for times in played for spent in times], 0.95)
        print(f"{count:3} tables: {running.megabytes:.0f} MB, 95% in {delay:.0f} ms, {lost} actions lost")
        for table in tables:
            table.close()


async def beside_thinkers(count: int, script: Script) -> None:
    with host(THINKS_FOR_GOOD) as running:
        await (table := Table(running, as_pages=True)).seat(0)
        own = table.line(running.key)
        for _thinker in range(count):
            wish = json.dumps({"edition": "kakemysteriet", "bots": ["expert"] * 2})
            await own.call(f"/api/1/tables/{(await own.call('/api/1/tables', wish))['code']}/start", "")
        time.sleep(1)
        delay = percentile(await table.play(script), 0.95)
        print(f"Beside {count} bots that think for good: 95% reach all in {delay:.0f} ms")
        own.close()
        table.close()


async def main() -> None:
    with host() as running:
        scripts = [await script_of(running, seed, ACTIONS) for seed in range(SCRIPTS)]
    for count in (0, 1, 4):
        await beside_thinkers(count, scripts[0])
    for count in (10, 30, 50):
        await at_once(count, scripts)


if __name__ == "__main__":
    asyncio.run(main())
