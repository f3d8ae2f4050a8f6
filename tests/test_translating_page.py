"""The workshop's Translate page, over HTTP and in Chromium."""

import re
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from helpers import DATA, edit
from phones import serious_to_axe
from whodunnit.authoring.editing.change import token_of
from whodunnit.presenter.workshop import name_of
from workshops import by_id, enter, saved


@pytest.fixture(scope="module")
def host(workshop):
    return workshop


@pytest.fixture
def pack(host, tmp_path):
    return shutil.copytree(DATA / "packs" / "good" / "hytta", host.home / "editions" / tmp_path.name)


def test_nothing_is_replaced_or_confirmed_unseen(host, pack):
    address, catalog = f"/workshop/{name_of(pack)}/translate?into=de", pack / "locales" / "de.po"
    with closing(host.browser(is_host=True)) as client:

        def post(deed, was, value=""):
            return client.post(address, data={"do": deed, "was": was, "value": value})

        def token_on(element):
            return re.search(rf'id="{element}" data-was="(\w+)"', client.get(address).text)[1]

        assert post("translate ..%2Fde/title", token_of(""), "Mord").status_code == 400
        post("translate de/title", token_of(""), "Mord")
        assert "Mord" in post("translate de/title", token_of(""), "Tod").json()["sheet"]
        edit(pack / "edition.toml", "Mord på hytta", "Drap på hytta")
        tokens = token_on("t/title/outdated"), token_on("removing")
        edit(pack / "edition.toml", "Drap på hytta", "Kos på hytta")
        edit(catalog, "Write each", "Please write each")
        before = catalog.read_bytes()
        for deed, token in zip(("still-right de/title", "remove-translation de"), tokens, strict=True):
            assert "changed somewhere else" in post(deed, token).text
        assert catalog.read_bytes() == before
        edit(catalog, '"Mord"', '"Mord')
        assert 'value="msgstr &#34;Mord"' in client.get(address).text
        deed = re.search('data-do="(mend-translation.*?)"', client.get(address).text)[1]
        assert "changed somewhere else" in post(deed, token_of("another"), "").text
        post(deed, token_of('msgstr "Mord'), 'msgstr "Mord"')
        assert catalog.read_bytes() == before


def test_a_parent_translates_the_edition(devices, pack):
    page, catalog = enter(devices, path=f"/workshop/{name_of(pack)}/translate"), pack / "locales" / "de.po"

    def write(key, text):
        by_id(page, f"t/{key}").fill(text)
        saved(page)
        return by_id(page, f"t/{key}/row")

    assert not serious_to_axe(page)
    by_id(page, "into/language").fill("tysk")
    page.keyboard.press("Enter")
    expect(page.locator("#not-spoken")).to_contain_text("not translated into German")
    assert page.url.endswith("?into=de") and not catalog.exists()
    title = write("title", "<b>Mord</b>")
    assert by_id(page, "t/title").evaluate("own => [own.lang, own.dir]") == ["de", "auto"]

    page.check("#only-left")
    pole = write("weapons.skistav.name", "Holz")
    expect(pole).to_contain_text("Translated")
    expect(by_id(page, "t/weapons.skistav.name")).to_be_focused()
    assert pole.is_visible() and not title.is_visible()
    expect(write("weapons.vedkubbe.name", "Holz")).to_contain_text("both called “Holz”")
    expect(pole).to_contain_text("both called “Holz”")
    expect(write("rooms.bod.name", "x" * 81)).to_contain_text("room for 80")

    edit(pack / "edition.toml", "Mord på hytta", "Drap på hytta")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(title).to_contain_text(re.compile("Outdated.*the original said: Mord på hytta", re.DOTALL))
    assert not serious_to_axe(page)
    assert not page.locator("#other-problems .problem").count()
    title.get_by_text("It is still right").press("Enter")
    expect(title).to_contain_text("Translated")
    expect(by_id(page, "t/title")).to_be_focused()

    page.click("#remove-translation")
    expect(by_id(page, "t/title")).to_have_value("")
    assert not catalog.exists()
    page.click("#undo")
    expect(by_id(page, "t/title")).to_have_value("<b>Mord</b>")
