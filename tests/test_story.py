from pathlib import Path

import pytest

from helpers import edition
from whodunnit.i18n import set_language
from whodunnit.packs.loader import load_edition
from whodunnit.wording.names import Names
from whodunnit.wording.story import central_question


def heir(parent, story, catalog=None):
    Path("heir/locales").mkdir(parents=True)
    Path("heir/edition.toml").write_text(f'title = "T"\nextends = "{parent}"\n[story]\n{story}\n', "utf-8")
    if catalog:
        Path("heir/locales/en.po").write_text(catalog, "utf-8")
    return load_edition("heir")


@pytest.mark.parametrize(("language", "question"), [("nb", "Hvem tok kaka?"), ("en", "Who took the cake?")])
def test_the_cake_mystery_asks_in_a_childs_words(language, question):
    set_language(language)
    assert central_question(edition("kakemysteriet")) == question


@pytest.mark.parametrize(
    ("parent", "story", "question", "charge"),
    [
        ("kakemysteriet", "", "Hvem tok kaka?", "for kaketyveriet,"),
        ("kakemysteriet", 'crime = "istyveriet"', "Hvem står bak istyveriet?", "for istyveriet,"),
        ("kakemysteriet", 'victim = "Odd"\ncrime = ""', "Hvem drepte Odd?", "for drapet, begått"),
        ("kakemysteriet", 'question = "Hvem tok isen?"', "Hvem tok isen?", "for ugjerningen, begått"),
        ("villa-storslatt", 'question = "Hvem tok isen?"', "Hvem tok isen?", "for ugjerningen, begått"),
        ("villa-storslatt", 'question = "Hvem skjøt?"\nvictim = "Odd"', "Hvem skjøt?", "for drapet, begått"),
    ],
)
def test_the_question_wins_unless_an_heir_names_another_crime(parent, story, question, charge):
    set_language("nb")
    pack = heir(parent, story)
    assert central_question(pack) == question
    assert charge in Names(pack).charge([cards[0] for cards in pack.deck])


def test_a_translation_of_the_crime_is_used_until_the_question_has_one():
    catalog = 'msgctxt "story.crime"\nmsgid "istyveriet"\nmsgstr "the ice-cream theft"\n'
    pack = heir("kakemysteriet", 'question = "Hvem tok isen?"\ncrime = "istyveriet"', catalog)
    assert central_question(pack) == "Who is behind the ice-cream theft?"


def test_the_rulebook_is_enough_to_play_on_paper(cli):
    out = cli("rules", "villa-storslatt").out
    for said in (
        "The board, 6 pawns, 6 tokens for the weapons, 21 cards and the envelope. You also need 2 dice.",
        "envelope on the stairs",
        "cross off your own cards",
        "Don't let anyone see your cards or your notepad",
        "Nobody else may look",
        "puts them back unseen",
        "lays the cards from the envelope out",
    ):
        assert said in out
    boardless = cli("rules", "kakemysteriet").out
    assert "The 13 cards and the envelope. Each player" in boardless and "stairs" not in boardless
