"""The manual's nginx set-up, on loopback and without TLS."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from helpers import ROOT, needed
from hosts import NAME, Host, free_port, until
from phones import Devices, seated_game, tap


@contextmanager
def nginx(folder, port, upstream):
    program = needed(shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"), "nginx")
    server = (ROOT / "docs" / "hosting.md").read_text("utf-8").split("```nginx\n")[1].split("```")[0]
    server = re.sub(
        r" *ssl_.*\n", "", server.replace("443 ssl", f"127.0.0.1:{port}").replace("1926", str(upstream))
    )
    temporary = "".join(
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    settings = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{settings} http {{ access_log access.log; {temporary} {server} }}")

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as process:
        try:
            until(is_up)
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize("path", ["", "/spill"])
def test_a_game_is_played_through_nginx_whose_log_gets_no_secret(browser, tmp_path, path):
    port = free_port()
    with (
        Host(tmp_path / "home", "--url", f"http://{NAME}:{port}{path}") as host,
        nginx(tmp_path, port, host.port),
        Devices(browser, host) as devices,
    ):
        table, page = seated_game(devices)
        tv = devices.as_host(f"{table.page}/screen")
        polls = []
        tv.on("request", lambda request: polls.append(request.url) if "feed=poll" in request.url else None)
        tap(page, "[data-do='act roll']")
        tv.wait_for_selector(".die")
        assert not polls and page.evaluate("[...document.images].every(own => own.naturalWidth > 0)")
        secrets = [host.key, *(cookie["value"] for cookie in page.context.cookies())]
        # A stranger's wrong codes count against the address that nginx saw, whatever they claim.
        with httpx.Client(base_url=f"http://127.0.0.1:{port}{path}", trust_env=False) as stranger:
            guesses = [stranger.get("/t/X", headers={"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(31)]
        assert [guess.status_code for guess in guesses] == [404] * 30 + [429]
        tap(page, "#prompt .options .button")
    logged = (tmp_path / "access.log").read_text()
    assert table.code in logged and not any(secret in logged for secret in secrets)
