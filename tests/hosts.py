"""A real `whodunnit host` in a process of its own, on loopback, and a program that talks to it."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from html import unescape
from pathlib import Path
from random import Random

import httpx

NAME = "table.test"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def bearer(secret):
    return {} if secret is None else {"Authorization": f"Bearer {secret}"}


def until(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not come about"
        time.sleep(0.02)
    return result


class Host:
    """`prelude` is Python that runs in the server first, to lower a limit or slow something down."""

    def __init__(self, home, *flags, prelude="", is_named=False, command="host", is_bound=True):
        self.home, self.port, self.prelude = Path(home), free_port(), prelude
        assert is_bound or command == "workshop", "it would listen on every address"
        self.command, self.binding = command, ["--bind", "127.0.0.1"] * is_bound
        self.flags = [*flags, *(["--url", f"http://{NAME}:{self.port}"] if is_named else [])]
        self.local = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.local, timeout=30, trust_env=False)
        self.home.mkdir(parents=True, exist_ok=True)
        self.log = self.home / "host.log"
        self.start()

    def start(self, *more):
        program = f"{self.prelude}\nfrom whodunnit.cli.main import main\nmain()"
        flags = [*self.binding, "--port", self.port, "--no-browser", "--json", *self.flags, *more]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, "--lang", "en", self.command, *map(str, flags)],
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | {"WHODUNNIT_HOME": str(self.home), "WHODUNNIT_BIND": ""},
            )
        line = self.process.stdout.readline()
        assert line, self.said
        self.ready = json.loads(line)
        self.url, self.key = self.ready["url"], self.ready["host_key"]

    @property
    def said(self):
        return self.log.read_text("utf-8")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.http.close()
        if self.process.returncode is None:
            self.kill()
        assert "Traceback" not in self.said, self.said

    def post(self, path, body=None, secret=None, **headers):
        return self.http.post(
            f"/api/1{path}",
            content=None if body is None else json.dumps(body),
            headers=bearer(secret) | headers,
        )

    def get(self, path, secret=None, **headers):
        return self.http.get(f"/api/1{path}", headers=bearer(secret) | headers)

    def table(self, edition="villa-storslatt", people=(), rules=(), **wishes):
        wishes = {"edition": edition, "pace": 0, "rules": {"first": "first-pawn", **dict(rules)}, **wishes}
        answer = self.post("/tables", wishes, self.key)
        assert answer.status_code == 201, answer.text
        table = RemoteTable(self, answer.json()["code"])
        for name in people:
            assert table.join(name).status_code == 201
        return table

    def game(self, edition="villa-storslatt", people=("Kari", "Ola", "Per"), **wishes):
        table = self.table(edition, people, **wishes)
        assert table.start().status_code == 200
        return table

    def browser(self, is_host=False, language="en"):
        """What a page sends, without the page."""
        client = httpx.Client(base_url=self.local, timeout=30, trust_env=False)
        client.headers.update({"Accept-Language": language, "Accept": "text/html"})
        if is_host:
            assert client.post("/host", data={"do": f"key {self.key}"}).status_code == 200
        return client


class RemoteTable:
    def __init__(self, host, code):
        self.host, self.code, self.tokens = host, code, {}
        self.path, self.page = f"/tables/{code}", f"/t/{code}"

    def join(self, name, **more):
        answer = self.host.post(f"{self.path}/seats", {"name": name, **more})
        if answer.status_code == 201:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer

    def start(self):
        return self.host.post(f"{self.path}/start", None, self.host.key)

    def view(self, seat=None, query=""):
        answer = self.host.get(f"{self.path}/view{query}", self.tokens[seat] if seat else None)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def act(self, seat, action, revision=None, **headers):
        revision = self.view()["revision"] if revision is None else revision
        body = {"revision": revision, "action": action}
        return self.host.post(f"{self.path}/actions", body, self.tokens[seat], **headers)

    def stream(self, seat=None):
        headers = bearer(self.tokens[seat] if seat else None)
        return self.host.http.stream("GET", f"/api/1{self.path}/stream", headers=headers)

    @property
    def file(self):
        listed = json.loads((self.host.home / "hosting" / f"{self.code}.json").read_text("utf-8"))
        return self.host.home / "games" / listed["game"]

    @property
    def saved(self):
        return json.loads(self.file.read_text("utf-8"))

    def play(self, actions, seed=0):
        """For the seats that have tokens, and without accusing. Gives the last view."""
        rng, view = Random(seed), self.view()
        for _ in range(actions):
            while view["to_act"] not in self.tokens:
                view = self.view(query=f"?after={view['revision']}")
            seat = view["to_act"]
            answer = self.act(seat, harmless_action(self.view(seat), rng), view["revision"])
            assert answer.status_code == 200, answer.text
            view = answer.json()
        return view


def harmless_action(view, rng):
    suspects, weapons, rooms, *others = view["deck"]
    if view["shows"]:
        return f"show {view['shows'][0]}"
    if view["moves"]:
        return "move " + rng.choice([move for move in view["moves"] if move in rooms] or view["moves"])
    if "suggest" in view["legal"]:
        room = view["positions"].get(view["seat"]) or rng.choice(rooms)
        return " ".join(
            ["suggest", rng.choice(suspects), rng.choice(weapons), room, *map(rng.choice, others)]
        )
    return "roll" if "roll" in view["legal"] else "end"


def messages(response):
    """A stream's heartbeat would keep a test that awaits its end waiting for good."""
    deadline = time.monotonic() + 40
    for line in response.iter_lines():
        assert time.monotonic() < deadline, "the stream goes on"
        if line.startswith("data:"):
            yield json.loads(line[5:])


def do(browser, page, deed, **fields):
    return browser.post(page, data={"do": deed, **fields})


def seated(table, name, language="en"):
    """A browser that has joined through the page."""
    browser = table.host.browser(language=language)
    assert do(browser, table.page, "join", name=name).status_code == 200
    return browser


def deeds_on(html):
    return [unescape(deed) for deed in re.findall(r'data-do="([^"]*)"', html)]


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
