"""A hosted action's CPU and delay, and idle memory, beside boardgame.io. It needs Node."""

import asyncio
import json
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from remote import Running, Table, free_port, host, percentile, script_of, started

PEER = Path(__file__).parent / "peer"
# About as long as a game of six people.
ACTIONS = 300
GAMES, ROUNDS = 2, 7
WITHOUT_WRITING = "from whodunnit.table.store import SureStore; SureStore.save = lambda *_: None"
# A change is handed to another thread only so that its writing holds up nobody.
WITHOUT_SAVING = f"""{WITHOUT_WRITING}
from whodunnit.presenter.hosting import hosted_table as own
async def on(threads, work, on=own._on):
    return work() if threads is own._saving else await on(threads, work)
own._on = on
"""
Script = list[tuple[str, int, str]]


async def ours(running: Running, as_pages: bool, scripts: list[Script]) -> tuple[float, list[float]]:
    cpu, times = 0.0, []
    for seed, script in enumerate(scripts):
        await (table := Table(running, as_pages)).seat(seed)
        before = running.cpu
        times += await table.play(script)
        cpu += running.cpu - before
        table.close()
    return cpu, times


def theirs(running: Running, driver: "subprocess.Popen[str]") -> tuple[float, list[float]]:
    assert driver.stdin and driver.stdout
    cpu, times = 0.0, []
    for _game in range(GAMES):
        print(ACTIONS, file=driver.stdin, flush=True)
        driver.stdout.readline()
        before = running.cpu
        print(file=driver.stdin, flush=True)
        times += json.loads(driver.stdout.readline())
        cpu += running.cpu - before
    return cpu, times


async def main(stack: ExitStack) -> None:
    subprocess.run([shutil.which("npm") or "npm", "install", "--silent"], cwd=PEER, check=True)
    port = free_port()
    server = stack.enter_context(started(["node", "server.cjs", str(port)], cwd=PEER))
    while server.stdout and server.stdout.readline() not in ("ready\n", ""):
        pass
    peer = Running(psutil.Process(server.pid), port)
    driver = stack.enter_context(started(["node", "driver.cjs", str(port)], cwd=PEER, stdin=subprocess.PIPE))
    unsaved, saved = stack.enter_context(host(WITHOUT_SAVING)), stack.enter_context(host())
    unwritten = stack.enter_context(host(WITHOUT_WRITING))
    time.sleep(10)
    print(f"Idle memory: boardgame.io {peer.megabytes:.0f} MB, ours {saved.megabytes:.0f} MB")
    scripts = [await script_of(unsaved, seed, ACTIONS) for seed in range(GAMES)]
    rounds = [
        {
            "boardgame.io": theirs(peer, driver),
            "JSON streams, unsaved": await ours(unsaved, False, scripts),
            "pages, unsaved": await ours(unsaved, True, scripts),
            "JSON streams, unwritten": await ours(unwritten, False, scripts),
            "pages, unwritten": await ours(unwritten, True, scripts),
            "JSON streams, saved": await ours(saved, False, scripts),
            "pages, saved": await ours(saved, True, scripts),
        }
        for _round in range(ROUNDS + 1)
    ][1:]
    cost = {name: 1000 * median(own[name][0] for own in rounds) / (GAMES * ACTIONS) for name in rounds[0]}
    for name, cpu in cost.items():
        delay = percentile([spent for own in rounds for spent in own[name][1]], 0.95)
        print(f"{name:24} {cpu:5.2f} ms CPU, {cpu / cost['boardgame.io']:.2f} times; 95% in {delay:.1f} ms")
    print(f"Saving by itself: {cost['JSON streams, saved'] - cost['JSON streams, unsaved']:.2f} ms CPU")


if __name__ == "__main__":
    with ExitStack() as processes:
        asyncio.run(main(processes))
