"""Every text in the source, with the notes that translators get on it."""

import ast
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import extract_from_dir

from whodunnit.i18n.catalog import PLACEHOLDER
from whodunnit.i18n.po import Entry

ROOT = Path(__file__).resolve().parent.parent
_NOTES_FILE = Path(__file__).with_name("translator_notes.toml")
_NOTES = tomllib.loads(_NOTES_FILE.read_text("utf-8"))
_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def _texts_in_python(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Babel's own reader loses a text that has another inside its values, and can't check the values."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (function := getattr(call.func, "id", "")) not in (*_KEYWORDS, "Later"):
            continue
        texts = [ast.literal_eval(argument) for argument in call.args[: 1 if function == "_" else 2]]
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if function == "ngettext" else set())
        if (
            function != "Later"
            and None not in given
            and not given.issuperset(PLACEHOLDER.findall(" ".join(texts)))
        ):
            sys.exit(f"{path}:{call.lineno}: a placeholder gets no value")
        yield texts.pop(0) if function == "pgettext" else "", texts


def _uses() -> Iterator[tuple[str, str, list[str]]]:
    for path in sorted((ROOT / "platform").rglob("*.py")):
        for context, texts in _texts_in_python(path):
            yield path.relative_to(ROOT / "platform").as_posix(), context, texts
    jinja, strict = [("**.j2", "jinja2.ext:babel_extract")], {"**.j2": {"silent": "false"}}
    for file, _line, text, _comments, context in extract_from_dir(
        ROOT / "templates", jinja, strict, _KEYWORDS
    ):
        yield Path(file).as_posix(), context or "", [text] if isinstance(text, str) else list(text)


def texts_in_the_source() -> list[Entry]:
    files: dict[tuple[str, str], list[str]] = {}
    plurals = {}
    for file, context, (source, *plural) in _uses():
        files.setdefault((context, source), []).append(file)
        plurals[context, source] = "".join(plural)
    return [_noted(Entry(*key, plural=plurals[key]), sorted(set(own))) for key, own in files.items()]


def _noted(entry: Entry, files: list[str]) -> Entry:
    names = dict.fromkeys(PLACEHOLDER.findall(f"{entry.source} {entry.plural}"))
    try:
        notes = [f"Appears in: {'; '.join(dict.fromkeys(map(_place, files)))}."]
        notes += [_NOTES["contexts"][entry.context]] if entry.context else []
        notes += [note for start, note in _NOTES["texts"].items() if re.match(start, entry.source)]
        notes += [f"{{{name}}}: {_held_by(name, ' '.join([entry.source, *files]))}." for name in names]
    except KeyError as error:
        sys.exit(f"{_NOTES_FILE.name} says nothing of {error}, which {files[0]} has")
    remarks = [*(f"#. {note}" for note in notes), f"#: {' '.join(files)}"]
    return entry._replace(remarks="\n".join(remarks + ["#, python-brace-format"] * bool(names)))


def _place(file: str) -> str:
    places: dict[str, str] = _NOTES["places"]
    return places[max((start for start in places if file.startswith(start)), key=len, default=file)]


def _held_by(name: str, text_and_files: str) -> str:
    held = _NOTES["placeholders"][name]
    return (
        held
        if isinstance(held, str)
        else str(next(own for key, own in held.items() if key in text_and_files))
    )
