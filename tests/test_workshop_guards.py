"""Who reaches the workshop, and what an upload can do."""

import io
import re
import socket
import time
import zipfile

import httpx
import pytest

from benches import Tab, bytes_in
from hosts import NAME, Host
from photos import halves, png_that_claims, saved

PHOTO = saved(halves())
ON_LOOPBACK = "from whodunnit.screens.web import server; server._FOR_PHONES = '127.0.0.1'"
LINKING_SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><image href="secret.png"/></svg>'


@pytest.fixture
def tab(workshop, hytta):
    return Tab(workshop, hytta)


def secret_in(answer):
    return re.search(r"#pass=(\w+)", answer.json()["sheet"])[1]


def phone_let_in(workshop, tab):
    phone = workshop.browser()
    assert phone.post(tab.address, data={"do": f"pass {secret_in(tab.do('phone'))}"}).status_code == 200
    return phone


def test_a_stranger_sees_and_changes_nothing(workshop, tab):
    tab.upload("suspects/aase", PHOTO)
    stranger, before = workshop.browser(), bytes_in(tab.folder)
    files = [f"{tab.home}/{own}" for own in ("pictures/aase", "uncropped/aase", "cards?feed=poll")]
    assert {tab.client.get(own).status_code for own in files} == {200}
    answers = [stranger.get(own) for own in ("/workshop", "/workshop/no-such/cards", tab.address, *files)]
    answers += [
        stranger.post(tab.address, data={"do": "set title", "value": "Min", "was": ""}),
        stranger.post(tab.address, data={"do": "phone"}),
        stranger.post(tab.address, data={"do": "pass 0123"}),
        stranger.post(tab.address, params={"upload": "story"}, content=PHOTO),
        stranger.post("/workshop", params={"upload": "zip"}, content=PHOTO),
        stranger.post("/workshop", data={"do": "browse"}),
        stranger.post("/workshop", data={"do": "new"}),
    ]
    assert {own.status_code for own in answers} == {401}
    assert not any("hytta" in own.text or "Åse" in own.text for own in answers)
    assert bytes_in(tab.folder) == before and not (workshop.home / "editions").exists()


def test_another_site_can_not_use_the_hosts_browser(tab):
    answer = tab.client.post(tab.address, data={"do": "phone"}, headers={"origin": "http://other.test"})
    assert answer.status_code == 403


def test_a_qr_code_lets_one_phone_in_to_one_pack(workshop, tab, fault):
    other, secret = Tab(workshop, fault("colour-name")), secret_in(tab.do("phone"))
    phone, second = workshop.browser(), workshop.browser()
    assert phone.post(tab.address, data={"do": f"pass {secret}"}).status_code == 200
    assert "used" in second.post(tab.address, data={"do": f"pass {secret}"}).json()["message"]
    assert second.post(other.address, data={"do": f"pass {secret_in(tab.do('phone'))}"}).status_code == 401
    query = {"upload": "suspects/aase", "was": tab.page.deeds["drawings suspects/aase"]}
    assert phone.post(tab.address, params=query, content=PHOTO).status_code == 200
    assert tab.edition.cards["aase"].picture
    refused = [phone.get(own) for own in (other.address, f"{other.home}/pictures/x", "/workshop", "/host")]
    refused += [
        phone.post(tab.address, data={"do": own}) for own in ("phone", "let-phones-in", "shut-out", "line 4")
    ]
    assert {own.status_code for own in (*refused, second.get(tab.address))} == {401}


def test_the_host_can_shut_a_phone_out(workshop, tab):
    phone = phone_let_in(workshop, tab)
    assert "Shut out the phone" in tab.do("phone").json()["sheet"]
    tab.do("shut-out")
    assert phone.get(tab.address).status_code == 401


def test_a_qr_code_grows_old(monkeypatch):
    from whodunnit.errors import UserError
    from whodunnit.presenter import workshop

    secret, later = (shop := workshop.Workshop()).invite("pack"), time.monotonic() + 601
    monkeypatch.setattr(workshop.time, "monotonic", lambda: later)
    with pytest.raises(UserError, match="has expired"):
        shop.let_in("pack", secret, "key")


@pytest.mark.parametrize("headers", [{"x-forwarded-for": "192.0.2.7"}, {"host": NAME}, {"origin": "{url}"}])
def test_the_host_names_no_folder_through_a_proxy(host, hytta, headers):
    client = host.browser(is_host=True)
    assert "Open a folder" in client.get("/workshop").text
    client.headers.update({name: own.format(url=host.url) for name, own in headers.items()})
    for deed in ("folder", "browse"):
        assert client.post("/workshop", data={"do": deed, "path": str(hytta)}).status_code == 403
    assert "Open a folder" not in client.get("/workshop").text


@pytest.mark.parametrize("peer, is_here", [("192.0.2.7", False), ("192.0.2.1", True), ("127.0.0.1", True)])
def test_only_the_servers_own_addresses_are_on_this_machine(peer, is_here):
    from types import SimpleNamespace

    from starlette.requests import Request

    from whodunnit.screens.web.caller import Caller

    scope = {"type": "http", "path": "/", "headers": [], "client": (peer, 1), "server": ("192.0.2.1", 2)}
    assert Caller(Request(scope), SimpleNamespace(public=None)).is_on_this_machine is is_here


@pytest.mark.parametrize("name", ["../../ute.jpg", "edition.toml", "C:\\ute.exe", "con", "a\0b", "x" * 3000])
def test_an_upload_is_never_written_under_its_own_name(tab, tmp_path, name):
    before = bytes_in(tmp_path).keys()
    assert tab.upload("suspects/aase", PHOTO, name).status_code == 200
    [new] = bytes_in(tmp_path).keys() - before
    assert re.fullmatch(r"hytta.pictures.aase-\w{8}\.jpg", new)


@pytest.mark.parametrize(
    "content, said",
    [
        (b"MZ not a picture", "is not a picture"),
        (b"", "is not a picture"),
        (PHOTO[: len(PHOTO) // 2], "is damaged"),
        (png_that_claims(30_000, 30_000), "million pixels"),
        (LINKING_SVG, "links to other files"),
    ],
    ids=range(5),
)
def test_what_is_no_usable_picture_is_refused_by_its_name(tab, content, said):
    before, message = (
        bytes_in(tab.folder),
        tab.upload("suspects/aase", content, "ferie.jpg").json()["message"],
    )
    assert said in message and "ferie.jpg" in message and bytes_in(tab.folder) == before


@pytest.mark.parametrize("query, size", [("upload=story&name=stor.jpg", 100_000_001), ("", 1_000_001)])
def test_what_is_past_the_limit_is_refused_before_it_is_sent(workshop, tab, query, size):
    head = f"POST {tab.address}?{query} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {size}\r\n"
    with socket.create_connection(("127.0.0.1", workshop.port), timeout=10) as line:
        line.sendall(f"{head}Cookie: whodunnit-host={workshop.key}\r\n\r\n".encode())
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_a_zip_can_not_write_outside_its_new_folder(workshop):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("pack/edition.toml", 'title = "T"')
        archive.writestr("pack/../../ute.txt", "x")
    client = workshop.browser(is_host=True)
    answer = client.post(
        "/workshop", params={"upload": "zip", "name": "../a.zip"}, content=content.getvalue()
    )
    assert "outside the pack" in answer.json()["message"] and not (workshop.home / "editions").exists()


def test_a_slow_photo_gets_through_as_long_as_it_keeps_coming(tmp_path, hytta):
    def slowly():
        for start in range(0, len(PHOTO), step := len(PHOTO) // 14):
            yield PHOTO[start : start + step]
            time.sleep(0.1)

    prelude = "from whodunnit.presenter.hosting import limits; limits.SECONDS_TO_SEND = 1"
    with Host(tmp_path / "home", command="workshop", prelude=prelude) as host:
        assert Tab(host, hytta).upload("suspects/aase", slowly()).status_code == 200


def test_the_workshop_is_on_loopback_until_the_host_lets_phones_in(tmp_path, hytta):
    with Host(tmp_path / "home", command="workshop", prelude=ON_LOOPBACK, is_bound=False) as host:
        tab = Tab(host, hytta)
        asked = tab.do("phone").json()["sheet"]
        assert host.url == host.local and "let-phones-in" in asked and "#pass" not in asked
        link = re.search(r'"link">(.*?)#', tab.do("let-phones-in").json()["sheet"])[1]
        assert not link.startswith(host.local) and httpx.get(link, trust_env=False).status_code == 401


def test_a_lobby_lets_phones_in_too_but_only_for_the_host(tmp_path):
    with Host(tmp_path / "home", command="workshop", prelude=ON_LOOPBACK, is_bound=False) as host:
        screen, own, other = f"{host.table().page}/screen", host.browser(is_host=True), host.browser()
        assert "let-phones-in" in own.get(screen).text and "let-phones-in" not in other.get(screen).text
        assert [page.post(screen, data={"do": "let-phones-in"}).status_code for page in (other, own)] == [
            401,
            200,
        ]
        assert not re.search(f"let-phones-in|:{host.port}<", own.get(screen).text)


def test_an_address_that_the_command_was_given_is_never_widened(workshop, tab):
    assert f'"link">{workshop.local}/' in tab.do("let-phones-in").json()["sheet"]
