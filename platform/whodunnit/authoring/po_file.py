"""A `.po` file with all that it holds, for writing it anew: obsolete entries, comments and header too."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from whodunnit.i18n.po import Entry, PoSyntaxError, header_of, read_entries

_OBSOLETE = re.compile(r"^[ \t]*+#~(\|?)", re.MULTILINE)
_LAST = '\nmsgid ""\n'
_WIDTH = 100
_ESCAPES = {code: f"\\{code:03o}" for code in range(32)} | {
    ord(c): f"\\{e}" for c, e in zip('\\"\n\t\r', '\\"ntr', strict=True)
}


class PoFile(NamedTuple):
    header: Entry
    entries: list[Entry]
    last_remarks: str = ""


def read_whole(text: str) -> PoFile:
    entries = read_entries(text := text.replace("\0", ""))
    if entries and not entries[-1].translation_lines:  # The file ends before its last msgstr.
        text += '\nmsgstr ""'
    # An entry at the very end gathers the comments that no other has.
    *whole, last = _with_obsolete(f"{text}\n{_LAST}")
    header = header_of(whole)
    return PoFile(header, [entry for entry in whole if entry is not header], last.remarks)


def _with_obsolete(text: str) -> list[Entry]:
    """Obsolete entries that can't be read are kept as plain comments."""
    retired = {number for number, line in enumerate(text.split("\n"), 1) if _OBSOLETE.match(line)}
    active = read_entries(_OBSOLETE.sub(r"# ~\1", text))
    with suppress(PoSyntaxError):
        entries = read_entries(_OBSOLETE.sub(lambda found: found[1] and "#|", text))
        whole = [entry._replace(is_obsolete=entry.line in retired) for entry in entries]
        if [entry[:4] for entry in whole if not entry.is_obsolete] == [entry[:4] for entry in active]:
            return whole
    return active


def with_fields(header: Entry, project: str, language: str, replaced: Mapping[str, str] = {}) -> Entry:
    """The header's own fields stay, but for those `replaced`. Those that `msgfmt -c` asks for are added."""
    usual = {
        "Project-Id-Version": project,
        "PO-Revision-Date": f"{datetime.now().astimezone():%Y-%m-%d %H:%M%z}",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }
    replaced = {"Content-Type": "text/plain; charset=UTF-8", **replaced}
    lines = list(
        filter(None, re.sub(r"(?i)(charset= *)[\w-]+", r"\1UTF-8", header.translations[0]).split("\n"))
    )
    for name, value in (usual | replaced).items():
        own = [index for index, line in enumerate(lines) if line.lower().startswith(f"{name.lower()}:")]
        lines += [] if own else [f"{name}: {value}"]
        for index in own if name in replaced else ():
            lines[index] = f"{name}: {value}"
    return header._replace(translations=("".join(f"{line}\n" for line in lines),))


def as_po(file: PoFile, width: int = _WIDTH) -> bytes:
    blocks = ["\n".join(lines_of(entry, width)) for entry in (file.header, *file.entries)]
    text = "\n\n".join([*blocks, "\n".join(_plain_remarks(file.last_remarks))]).strip() + "\n"
    # To gettext, a backslash at the end of a comment would take the next line into it.
    return text.replace("\\\n", "\\ \n").encode(errors="replace")


def field_lines(keyword: str, text: str, width: int = _WIDTH) -> list[str]:
    pieces = [piece for line in re.findall(r".*\n|.+", text) for piece in _wrapped(line, width)] or [""]
    first, *rest = (f'"{piece.translate(_ESCAPES)}"' for piece in (["", *pieces] if pieces[1:] else pieces))
    return [f"{keyword} {first}", *rest]


def _wrapped(line: str, width: int) -> Iterable[str]:
    return re.findall(rf"(?s).{{1,{width}}}\Z|.{{1,{width}}} |.[^ ]*+ ?", line) if width else [line]


def field_lines_of(entry: Entry, width: int = _WIDTH) -> list[str]:
    fields = [("msgctxt", entry.context)] if entry.context else []
    fields += [("msgid", entry.source), *([("msgid_plural", entry.plural)] if entry.plural else [])]
    if entry.plural:
        fields += [(f"msgstr[{index}]", text) for index, text in enumerate(entry.translations or ("",))]
    else:
        fields += [("msgstr", next(iter(entry.translations), ""))]
    return [line for keyword, text in fields for line in field_lines(keyword, text, width)]


def lines_of(entry: Entry, width: int = _WIDTH) -> list[str]:
    remarks = _plain_remarks(entry.remarks)
    if not entry.is_obsolete:
        return remarks + field_lines_of(entry, width)
    return [re.sub(r"^#\|", "#~|", line) for line in remarks] + [
        f"#~ {own}" for own in field_lines_of(entry, width)
    ]


def _plain_remarks(remarks: str) -> list[str]:
    """One that stood behind a text might be taken for an obsolete entry on a line of its own."""
    return [_OBSOLETE.sub(r"# ~\1", line) for line in map(str.strip, remarks.split("\n")) if line]
