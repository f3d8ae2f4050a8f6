"""A catalog may be a translator's only copy. Typing in the workshop changes as little of it as can be."""

import pytest

from helpers import files_under
from translators import Translator
from whodunnit.authoring.editing import translating
from whodunnit.authoring.editing.change import ChangedElsewhereError
from whodunnit.authoring.editing.saved_catalog import readings_of
from whodunnit.errors import UserError

BY_HAND = """# Von Oma übersetzt
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

# Nicht ändern!
msgctxt   "rooms.bod.name"
msgid "B"
  "od"
msgstr "Schup"
  "pen"


msgid "Stue"
msgstr   "Stübchen"
# Ende"""
SHED = 'msgstr "Schup"\n  "pen"'


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_only_the_translations_own_lines_change(hytta, encoding, end):
    german = Translator(hytta)
    german.write(BY_HAND.replace("\n", end).encode(encoding))
    german.type("rooms.bod.name", "Hütte")
    expected = BY_HAND.replace(SHED, 'msgstr "Hütte"')
    assert german.file.read_bytes() == expected.replace("\n", end).encode(encoding)


def test_only_the_marks_of_an_outdated_one_are_taken_away(hytta):
    german, marks = Translator(hytta), '#, fuzzy, no-wrap\n#| msgid "Skur"\n  # Oder?\n\n'
    german.write(BY_HAND.replace("msgctxt", f"{marks}msgctxt").encode())
    assert german["rooms.bod.name"].former == "Skur"
    german.type("rooms.bod.name", "Schuppen")
    expected = BY_HAND.replace("msgctxt", "#, no-wrap\n  # Oder?\n\nmsgctxt")
    assert german.file.read_text("utf-8") == expected.replace(SHED, 'msgstr "Schuppen"')


def test_an_entry_that_may_serve_other_texts_is_left_as_it_is(hytta):
    german = Translator(hytta)
    before = german.write(BY_HAND.encode())
    assert german["rooms.stue.name"].translation == "Stübchen"
    german.type("rooms.stue.name", "")
    assert german.file.read_bytes().startswith(before) and german["rooms.stue.name"].standing == "missing"


def test_an_obsolete_twin_becomes_a_comment(hytta):
    german = Translator(hytta)
    twin = '#, fuzzy\n#~| msgid "M"\n#~ msgctxt "title"\n#~ msgid "Mord på hytta"\n#~ msgstr ""\n#~ "Alt"\n'
    german.write(f"{BY_HAND}\n\n{twin}".encode())
    german.type("title", "Neu")
    assert german.file.read_text("utf-8").startswith(f"{BY_HAND}\n\n{twin.replace('#', '# ')}")
    assert german["title"].standing == "translated"


@pytest.mark.parametrize(
    "odd",
    [
        'msgctxt "rooms.bod.name" msgid "Bod" msgstr "Alt" msgid "Badstue" msgstr "Sauna" # Merk',
        'msgctxt "rooms.bod.name"\nmsgid "Bod"\nmsgstr "Alt" # Merk\nmsgid "Badstue"\nmsgstr "Sauna"',
        'msgctxt "rooms.bod.name"\nmsgid "Bod"\nmsgstr "Alt" #Merk\nmsgid "Badstue"\nmsgstr "Sauna"',
        'msgid ""\nmsgstr ""\n"X: Merk" #, fuzzy\nmsgctxt "rooms.bod.name"\nmsgid "Bod"\nmsgstr "Alt"\n'
        'msgid "Badstue"\nmsgstr "Sauna"',
        'msgid "Badstue" msgstr "Sauna" msgctxt "rooms.bod.name"\nmsgid "Skur"\nmsgstr "Alt"\n# Merk',
        'msgid "Badstue"\nmsgstr "Sauna"\n# Merk\nmsgctxt "rooms.bod.name"\nmsgid "Bod"',
        'msgid "Badstue"\nmsgstr "Sauna"\nmsgctxt "rooms.bod.name"\nmsgid "Bod"\nmsgid_plural "Boder"\n'
        'msgstr[0] "Alt"\nmsgstr[1] "Merk"',
    ],
)
def test_an_odd_layout_loses_nothing(hytta, odd):
    german = Translator(hytta)
    german.write(odd.encode())
    german.type("rooms.bod.name", "Neu")
    assert [german[f"rooms.{own}.name"].translation for own in ("bod", "badstue")] == ["Neu", "Sauna"]
    assert b"Merk" in german.file.read_bytes()


@pytest.mark.parametrize(
    ("charset", "written", "word"),
    [("ISO-8859-2", "Żółć", "Żółć"), ("Shift_JIS", "表ソ", "表ソ"), ("ISO-8859-2", "\\257al", "Żal")],
)
def test_an_old_encoding_becomes_utf8_with_its_letters_whole(hytta, charset, written, word):
    polish = Translator(hytta, "pl")
    header = f'msgid ""\r\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\r\n'
    before = polish.write(f'{header}\r\nmsgid "Bod"\r\nmsgstr "{written}"\r\n'.encode(charset))
    polish.type("title", "Śmierć ☃")
    after = polish.file.read_bytes()
    assert (polish["title"].translation, polish["rooms.bod.name"].translation) == ("Śmierć ☃", word)
    assert b"charset=UTF-8" in after and after.count(b"\n") == after.count(b"\r\n")
    polish.undo()
    assert polish.file.read_bytes() == before


def test_where_the_letters_were_a_safe_guess_the_original_is_kept(hytta):
    german = Translator(hytta)
    before = german.write(BY_HAND.encode("cp1252"))
    german.type("rooms.bod.name", "Hütte")
    assert german.file.read_text("utf-8") == BY_HAND.replace(SHED, 'msgstr "Hütte"')
    assert german.file.with_suffix(".po.bak").read_bytes() == before


def test_unknown_letters_are_left_alone_until_someone_says_how_they_read(hytta):
    russian = Translator(hytta, "ru")
    before = russian.write('msgid "Bod"\nmsgstr "Сарай"\n'.encode("cp1251"))
    with pytest.raises(UserError, match="Nothing was changed"):
        russian.type("title", "Убийство")
    assert russian.file.read_bytes() == before and "Сарай" in readings_of(before)["cp1251"]
    russian.do(translating.read_as, "cp1251")
    assert russian["rooms.bod.name"].translation == "Сарай"
    with pytest.raises(ChangedElsewhereError):
        russian.do(translating.read_as, "cp1251")


def test_a_line_that_cant_be_read_is_all_that_can_be_changed(hytta):
    german = Translator(hytta)
    german.write(BY_HAND.replace('"Stübchen"', "“Stübchen”").encode())
    before, line = files_under(hytta), german.now.fault.line
    with pytest.raises(UserError, match="Nothing was changed"):
        german.type("title", "Mord")
    with pytest.raises(ChangedElsewhereError):
        german.do(translating.mend_line, line - 1, "")
    assert files_under(hytta) == before and german.now.line(line) == "msgstr   “Stübchen”"
    german.do(translating.mend_line, line, 'msgstr   "Stübchen"')
    assert german.file.read_text("utf-8") == BY_HAND


def test_the_file_is_found_however_it_is_spelt(hytta):
    german = Translator(hytta)
    german.write(BY_HAND.encode())
    own = german.file.rename(german.file.with_name("DE.po.txt"))
    german.type("title", "Mord")
    assert list(own.parent.iterdir()) == [own] and b'"Mord"' in own.read_bytes()
    german.do(translating.remove)
    assert not own.exists()
    german.undo()
    assert german["title"].translation == "Mord"
