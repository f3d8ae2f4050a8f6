"""Typing, dropping and dragging in real Chromium, while news comes and the server comes and goes."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from benches import Tab
from hosts import until
from phones import PHONE, Devices, misfits
from photos import halves
from photos import saved as as_a_photo
from workshops import by_id, enter, saved, type_in

NAME = "f/rooms/bod/name"
DROP = """async ([target, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (own) => own.charCodeAt(0))], "IMG.jpg"));
    document.getElementById(target).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def tab(workshop, hytta):
    return Tab(workshop, hytta)


@pytest.fixture
def devices(browser, workshop):
    with Devices(browser, workshop) as opened:
        yield opened


@pytest.fixture
def page(devices, tab):
    return enter(devices, path=tab.address)


def test_a_sentence_forms_while_the_phrase_is_typed_and_no_key_is_lost(page, tab):
    field, said = by_id(page, "f/weapons/vedkubbe/phrase"), by_id(page, "f/weapons/vedkubbe/phrase/about")
    field.press_sequentially("med den ", delay=30)
    expect(said).to_contain_text("i boden med den.")
    field.press_sequentially("største kubben", delay=30)
    expect(said).to_contain_text("med den største kubben.")
    expect(field).to_be_focused()
    assert tab.edition.cards["vedkubbe"].phrase.original == "med den største kubben"


def test_what_was_typed_last_is_saved_before_the_page_is_left(page, tab):
    page.evaluate(
        """id => {
            const field = document.getElementById(id);
            field.value = "Bua";
            field.dispatchEvent(new Event("input", { bubbles: true }));
            document.getElementById("step-story").click();
        }""",
        NAME,
    )
    page.wait_for_selector(".story-section")
    assert 'name = "Bua"' in tab.text


def test_what_is_typed_without_contact_is_saved_when_it_is_back(page, tab):
    page.context.set_offline(True)
    by_id(page, NAME).fill("Bua")
    page.wait_for_selector(".offline")
    page.context.set_offline(False)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(by_id(page, "card/rooms/bod/face")).to_contain_text("Bua")
    assert 'name = "Bua"' in tab.text


def test_another_tabs_change_shows_and_a_clash_is_asked_about(page, tab):
    by_id(page, NAME).focus()
    tab.type("rooms/bod/name", "Skjulet")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(by_id(page, NAME)).to_have_value("Skjulet")
    page.route("**/*feed=poll*", lambda route: route.fulfill(status=204))
    tab.type("rooms/bod/name", "Uthuset")
    by_id(page, NAME).fill("Bua")
    expect(page.locator("#sheet")).to_contain_text("Uthuset")
    assert 'name = "Uthuset"' in tab.text
    page.get_by_text("Use mine").click()
    expect(by_id(page, NAME)).to_have_value("Bua")
    assert 'name = "Bua"' in tab.text


def test_a_dropped_photo_gets_its_focus_by_mouse_and_keys(page, tab):
    page.evaluate(DROP, ["f/suspects/aase/name", b64encode(as_a_photo(halves((400, 200)))).decode()])
    photo = by_id(page, "focus/suspects/aase")
    expect(photo.locator("img")).to_have_js_property("naturalWidth", 400)
    photo.hover()
    box = photo.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 50, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()
    page.keyboard.press("ArrowLeft")
    saved(page)
    assert "focus = [0.95, 0.5]" in tab.text


def test_cards_are_added_and_moved_by_keys_alone_and_each_undo_goes_one_step(page, tab):
    before = tab.text
    by_id(page, "add/weapons/names").focus()
    for name in ("Spark", "Ljå"):
        page.keyboard.type(name)
        page.keyboard.press("Enter")
        saved(page)
    by_id(page, "earlier/weapons/lja").focus()
    for _step in range(2):
        page.keyboard.press("Enter")
        saved(page)
    assert tab.edition.weapons[-3:] == ("lja", "vaffeljern", "spark")
    for _step in range(3):
        page.keyboard.press("Control+z")
    until(lambda: page.is_disabled("#undo"))
    assert tab.text == before


def test_the_focus_goes_on_to_what_follows_a_removed_card(page, tab):
    first, second, *_others, last = tab.edition.weapons
    for removed, following in ((first, f"later/weapons/{second}"), (last, "add/weapons/button")):
        by_id(page, f"remove/weapons/{removed}").press("Enter")
        expect(by_id(page, following)).to_be_focused()


def test_a_phone_comes_in_by_the_qr_code_and_adds_a_photo(page, tab, devices):
    page.click("#to-phone")
    link = page.inner_text("#sheet .link").removeprefix(devices.host.url)
    phone = devices.open(link, PHONE, "nb")
    photo = {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": as_a_photo(halves())}
    by_id(phone, "photo/suspects/bjorn").set_input_files(photo)
    expect(by_id(phone, "card/suspects/bjorn/face").locator("img")).to_be_visible()
    type_in(phone, "suspects/bjorn/name", "Bjørn")
    assert "#" not in phone.url and not phone.is_visible("#to-phone") and not misfits(phone)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(by_id(page, "card/suspects/bjorn/face").locator("img")).to_be_attached()
    expect(devices.open(link, PHONE, "nb").locator("#toast")).to_contain_text("QR-koden er brukt")
