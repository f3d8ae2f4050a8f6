"""An installed pack is a copy, and says so when its original has changed."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from benches import Tab
from helpers import edit
from whodunnit.packs import library
from whodunnit.packs.loader import load_edition
from whodunnit.packs.origins import NOTE

UPDATE = "whodunnit edition update"
GERMAN = 'msgctxt "title"\nmsgid "{}"\nmsgstr "Auf Deutsch"\n'


@pytest.fixture
def original(cli, hytta):
    """It lies elsewhere, so that the id means the installed copy."""
    Path("work").mkdir()
    folder = hytta.rename(Path("work/hytta").absolute())
    assert cli("edition", "install", folder).status == 0
    return folder


def change(folder):
    edit(folder / "edition.toml", '"Vaffeljern"', '"Krumkakejern"')


def test_a_changed_original_is_told_of_wherever_either_is_used_until_the_copy_is_updated(cli, original):
    commands = [("editions",), ("rules", "hytta"), ("edition", "check", original)]
    (original / "game.pdf").write_bytes(b"no part of the pack")
    assert not any(UPDATE in cli(*command).err for command in commands)
    change(original)
    assert all(f"{UPDATE} hytta" in cli(*command).err for command in [*commands, ("play",)])
    assert UPDATE not in cli("rules", "boddy-mansion").err
    assert cli("edition", "update", "hytta")[::2] == (0, "")
    assert load_edition("hytta") == load_edition(str(original))
    assert not any(UPDATE in cli(*command).err for command in commands)


def test_the_workshop_tells_of_it_too(workshop, hytta, cli, monkeypatch):
    monkeypatch.setenv("WHODUNNIT_HOME", str(workshop.home))
    cli("edition", "install", hytta)
    tab = Tab(workshop, hytta)
    assert UPDATE not in tab.go().page.markup
    change(hytta)
    assert UPDATE in tab.go().page.markup
    cli("edition", "uninstall", "hytta")


def test_a_translated_copy_of_a_shipped_edition_follows_an_upgrade_and_keeps_its_translation(
    cli, home, monkeypatch, tmp_path
):
    cli("edition", "translate", "kakemysteriet", "de")
    (home / "editions/kakemysteriet/locales/de.po").write_text(GERMAN.format("Hvem tok kaka?"), "utf-8")
    upgraded = shutil.copytree(library.EDITIONS, tmp_path / "upgraded", copy_function=shutil.copy)
    monkeypatch.setattr(library, "EDITIONS", upgraded)
    assert UPDATE not in cli("editions").err
    edit(upgraded / "kakemysteriet/edition.toml", "[rules]", "[rules]\nlast_standing_wins = true")
    assert UPDATE in cli("editions").err
    assert "de.po" in cli("edition", "update", "kakemysteriet").err
    now = load_edition("kakemysteriet")
    assert now.rules.last_standing_wins and now.title.get("de") == "Auf Deutsch"
    # The translation is still the user's own work.
    assert "kept in" in cli("edition", "uninstall", "kakemysteriet").err


def test_a_translation_that_the_author_adds_or_removes_is_a_change(cli, original):
    (catalog := original / "locales/de.po").parent.mkdir(exist_ok=True)
    catalog.write_text(GERMAN.format("Mord på hytta"), "utf-8")
    assert UPDATE in cli("editions").err
    cli("edition", "update", "hytta")
    assert "de" in load_edition("hytta").languages
    catalog.unlink()
    cli("edition", "update", "hytta")
    assert "de" not in load_edition("hytta").languages


def test_an_original_that_is_broken_or_gone_leaves_the_copy_as_it_is(cli, original):
    before = load_edition("hytta")
    (original / "board.txt").write_text("?", "utf-8")
    assert cli("edition", "update", "hytta").status == 1
    shutil.rmtree(original)
    assert cli("editions").err == "" and "can't be found" in cli("edition", "update", "hytta").err
    assert load_edition("hytta") == before
    assert "not installed" in cli("edition", "update", "boddy-mansion").err


@pytest.mark.parametrize("note", ["", "[]", '{"format": 1, "folder": null, "files": {}}', '{"format": 2}'])
def test_a_note_that_is_of_no_use_is_passed_over(cli, home, original, note):
    (home / "editions/hytta" / NOTE).write_text(note, "utf-8")
    change(original)
    assert cli("editions")[::2] == (0, "")


def test_a_note_that_is_edited_by_hand_can_follow_a_moved_original(cli, home, original):
    note = home / "editions/hytta" / NOTE
    edit(note, '"format": 1,', '"format": 1, // moved')
    edit(note, json.dumps(str(original)), json.dumps(str(moved := original.with_name("flyttet") / "hytta")))
    moved.parent.mkdir()
    change(original.rename(moved))
    assert UPDATE in cli("editions").err


def test_the_note_with_its_path_never_travels(cli, original):
    cli("edition", "export", "hytta")
    assert not any(NOTE in name for name in zipfile.ZipFile("hytta.zip").namelist())
