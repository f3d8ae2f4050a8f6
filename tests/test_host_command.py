"""Starting to host: flags, what is printed, the way from the menus, and the machine's addresses."""

import re
import shutil
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest

from driving import drive, until
from helpers import DATA, run_program
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.web.addresses import addresses_of, read_url
from whodunnit.screens.web.site import Site

LOOPBACK = ("--bind", "127.0.0.1", "--port", 0, "--no-browser")


@pytest.mark.parametrize(
    ("flags", "status", "mention"),
    [
        (("--url", "example.org"), 2, "ingen nettadresse"),
        (("--url", "https://example.org/a b"), 2, "ingen nettadresse"),
        (("--bind", "kitchen"), 2, "ingen IP-adresse"),
        (("--port", 70000), 2, "fra 0 til 65535"),
        (("--edition", "vila-storslatt"), 1, "villa-storslatt"),
        (("game.json", "--edition", "kakemysteriet"), 2, "Sløyf --edition"),
    ],
)
def test_bad_flags_are_explained(cli, flags, status, mention):
    result = cli("--lang", "nb", "host", *LOOPBACK, *flags)
    assert (result.status, result.out) == (status, "") and mention in result.err


def test_a_missing_game_and_a_port_in_use_are_explained(cli):
    result = run_program("host", *LOOPBACK, "gone.json")
    assert (result.returncode, result.stdout) == (1, b"") and result.stderr.startswith(
        b"gone.json can't be read"
    )
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in cli("host", *LOOPBACK, "--port", taken.getsockname()[1]).err


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for a browser is a shell script")
def test_it_prints_a_qr_code_and_opens_the_hosts_page_without_the_lasting_key(home, tmp_path, monkeypatch):
    (opener := tmp_path / "browser").write_text('#!/bin/sh\necho "opened $1"\n')
    opener.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(opener))
    command = [
        sys.executable,
        "-m",
        "whodunnit",
        "host",
        *map(str, LOOPBACK[:-1]),
        "--edition",
        "kakemysteriet",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            printed = ""
            while "opened" not in printed and process.poll() is None:
                printed += process.stdout.readline()
            page, secret = re.search(r"opened (\S+)#key=(\w+)", printed).groups()
            assert "▀" in printed and f"Players go to {page.removesuffix('/screen')}\n" in printed
            assert (home / "hosting" / "host.key").read_text().strip() not in printed
            with httpx.Client(trust_env=False) as browser:
                browser.post(page, data={"do": f"key {secret}"})
                assert "House rules" in browser.get(page).text
        finally:
            process.send_signal(signal.SIGTERM)


@pytest.mark.parametrize("word", ["phones", "mobiler"])
def test_the_menu_line_by_line_leads_to_hosting(cli, monkeypatch, word):
    monkeypatch.setattr("whodunnit.cli.hosting.host", lambda: print("hosting"))
    out = cli("--plain", keys=["1", word]).out
    assert "type “phones”" in out and out.endswith("hosting\n")


@pytest.mark.parametrize("word", ["workshop", "verksted"])
def test_the_menu_line_by_line_leads_to_the_workshop(cli, monkeypatch, word):
    monkeypatch.setattr("whodunnit.cli.hosting.workshop", lambda: print("working"))
    assert cli("--plain", keys=["1", word]).out.endswith("working\n")


@pytest.mark.parametrize("keys, place", [(["end", "up"], "PHONES"), (["end"], "WORKSHOP")])
def test_the_full_screens_menu_leads_to_the_browser(keys, place):
    async def script(pilot):
        await until(pilot, lambda: pilot.app.screen.shelf)
        await pilot.press(*keys, "enter")

    drive(app := WhodunnitApp(), script)
    assert app.goes_on_to.name == place


def test_other_commands_load_no_server():
    loaded = run_program("editions", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "pydantic" in loaded and not re.search("starlette|uvicorn|segno|hosting", loaded)


@pytest.fixture
def many_networks(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "tun0": "10.8.0.2",
        "vEthernet (WSL)": "192.168.80.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.23",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=("fe80::1", 0, 0)), SimpleNamespace(ip=ip)])
        for name, ip in interfaces.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    # Addresses are listed, and never found by connecting.
    monkeypatch.setattr("socket.socket", None)


@pytest.mark.usefixtures("many_networks")
def test_the_wifi_comes_before_a_vpn_and_the_host_can_pick_another():
    assert [own.interface for own in addresses_of("0.0.0.0")] == [
        "wlan0",
        "eth0",
        "vEthernet (WSL)",
        "tun0",
        "docker0",
        "eth1",
    ]
    site = Site(Venue(print), "0.0.0.0", 1926, None)
    site.pick_address("203.0.113.1")
    assert (site.join_url("BCDFG"), site.own_url) == (
        "http://192.168.1.23:1926/t/BCDFG",
        "http://127.0.0.1:1926",
    )
    site.pick_address("10.0.0.7")
    assert site.url == Site(Venue(print), "0.0.0.0", 1926, None).url == "http://10.0.0.7:1926"
    assert not Site(Venue(print), "127.0.0.1", 1926, None).reaches_phones


@pytest.mark.usefixtures("many_networks")
def test_an_address_that_was_picked_in_format_1_holds(home):
    home.mkdir()
    shutil.copy(DATA / "frozen" / "1-browser" / "settings.json", home)
    assert Site(Venue(print), "0.0.0.0", 1926, None).url == "http://10.0.0.7:1926"


def test_a_public_address_is_spelt_as_a_browser_does():
    assert read_url("HTTPS://Gåte.example:443/spill/") == (
        "xn--gte-ula.example",
        "https://xn--gte-ula.example",
        "/spill",
    )
