"""A user's translation of a released text stays in use where we have only reworded that text."""

import json
from pathlib import Path

import pytest

import catalogs
from helpers import DATA, edition
from whodunnit.i18n import set_language
from whodunnit.i18n.formerly import FORMERLY
from whodunnit.i18n.po import read_entries
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import load_edition, open_pack
from whodunnit.packs.rewordings import fingerprint, rewordings
from whodunnit.packs.translations import translatable
from whodunnit.wording.names import Names
from whodunnit.wording.narration import accusation_words

# Each has the texts that were new in a release.
RELEASES = sorted((DATA / "frozen").glob("*-texts"))
# These would now mislead: Enter alone passes no hand-over.
RETIRED = {"Hand over to {player}, and press Enter."}
OLD_BLURB = "Telemark, 1926. Dr. Mørk ba seks gjester på helgebesøk, og én av dem satte ikke pris på det."


def of_each_release(name):
    return [json.loads((release / name).read_text("utf-8")) for release in RELEASES]


def po(entries):
    return "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())


def test_each_released_text_of_the_program_is_in_use_or_known_by_its_former_words():
    today = {entry[:2] for entry in catalogs.texts_in_the_source()}
    assert {("", source) for source in FORMERLY} <= today
    former = {("", source) for sources in FORMERLY.values() for source in sources}
    released = {tuple(text) for texts in of_each_release("program.json") for text in texts}
    assert {source for _context, source in released - today - former} == RETIRED


def test_each_released_text_of_a_pack_is_as_it_was_or_listed_as_reworded():
    for pack, texts in (own for packs in of_each_release("packs.json") for own in packs.items()):
        today = translatable(open_pack(shipped_packs()[pack]).draft)
        for key, old in texts.items():
            # A card that had no aliases had its name as their source.
            sources = {today[key], today[key.replace(".aliases", ".name")]}
            assert rewordings().get(old, old) in map(fingerprint, sources), key


def test_a_released_catalog_still_speaks_where_the_english_was_reworded(cli, home):
    (home / "locales").mkdir(parents=True)
    entries = {
        "Toward {room} ({steps} left)": "Richtung {room} (noch {steps})",
        "I accuse {theory}!": "Ich beschuldige {theory}!",
        "{suspect} {in_room} {with_weapon}": "{suspect} / {with_weapon} / {in_room}",
    }
    (home / "locales" / "de.po").write_text(po(entries), "utf-8")
    flags = ("--edition", "boddy-mansion", "--players", "Kari", "--bots", 2, "--seed", 1, "--lang", "de")
    out = cli("play", *flags, keys=["1"]).out
    assert out.count("Richtung") > 5 and "(noch 1" in out and "Toward" not in out
    set_language("de")
    said = accusation_words(("plum", "rope", "hall"), Names(edition("boddy-mansion")))
    assert said.startswith("Ich beschuldige Professor Plum / ")


def test_updating_a_catalog_moves_a_translation_to_the_new_wording_if_it_still_fits(cli, home):
    (catalog := home / "locales" / "de.po").parent.mkdir(parents=True)
    entries = {
        "Where do you go?": "Wohin?",
        "What do you do?": "Alt",
        "What will you do?": "Neu",
        "Toward {room} ({steps} left)": "Richtung {room} (noch {steps})",
        "{suspect} {in_room} {with_weapon}": "{suspect} / {with_weapon} / {in_room}",
    }
    catalog.write_text(po(entries), "utf-8")
    assert "Translated: 3." in cli("language", "new", "de").out
    now = read_entries(catalog.read_text("utf-8"))
    assert {own.source: own.translations[0] for own in now if own.source and own.finished} == {
        "Where will you go?": "Wohin?",
        **dict(list(entries.items())[2:]),
    }


@pytest.mark.parametrize("context", ['msgctxt "story.blurb"\n', ""])
def test_a_packs_translation_of_an_inherited_text_outlives_its_rewording(cli, context):
    Path("heir/locales").mkdir(parents=True)
    Path("heir/edition.toml").write_text('title = "Arving"\nextends = "villa-storslatt"\n', "utf-8")
    (catalog := Path("heir/locales/de.po")).write_text(context + po({OLD_BLURB: "Sechs Gäste"}), "utf-8")
    assert load_edition("heir").story["blurb"].get("de") == "Sechs Gäste"
    assert "outdated" not in cli("edition", "check", "heir").out
    cli("edition", "translate", "heir", "de")
    assert "fuzzy" not in catalog.read_text("utf-8") and OLD_BLURB not in catalog.read_text("utf-8")
    assert load_edition("heir").story["blurb"].get("de") == "Sechs Gäste"
