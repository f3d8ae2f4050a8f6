import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from helpers import DATA, SHIPPED, edition
from whodunnit.edition.rules import SWITCHES
from whodunnit.engine.actions import Breach, Refusal
from whodunnit.i18n import _, current_language, set_language, speaking
from whodunnit.i18n.matching import matches
from whodunnit.packs.loader import load_edition
from whodunnit.screens.terminal.fitting import brief
from whodunnit.wording.names import Names
from whodunnit.wording.narration import accusation_words
from whodunnit.wording.refusals import explain_refusal
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.switches import rule_sentence

COMMANDS = [
    "",
    "play",
    "host",
    "resume",
    "replay",
    "editions",
    "rules",
    "print",
    "assist",
    "solve",
    "simulate",
    "edition",
    "language",
    "language new",
    "language check",
]
COMMANDS += [
    f"edition {name}"
    for name in ("new", "check", "show", "schema", "translate", "export", "install", "uninstall")
]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_wholly_norwegian(cli, command):
    status, out, _err = cli(*command.split(), "--help", "--lang", "nb")
    assert status == 0 and out.startswith("Bruk: whodunnit")
    assert not re.search(r"\b(Usage|Options|OPTIONS|Show|the|default|required)\b", out)


@pytest.mark.parametrize(
    ("line", "mention"),
    [
        ("plai", "Mente du «play»?"),
        ("play --sed 1", "Mente du «--seed»?"),
        ("play --seed", "må følges av en verdi"),
        ("play --seed x", "må være et helt tall"),
        ("play --watch=1", "skal ikke ha noen verdi"),
        ("replay", "FIL mangler"),
        ("editions extra", "ett ord for mye"),
        ("print villa-storslatt", "--out FIL mangler"),
        ("play --watch --rule dice=4", "kan ikke være «4»"),
        ("play --watch --rule dice", "mangler verdi"),
        ("play --watch --bots 7", "2 til 6 spillere"),
        ("play --watch --bots exprt", "«expert»"),
        ("play --edition villa-storslatt --players A,a", "To spillere heter"),
        ("play --edition villa-storslatt --players A=rose,B=rose", "samme brikke"),
        ("play --edition villa-storslatt --players A=rosa", "«rose»"),
        ("edition", "Bruk:"),
    ],
)
def test_bad_usage_is_told_in_norwegian_with_status_2(cli, line, mention):
    status, out, err = cli("--lang", "nb", *line.split())
    assert (status, out) == (2, "") and mention in err


@pytest.mark.parametrize(
    "command",
    [
        ("editions",),
        ("edition", "show", "boddy-mansion"),
        ("replay", DATA / "scenarios" / "all-wrong-is-unsolved.json"),
    ],
)
def test_json_is_the_same_in_every_language(cli, command):
    english = cli(*command, "--json", "--lang", "en").out
    assert english == cli(*command, "--json", "--lang", "nb").out and json.loads(english.splitlines()[0])


def test_names_match_as_people_type_them():
    names = Names(edition("villa-storslatt"))
    cards = {card: names.spellings(card) for card in names.cards}
    for typed in ("BLÅKLOKKE", "blaklokke", "blaaklokke", "fru blå", "Mrs. Blåklokke", "blåk"):
        assert matches(typed, cards) == ["blaklokke"]
    assert matches("tau", cards) == ["rope"] and len(matches("fru", cards)) == 2


def test_a_card_without_a_phrase_still_makes_a_sentence():
    set_language("nb")
    names = Names(edition(str(DATA / "packs" / "good" / "office")))
    assert names.theory(("intern", "mug", "roof")) == "The Intern i rommet «Roof» med våpenet «Mug»"


def test_each_rule_and_refusal_has_words_of_its_own():
    names = Names(edition("nordlysekspressen"))
    settings = [{switch: value} for switch in SWITCHES for value in SWITCHES[switch].choices(["bridge"])]
    rules = {rule_sentence(*one, names.edition.rules.model_copy(update=one), names) for one in settings}
    assert len(rules) == len(settings)
    assert len({explain_refusal(Refusal(breach), names) for breach in Breach}) == len(Breach)


def test_the_rulebook_follows_the_switches(cli):
    assert "blocks that door, both ways" in cli("rules", "villa-storslatt").out
    assert "does not block the door" in cli("rules", "villa-storslatt", "--rule", "door_blocking=nei").out
    assert "Walking" not in cli("rules", "kakemysteriet").out


@pytest.mark.parametrize("pack", ["villa-storslatt", "kakemysteriet"])
def test_the_rules_in_a_game_have_every_switch_and_nothing_of_the_box(pack):
    own = edition(pack)
    on_paper, on_screen = (
        " ".join(block.text for block in rulebook(own, own.rules, kind)) for kind in (True, False)
    )
    for words in ("pencil", "shuffle", "aloud", "give it back", "puts them back"):
        assert words in on_paper and words not in on_screen
    for sentence in (rule_sentence(name, own.rules, Names(own)) for name in own.switches):
        assert (sentence in on_screen) == (sentence in on_paper)


def test_two_editions_are_compared_in_plain_words(cli):
    out = cli("rules", "villa-storslatt", "--against", "boddy-mansion").out
    assert "Boddy Mansion: You may walk past other pawns" in out and "Number of dice" not in out


@pytest.mark.parametrize("pack", SHIPPED)
def test_a_shipped_pack_is_whole_in_both_languages(cli, pack):
    assert json.loads(cli("edition", "check", pack, "--json").out) == {"problems": []}
    own = edition(pack)
    texts = [own.title, *own.story.values(), *(card.name for card in own.cards.values())]
    assert all(text.versions.keys() == {"en", "nb"} for text in texts)


@pytest.mark.parametrize("choose", ["for good", "for a while"])
def test_two_threads_each_keep_their_own_language(choose):
    both_have_chosen = threading.Barrier(2, timeout=30)

    def tell(language):
        with speaking(language if choose == "for a while" else "en"):
            if choose == "for good":
                set_language(language)
            both_have_chosen.wait()
            told = _("Yes")
            both_have_chosen.wait()
        return told

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(tell, ["en", "nb"])) == ["Yes", "Ja"]
    assert current_language() == "en"


def test_catalogs_are_looked_for_once(monkeypatch):
    set_language("nb")
    with monkeypatch.context() as without_files:
        without_files.setattr("pathlib.Path.glob", None)
        without_files.setattr("pathlib.Path.read_bytes", None)
        with speaking("en"), speaking("nb"):
            assert _("Yes") == "Ja"


def test_an_own_catalog_wins_text_by_text_over_the_shipped_one(cli, home):
    (home / "locales").mkdir(parents=True)
    (home / "locales" / "nb.po").write_text('msgid "Usage:"\nmsgstr "Slik:"\n', "utf-8")
    out = cli("--lang", "nb", "--help").out
    assert out.startswith("Slik: whodunnit") and "Kommandoer" in out


def test_a_third_language_needs_one_file(cli, home):
    (home / "locales").mkdir(parents=True)
    entries = {"Usage:": "Aufruf:", "There is no command “{name}”.": "{nmae.__class__} {nmae}"}
    (home / "locales" / "de.po").write_text(
        "".join(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in entries.items()), "utf-8"
    )
    assert cli("--lang", "de", "--help").out.startswith("Aufruf: whodunnit")
    assert "There is no command “x”." in cli("--lang", "de", "x").err, (
        "a bad placeholder falls back to English"
    )


def test_a_value_is_never_read_as_a_placeholder():
    assert _("{player} plays {pawn}.", player="{pawn}", pawn="x") == "{pawn} plays x."


def test_a_name_that_must_be_short_keeps_the_word_that_tells(cli):
    cards = (
        "--suspects",
        "Tante Åse Hansen,Onkel Odd Hansen,Pastor Berg",
        "--weapons",
        "A,B",
        "--rooms",
        "Blue Room,Red Room",
    )
    cli("edition", "new", "family", *cards)
    names = Names(load_edition("family"))
    assert list(names.tags.values()) == ["Ås", "Od", "Be"]
    assert [brief(room, names, 8) for room in names.edition.rooms] == ["Blue", "Red Room"]


@pytest.mark.parametrize("name", SWITCHES)
def test_the_record_of_a_switch_is_enough_for_flags_schema_and_rulebook(cli, name):
    pack = edition("nordlysekspressen")
    assert name in json.loads(cli("edition", "schema").out)["properties"]["rules"]["properties"]
    for value in SWITCHES[name].choices(pack.space_ids):
        sentence = rule_sentence(name, pack.rules.model_copy(update={name: value}), Names(pack))
        flags = ("--rule", "stay_and_suggest=no", "--rule", f"{name}={value}")
        is_silent = (name, value) in (("accusations", 1), ("hidden_cards", 0))
        assert (sentence in cli("rules", pack.id, *flags).out) != is_silent


@pytest.mark.parametrize(
    ("pack", "cards", "said"),
    [
        ("villa-storslatt", "rose dagger hall", "frøken Rose for drapet, begått i hallen med dolken"),
        ("kakemysteriet", "fox sledge tent", "Rikke Rev for kaketyveriet, i teltet med kjelken"),
    ],
)
def test_a_norwegian_accusation_says_of_what(pack, cards, said):
    set_language("nb")
    assert accusation_words(cards.split(), Names(edition(pack))) == f"Jeg anklager {said}!"
