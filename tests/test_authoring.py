import json
import re
import shlex
from pathlib import Path

import pytest

from helpers import ROOT, edit
from whodunnit.packs.loader import load_edition, open_pack


def names(word, count):
    return ",".join(f"{word} {chr(65 + number % 26) * (1 + number // 26)}" for number in range(count))


def new_pack(cli, suspects, rooms, *flags):
    cards = (
        "--suspects",
        names("Guest", suspects),
        "--weapons",
        names("Tool", 4),
        "--rooms",
        names("Room", rooms),
    )
    assert cli("edition", "new", "pack", *cards, *flags).status == 0
    return open_pack(Path("pack"), thorough=True)


@pytest.mark.parametrize("suspects", [2, 6, 11, 16])
@pytest.mark.parametrize("rooms", range(4, 17))
def test_a_new_board_is_sound_and_fair(cli, rooms, suspects):
    pack = new_pack(cli, suspects, rooms, "--seed", rooms * suspects)
    assert pack.report.problems == []
    made = pack.edition
    walks = [
        min(made.board.steps_to(room)[made.cards[pawn].start] for room in made.rooms)
        for pawn in made.suspects
    ]
    assert max(walks) - min(walks) <= 1
    assert any(made.board.passages.values()) and len({len(area) for area in made.board.areas.values()}) > 1


def test_too_many_rooms_for_a_board_give_a_pack_without(cli):
    assert new_pack(cli, 4, 30).edition.board is None


def test_the_questions_lead_to_a_pack_that_plays(cli):
    answers = [
        "Mord på «hytta»",
        "norsk",
        "onkel Odd",
        "Åse",
        'Åse, Per "Pelle"',
        "Øks, Ski",
        "Stue, A1, Bod, 2. etasje",
    ]
    status, out, _err = cli("edition", "new", "hytta", keys=answers)
    assert status == 0 and "You gave 1." in out
    assert "Hvem drepte onkel Odd?" in cli("play", "--edition", "hytta", "--watch", "--lang", "nb").out
    assert Path("hytta/edition.toml").read_text("utf-8").startswith("#:schema ./edition.schema.json")
    assert json.loads(Path("hytta/edition.schema.json").read_text("utf-8"))["properties"]["rules"]


def test_a_folder_with_something_in_it_is_left_alone(cli, hytta):
    before = (hytta / "edition.toml").read_bytes()
    assert cli("edition", "new", hytta).status == 1 and (hytta / "edition.toml").read_bytes() == before


def test_from_gives_a_short_pack_that_extends(cli):
    assert cli("edition", "new", "mine", "--from", "boddy-mansion").status == 0
    assert load_edition("mine").deck == load_edition("boddy-mansion").deck


def test_the_schema_knows_every_switch(cli):
    schema = json.loads(cli("edition", "schema").out)
    assert schema["properties"]["rules"]["properties"]["refuters"]["enum"] == ["first", "all"]


def test_show_has_the_board_the_cards_and_the_distances(cli):
    out = cli("edition", "show", "villa-storslatt").out
    assert "│" in out and "with the wrench" in out and "Steps from room to room" in out
    assert (
        json.loads(cli("edition", "show", "villa-storslatt", "--json").out)["distances"]["hall"]["study"] == 4
    )


def test_translating_keeps_finished_work_and_marks_what_is_outdated(cli, hytta):
    cli("edition", "translate", hytta, "en")
    catalog, title = hytta / "locales" / "en.po", load_edition(str(hytta)).title.original
    edit(catalog, f'msgid "{title}"\nmsgstr ""', f'msgid "{title}"\nmsgstr "The Cabin"')
    catalog.write_text(
        re.sub(r'(aliases"\nmsgid .*\nmsgstr )""', r'\1"nick"', catalog.read_text("utf-8"), count=1), "utf-8"
    )
    assert "Translated: 2." in cli("edition", "translate", hytta, "en").out
    assert "The Cabin" in cli("rules", hytta).out and "no translation" in cli("edition", "check", hytta).out
    edit(hytta / "edition.toml", title, "Mord på setra")
    assert "outdated" in cli("edition", "check", hytta).out and "Mord på setra" in cli("rules", hytta).out
    cli("edition", "translate", hytta, "en")
    assert "The Cabin" in catalog.read_text("utf-8") and "#, fuzzy" in catalog.read_text("utf-8")


def test_a_pack_travels_as_a_zip_and_is_never_overwritten_unasked(cli, hytta):
    assert cli("edition", "export", hytta).status == 0 and cli("edition", "export", hytta).status == 1
    original = load_edition(str(hytta))
    hytta.rename("elsewhere")
    assert cli("edition", "install", "hytta.zip").status == 0
    assert load_edition("hytta") == original and "hytta" in cli("editions").out
    assert cli("edition", "install", "hytta.zip").status == 1
    assert cli("edition", "install", "hytta.zip", "--force").status == 0
    assert cli("edition", "uninstall", "hytta").status == 0 and "hytta" not in cli("editions").out


def test_an_installed_pack_wins_over_a_shipped_one_and_install_says_so(cli, hytta):
    hytta.rename("kakemysteriet")
    assert "take the place of the shipped" in cli("edition", "install", "kakemysteriet").err
    Path("kakemysteriet").rename("elsewhere")
    assert load_edition("kakemysteriet").board
    assert cli("edition", "uninstall", "boddy-mansion").status == 1


def code_blocks(page):
    """The recipes have a test of their own."""
    text = (ROOT / page).read_text("utf-8").partition("\n## Recipes\n")[0]
    return re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)


def test_the_tutorial_works_as_written(cli):
    """Each command is run, and each piece of TOML is put in as the page says."""
    commands = 0
    for kind, text in code_blocks("docs/making-an-edition.md"):
        if kind == "sh":
            for line in text.replace("\\\n", "").splitlines():
                status, _out, err = cli(*shlex.split(line)[1:])
                assert status == 0, (line, err)
                commands += 1
        elif kind == "toml":
            manifest = Path("cabin/edition.toml")
            for table in text.strip().split("\n\n"):
                heading = re.escape(table.partition("\n")[0])
                rest = re.sub(rf"(?ms)^{heading}\n.*?(?=^\[|\Z)", "", manifest.read_text("utf-8"))
                manifest.write_text(f"{rest}\n{table}\n", "utf-8")
    assert commands > 5
    assert "with the axe" in cli("edition", "show", "cabin").out and Path("cabin.zip").exists()


@pytest.mark.parametrize("page", ["README.md", "README.nb.md"])
def test_the_readmes_pack_plays(cli, page):
    (pack,) = (text for kind, text in code_blocks(page) if kind == "toml")
    Path("party").mkdir()
    Path("party/edition.toml").write_text(pack, "utf-8")
    assert pack.count("\n") <= 10 and cli("play", "--edition", "party", "--watch").status == 0


def test_a_new_victim_leaves_the_old_story_out(cli):
    cli("edition", "new", "mine", "--from", "villa-storslatt", "--victim", "Odd")
    assert open_pack(Path("mine")).report.problems == [] and set(load_edition("mine").story) == {
        "victim",
        "envelope",
    }


def test_a_shipped_pack_is_translated_in_a_copy(cli, home):
    cli("edition", "translate", "kakemysteriet", "de")
    assert (home / "editions/kakemysteriet/locales/de.po").exists()
    assert not (ROOT / "editions/kakemysteriet/locales/de.po").exists()


def test_sharing_tells_of_a_parent_that_is_needed(cli, hytta):
    assert "install it first" in cli("edition", "new", "heir", "--from", "hytta").err
    for command in ("install hytta", "new heir --from hytta", "install heir"):
        assert cli("edition", *command.split()).status == 0
    assert "share that one too" in cli("edition", "export", "heir").err
    assert "“heir” builds on it" in cli("edition", "uninstall", "hytta").err
