"""What goes wrong with phones. Each ends in the right screen by itself."""

import json
import re
import shutil
from random import Random

from playwright.sync_api import expect

from helpers import DATA
from hosts import Host, do, until
from phones import Devices, answer, asked, seated_game, set_hidden, tap, until_asked

ROLL, GOING = "[data-do='act roll']", "#prompt.going"
COUNTING_STREAMS = """
window.streams = [];
window.EventSource = class extends EventSource {
    constructor(...values) { super(...values); streams.push(this); }
};
"""


def open_streams(page):
    return page.evaluate("streams.filter(stream => stream.readyState < 2).length")


def end_the_turn(table, page):
    rng = Random(1)
    while (view := table.view())["turn"] == 1:
        until_asked(table, page, rng)
        answer(page, rng)
    return view


def test_the_game_goes_on_when_the_hosts_page_is_gone(devices):
    table = devices.host.table("kakemysteriet", bots=["normal"] * 3)
    own = devices.as_host(f"{table.page}/screen")
    own.click("[data-do=start]")
    own.close()
    assert until(lambda: table.view()["over"])


def test_a_locked_phone_holds_no_stream_is_called_by_its_title_and_catches_up(devices):
    table, page = seated_game(devices)
    page.add_init_script(COUNTING_STREAMS + "navigator.vibrate = () => { window.buzzed = true; };")
    page.reload()
    end_the_turn(table, page)
    page.evaluate("window.buzzed = false")
    set_hidden(page, True)
    assert open_streams(page) == 0
    while table.view()["to_act"] != "rose":
        table.play(1)
    expect(page).to_have_title(re.compile("● "))
    set_hidden(page, False)
    until_asked(table, page, Random(1))
    assert open_streams(page) == 1 and page.evaluate("buzzed")


def test_a_stream_that_dies_without_a_word_is_noticed(devices):
    table, page = seated_game(devices)
    page.add_init_script(COUNTING_STREAMS)
    page.clock.install()
    page.reload()
    tap(page, ROLL)
    page.evaluate("streams[0].close()")
    do(devices.host.browser(is_host=True), table.page, "stand-in multe")
    page.clock.fast_forward(13_000)
    expect(page.locator("#announcements")).to_contain_text("A bot plays for Ola.")
    assert until(lambda: open_streams(page))


def test_where_streams_fail_the_page_polls(devices):
    table, page = seated_game(devices)
    page.route("**/*feed=stream", lambda route: route.abort())
    page.reload()
    end_the_turn(table, page)
    table.play(1)
    expect(page.locator("#latest-step")).to_contain_text("Ola rolls")
    assert not page.is_visible("#offline span")


def test_eight_tabs_share_a_seat_and_none_hangs(devices):
    table, first = seated_game(devices)
    tabs = [first]
    for _ in range(7):
        set_hidden(tabs[-1], len(tabs) > 1)
        tabs.append(first.context.new_page())
        tabs[-1].goto(first.url)
    tap(tabs[-1], ROLL)
    first.wait_for_selector(GOING)
    set_hidden(tabs[3], False)
    tabs[3].wait_for_selector(GOING)
    assert len(table.saved["actions"]) == 1


def test_a_double_tap_does_one_thing(devices):
    table, page = seated_game(devices, is_calm=True)
    box = page.locator(ROLL).bounding_box()
    # The calm after joining would swallow the first tap.
    page.wait_for_selector(":root:not(.busy)", state="attached")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
    page.wait_for_selector(GOING)
    # The second half lands on the next question's first answer.
    box = page.locator("#prompt .options .button").first.bounding_box()
    page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
    page.clock.resume()
    page.tap("[data-do=hint]")
    page.wait_for_selector("#sheet[open]")
    assert asked(page) == "going" and len(table.saved["actions"]) == 1


def test_reload_and_back_keep_the_seat_the_tab_and_the_cards_picked(devices):
    _table, page = seated_game(devices, "kakemysteriet")
    tap(page, ".candidates button")
    sentence = page.inner_text(".sentence")
    page.tap(".to-notes")
    page.tap(".to-log")
    page.reload()
    expect(page.locator("#log-panel")).to_be_visible()
    page.go_back()
    expect(page.locator(".sentence")).to_have_text(sentence)
    expect(page.locator(".sentence")).to_be_visible()
    page.goto(devices.host.url)
    expect(page.locator("main")).to_contain_text("Continue as Kari")
    page.go_back()
    tap(page, ".candidates button")
    expect(page.locator("#prompt h2")).to_contain_text("3/3")


def test_lost_wifi_is_told_and_a_tap_meanwhile_does_nothing(devices):
    table, page = seated_game(devices)
    page.context.set_offline(True)
    expect(page.locator("#offline span")).to_be_visible()
    page.tap(ROLL)
    expect(page.locator("#toast")).to_contain_text("did not reach")
    page.context.set_offline(False)
    expect(page.locator("#offline span")).to_be_hidden()
    tap(page, ROLL)
    assert len(table.saved["actions"]) == 1


def test_after_a_kill_the_same_pages_go_on_in_the_same_seats(browser, tmp_path):
    with Host(tmp_path, is_named=True) as host, Devices(browser, host) as devices:
        table, page = seated_game(devices)
        tv = devices.as_host(f"{table.page}/screen")
        tap(page, ROLL)
        host.kill()
        for own in (page, tv):
            expect(own.locator("#offline span")).to_be_visible()
        host.start()
        expect(page.locator("#offline span")).to_be_hidden()
        tap(page, "#prompt .options .button")
        tv.click("[data-show=controls]")
        tv.click("[data-do='stand-in multe']")
        expect(page.locator("#announcements")).to_contain_text("A bot plays for Ola.")
        tv.click("#controls summary")
        tv.click("[data-do=close]")
        expect(page.locator("main")).to_contain_text("No table has that code.")
        # Chromium has hung when it was closed while a page was on its way.
        expect(tv.locator("#scene")).to_have_count(0)
        tv.wait_for_load_state()


def test_what_a_browser_stored_in_format_1_keeps_its_seat_its_key_and_its_wishes(browser, tmp_path):
    home = shutil.copytree(DATA / "frozen" / "1-browser", tmp_path / "frozen", copy_function=shutil.copy)
    stored = json.loads((home / "browser.json").read_bytes())
    with Host(home, is_named=True) as host, Devices(browser, host) as devices:
        page = devices.open("/")
        page.context.add_cookies(
            [{"name": name, "value": value, "url": host.url} for name, value in stored["cookies"].items()]
        )
        page.evaluate("items => Object.assign(localStorage, items)", stored["localStorage"])
        page.goto(f"{host.url}/t/BKZTG")
        expect(page).to_have_title("● Din tur")
        expect(page.locator("#announcements")).to_contain_text("ny enhet spille som Kari")
        expect(page.locator("#guide")).not_to_be_checked()
        page.goto(f"{host.url}/host")
        expect(page.locator(".boxes")).to_be_attached()


def test_another_browser_gets_in_by_the_players_link_or_the_hosts_leave(devices):
    table, page = seated_game(devices)
    page.tap(".to-menu")
    page.tap("[data-do=own-seat]")
    second = devices.open(page.inner_text(".link").removeprefix(devices.host.url))
    second.wait_for_selector(ROLL)
    assert "#" not in second.url
    tv, third = devices.as_host(f"{table.page}/screen"), devices.open(table.page)
    third.tap("#return summary")
    third.tap("[data-do='ask rose']")
    expect(tv.locator("#notices")).to_contain_text(third.inner_text(".code"))
    tv.click("[data-do^=agree]")
    tap(third, ROLL)
    for old in (page, second):
        expect(old.locator("#late")).to_be_attached()
        assert old.locator(".card, #sheet[open]").count() == 0


def test_what_is_being_typed_read_or_scrolled_survives_news_and_a_change_of_language(devices):
    table = devices.host.table(seed=1)
    page = devices.open(table.page)
    page.check("[value=lavendel]")
    page.fill("#name", "Ka")
    table.join("Ola"), table.join("Per")
    expect(page.locator(".holder")).to_have_count(2)
    page.keyboard.type("ri")
    page.tap("[data-do='language nb']")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    page.tap("#join .button.main")
    expect(page.locator(".welcome")).to_contain_text(re.compile("Professor Lavendel.*Velkommen, Kari!", re.S))
    page.tap("[data-do=rules]")
    page.wait_for_selector("#sheet[open]")
    page.evaluate("document.getElementById('sheet-body').scrollTop = 300")
    table.start()
    page.wait_for_selector("#tabs")
    assert (
        page.is_visible("#sheet") and page.evaluate("document.getElementById('sheet-body').scrollTop") == 300
    )
    page.keyboard.press("Escape")
    page.tap(".to-notes")
    page.evaluate("document.getElementById('notes-panel').scrollTop = 200")
    do(devices.host.browser(is_host=True), table.page, "stand-in multe")
    table.play(1)
    page.wait_for_selector(".die", state="attached")
    assert (
        page.is_visible(".notepad")
        and page.evaluate("document.getElementById('notes-panel').scrollTop") >= 200
    )


def test_a_page_elsewhere_cannot_post(devices):
    table, page = seated_game(devices)
    revision = table.view()["revision"]
    # Another port of the same name gets the cookies sent along, so only Origin tells it from ours.
    form = f'<form method=post action="{page.url}"><input name=do value="act roll">'
    form += f"<input name=revision value={revision}><button>Go</button></form>"
    page.route("http://table.test:8/", lambda route: route.fulfill(content_type="text/html", body=form))
    page.goto("http://table.test:8/")
    with page.expect_response(re.compile(table.page)) as answered:
        page.click("button")
    assert answered.value.status == 403 and table.view()["revision"] == revision


def test_nothing_needs_a_websocket_or_a_secure_context(devices):
    table, page = seated_game(devices)
    page.add_init_script(
        "delete window.WebSocket; delete Navigator.prototype.vibrate; delete window.localStorage"
    )
    page.reload()
    assert (
        page.evaluate("[isSecureContext, !!crypto.randomUUID, !!navigator.clipboard, !!navigator.wakeLock]")
        == [False] * 4
    )
    assert end_the_turn(table, page)["turn"] == 2
