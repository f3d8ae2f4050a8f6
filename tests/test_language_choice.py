"""Which language someone gets, from the program and from a pack."""

import ctypes
import json
import plistlib
from types import SimpleNamespace

import pytest

from driving import drive, on_screen, until
from helpers import edit
from hosts import Host, do, text_of
from whodunnit.i18n import set_language, system
from whodunnit.i18n.languages import accepted_languages, wishes_among
from whodunnit.i18n.tags import chain, language_tag
from whodunnit.packs.loader import load_edition
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.storage.settings import remember, setting
from whodunnit.wording.names import Names

RELEASED_NORWEGIAN = (
    "no no_NO.UTF-8 nb-NO nn nn_NO nob norsk NB Norwegian bokmål bokmal nynorsk Norwegian_Norway.1252"
)


def own_catalog(home, name, usage):
    (home / "locales").mkdir(parents=True, exist_ok=True)
    (home / "locales" / name).write_text(f'msgid "Usage:"\nmsgstr "{usage}"\n', "utf-8")


def translate(pack, name, *entries):
    (pack / "locales").mkdir(exist_ok=True)
    blocks = (f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n' for key, source, text in entries)
    (pack / "locales" / name).write_text("\n".join(blocks), "utf-8")


def title(cli, pack, *flags):
    return cli("edition", "show", pack, *flags).out.partition("\n")[0]


@pytest.mark.parametrize(
    ("tag", "spellings"),
    [
        ("pt_BR", ["pt-br", "PT_br", "pt_BR.UTF-8", "por-BR", "pt-BR-u-nu-latn"]),
        ("zh_Hant_TW", ["zh-hant-tw", "zh-cmn-Hant-TW"]),
        ("sr_Latn_RS", ["sr_RS@latin", "sr_RS.UTF-8@latin"]),
        ("es_419", ["es-419"]),
        ("nn", ["nynorsk", "Norsk nynorsk", "nno", "Norwegian (Nynorsk)_Norway.1252"]),
        (None, ["", "C", "POSIX", "C.UTF-8", "*", "../nb"]),
    ],
)
def test_a_tag_keeps_its_script_and_region_however_it_is_spelt(tag, spellings):
    assert set(map(language_tag, spellings)) == {tag}


@pytest.mark.parametrize(
    ("wish", "served"),
    [
        ("pt_BR", "pt_BR pt pt_PT"),
        ("pt_AO", "pt pt_BR"),
        ("nn", "nn nb"),
        ("nb_NO", "nb nn"),
        ("no", "no nb nn"),
        ("zh_HK", "zh_TW zh_CN"),
        ("zh_Hans", "zh_CN zh_TW"),
        ("zh_TW", "zh_Hant zh"),
    ],
)
def test_the_chain_is_the_tag_its_language_another_variety_and_a_near_one(wish, served):
    assert chain((wish,), ("sv", *sorted(served.split(), reverse=True))) == tuple(served.split())


def test_every_released_spelling_still_gives_norwegian(cli, monkeypatch):
    for wish in [*RELEASED_NORWEGIAN.split(), "Norsk bokmål"]:
        assert (
            cli("--lang", wish, "--help")[::2] == (0, "") and "Bruk:" in cli("--help", f"--lang={wish}").out
        )
        monkeypatch.setenv("LANG", wish)
        assert "Bruk:" in cli("--help").out


def test_the_saved_choice_comes_before_the_environment(cli, monkeypatch):
    def is_norwegian(**environment):
        with monkeypatch.context() as changed:
            for name, value in environment.items():
                changed.setenv(name, value)
            return cli("--help").out.startswith("Bruk:")

    assert is_norwegian(LANGUAGE="de:nb", LC_ALL="en_US") and not is_norwegian(LC_ALL="C", LANG="nb_NO")
    remember("language", "en")
    assert not is_norwegian(LANGUAGE="nb")


def test_windows_and_macos_are_asked_where_lang_is_unset(monkeypatch, tmp_path):
    def preferred(_flags, _count, names, size):
        names[:13], size.contents.value = "sv-SE\0nn-NO\0\0", 13
        return 1

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserPreferredUILanguages=preferred))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    listed = plistlib.dumps({"AppleLanguages": ["sv-SE", "nn-NO"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(listed)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    for platform in ("win32", "darwin"):
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
        assert wishes_among(system.system_languages({})) == ("sv_SE", "nn_NO")
        assert wishes_among(system.system_languages({"LANG": "en_US"})) == ("en_US",)
    (folder / ".GlobalPreferences.plist").write_bytes(listed[:20])
    assert wishes_among(system.system_languages({})) == ("en",)


def test_a_browsers_wishes_are_ranked_and_hold_one_that_the_program_has():
    assert accepted_languages("fr;q=0.1, pt-br, nn;q=0.8, en;q=0.5, de;q=0") == ("pt_BR", "nn", "en", "fr")
    assert accepted_languages("de, *") == ("de", "en")


def test_nynorsk_falls_back_to_bokmal_text_by_text_and_never_replaces_it(cli, home):
    own_catalog(home, "nn.po", "Slik brukar du:")
    assert (out := cli("--lang", "nn", "--help").out).startswith("Slik brukar du:") and "Kommandoer" in out
    assert cli("--lang", "nb", "--help").out.startswith("Bruk:")


@pytest.mark.parametrize("name", ["no.po", "nb_NO.po", "norsk.po"])
def test_an_own_catalog_under_another_name_for_bokmal_still_wins(cli, home, name):
    own_catalog(home, name, "Slik:")
    assert cli("--lang", "nb", "--help").out.startswith("Slik:")


def test_two_regions_of_one_language_are_two_translations(cli, fault):
    pack = fault("po-regions")
    titles = [title(cli, pack, "--lang", wish) for wish in ("zh_CN", "zh-tw", "zh-Hant", "zh")]
    assert titles == ["简体", "繁體", "繁體", "简体"]
    other = (pack / "locales" / "zh_TW.po").read_bytes()
    assert "zh_CN.po" in cli("edition", "translate", pack, "zh-cn").out
    assert (pack / "locales" / "zh_TW.po").read_bytes() == other


def test_a_packs_lone_variety_serves_its_language(cli, hytta):
    translate(hytta, "en_GB.po", ("title", "Mord på hytta", "Murder at the Cottage"))
    assert {title(cli, hytta, "--lang", wish) for wish in ("en", "en_US")} == {"Murder at the Cottage"}


def test_nynorsk_and_bokmal_are_two_languages_in_a_pack(cli, fault):
    pack = fault("nynorsk")
    assert title(cli, pack, "--lang", "nb") == "Kven?"
    assert cli("edition", "translate", pack, "nb").status == 0
    translate(pack, "nb.po", ("title", "Kven?", "Hvem?"), ("weapons.saks.phrase", "med saksa", "med saksen"))
    assert [title(cli, pack, "--lang", wish) for wish in ("nn", "nb", "no", "en")] == [
        "Kven?",
        "Hvem?",
        "Hvem?",
        "Kven?",
    ]
    for language, said in (("nn", "med saksa"), ("nb", "med saksen")):
        set_language(language)
        assert Names(load_edition(str(pack))).theory(("emma", "saks", "kant")) == f"Emma i kantina {said}"


def test_norwegian_in_a_pack_means_bokmal(cli, hytta):
    edit(hytta / "edition.toml", 'language = "nb"', 'language = "no"')
    assert json.loads(cli("edition", "show", hytta, "--json").out)["language"] == "nb"


def test_a_language_that_only_a_pack_has_can_be_chosen(cli, fault, monkeypatch):
    pack = fault("po-german-only")
    status, out, err = cli("--lang", "de", "edition", "show", pack)
    assert (
        status == 0
        and out.startswith("Der Schuppen")
        and err.count("The program is not translated into German") == 1
    )
    cli("play", f"--edition={pack}", "--players", "Kari", "--bots", 1, "--save", "game.json", "--lang", "de")
    assert cli("--lang", "de", "replay", "game.json").status == 0
    assert cli("--lang", "fr", "edition", "show", pack)[::2] == (2, "After --lang, write de, en or nb.\n")
    monkeypatch.setenv("LANG", "de_AT.UTF-8")
    _status, out, err = cli("edition", "show", pack)
    assert out.startswith("Der Schuppen") and "not translated into German" in err
    _status, out, err = cli("edition", "show", "kakemysteriet")
    assert out.startswith(load_edition("kakemysteriet").title.get("en")) and not err


def test_a_phrase_stays_out_of_another_languages_sentence(fault):
    pack = fault("po-german-only")
    edit(pack / "edition.toml", 'name = "Axe"', 'name = "Axe"\nphrase = "with the axe"')
    edit(pack / "edition.toml", 'name = "Loft"', 'name = "Loft"\nphrase = "in the loft"')
    translate(
        pack,
        "de.po",
        ("weapons.axe.name", "Axe", "Axt"),
        ("weapons.axe.phrase", "with the axe", "mit der Axt"),
    )
    set_language("de")
    assert (
        Names(load_edition(str(pack))).theory(("ann", "axe", "loft"))
        == "Ann in the loft with the weapon “Axt”"
    )


def test_the_menus_offer_an_installed_packs_language(cli, fault):
    cli("edition", "install", fault("po-german-only"))
    out = cli(keys=["Deutsch"]).out
    assert "3. Deutsch" in out and "Der Schuppen" in out and setting("language") == "de"

    async def script(pilot):
        await until(pilot, lambda: "○ Deutsch" in on_screen(pilot.app))
        await pilot.click("#language-de")
        await until(pilot, lambda: "Der Schuppen" in on_screen(pilot.app))

    set_language("en")
    drive(WhodunnitApp(), script)


def test_each_phone_gets_its_own_variety(cli, fault, home):
    cli("edition", "install", fault("po-regions"))
    own_catalog(home, "pt_BR.po", "Uso:")
    with Host(home) as host:
        page = host.table("po-regions").page
        for wish, heading, language in [
            ("zh-TW,nb;q=0.5", "繁體", "nb"),
            ("zh-CN,nb", "简体", "nb"),
            ("pt", "The Shed", "pt-BR"),
        ]:
            with host.browser(language=wish) as phone:
                html = phone.get(page).text
            assert f"<h1>{heading}</h1>" in html and f'<html lang="{language}"' in html
            assert ("finnes ikke på kinesisk" in text_of(html)) == (language == "nb")
        with host.browser() as phone:
            assert 'data-do="language zh_TW"' in phone.get(page).text
            do(phone, page, "language zh_TW")
            assert "<h1>繁體</h1>" in phone.get(page).text
