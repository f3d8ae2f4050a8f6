"""What the hosting benchmarks share: a host on loopback, and light clients for its streams and pages."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlencode

import psutil

from timing import SCRATCH

Json = dict[str, Any]
SEATS = 6


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Running(NamedTuple):
    process: psutil.Process
    port: int
    key: str = ""
    home: str = ""

    @property
    def cpu(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)


@contextmanager
def started(command: list[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def host(prelude: str = "") -> Iterator[Running]:
    home, program = tempfile.mkdtemp(dir=SCRATCH), f"{prelude}\nfrom whodunnit.cli.main import main\nmain()"
    flags = ["--bind", "127.0.0.1", "--port", "0", "--no-browser", "--json"]
    with started(
        [sys.executable, "-c", program, "host", *flags], env=os.environ | {"WHODUNNIT_HOME": home}
    ) as own:
        assert own.stdout
        ready = json.loads(own.stdout.readline())
        yield Running(psutil.Process(own.pid), int(ready["url"].rpartition(":")[2]), ready["host_key"], home)


class Line:
    """One connection. A general client would take more time than the server, on the same two cores."""

    def __init__(self, port: int, header: str = "") -> None:
        self.port, self.header = port, header
        self.reader: asyncio.StreamReader
        self.writer: asyncio.StreamWriter | None = None

    async def _ask(self, path: str, body: str | None) -> bytes:
        if self.writer is None:
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**24)
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self.header}"
        self.writer.write(f"{head}Content-Length: {len(body or '')}\r\n\r\n{body or ''}".encode())
        answer = await self.reader.readuntil(b"\r\n\r\n")
        assert answer[9:10] == b"2", answer
        return answer

    async def call(self, path: str, body: str | None = None) -> Json:
        head = await self._ask(path, body)
        length = int(head.lower().split(b"content-length: ")[1].split(b"\r")[0])
        return dict(json.loads(await self.reader.readexactly(length)))

    async def listen(self, path: str) -> "Line":
        await self._ask(path, None)
        await self.message()
        return self

    async def message(self) -> bytes:
        """The next that is no heartbeat."""
        while True:
            chunk = await self.reader.readexactly(int(await self.reader.readline(), 16) + 2)
            if len(chunk) > len(b"data: {}\n\n\r\n"):
                return chunk

    def close(self) -> None:
        if self.writer:
            self.writer.close()


def next_action(view: Json, rng: Random) -> str:
    """Heads for rooms and asks, but never accuses."""
    suspects, weapons, rooms = view["deck"]
    if view["shows"]:
        return f"show {view['shows'][0]}"
    if view["moves"]:
        return "move " + str(rng.choice([move for move in view["moves"] if move in rooms] or view["moves"]))
    if "suggest" in view["legal"]:
        return f"suggest {rng.choice(suspects)} {rng.choice(weapons)} {view['positions'][view['seat']]}"
    return "roll" if "roll" in view["legal"] else "end"


class Table:
    """Six seats and a spectator, each with a stream: of JSON, or of a whole page in one of two languages."""

    def __init__(self, running: Running, as_pages: bool) -> None:
        self.running, self.as_pages = running, as_pages
        self.code, self.tokens = "", dict[str, str]()
        self.posts: dict[str, Line] = {}
        self.streams: list[Line] = []

    def line(self, secret: str = "", language: str = "en", as_page: bool = False) -> Line:
        proof = f"Cookie: whodunnit-device={secret}" if as_page else f"Authorization: Bearer {secret}"
        return Line(self.running.port, f"Accept-Language: {language}\r\n" + f"{proof}\r\n" * bool(secret))

    async def seat(self, seed: int, listening: bool = True) -> None:
        own = self.line(self.running.key)
        wish = json.dumps({"edition": "villa-storslatt", "seed": seed})
        self.code = (await own.call("/api/1/tables", wish))["code"]
        for number in range(SEATS):
            seated = await own.call(f"/api/1/tables/{self.code}/seats", json.dumps({"name": f"P{number}"}))
            self.tokens[seated["seat"]] = seated["token"]
        await own.call(f"/api/1/tables/{self.code}/start", "")
        own.close()
        self.posts = {seat: self.line(token, as_page=self.as_pages) for seat, token in self.tokens.items()}
        for number, token in enumerate([*self.tokens.values(), ""] if listening else ()):
            page = f"/t/{self.code}{'' if token else '/screen'}?feed=stream"
            line = self.line(token, ("en", "nb")[number % 2], self.as_pages)
            self.streams.append(
                await line.listen(page if self.as_pages else f"/api/1/tables/{self.code}/stream")
            )

    async def play(self, script: list[tuple[str, int, str]], pause: float = 0) -> list[float]:
        """For each action, the milliseconds until it was answered and had reached everyone."""
        times = []
        for seat, revision, action in script:
            start = time.perf_counter()
            if self.as_pages:
                await self.posts[seat].call(
                    f"/t/{self.code}", urlencode({"do": f"act {action}", "revision": revision})
                )
            else:
                body = json.dumps({"revision": revision, "action": action})
                await self.posts[seat].call(f"/api/1/tables/{self.code}/actions", body)
            for stream in self.streams:
                await stream.message()
            times.append(1000 * (time.perf_counter() - start))
            await asyncio.sleep(pause)
        return times

    def close(self) -> None:
        for line in (*self.posts.values(), *self.streams):
            line.close()


async def script_of(running: Running, seed: int, actions: int) -> list[tuple[str, int, str]]:
    """Played once beforehand, so that the timed driver need not read any view."""
    table, rng, script = Table(running, False), Random(seed), list[tuple[str, int, str]]()
    await table.seat(seed, listening=False)
    seat = next(iter(table.tokens))
    while len(script) < actions:
        view = await table.posts[seat].call(f"/api/1/tables/{table.code}/view")
        if seat == view["to_act"]:
            script.append((seat, view["revision"], next_action(view, rng)))
            await table.play(script[-1:])
        seat = view["to_act"]
    table.close()
    return script


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[int(share * (len(times) - 1))]
