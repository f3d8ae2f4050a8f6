"""`edition translate` rewrites a translator's only copy, and must lose nothing of it."""

import shutil

import pytest

from helpers import DATA, edit, files_under, msgfmt
from whodunnit.authoring import translate
from whodunnit.packs.loader import load_edition

AXE = '[weapons.oks]\nname = "Øks"\nphrase = "med øksa"\n'


def test_the_headers_charset_is_used(cli, fault):
    pack = fault("po-latin2")
    assert cli("edition", "translate", pack, "pl")[::2] == (0, "")
    assert msgfmt(pack / "locales" / "pl.po").pgettext("title", "The Shed") == "Żółta szopa"
    assert load_edition(str(pack)).title.get("pl") == "Żółta szopa"


def test_letters_that_can_only_be_guessed_at_are_left_alone(cli, fault):
    catalog = (pack := fault("po-latin2")) / "locales" / "pl.po"
    catalog.write_bytes(content := catalog.read_bytes().replace(b"ISO-8859-2", b"UTF-8"))
    status, _out, err = cli("edition", "translate", pack, "pl")
    assert status == 1 and "pl.po:8: " in err and catalog.read_bytes() == content


def test_notepads_ansi_is_no_guess_in_norwegian(cli, fault):
    catalog = (pack := fault("po-german-only")) / "locales" / "nb.po"
    catalog.write_text('msgid "The Shed"\nmsgstr "Bua på tunet"\n', "cp1252")
    assert cli("edition", "translate", pack, "nb").status == 0
    assert msgfmt(catalog).pgettext("title", "The Shed") == "Bua på tunet"
    assert "Bua på tunet" in catalog.with_name("nb.po.bak").read_text("cp1252")


def test_a_card_that_is_put_back_gets_its_translations_back(cli, fault):
    catalog = (pack := fault("po-restored-card")) / "locales" / "en.po"
    edit(catalog, '"MIME', '"Last-Translator: Kari\\n"\n"X-Generator: Poedit 3.4\\n"\n"MIME')
    for _again in range(2):
        cli("edition", "translate", pack, "en")
        compiled = msgfmt(catalog)
        assert compiled.pgettext("weapons.oks.phrase", "med øksa") == "with Axe"
        assert (compiled.info()["last-translator"], compiled.info()["x-generator"]) == ("Kari", "Poedit 3.4")
        assert "#~" not in catalog.read_text("utf-8")
        edit(pack / "edition.toml", AXE, "#Gone")
        cli("edition", "translate", pack, "en")
        assert '#~ msgstr "Axe"' in catalog.read_text("utf-8") and msgfmt(catalog)
        edit(pack / "edition.toml", "#Gone", AXE)


def test_comments_flags_plurals_and_a_second_translation_are_kept(cli, fault):
    catalog = (pack := fault("po-german-only")) / "locales" / "de.po"
    shutil.copy(DATA / "every-kind.po", catalog)
    edit(
        catalog,
        "# The last word.",
        'msgctxt "weapons.axe.name"\nmsgid "Axe"\nmsgstr "Beil"\n# The last word.',
    )
    cli("edition", "translate", pack, "de")
    written = catalog.read_text("utf-8")
    for kept in (
        "#No space",
        "somewhere.toml:1",
        "no-wrap",
        "Höfe",
        '"Alt"',
        "Older",
        "last word",
        "Axt",
    ):
        assert kept in written
    assert written.index("a comment with") < written.index('msgctxt "title"')
    assert msgfmt(catalog).pgettext("weapons.axe.name", "Axe") == "Beil"
    cli("edition", "translate", pack, "de")
    assert catalog.read_text("utf-8") == written


def test_a_catalog_that_is_saved_meanwhile_is_not_overwritten(cli, fault, monkeypatch):
    catalog = (pack := fault("po-german-only")) / "locales" / "de.po"
    as_po = translate.as_po
    monkeypatch.setattr(translate, "as_po", lambda file: edit(catalog, "Der", "Ein") or as_po(file))
    status, _out, err = cli("edition", "translate", pack, "de")
    assert status == 1 and "Another program" in err and "Ein Schuppen" in catalog.read_text("utf-8")


@pytest.mark.parametrize("name", ["villa-storslatt", "Villa Storslått"])
def test_a_shipped_pack_is_translated_in_a_copy_which_shows_the_english(cli, home, tmp_path, name):
    assert cli("edition", "translate", name, "nb").status == 1 and not files_under(tmp_path)
    assert cli("edition", "translate", name, "de").status == 0
    catalog = home / "editions" / "villa-storslatt" / "locales" / "de.po"
    assert '#. In English: with the dagger\nmsgctxt "weapons.dagger.phrase"' in catalog.read_text("utf-8")
    assert msgfmt(catalog)


def test_a_pack_may_be_put_into_another_variety_of_its_language(cli, fault):
    pack = fault("colour-name")
    assert "Left to do: 8" in cli("edition", "translate", pack, "en-US").out
    edit(pack / "locales" / "en_US.po", 'msgid "Axe"\nmsgstr ""', 'msgid "Axe"\nmsgstr "Ax"')
    name = load_edition(str(pack)).cards["axe"].name
    assert (name.get("en_US"), name.get("en_GB"), name.get("en")) == ("Ax", "Axe", "Axe")


def test_an_inherited_alias_gives_way_and_a_released_translation_of_aliases_stays(cli, tmp_path):
    (pack := tmp_path / "heir" / "locales").mkdir(parents=True)
    (pack.parent / "edition.toml").write_text(
        'title = "T"\nextends = "boddy-mansion"\nweapons.big.name = "Gun"'
    )
    (pack / "de.po").write_text('msgctxt "weapons.knife.aliases"\nmsgid "Knife"\nmsgstr "Dolch"\n')
    cards = load_edition("heir").cards
    assert cards["revolver"].names_in("en") == ["Revolver"] and "Dolch" in cards["knife"].names_in("de")


def test_an_empty_charset_takes_nothing_from_the_next_field(cli, fault):
    catalog = (pack := fault("po-german-only")) / "locales" / "de.po"
    edit(catalog, 'charset=UTF-8\\n"', 'charset=\\n"\n"Last-Translator: Kari\\n"')
    cli("edition", "translate", pack, "de")
    assert msgfmt(catalog).info()["last-translator"] == "Kari"
