"""The workshop's last section in Chromium."""

from playwright.sync_api import expect

from benches import Tab
from finishing import QUICKLY, get_pdf, open_table
from hosts import Host
from phones import Devices, serious_to_axe
from workshops import enter


def test_an_edition_is_tried_printed_and_played_and_axe_finds_nothing_serious(browser, home, hytta):
    prelude = f"{QUICKLY}\ntrial._MOST_CORES, options.USUAL_PARTS = 1, ['notepads']"
    with Host(home, prelude=prelude, command="workshop") as host, Devices(browser, host) as devices:
        page = enter(devices, language="nb", path=f"{Tab(host, hytta).home}/finish")
        page.click("#simulate")
        page.wait_for_selector("#heat-map")
        page.wait_for_selector("#preview img")
        assert not serious_to_axe(page)

        name, content = get_pdf(page)
        assert name == "Mord på hytta.pdf" and content.startswith(b"%PDF")
        page.route("**/download/zip", lambda route: route.fulfill(status=422, json={"message": "Ikke nå."}))
        page.click("#get-zip")
        expect(page.locator("#toast")).to_have_text("Ikke nå.")

        open_table(page)
        page.click("text=Tilbake til verkstedet")
        page.wait_for_selector("#findings")
