"""What the workshop marks in a translation, and what typing one does."""

from random import Random

import pytest

from helpers import edit, files_under, msgfmt
from small_packs import problems
from translators import Translator
from whodunnit.authoring.editing import entries, translating
from whodunnit.authoring.editing.change import ChangedElsewhereError
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import speaking
from whodunnit.i18n.naming import language_named
from whodunnit.packs.loader import load_edition, open_pack
from whodunnit.packs.spec import StorySpec
from whodunnit.screens.web.workshop.translation_rows import parts_of, samples_in

POLE = "weapons.skistav.name"


def heir(folder, parent="villa-storslatt", more=""):
    folder.mkdir()
    toml = f'title = "Vår"\nlanguage = "nb"\nextends = "{parent}"\n[weapons.ski]\nname = "Ski"\n{more}'
    (folder / "edition.toml").write_text(toml, "utf-8")
    return folder


def rows_of(translator):
    parts = parts_of(translator.now, {}, {})
    return {row.item.key: row for part in parts for leaf in part.leaves for row in leaf.rows}


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *((name, "de") for name in ("tysk", " German ", "DEUTSCH", "de", "deu")),
        *((name, "pt_BR") for name in ("pt_BR", "pt-br", "portugisisk (Brasil)", "Brazilian Portuguese")),
        ("nynorsk", "nn"),
        ("Norwegian", "nb"),
        ("francais", "fr"),
        ("العربية", "ar"),
        ("ga", "ga"),
        ("Lao", "lo"),
    ],
)
def test_a_language_is_known_by_any_of_its_names(typed, tag):
    assert language_named(typed) == tag


def test_a_name_that_is_no_language_gets_a_proposal():
    with speaking("nb"), pytest.raises(UserError, match=r"Mente du .*«lulesamisk»"):
        language_named("samisk")
    for typed in ("", "../de", "old cheese"):
        with pytest.raises(UserError, match="No language"):
            language_named(typed)


def test_the_first_text_makes_the_catalog_that_the_command_would(cli, hytta):
    german, before = Translator(hytta), files_under(hytta)
    german.type("title", " ")
    assert german["title"].standing == "missing" and files_under(hytta) == before
    german.type("title", "Mord in der  Hütte ")
    assert msgfmt(german.file).pgettext("title", "Mord på hytta") == "Mord in der Hütte"
    typed = german.file.read_bytes()
    assert cli("edition", "translate", hytta, "de").status == 0 and german.file.read_bytes() == typed


def test_a_renamed_card_is_outdated_until_it_is_called_right(cli, hytta):
    german = Translator(hytta)
    german.type(POLE, "Skistock")
    german.reword(POLE, "Stav")
    for _also_after_the_command in range(2):
        item = german[POLE]
        assert (item.standing, item.translation, item.former) == ("outdated", "Skistock", "Skistav")
        cli("edition", "translate", hytta, "de")
    german.type(POLE, "Skistock")
    assert load_edition(str(hytta)).cards["skistav"].name.get("de") == "Skistock"
    assert b"fuzzy" not in german.file.read_bytes() and b"#|" not in german.file.read_bytes()


def test_an_heir_holds_only_its_own(tmp_path):
    english, rope = Translator(heir(tmp_path / "vaar"), "en"), "weapons.rope.name"
    assert translating.languages_of(english.bench.now()) == ["en"]
    assert [key for key, item in english.now.items.items() if item.is_left] == ["title", "weapons.ski.name"]
    assert (english[rope].standing, english[rope].translation) == ("inherited", "Rope")
    english.type("title", "Ours")
    own = english.file.read_bytes()
    for back in ("Rope", ""):
        english.type(rope, "Cord")
        assert english[rope].translation == "Cord"
        english.type(rope, back)
        assert english.file.read_bytes() == own and b"rope" not in own


def test_what_is_inherited_in_another_language_is_shown_in_the_authors(tmp_path):
    folder = heir(tmp_path / "vaar", "boddy-mansion")
    rope = Translator(folder)["weapons.rope.name"]
    assert (rope.source, rope.original, rope.original_language) == ("Rope", "Rep", "nb")
    assert not any("rope" in key for key in Translator(folder, "en").now.items)


def test_a_translation_fits_the_aliases_that_the_loader_asks_about(cli, tmp_path):
    german = Translator(heir(tmp_path / "vaar", more='aliases = ["Josefine"]'))
    german.type("suspects.rose.aliases", "Josy")
    assert cli("edition", "translate", german.bench.path, "de").status == 0
    assert "outdated-translation" not in [own["code"] for own in problems(cli, german.bench.path)]


def test_a_pack_with_errors_can_be_translated(hytta):
    edit(hytta / "edition.toml", 'name = "Skistav"', 'aliases = ["Stav"]')
    english = Translator(hytta, "en")
    english.type("rooms.bod.phrase", "in the shed")
    assert english.bench.now().edition is None
    assert samples_in(english.bench.now(), "en")[1]["rooms.bod.phrase"][1] == "in the shed"
    with pytest.raises(ChangedElsewhereError):
        english.type(POLE, "Ski pole")


def test_two_cards_with_one_translated_name_are_told_of_in_the_catalog(hytta):
    german = Translator(hytta)
    german.type(POLE, "Holz")
    german.type("weapons.vedkubbe.name", "holz")
    [problem] = german.bench.now().pack.report.errors
    assert (problem.code, problem.spot.file) == ("same-name", "locales/de.po")
    assert problem.spot.keys == ("de", "weapons.vedkubbe.name", POLE)


def test_one_language_too_many_is_refused(hytta, monkeypatch):
    monkeypatch.setattr(limits, "LANGUAGES", 1)
    Translator(hytta).type("title", "Mord")
    with pytest.raises(UserError, match="at most 1"):
        Translator(hytta, "fr").type("title", "Meurtre")


def test_every_text_has_its_row(tmp_path):
    story = [key for key in StorySpec.model_fields if key not in ("date", "cover", "focus")]
    more = '[categories.motiv]\nname = "Motiv"\n[story]\n' + "".join(f'{key} = "x"\n' for key in story)
    german = Translator(heir(tmp_path / "vaar", "uvaersnatten", more))
    german.reword("story.question", "")
    assert rows_of(german).keys() == german.now.items.keys()
    assert {"twists", "squares", "categories"} <= {key.partition(".")[0] for key in rows_of(german)}
    asking = Translator(heir(tmp_path / "annen", more='[story]\nquestion = "Hvem?"'))
    assert rows_of(asking).keys() == asking.now.items.keys() >= {"story.question"}


WORDS = ["Öl", "\\n", "\n\n", "\r\n", "msgstr", "{x}", "<b>", "שלום", "e\u0301", *'"\\\n\t #']


@pytest.mark.parametrize("seed", range(4))
def test_the_game_says_what_the_page_shows(seed, hytta, tmp_path):
    rng = Random(seed)
    folder = heir(tmp_path / "vaar") if seed == 3 else hytta
    translator, typed = Translator(folder, ("de", "pt_BR", "nn", "en")[seed]), {}
    language = translator.language
    for step in range(25):
        rows = rows_of(translator)
        key, roll = rng.choice([*rows, *[own for own in typed if own in rows] * 20]), rng.random()
        text = f"{step}{''.join(rng.choices(WORDS, k=rng.choice((1, 5, 9))))}"
        if roll < 0.55:
            translator.type(key, text if roll < 0.48 else "")
            typed[key] = translator[key].translation
            assert roll >= 0.48 or typed[key].startswith(str(step))
        elif roll < 0.8:
            translator.reword(key, text)
        elif roll < 0.95:
            translator.type(key, rows[key].field.value)
        else:
            translator.bench.change(
                "", "", lambda change, n=step: entries.add(change, "weapons", [f"Ny {n}"])
            )

        pack, rows = open_pack(folder), rows_of(translator)
        told = {own.code: set() for own in pack.report.problems}
        for problem in pack.report.problems:
            told[problem.code] |= set(problem.spot.keys[1:])
        for standing in ("missing", "outdated") if translator.file.exists() else ():
            marked = {key for key, row in rows.items() if row.item.standing == standing}
            assert marked == told.get(f"{standing}-translation", set())
        for key, row in rows.items():
            loaded = pack.draft.texts[key].versions.get(language, "") if key in pack.draft.texts else ""
            if row.item.standing != "outdated":
                assert loaded == row.field.value
            if folder == hytta and key in typed:
                assert row.field.value == typed[key]
    assert msgfmt(translator.file)
