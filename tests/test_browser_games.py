"""Whole games in Chromium, by taps alone."""

import gzip
import re
import shutil
from itertools import groupby, product
from random import Random

import pytest
from playwright.sync_api import expect

from helpers import HUSET, LANGUAGES, SHIPPED, edition, run_program
from hosts import RemoteTable
from phones import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    TABLET,
    TALL_PHONE,
    accuse,
    answer,
    asked,
    join_on,
    misfits,
    next_asked,
    seated_game,
    tap,
    until_asked,
)
from whodunnit.i18n import set_language
from whodunnit.screens.web.pages.art import Art


def test_a_family_plays_from_the_hosts_page_to_the_rematch(devices):
    tv = devices.as_host("/host")
    tv.click("button[data-do='open villa-storslatt']")
    table = RemoteTable(devices.host, tv.inner_text(".ticket .code"))
    phones = [
        devices.join(table, *own)
        for own in [("Kari", PHONE, "nb-NO"), ("Ola", TALL_PHONE), ("Åse", PHONE, "nn")]
    ]
    assert [page.evaluate("isSecureContext") for page in (tv, *phones)] == [False] * 4
    expect(tv.locator(".company .name")).to_contain_text(["Kari", "Ola", "Åse"])
    tv.click("[data-show=house-rules]")
    tv.select_option("[data-do='rule accuse_from']", "anywhere")
    expect(phones[0].locator(".notice")).to_contain_text("Husregel:")
    tv.click("#house-rules [data-close]")
    tv.click("[data-do=start]")
    expect(tv.locator("#awaited")).to_contain_text("Waiting for Kari")
    expect(phones[0]).to_have_title("● Din tur")
    expect(phones[1]).to_have_title("Turn 1: Kari · Villa Storslått")
    rng, taps, (view, page) = Random(1), [], next_asked(table, phones)
    while view["turn"] < 7 or not any(kind == "looking" for _turn, kind in taps):
        if asked(page) == "looking":
            expect(tv.locator(".named .card")).to_have_count(3)
            expect(tv.locator(".replies li").first).to_be_visible()
        taps.append((view["turn"], answer(page, rng)))
        view, page = next_asked(table, phones)
    own_taps = [
        sum(kind != "showing" for _turn, kind in own) for _turn, own in groupby(taps, lambda own: own[0])
    ]
    assert max(own_taps) <= 5
    accuse(page, table.saved["envelope"])
    assert not table.view()["over"]
    tap(page, ".main.grave")
    expect(tv.locator(".case-file .card")).to_have_count(3)
    expect(tv.locator(".review")).to_contain_text("Gaustatoppen")
    for page, words in zip(phones, ["løser saken", "solves the case", "løser saken"], strict=True):
        expect(page.locator("h2.verdict")).to_contain_text(words)
        assert misfits(page) == misfits(tv) == []
        page.tap("[data-do=rematch]")
        if page is phones[0]:
            expect(phones[1]).to_have_title("● Another game?")
    expect(tv.locator("#awaited")).to_contain_text("Turn 1")
    expect(phones[0].locator("#prompt h2")).to_be_visible()
    assert not phones[0].is_visible(".guide")


def test_the_host_plays_bots_alone_and_lets_the_hints_do_it(devices):
    page = devices.as_host("/host", LAPTOP)
    page.click("[data-do='play-here kakemysteriet']")
    page.fill("#name", "Kari")
    page.press("#name", "Enter")
    page.click("[data-do=start]")
    page.click(".to-menu")
    page.select_option("[data-do=pace]", "instant")
    while page.wait_for_selector(".question, .ending") and page.is_visible("[data-do=hint]"):
        if not page.is_visible(".main.grave"):
            page.click("[data-do=hint]")
        tap(page, ".main.grave, #sheet[open] .button")
    expect(page.locator(".score")).to_contain_text("Wins after 1 game")


@pytest.fixture(scope="module")
def castle(host, tmp_path_factory):
    """Sixteen rooms with long names, and ten suspects."""
    folder, home = tmp_path_factory.mktemp("packs") / "slottet", {"WHODUNNIT_HOME": str(host.home)}
    rooms = ",".join(
        f"{name}{kind}"
        for name in ("Bil", "Tjener", "Musikk", "Oppbevarings")
        for kind in ("rom", "salong", "kammer", "loft")
    )
    suspects = ",".join(f"Grevinne {letter}ndersen-Løvenskiold" for letter in "ABCDEFGHIJ")
    flags = ["--title", "Mord på det store slottet ved fjorden", "--language", "nb", "--victim", "greven"]
    flags += ["--suspects", suspects, "--weapons", "Øks,Gift,Tau,Sverd,Pute,Lysekrone,Bok", "--rooms", rooms]
    for command in (("new", folder, *flags), ("install", folder)):
        assert run_program("edition", *command, **home).returncode == 0


@pytest.mark.usefixtures("castle")
@pytest.mark.parametrize("pack", [*SHIPPED, "slottet"])
def test_every_page_fits_a_small_phone_and_the_big_screen(devices, pack):
    table = devices.host.table(pack, seed=2, rules={"accuse_from": "anywhere"})
    tv, page = devices.as_host(f"{table.page}/screen", language="nb"), devices.open(table.page, language="nb")
    assert misfits(page) == []
    join_on(page, "Anne-Margrethe")
    while table.join(f"Spiller nummer {len(table.tokens)}").status_code == 201:
        pass
    expect(tv.locator(".company .free")).to_have_count(0)
    assert misfits(page) == misfits(tv) == []
    table.start()
    rng, checked = Random(2), set()
    other_sizes = (SIDEWAYS, TABLET, LAPTOP) if pack in ("kakemysteriet", "slottet") else ()
    while not checked >= {"picking", "looking", "showing"}:
        until_asked(table, page, rng)
        if (kind := asked(page)) not in checked:
            checked.add(kind)
            for width, height in (*other_sizes, PHONE):
                page.set_viewport_size({"width": width, "height": height})
                assert (kind, width, misfits(page)) == (kind, width, [])
            assert misfits(tv) == []
        answer(page, rng)
    assert misfits(page) == []
    while not page.locator("[data-do='pick accuse']").count():
        until_asked(table, page, rng)
        if asked(page) == "showing":
            answer(page, rng)
    accuse(page, table.saved["envelope"])
    assert misfits(page) == []
    tap(page, ".main.grave")
    tv.wait_for_selector(".ending")
    assert misfits(page) == misfits(tv) == []
    expect(page.locator("[data-do=rematch]")).to_be_in_viewport(ratio=1)


def test_no_cards_name_is_cut_in_a_wide_font(devices):
    cards = set()
    for language, pack in product(LANGUAGES, SHIPPED):
        set_language(language)
        art = Art(edition(pack), None, "")
        cards.update(map(art.card, art.edition.category_of))
    page = devices.open("/")
    page.evaluate(
        """cards => {
            document.body.innerHTML = `<div class="hand">${cards}</div>`;
            document.body.firstChild.style.setProperty("--serif", "DejaVu Serif");
        }""",
        re.sub("<img.*?>", "", "".join(cards)),
    )
    assert page.locator(".card").count() > 100 and misfits(page) == []


def test_the_board_takes_a_tap_on_what_is_lit_and_says_why_not_elsewhere(devices):
    table, page = seated_game(devices)
    tap(page, "[data-do='act roll']")
    page.tap("[data-do='aim kitchen']")
    expect(page.locator("#sheet")).to_contain_text(re.compile("steps away.*Walk toward it", re.S))
    page.tap("#sheet [data-close]")
    small = page.locator(".lit.square").last.bounding_box()["width"]
    page.tap("[data-zoom]")
    square = page.locator(".lit.square").last
    assert square.bounding_box()["width"] > 1.8 * small
    target = square.get_attribute("data-do").split()[-1]
    tap(page, f"#reach [data-do='act move {target}']")
    assert table.view()["positions"]["rose"] == target


def test_the_notepad_takes_marks_says_why_and_warns_of_an_accusation(devices):
    table, page = seated_game(devices, "kakemysteriet")
    mine = table.saved["hands"]["fox"][0]
    page.tap(".to-notes")
    cell = page.locator(".notepad td:last-child [data-do^=mark]").first
    card = cell.get_attribute("data-do").split()[2]
    for sign in "×✓?·×":
        cell.tap()
        expect(cell).to_have_text(sign)
    assert table.saved["players"]["fox"]["notes"] == {card: {"": "no"}}
    page.tap("[data-do='level full']")
    expect(page.locator(".notepad .chance").first).to_be_visible()
    page.tap(f"[data-do='why {mine} hare']")
    expect(page.locator("#sheet")).to_contain_text("You hold")
    page.tap("#sheet [data-close]")
    page.tap("#status")
    accuse(page, [card if card in cards else cards[0] for cards in table.view()["deck"]])
    expect(page.locator(".warning").first).to_contain_text("Your notepad rules out")
    tap(page, "[data-do=pick]")
    assert table.saved["actions"] == []


def test_joining_loads_little_and_nothing_from_elsewhere(devices):
    # A new tab, so that no late request of an earlier page is counted.
    page, requests = devices.open("/").context.new_page(), {}
    page.context.route("**/*", lambda route: route.continue_())  # So that nothing comes from the cache.
    page.on("requestfinished", lambda request: requests.update({request.url: request}))
    page.goto(devices.host.url + devices.host.table().page, wait_until="load")
    loaded = dict(requests)
    assert all(address.startswith(devices.host.url) for address in loaded)
    sizes = {own: len(gzip.compress(request.response().body())) for own, request in loaded.items()}
    assert all(
        loaded[own].response().headers["content-encoding"] == "gzip"
        for own in sizes
        if "/pictures/" not in own
    )
    assert 0 < sum(size for own, size in sizes.items() if own.endswith(".js")) < 34_000
    assert sum(sizes.values()) < 150_000


def test_a_pawn_on_a_page_jumps_the_stairs_and_glides_through_an_inner_door(devices):
    shutil.copytree(HUSET, devices.host.home / "editions" / "huset", dirs_exist_ok=True)
    table = devices.host.game("huset", ("Kari", "Ola"), rules={"hidden_cards": 3})
    page = devices.open(f"{table.page}/screen", reduced_motion="no-preference")
    assert page.locator("[id='piece-hidden.bod']").text_content() == "2" and not misfits(page)
    walk = """async walk => {
        const { walking } = await import(new URL("walking.js", document.querySelector("script[src]").src));
        const piece = document.querySelector("#piece-mor .piece");
        piece.setAttribute("transform", "translate(130 90) scale(1.1)");
        piece.setAttribute("data-walk", walk);
        walking(() => piece.setAttribute("transform", "translate(210 90) scale(1.1)"));
        return piece.getAnimations().at(-1).effect.getKeyframes().map(own => own.transform.endsWith("(0)"));
    }"""
    assert page.evaluate(walk, "190,90 210,90") == [False, True, True, False, False, False]
    assert page.evaluate(walk, "") == [False, False]
