"""Our reader of `.po` files agrees with GNU gettext."""

from pathlib import Path
from random import Random

import pytest

from helpers import DATA, msgfmt
from whodunnit.i18n.catalog import Catalog
from whodunnit.i18n.po import PoSyntaxError, decode_po, read_entries

HEADER = (
    'msgid ""\nmsgstr "Content-Type: text/plain; charset={}\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"\n'
)
LETTERS = {
    "UTF-8": "øŻ简",
    "ISO-8859-2": "Żół",
    "CP1251": "Жук",
    "SHIFT_JIS": "表ソ",
    "BIG5": "許功",
    "ISO-8859-1": "æøå",
}


def as_we_read(path):
    """By the keys of Python's reader of compiled catalogs."""
    texts = {}
    for entry in read_entries(decode_po(path.read_bytes()).text):
        key = f"{entry.context}\x04{entry.source}" if entry.context else entry.source
        if key and not entry.fuzzy and entry.translations[0]:
            forms = enumerate(entry.translations)
            texts |= (
                {(key, form): text for form, text in forms} if entry.plural else {key: entry.translations[0]}
            )
    return texts


def as_gettext_reads(path):
    return {key: text for key, text in msgfmt(path)._catalog.items() if key}


def random_catalog(rng, charset):
    def escaped(letter):
        return "".join(rng.choice([f"\\{byte:03o}", f'\\x{byte:x}" "']) for byte in letter.encode(charset))

    def field(keyword, start=""):
        letters = LETTERS[charset]
        pieces = [
            *letters,
            escaped(rng.choice(letters)),
            *"a #~,",
            '\\"',
            "\\\\",
            "\\t",
            "\\a",
            '" "',
            '"\n"',
            "\\\n",
            "msgid",
        ]
        text = "".join(rng.choices(pieces, k=rng.randint(0, 6)))
        return (
            keyword
            + rng.choice(["", " ", "\n"])
            + f'"{start}{text}"'
            + rng.choice(["\n", " ", "\r\n", "\n\n"])
        )

    blocks = [HEADER.format(charset), f"# {LETTERS[charset]}.\n"]
    for number in range(40):
        blocks += rng.sample(
            [
                "#, fuzzy\n",
                "#,no-wrap , fuzzy\n",
                "# fuzzy\n",
                '# "\n',
                "",
                "",
                f'#~ msgid "old{number}"\n#~ msgstr "x"\n',
            ],
            2,
        )
        blocks += [field("msgctxt", "c")] * rng.randint(0, 1) + [field("msgid", f"{number}.")]
        is_plural = rng.random() < 0.2
        blocks += (
            [field("msgid_plural", "p"), field("msgstr[0]", "a"), field("msgstr [1]", "b")]
            if is_plural
            else [field("msgstr")]
        )
    return "".join(blocks).encode(charset)


def test_a_catalog_with_every_oddity_reads_as_gettext_reads_it():
    path = DATA / "every-kind.po"
    assert as_we_read(path) == as_gettext_reads(path) and len(as_we_read(path)) == 6


@pytest.mark.parametrize("charset", LETTERS)
def test_random_valid_catalogs_read_as_gettext_reads_them(charset):
    for seed in range(5):
        (path := Path("de.po")).write_bytes(random_catalog(Random(seed), charset))
        assert as_we_read(path) == as_gettext_reads(path), seed


@pytest.mark.parametrize(
    ("declared", "saved_as", "text"),
    [
        ("ISO-8859-2", "utf-8", "Żółta szopa"),
        ("ISO-8859-2", "iso-8859-2", "PÓŁ"),
        ("ISO-8859-2", "utf-16", "Żółta szopa"),
        ("ISO-8859-1", "cp1252", "“Blå”"),
        ("CHARSET", "utf-8-sig", "Żółta szopa"),
        ("rot13", "utf-8", "Żółta szopa"),
    ],
)
def test_a_header_that_an_editor_has_made_untrue_garbles_nothing(declared, saved_as, text):
    content = f'{HEADER.format(declared)}msgid "a"\nmsgstr "{text}"\n'.encode(saved_as)
    assert read_entries(decode_po(content).text)[1].translations == (text,)


@pytest.mark.parametrize("text", ['Han sa "hei"', '"Hei", sa han', "C:\\", 'Se "msgstr "b'])
def test_quotes_that_a_translator_did_not_escape_are_still_text(text):
    assert read_entries(f'msgid "a"\nmsgstr "{text}"\n')[0].translations == (text,)


def test_a_line_that_cannot_be_read_is_named():
    with pytest.raises(PoSyntaxError) as raised:
        read_entries('# One\n\nmsgid "a"\n"b"\n\nmsgstr “c”\n')
    assert raised.value.line == 6


@pytest.mark.parametrize(
    ("rule", "told"),
    [("nplurals=INTEGER; plural=EXPRESSION", "2 Äxte"), ("nplurals=2; plural=n/0", "2 axes")],
)
def test_a_plural_rule_that_does_not_work_stops_nothing(tmp_path, rule, told):
    entry = 'msgid "axe"\nmsgid_plural "{count} axes"\nmsgstr[0] "Axt"\nmsgstr[1] "{count} Äxte"\n'
    (path := tmp_path / "de.po").write_text(f'msgid ""\nmsgstr "Plural-Forms: {rule};\\n"\n{entry}', "utf-8")
    assert Catalog("de", [path]).translate("", "axe", {"count": 2}, "{count} axes", 2) == told
