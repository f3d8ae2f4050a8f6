"""A host lets nobody in: other sites, guessers, scripts in texts and pictures, and more than its limits."""

import asyncio
import gc
import json
import os
import re
import socket
from contextlib import ExitStack, suppress

import pytest

from helpers import edit, edition
from hosts import NAME, Host, bearer, do, messages, seated, until
from whodunnit.presenter.hosting.follower import Follower
from whodunnit.presenter.hosting.lobby import new_lobby
from whodunnit.presenter.hosting.refusals import RefusedError
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.screens.web.wrong_codes import WrongCodes
from whodunnit.table.keys import hashed

HOSTILE = "<i x='\">&{{7*7}}"


@pytest.mark.parametrize(
    "name", ["elsewhere.test", f"{NAME}.elsewhere.test", "127.0.0.1.elsewhere.test", "a@127.0.0.1", "["]
)
def test_another_sites_name_for_this_machine_is_refused(host, name):
    for path in ("/", "/api/1/tables/ABCDE/view", host.table().page):
        assert host.http.get(path, headers={"Host": name}).status_code == 403


def test_only_our_own_pages_and_programs_may_post(host):
    table, own = host.table(), host.browser(is_host=True)
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1", f"{host.url}.elsewhere.test"):
        assert host.post(f"{table.path}/seats", {"name": "Eve"}, Origin=origin).status_code == 403
        assert own.post(table.page, data={"do": "close"}, headers={"Origin": origin}).status_code == 403
    for name, origin in enumerate((host.local, host.url)):
        assert host.post(f"{table.path}/seats", {"name": str(name)}, Origin=origin).status_code == 201


def test_the_hosts_deeds_and_pages_take_the_hosts_key(host):
    table = host.table(people=("Ola",))
    player = seated(table, "Kari")
    for deed in (
        "start",
        "remove rose",
        "bots easy",
        "rule dice 1",
        "pace slow",
        "agree 100",
        "stand-in rose",
        "close",
    ):
        assert do(player, table.page, deed).status_code == 401
    for deed in ("open kakemysteriet", "resume game.json", "key " + "0" * 32):
        assert do(player, "/host", deed).status_code == 401
    assert player.get("/host").status_code == player.get("/host?feed=poll").status_code == 401
    assert table.code not in player.get("/host").text and table.view()["revision"] == 2
    # A cookie opens no route of a program's.
    assert host.browser(is_host=True).post(f"/api/1{table.path}/start").status_code == 401


def test_secrets_are_long_hashed_and_in_no_log(host):
    table = host.table(people=("Ola",))
    cookie = seated(table, "Kari").cookies["whodunnit-device"]
    table.start()
    secrets = [table.tokens["rose"], cookie, host.key]
    assert all(re.fullmatch("[0-9a-f]{32}", secret) for secret in secrets)
    key_file, listed = host.home / "hosting" / "host.key", host.home / "hosting" / f"{table.code}.json"
    stored = "".join(
        path.read_text("utf-8") for path in host.home.rglob("*") if path.is_file() and path != key_file
    )
    assert not any(secret in stored for secret in secrets) and hashed(cookie) in listed.read_text("utf-8")
    assert os.name == "nt" or {key_file.stat().st_mode & 0o777, listed.stat().st_mode & 0o777} == {0o600}
    flags = do(host.browser(), "/host", f"key {host.key}").headers["set-cookie"].lower()
    assert "httponly" in flags and "samesite=lax" in flags


def test_names_and_a_packs_texts_stay_text_and_its_drawings_run_no_script(tmp_path, hytta):
    (hytta / "bad.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')
    manifest = (hytta / "edition.toml").read_text("utf-8")
    manifest = re.sub(
        r'(?m)^(name|title|victim|phrase) = "', lambda found: found[0] + HOSTILE.replace('"', '\\"'), manifest
    )
    (hytta / "edition.toml").write_text(manifest, "utf-8")
    edit(
        hytta / "edition.toml",
        first := re.search(r"\[weapons\.\w+\]", manifest)[0],
        f'{first}\npicture = "bad.svg"',
    )
    with Host(tmp_path / "home", "--edition", hytta) as host:
        table, own = host.table("hytta", ("Ola",)), host.browser(is_host=True, language="nb")
        player = seated(table, HOSTILE, "nb")
        pages = [
            (own, "/host"),
            (own, f"{table.page}/screen"),
            (own, table.page),
            (player, table.page),
            (player, "/"),
        ]
        drawn = [browser.get(page) for browser, page in pages]
        table.start()
        table.play(2)
        drawn += [browser.get(page) for browser, page in pages]
        for answer in drawn:
            policy = answer.headers["content-security-policy"]
            assert "<i x" not in answer.text and "&lt;i x=&#39;&#34;&gt;&amp;{{7*7}}" in answer.text
            assert (
                "default-src 'none'" in policy
                and "unsafe" not in policy
                and "frame-ancestors 'none'" in policy
            )
        assert "<i x" not in "".join(
            do(player, table.page, sheet).json()["sheet"] for sheet in ("story", "rules")
        )
        address = re.search(r'"(/pictures/[^"]+)"', drawn[-2].text)[1]
        picture = player.get(address)
        assert "<script>" not in picture.text and picture.headers["content-security-policy"].startswith(
            "sandbox;"
        )
        assert player.get(re.sub("/pictures/.", "/pictures/x", address)).status_code == 404


def test_a_body_past_the_limit_is_refused_before_it_is_sent(host):
    table = host.table()
    with socket.create_connection(("127.0.0.1", host.port), timeout=10) as line:
        line.sendall(
            f"POST {table.page} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 64001\r\n\r\n".encode()
        )
        assert line.recv(100).startswith(b"HTTP/1.1 413")
    in_chunks = (b" " * 1000 for _ in range(65))
    assert host.http.post(f"/api/1{table.path}/seats", content=in_chunks).status_code == 413
    padded = json.dumps({"name": "Kari"}).ljust(64_000)
    assert host.http.post(f"/api/1{table.path}/seats", content=padded).status_code == 201


def test_a_head_is_limited_in_size_and_time_and_odd_ones_are_read(tmp_path):
    with Host(
        tmp_path, prelude="from whodunnit.presenter.hosting import limits; limits.SECONDS_TO_SEND = 1"
    ) as host:

        def answer_to(request):
            with (
                socket.create_connection(("127.0.0.1", host.port), timeout=10) as line,
                suppress(ConnectionResetError),
            ):
                line.sendall(request.encode())
                return line.recv(12)
            return b""

        head = f"POST /api/1{host.table().path}/seats HTTP/1.1\r\nHost: localhost\r\n"
        assert answer_to(f"{head}Padding: {'x' * 64_000}") == b"HTTP/1.1 431"
        assert answer_to(head) == answer_to(head + "Content-Length: 9\r\n\r\n{") == answer_to("") == b""
        head += f"Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: {'0' * 5000}12\r\n\r\n"
        assert answer_to(head + '{"name":"A"}') == b"HTTP/1.1 201"


def test_a_stream_that_is_refused_leaves_nothing_behind(monkeypatch):
    async def refuse():
        venue = Venue(print)
        table = await venue.open(new_lobby(edition("kakemysteriet")))
        with pytest.raises(RefusedError), venue.following(table, ""):
            pass
        gc.collect()
        assert not any(isinstance(own, Follower) for own in gc.get_objects())

    monkeypatch.setattr("whodunnit.presenter.hosting.limits.STREAMS", 0)
    asyncio.run(refuse())


@pytest.mark.parametrize("is_named", [False, True])
def test_thirty_wrong_codes_bar_an_address_but_not_its_seats(tmp_path, is_named):
    with Host(tmp_path, is_named=is_named) as host:
        table = host.table(people=("Ola",))
        player, guesser = seated(table, "Kari"), {"X-Forwarded-For": "203.0.113.9, 198.51.100.1"}
        for number in range(10):
            assert host.get(f"/tables/X{number}/view", **guesser).status_code == 404
            assert host.http.get(f"/t/X{number}", headers=guesser).status_code == 404
            assert host.http.post("/", data={"do": "find", "code": "X"}, headers=guesser).status_code == 404
        for path in ("/", table.page, f"/api/1{table.path}/view", "/assets/0/style.css"):
            assert host.http.get(path, headers=guesser).status_code == 429
            assert host.http.get(path, headers=guesser | bearer("0" * 32)).status_code == 429
        for secret in (table.tokens["rose"], host.key):
            assert host.get(f"{table.path}/view", secret, **guesser).status_code == 200
        assert {
            player.get(path, headers=guesser).status_code for path in (table.page, "/assets/0/style.css")
        } == {200}
        # Only a proxy's own entry tells one caller from another, and only where there is a proxy.
        assert (
            host.get(f"{table.path}/view", **{"X-Forwarded-For": "203.0.113.1, 198.51.100.1"}).status_code
            == 429
        )
        assert host.get(f"{table.path}/view", **{"X-Forwarded-For": "198.51.100.2"}).status_code == (
            200 if is_named else 429
        )


def test_wrong_codes_are_forgotten_after_a_minute(monkeypatch):
    codes = WrongCodes()
    monkeypatch.setattr("time.monotonic", lambda: 1000)
    for number in range(30):
        assert not codes.bars("2001:db8::1")
        codes.count(f"2001:db8::{number}")
    assert codes.bars("2001:db8::1") and not codes.bars("2001:db8:1::1")
    monkeypatch.setattr("time.monotonic", lambda: 1060)
    assert not codes.bars("2001:db8::1")


def test_tables_and_streams_past_their_limits_are_refused_until_there_is_room(tmp_path):
    lower = "from whodunnit.presenter.hosting import limits as l\n"
    lower += "l.TABLES, l.STREAMS, l.SPECTATORS, l.SPECTATORS_AT_A_TABLE, l.STREAMS_OF_A_SEAT = 2, 6, 3, 2, 2"
    with Host(tmp_path, prelude=lower) as host:
        one, other = host.game(), host.game()
        assert host.post("/tables", {"edition": "kakemysteriet"}, host.key).status_code == 429
        with ExitStack() as streams:
            wishes = [(one, None)] * 3 + [(other, None)] * 2 + [(one, "rose")] * 3 + [(one, "multe")] * 2
            opened = [streams.enter_context(table.stream(seat)) for table, seat in wishes]
            assert [own.status_code == 200 for own in opened] == [1, 1, 0, 1, 0, 1, 1, 0, 1, 0]
            assert one.act("rose", "roll").status_code == 200

        def has_room():
            with one.stream() as response:
                return response.status_code == 200 and next(messages(response))

        assert until(has_room) == one.view()
        assert do(host.browser(is_host=True), one.page, "close").status_code == 200
        assert host.get(f"{one.path}/view").status_code == 404 and host.table().code
