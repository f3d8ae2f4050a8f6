"""The pages for those who use a screen reader, only a keyboard, or no motion."""

from random import Random

import pytest
from playwright.sync_api import expect

from phones import LAPTOP, accuse, answer, asked, seated_game, serious_to_axe, tap, until_asked


def test_axe_finds_nothing_serious(devices):
    found = []

    def check(page):
        found.extend(serious_to_axe(page))

    table = devices.host.table(seed=2, rules={"accuse_from": "anywhere"})
    page, tv = devices.join(table, "Kari", language="nb"), devices.as_host(f"{table.page}/screen")
    table.join("Ola")
    other = devices.open("/")
    for path in ("/", "/host", table.page):
        other.goto(devices.host.url + path)
        check(other)
    check(devices.as_host("/host")), check(page), check(tv)
    tv.click("[data-show=house-rules]")
    check(tv)
    table.start()
    rng, checked = Random(2), set()
    while not checked >= {"picking", "looking", "showing"} or asked(page) != "choosing":
        if asked(page) != "wait":
            answer(page, rng)
        until_asked(table, page, rng)
        if (kind := asked(page)) not in checked:
            checked.add(kind)
            check(page)
    check(tv), check(other)
    for tab in ("cards", "notes", "log", "menu"):
        page.tap(f".to-{tab}")
        check(page)
    page.tap("[data-do=story]")
    page.wait_for_selector("#sheet[open]")
    check(page)
    page.tap("#sheet [data-close]")
    page.tap(".to-play")
    accuse(page, table.saved["envelope"])
    check(page)
    tap(page, ".main.grave")
    tv.wait_for_selector(".ending")
    check(page), check(tv)
    assert not found, "\n".join(map(str, set(found)))


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("own => document.activeElement.matches(own)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def press(page, selector, *keys):
    page.wait_for_selector("html:not(.busy)", state="attached")
    page.wait_for_selector(selector)
    tab_to(page, selector)
    for key in keys or ("Enter",):
        page.keyboard.press(key)


def test_the_keyboard_alone_plays_a_game(devices):
    table = devices.host.table(seed=1, rules={"accuse_from": "anywhere"})
    page = devices.open(table.page, LAPTOP)
    press(page, "#name", *"Kari", "Tab", "Space", "Tab", "Enter")
    page.wait_for_selector("#waiting")
    table.join("Ola"), table.start()
    press(page, "[data-do='act roll']")
    page.wait_for_selector(".going")
    assert page.evaluate("document.activeElement.matches('#prompt h2')")
    press(page, ".notepad button", "ArrowRight", "ArrowRight")
    while not page.evaluate("document.activeElement.dataset.do").startswith("mark"):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".notepad button.marked")).to_be_focused()
    press(page, ".lit", "ArrowUp", "ArrowDown")
    chosen = page.evaluate("document.activeElement.dataset.do").split()[-1]
    page.keyboard.press("Enter")
    press(page, "[data-do='pick accuse']")
    assert table.view()["positions"]["rose"] == chosen
    for card in table.saved["envelope"]:
        press(page, f".candidates [data-do^='pick accuse'][data-do~='{card}']")
    press(page, ".main.grave")
    expect(page.locator("h2.verdict")).to_have_text("Kari solves the case, and wins!")


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_roll_and_pawns_walk_unless_less_motion_is_wished(devices, wish, moves):
    table, page = seated_game(devices)
    tv = devices.open(f"{table.page}/screen", LAPTOP, reduced_motion=wish)
    tv.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => document.getAnimations().forEach(({effect}) => seen.add(
            effect.target.classList[0] + (effect.getKeyframes().length > 3 ? " walks" : "")
        ))).observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")
    tap(page, "[data-do='act roll']")
    tv.wait_for_selector(".die")
    tap(page, "#prompt .options .button")
    expect(tv.locator(".lit")).to_have_count(0)
    seen = set(tv.evaluate("[...seen]"))
    assert seen >= {"die", "piece walks"} if moves else not seen
