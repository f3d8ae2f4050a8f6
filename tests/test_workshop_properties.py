"""After any edits, the pack that the loader reads is the one that the page shows."""

import re
import shutil
import tomllib
from random import Random

import pytest

from benches import Tab, bytes_in
from helpers import DATA, HUSET
from photos import halves, saved
from whodunnit.edition.rules import SWITCHES
from whodunnit.edition.switch import as_typed
from whodunnit.i18n.decoding import decode
from whodunnit.packs.loader import open_pack

BITS = ["Åse", "blå", " ", '"', '"""', "'", "\\", "#", "[x]", "a = 1", "<i>", "&amp;", "{0}", "Łó", "“", "%s"]
TEXTS = ("title", "name", "phrase", "noun", "description", "intro", "solved", "victim", "house_rules")
PROSE = ("description", "intro", "solved", "house_rules")
PACKS = {
    "by hand, on Windows": (DATA / "packs" / "good" / "hytta", "cp1252", "\r\n"),
    "a house": (HUSET, "utf-8-sig", "\n"),
    "an heir": (DATA / "packs" / "good" / "julebord", "utf-16", "\r\n"),
}


def as_read_back(edition, words):
    """From the edition that would be played, and by none of the workshop's own code."""
    *table, key = words.split("/")
    if table == ["rules"]:
        return as_typed(getattr(edition.rules, key))
    if table in ([], ["story"]):
        return getattr(edition, key) if key == "date" or not table else edition.story.get(key)
    if table[0] == "categories":
        return next(own.name for own in edition.categories if own.id == table[1])
    return getattr((edition.twist if table[0] == "twists" else edition.cards)[table[1]], key)


def check_against_the_loader(tab):
    if (edition := open_pack(tab.folder).edition) is None:
        assert 'class="count"' in tab.page.markup or tab.page.problems
        return 0
    for words, (shown, _token) in tab.page.fields.items():
        if not words.endswith(("language", "focus")):
            value = as_read_back(edition, words)
            assert shown == (value.get("nb") if hasattr(value, "versions") else str(value or "")), words
    if tab.address.endswith("cards"):
        listed = [own.split("/")[1] for own in tab.page.fields if re.fullmatch(r"(?!categories).+/name", own)]
        assert listed == list(edition.cards)
    return 1


def edit_at_random(tab, rng, number):
    text = f"{''.join(rng.choices(BITS, k=3))} {number}"
    deeds = [own for own in tab.page.deeds if re.match("move|remove |bring-back|no-picture|undo|redo", own)]
    pictured = [own.split()[1] for own in tab.page.deeds if own.startswith("drawings")]
    rules = [own for own in tab.page.fields if own.startswith("rules/")]
    fields = [own for own in tab.page.fields if own.endswith(TEXTS)]
    adding = [own for own in tab.page.deeds if own.startswith("add")]
    kind = rng.choice(["type"] * 4 + ["rule"] * 4 * bool(rules) + ["deed", "deed", "add", "picture"])
    if kind == "rule":
        words = rng.choice(rules)
        tab.type(words, value := as_typed(rng.choice(SWITCHES[words.partition("/")[2]].choices()[:3])))
        assert tab.page.value(words) == value
    elif kind == "type" and fields:
        words = rng.choice(fields)
        paragraphs = [" ".join(text.split())] * (2 if words.endswith(PROSE) else 1)
        wanted = "\n\n".join(paragraphs) if words.endswith(("name", "title")) or rng.random() < 0.7 else ""
        tab.type(words, wanted and f" {wanted} ")
        assert tab.page.value(words) == wanted
    elif kind == "deed" and deeds:
        tab.do(rng.choice(deeds))
    elif kind == "add" and adding:
        tab.do(deed := rng.choice(adding), names=text, effect="again")
        if deed == "add-category":
            tab.do(
                [own for own in tab.page.deeds if own.startswith("add ") and own != "add spaces"][-1],
                names=f"K{number}, L{number}",
            )
    elif pictured:
        assert tab.upload(rng.choice(pictured), saved(halves((16 + number, 16)))).status_code == 200


@pytest.mark.parametrize("name", PACKS)
def test_the_pack_read_back_is_what_the_page_shows_and_all_can_be_undone(workshop, tmp_path, name, seed=1):
    source, encoding, end = PACKS[name]
    manifest = shutil.copytree(source, tmp_path / "pack") / "edition.toml"
    lines = manifest.read_text("utf-8").splitlines()
    commented = [
        f"{line}  # nr. {n}." if re.match(r'\[|\w+ = "[^"]+"$', line) else line
        for n, line in enumerate(lines)
    ]
    manifest.write_bytes(end.join([*commented, ""]).encode(encoding))
    before, tab, rng, compared = (
        bytes_in(manifest.parent),
        Tab(workshop, manifest.parent),
        Random(f"{name}{seed}"),
        0,
    )
    for number in range(36):
        if number % 6 == 0:
            tab.go(("cards", "story", "cards", "rules", "twists", "cards")[number // 6])
        edit_at_random(tab, rng, number)
        compared += (is_sound := check_against_the_loader(tab))
        while (
            not (is_sound or open_pack(tab.folder).edition) and number % 2
        ):  # Or the rest would have nothing to be compared with.
            tab.undo()
        assert tomllib.loads(text := decode(manifest.read_bytes()).text)
        assert sorted(re.findall(r"# nr\. \d+", text)) == sorted(
            re.findall(r"# nr\. \d+", "".join(commented))
        )
        assert encoding == "utf-16" or manifest.read_bytes().count(end.encode()) == text.count("\n")
    assert compared >= 18
    while any(own.startswith("undo") for own in tab.page.deeds):
        assert tab.undo().status_code == 200
    assert bytes_in(manifest.parent) == before
