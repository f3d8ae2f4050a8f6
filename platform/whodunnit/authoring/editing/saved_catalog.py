"""Changes one entry or one line of a catalog, while the other lines stay as they are."""

import re
from contextlib import suppress
from difflib import SequenceMatcher

from whodunnit.authoring.editing.saved_text import SavedText
from whodunnit.authoring.po_file import PoFile, as_po, field_lines, lines_of, with_fields
from whodunnit.i18n.decoding import WINDOWS, decode
from whodunnit.i18n.po import Entry, PoSyntaxError, decode_po, read_entries

_CHARSET = re.compile(r"(?i)^([^#\n]*Content-Type:.*charset= *)(?!utf-?8)[\w-]+")
# What Windows has saved text in, around the world.
_CODE_PAGES = (1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 874, 932, 936, 949, 950)


def readings_of(content: bytes) -> dict[str, str]:
    """What a file in an unknown encoding may say, by encoding."""
    found: dict[str, str] = {}
    for codec in (f"cp{page}" for page in _CODE_PAGES):
        with suppress(UnicodeDecodeError):
            found.setdefault(decode(content.decode(codec).encode()).text, codec)
    return {codec: text for text, codec in found.items() if "\0" not in text}


def in_unicode(content: bytes, text: str | None = None) -> SavedText:
    """An old encoding may lack the next letter typed, so it becomes UTF-8. `text` is what the bytes say."""
    text, plainly = text or decode_po(content).text, decode(content)
    if plainly.guessed_encoding == WINDOWS or plainly.text != text:
        ends = iter(re.findall("\r+\n|\r|\n", content.decode("latin-1")))
        content = re.sub("\n", lambda _end: next(ends, "\n"), text).encode()
    saved = SavedText(content)
    for number, line in enumerate(text.split("\n"), 1):
        if _CHARSET.match(line):
            saved.replace(number, number, [_CHARSET.sub(r"\1UTF-8", line)])
            break
    return saved


def with_entry(content: bytes, language: str, file: PoFile, old: Entry | None, new: Entry | None) -> bytes:
    """`new` takes the place of `old`, which is one of the file's own; or else it comes last."""
    # gettext refuses a text that stands twice, even if one of the two is obsolete.
    twins = [own for own in file.entries if own.is_obsolete and new and own[:2] == new[:2]]
    entries = [new if own is old else own for own in file.entries if own not in twins] + [new] * (not old)
    wanted = [own for own in entries if own]
    with suppress(PoSyntaxError):
        edited = _by_lines(content, twins, old, new)
        if _sense(read_entries(decode_po(edited).text)) == _sense(wanted):
            return edited
    # Its fields share lines, or its letters are escaped bytes. It is written anew, and loses nothing by that.
    asides = [_as_a_comment(line) for twin in twins for line in lines_of(twin)]
    header = with_fields(file.header, "", language)
    anew = as_po(PoFile(header, wanted, "\n".join([file.last_remarks, *asides])))
    return anew.replace(b"\n", b"\r\n") if b"\r" in content else anew


def _as_a_comment(line: str) -> str:
    """A line of an obsolete entry, whose flags must not pass to the next one."""
    return re.sub(r"^\s*#(?=[~,|!])", "# ", line)


def _sense(entries: list[Entry]) -> list[object]:
    return [
        (own.context, own.source, own.translations, own.plural, own.fuzzy)
        for own in entries
        if not (own.is_obsolete or own.is_header)
    ]


def _by_lines(content: bytes, twins: list[Entry], old: Entry | None, new: Entry | None) -> bytes:
    saved = in_unicode(content)
    lines = ["", *decode(saved.content).text.split("\n"), ""]
    for twin in twins:
        first = twin.line
        while lines[first - 1].startswith(("#,", "#|", "#~|")):
            first -= 1
        for number in range(first, _last_line(lines, twin, '#~ "') + 1):
            saved.replace(number, number, [_as_a_comment(lines[number])])
    if old is None:
        assert new
        is_apart = not lines[len(saved)].strip()
        saved.insert(len(saved), [""] * (not is_apart) + lines_of(new))
        return saved.content
    if max(old.translation_lines) > len(saved):
        raise PoSyntaxError(old.line)  # The file ends before its msgstr.
    first, last = old.line, _last_line(lines, old, '"')
    if any("#" in re.sub(r'"(\\.|[^"\\])*"', "", line) for line in lines[first : last + 1]):
        raise PoSyntaxError(first)  # A comment would go with the line that it stands on.
    # A blank line may part an entry from its remarks.
    remarks, above = old.remarks_after("#"), list[int]()
    while len(above) < len(remarks) and first > 1:
        first -= 1
        above += [first] if lines[first].strip() else []
    above.reverse()
    if [lines[number].strip() for number in above] != remarks:
        raise PoSyntaxError(first)
    if new is None:
        saved.replace(first - (first > 1 and not lines[first - 1].strip()), last, [])
        return saved.content
    if (old.source, old.plural) == (new.source, new.plural) and old.translation_lines[0] > old.line:
        saved.replace(old.translation_lines[0], last, field_lines("msgstr", new.translations[0]))
    else:
        saved.replace(old.line, last, lines_of(new._replace(remarks="")))
    places, fresh = [*above, old.line], new.remarks_after("#")
    for kind, start, end, *span in reversed(SequenceMatcher(None, remarks, fresh, False).get_opcodes()):
        if kind != "equal":
            saved.replace(places[start], places[end] - 1, fresh[slice(*span)])
    return saved.content


def _last_line(lines: list[str], entry: Entry, continued: str) -> int:
    last = max(entry.translation_lines, default=entry.line)
    while lines[last + 1].lstrip().startswith(continued):
        last += 1
    return last
