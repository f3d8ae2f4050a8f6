"""Keys are set and removed in `edition.toml`, and all else stays as its author wrote it."""

import datetime
import tomllib
from random import Random

import pytest

from helpers import DATA
from whodunnit.authoring.editing.manifest import Manifest
from whodunnit.errors import UserError

NAME = ("rooms", "bod", "name")
WRITTEN = """# Til påske
Title   =  'Mord på hytta'   # arbeidstittel

[Rooms.Bod]  # bak huset
  name = "Bod"
  aliases = [
    "skjul",  # sier bestefar
    "uthus",
  ]

# Den viktigste
[rooms.stue]
name = "Stue"

[weapons.ski]
name = "Ski"
"""


def edited(text, *changes):
    manifest = Manifest(text if isinstance(text, bytes) else text.encode())
    for keys, value in changes:
        manifest.remove(keys) if value is None else manifest.set(keys, value)
    return manifest.text.content if isinstance(text, bytes) else manifest.text.content.decode()


def test_a_new_value_keeps_the_spelling_the_spaces_and_the_comment_of_its_line():
    assert edited(WRITTEN, (("title",), "Ny")) == WRITTEN.replace("'Mord på hytta'", '"Ny"')


def test_the_value_that_is_there_already_changes_nothing():
    assert edited(WRITTEN, (("title",), "Mord på hytta")) == WRITTEN


def test_a_comment_inside_a_list_outlives_the_list():
    after = edited(WRITTEN, (("rooms", "bod", "aliases"), ["do"]))
    assert '  name = "Bod"\n  # sier bestefar\n  aliases = ["do"]\n\n# Den' in after


def test_a_new_key_goes_under_its_own_heading_and_a_new_card_after_the_last_of_its_kind():
    after = edited(WRITTEN, (("rooms", "bod", "mark"), "B"), (("rooms", "do", "name"), "Do"))
    assert after == WRITTEN.replace("  ]\n", '  ]\n  mark = "B"\n').replace(
        "[weapons", '[rooms.do]\nname = "Do"\n\n[weapons'
    )


def test_a_new_key_at_the_top_goes_above_the_first_heading():
    assert tomllib.loads(edited("# a\n\n[story]\n", (("title",), "T"))) == {"title": "T", "story": {}}


def test_a_removed_card_leaves_its_comments():
    after = edited(WRITTEN, (("rooms", "bod"), None))
    assert "Bod" not in after and "# bak huset\n# sier bestefar\n" in after


def test_a_card_that_is_added_and_removed_leaves_no_trace():
    for group in ("rooms", "weapons", "motives"):
        assert edited(WRITTEN, ((group, "ny", "name"), "Ny"), ((group, "ny"), None)) == WRITTEN


def test_cards_change_places_with_their_comments():
    manifest = Manifest(WRITTEN.encode())
    assert manifest.swap(("rooms", "stue"), ("rooms", "bod"))
    after = manifest.text.content.decode()
    assert sorted(after.split("\n")) == sorted(WRITTEN.split("\n"))
    assert '# Den viktigste\n[rooms.stue]\nname = "Stue"\n\n[Rooms.Bod]  # bak huset' in after


@pytest.mark.parametrize(
    "text",
    [
        '[rooms]\nbod = { name = "A", mark = "B" } # c\n',
        'rooms = { bod = { name = "A", mark = "B" } } # c\n',
        '[rooms]\nbod.name = "A" # c\nbod.mark = "B"\n',
        'rooms.bod.name = "A" # c\nrooms.bod.mark = "B"\ntitle = "T"\n',
    ],
)
def test_inline_tables_and_dotted_keys_stay_valid(text):
    new = (("rooms", "bod", "noun"), "boden"), (("rooms", "do", "name"), "Do")
    after = edited(text, (NAME, "Bod"), *new, (("rooms", "bod", "mark"), None))
    rooms = {"bod": {"name": "Bod", "noun": "boden"}, "do": {"name": "Do"}}
    assert tomllib.loads(after) == tomllib.loads(text) | {"rooms": rooms} and "# c" in after


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_the_encoding_and_the_line_ends_stay(encoding, end):
    def saved(text):
        return text.rstrip("\n").replace("\n", end).encode(encoding)

    changes = (NAME, "Blå bod"), (("weapons", "ski", "description"), "Én\n\nTo")
    assert edited(saved(WRITTEN)) == saved(WRITTEN)
    assert edited(saved(WRITTEN), *changes) == saved(edited(WRITTEN, *changes))


def test_a_letter_that_windows_1252_lacks_makes_the_file_utf_8():
    assert edited(WRITTEN.encode("cp1252"), (NAME, "Łódź")).decode() == edited(WRITTEN, (NAME, "Łódź"))


def test_lines_in_two_encodings_and_with_two_ends_keep_their_bytes():
    before = "# på\r\n".encode("cp1252") + "# pa\u030a\n".encode()
    assert edited(before + b'title = "A"\n', (("title",), "Å")) == before + 'title = "Å"\n'.encode()


@pytest.mark.parametrize("line", ["name = Bod  # c", "name: Bod  # c", "name = “Bod #1”  # c"])
def test_a_line_that_only_we_can_read_or_nobody_is_mended_by_its_new_value(line):
    assert edited(f"[rooms.bod]\n{line}\n", (NAME, "Do")) == '[rooms.bod]\nname = "Do"  # c\n'


@pytest.mark.parametrize("text", ['rooms = "mange"\n', "[rooms.bod.name]\nx = 1\n"])
def test_a_change_that_would_garble_other_lines_is_refused(text):
    with pytest.raises(UserError, match="Fix that first"):
        edited(text, (NAME, "Bod"))


def test_random_changes_read_back_as_tomllib_reads_them():
    rng, bits = Random(1), ['"', '"""', "'''", "\\", "\n", "\n\n", "#", "x = ", "[a]", "å", "😀", " ", "”"]
    for text in (WRITTEN.lower(), (DATA / "every-kind.toml").read_text("utf-8")) * 10:
        manifest, wanted = Manifest(text.encode()), tomllib.loads(text)
        for _change in range(12):
            *table, key = keys = rng.choice(
                [("title",), ("lists",), ("story", "intro"), NAME, ("inline", "a", "z")]
            )
            words = "".join(rng.choices(bits, k=rng.randrange(6)))
            value = rng.choice([words, words, [words, 2], 0.25, True, datetime.date(1926, 6, 5), None])
            holder = wanted
            for own in table:
                holder = holder.get(own, {}) if value is None else holder.setdefault(own, {})
            manifest.remove(keys) if value is None else manifest.set(keys, value)
            holder.pop(key, None) if value is None else holder.update({key: value})
            assert tomllib.loads(after := manifest.text.content.decode()) == wanted
        assert all(
            own in after for own in ("# til påske", "# arbeidstittel", "# ] in a comment") if own in text
        )


def test_a_long_text_keeps_its_plain_quotes():
    assert 'Hun sa "nei".\n\nOg gikk."""' in edited("", (("intro",), 'Hun sa "nei".\n\nOg gikk.'))
