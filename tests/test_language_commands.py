"""`language new` and `language check`, and the catalogs that we ship."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import catalogs
from helpers import ROOT, edit, msgfmt
from whodunnit.authoring.program_catalog import program_texts
from whodunnit.i18n import ngettext, set_language
from whodunnit.i18n.catalog import PLACEHOLDER

PASSES = 'msgid "{player} passes."\nmsgstr ""'
ERRORS = 'msgid_plural "{count} errors. Fix them, and check again."\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
POLISH = ("Jeden błąd", "{count} błędy", "{count} błędów")


def with_forms(*forms):
    return "\n".join(
        [ERRORS.partition("\n")[0], *(f'msgstr[{index}] "{text}"' for index, text in enumerate(forms))]
    )


@pytest.fixture
def polish(cli, home):
    assert cli("language", "new", "PL").status == 0
    return home / "locales" / "pl.po"


def test_a_new_catalog_is_translated_checked_and_spoken_without_a_clone(cli, polish):
    edit(polish, 'msgid "Usage:"\nmsgstr ""', '# Moje\nmsgid "Usage:"\nmsgstr "Użycie:"')
    edit(polish, ERRORS, with_forms(*POLISH))
    status, out, _err = cli("language", "check", "pl")
    assert status == 0 and "Translated: 2." in out and msgfmt(polish)
    assert cli("--lang", "pl_PL", "--help").out.startswith("Użycie:")
    set_language("pl")
    told = [ngettext("{count} error. Fix it, and check again.", "…", count) for count in (1, 22, 5)]
    assert told == ["Jeden błąd", "22 błędy", "5 błędów"]
    before = sorted(polish.read_bytes().splitlines())
    assert "Translated: 2." in cli("language", "new", "pl").out
    assert sorted(polish.read_bytes().splitlines()) == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (PASSES, PASSES[:-1] + '{gracz} pasuje."', "Did you mean “{player}”?"),
        (PASSES, PASSES[:-1] + 'Pas."', "lacks {player}"),
        (PASSES, PASSES[:-1] + '{player} {pasuje."', "curly bracket"),
        (PASSES, PASSES[:-2] + "„Pas”", "straight quotes"),
        (ERRORS, with_forms(*POLISH[:2], "Błędy"), "lacks {count}"),
        (ERRORS, with_forms("Jeden błąd"), "has 3 forms"),
        ("nplurals=3", "nplurals=2", "no form for the number 0"),
        ("; plural=", "; plural=m+", "can't be read"),
    ],
)
def test_check_refuses_what_msgfmt_refuses_and_names_the_line(cli, polish, old, new, said):
    if "plural" in old and "msgstr" not in old:
        edit(polish, ERRORS, with_forms(*POLISH))
    edit(polish, old, new)
    line = polish.read_text("utf-8").partition(new)[0].count("\n") + new.count("\n") + 1
    status, out, _err = cli("language", "check", "pl")
    assert status == 1 and re.match(rf"{re.escape(str(polish))}:{line}: .*{re.escape(said)}", out)
    assert msgfmt(polish) is None


def test_a_catalog_that_cannot_be_read_is_checked_and_left_in_its_own_language(cli, polish, monkeypatch):
    monkeypatch.setenv("LANG", "pl_PL.UTF-8")
    edit(polish, PASSES, "msgid Pas")
    before = polish.read_bytes()
    assert "straight quotes" in cli("language", "check", "pl").out
    assert cli("language", "new", "pl").status == 1 and polish.read_bytes() == before


def test_an_update_keeps_a_released_catalog_in_use(cli, home):
    (catalog := home / "locales" / "de.po").parent.mkdir(parents=True)
    entries = {
        "Toward {room} ({steps} left)": "Richtung {room} ({steps})",
        "Long gone": "Längst weg",
        "Yes": "Ja",
    }
    catalog.write_text("".join(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in entries.items()), "utf-8")
    assert "language new de" in cli("language", "check", "de").out
    cli("language", "new", "de")
    assert '#~ msgstr "Längst weg"' in catalog.read_text("utf-8")
    assert [msgfmt(catalog).gettext(source) for source in entries] == [
        "Richtung {room} ({steps})",
        "Long gone",
        "Ja",
    ]


def test_check_warns_of_commands_that_cannot_be_typed_and_of_an_empty_form(cli, polish):
    for source, word in (("help", "pomoc"), ("hint", "Pomoc"), ("notes", "moje notatki")):
        edit(
            polish, f'"command"\nmsgid "{source}"\nmsgstr ""', f'"command"\nmsgid "{source}"\nmsgstr "{word}"'
        )
    edit(polish, ERRORS, with_forms(*POLISH[:2], ""))
    status, out, _err = cli("language", "check", "pl")
    assert status == 0 and all(words in out for words in ("same word", "one word", "form is empty"))


def test_check_says_how_to_start_a_catalog_that_is_not_there(cli):
    assert cli("language", "check", "sv")[::2] == (
        1,
        "There is no catalog for sv. Start one with: whodunnit language new sv\n",
    )


def test_each_entry_says_where_it_appears_and_what_its_placeholders_hold():
    for entry in program_texts():
        names = set(PLACEHOLDER.findall(entry.source + entry.plural))
        assert entry.remarks_after("#. Appears in: ") and all(
            f"#. {{{name}}}: " in entry.remarks for name in names
        )
        assert ("python-brace-format" in entry.flags) == bool(names)


def test_all_our_catalogs_pass_msgfmt_and_pybabel():
    paths = [*ROOT.glob("locales/*.po"), *ROOT.glob("editions/*/locales/*.po")]
    assert len(paths) > 5 and all(map(msgfmt, paths))
    for index, path in enumerate(paths):
        (folder := Path("all", ("en", "nb", "de", "fr", "sv", "da", "nl", "it")[index], "LC_MESSAGES")).mkdir(
            parents=True
        )
        (folder / "messages.po").write_bytes(path.read_bytes())
    done = subprocess.run(
        [sys.executable, "-m", "babel.messages.frontend", "compile", "-d", "all"], check=False
    )
    assert done.returncode == 0 and len(list(Path("all").rglob("*.mo"))) == len(paths)


def test_the_lint_of_the_catalogs_finds_each_kind_of_fault():
    template, content = catalogs.texts_in_the_source(), (catalogs.LOCALES / "nb.po").read_bytes()
    assert catalogs.faults(content, "nb", template) == []
    for old, new, said in [
        (b'msgstr "{player} ', b'msgstr "{spiller} ', "line "),
        (b'msgstr "Ja"', b'msgstr ""', "not translated"),
        (b'msgstr "Ja"', b'msgstr "Ja"\n\nmsgid "Gone"\nmsgstr "Borte"', "outdated"),
    ]:
        assert catalogs.faults(content.replace(old, new, 1), "nb", template)[0].startswith(said)


def test_a_new_catalog_begins_with_what_players_see(cli, home):
    cli("language", "new", "de")
    text = (home / "locales" / "de.po").read_text("utf-8")
    texts = (
        "End the turn",
        "Who holds {card}?",
        "Join a game",
        "What you need",
        "Which edition?",
        "Show the version.",
        "Find a start",
    )
    places = [text.index(f'msgid "{own}"') for own in texts]
    assert places == sorted(places)


@pytest.mark.parametrize("name", ["German", "deutsch", "tysk"])
def test_a_language_can_be_given_by_its_name(cli, hytta, name):
    assert cli("edition", "translate", hytta, name).status == 0 and (hytta / "locales" / "de.po").exists()
