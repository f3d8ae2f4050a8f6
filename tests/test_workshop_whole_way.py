"""From nothing to a played game, a PDF and a zip, in real Chromium."""

import io
import zipfile
from random import Random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from finishing import QUICKLY, get_pdf, get_zip, open_table
from hosts import Host, RemoteTable
from painting import paint_a_house, problems_on
from phones import PHONE, Devices, accuse, answer, misfits, next_asked, serious_to_axe, tap
from photos import SECRET, halves
from photos import saved as as_a_photo
from whodunnit.packs.loader import open_pack
from workshops import by_id, enter, go_to, make, saved, type_in

WORDS = {
    "nb": ("Mord på hytta", "med den ene skia", "Jeg påstår", "en", "Murder at the Cabin"),
    "en": ("Murder at the Cabin", "with the left ski", "I suggest", "nb", "Mord på hytta"),
}


def play_to_the_end(table, tv, pages):
    """Each makes a suggestion, and then one accuses rightly."""
    rng = Random(1)
    while (found := next_asked(table, pages))[1]:
        view, page = found
        suggesters = {event["seat"] for event in view["events"] if event["kind"] == "suggested"}
        if len(suggesters) == len(pages) and page.is_visible("#prompt [data-do='pick accuse']"):
            accuse(page, table.saved["envelope"])
            tap(page, ".main.grave")
        else:
            answer(page, rng)
    tv.wait_for_selector(".ending")


@pytest.mark.parametrize("language", WORDS)
def test_from_nothing_to_a_played_game_a_pdf_and_a_zip(browser, home, tmp_path, language):
    title, phrase, suggests, other, translated = WORDS[language]
    with Host(home, command="workshop", prelude=QUICKLY) as host, Devices(browser, host) as devices:
        page = enter(devices, language=language)
        make(page, title, rooms="Stue\nKjøkken\nHems\nBod")
        photo = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": as_a_photo(halves())}
        by_id(page, "photo/suspects/bestemor").set_input_files(photo)
        by_id(page, "picture/rooms/stue/drawings").click()
        page.click(".drawings button >> nth=0")
        type_in(page, "weapons/ski/phrase", phrase)
        expect(by_id(page, "f/weapons/ski/phrase/about")).to_contain_text(suggests)

        go_to(page, "board")
        paint_a_house(page)
        assert not problems_on(page)
        go_to(page, "story")
        type_in(page, "story/solved", "Påskefreden senker seg.")
        go_to(page, "rules")
        by_id(page, "f/rules/accuse_from").select_option("anywhere")
        go_to(page, "translate")
        page.click(f"a[href*='into={other}']")
        by_id(page, "t/title").fill(translated)
        saved(page)

        go_to(page, "finish")
        page.click("#simulate")
        page.wait_for_selector("#heat-map")
        page.click("#option-cards")
        expect(page.locator("#preview img").first).to_be_visible()
        name, pdf = get_pdf(page)
        assert (
            name == f"{title}.pdf"
            and "Bestemor" in (cards := PdfReader(io.BytesIO(pdf)).pages[0]).extract_text()
        )
        assert len(cards.images) == 1
        (sent := tmp_path / "sent.zip").write_bytes(get_zip(page)[1])
        edition, archive = open_pack(sent).playable(), zipfile.ZipFile(sent)
        assert edition.title.get(other) == translated and edition.board.width == 8
        assert not any(SECRET.encode() in archive.read(own) for own in archive.namelist())

        table = RemoteTable(host, open_table(page))
        phones = [devices.join(table, own, PHONE, language) for own in ("Kari", "Ola")]
        page.click("[data-do=start]")
        play_to_the_end(table, page, phones)
        expect(phones[0].locator(".ending")).to_contain_text("Påskefreden senker seg.")


def test_the_forms_fit_a_phone_and_axe_finds_nothing_serious(browser, workshop):
    def check():
        assert (serious_to_axe(page), misfits(page)) == ([], [])

    with Devices(browser, workshop) as devices:
        page = enter(devices, PHONE, "nb")
        make(page, suspects="Bestemor\nOnkel Arne", weapons="Ski\nØks", rooms="Stue\nBod\nHems")
        photo = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": as_a_photo(halves())}
        by_id(page, "photo/suspects/bestemor").set_input_files(photo)
        type_in(page, "suspects/bestemor/initials", "ABC")
        check()
        by_id(page, "picture/weapons/ski/drawings").click()
        page.wait_for_selector(".drawings")
        check()
        page.keyboard.press("Escape")
        type_in(page, "suspects/bestemor/initials", "")
        for section in ("story", "rules", "twists"):
            go_to(page, section)
            if section == "twists":
                by_id(page, "add-twist/names").fill("Strømmen går")
                page.keyboard.press("Enter")
                page.wait_for_selector(".twist")
                page.evaluate("document.getAnimations().forEach(own => own.finish())")
            check()
        page.goto(f"{workshop.url}/workshop")
        check()
