"""Keeps locales/*.po in step with the source: catalogs.py check | update [NEW-LANGUAGE]."""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from whodunnit.i18n.catalog import PLACEHOLDER

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "locales"
_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def _texts_in_python(path: Path) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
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
        context = texts.pop(0) if function == "pgettext" else None
        yield context, (texts[0], texts[1]) if len(texts) == 2 else texts[0]


def texts_in_the_source() -> Catalog:
    template = Catalog()
    for path in sorted((ROOT / "platform").rglob("*.py")):
        for context, message in _texts_in_python(path):
            template.add(
                message, locations=[(path.relative_to(ROOT / "platform").as_posix(), None)], context=context
            )
    jinja, strict = [("**.j2", "jinja2.ext:babel_extract")], {"**.j2": {"silent": "false"}}
    for file, _line, message, _comments, context in extract_from_dir(
        ROOT / "templates", jinja, strict, _KEYWORDS
    ):
        template.add(message, locations=[(Path(file).as_posix(), None)], context=context)
    return template


def _forms(text: object) -> list[str]:
    return [str(form) for form in text] if isinstance(text, tuple | list) else [str(text or "")]


def _fault(source: Message, translated: Message | None) -> str | None:
    if translated is None or translated.fuzzy or not all(_forms(translated.string)):
        return "not translated"
    if _forms(translated.id) != _forms(source.id):
        return "outdated"
    wanted = {name for form in _forms(source.id) for name in PLACEHOLDER.findall(form)}
    # A singular may spell its number out.
    optional = {"count"} if source.pluralizable else set()
    if any(
        set(PLACEHOLDER.findall(form)) | optional != wanted | optional for form in _forms(translated.string)
    ):
        return "its placeholders differ"
    return None


def faults(catalog: Catalog, template: Catalog) -> list[str]:
    found = [
        (_fault(message, catalog.get(message.id, message.context)), message)
        for message in template
        if message.id
    ]
    found += [("no longer used", m) for m in catalog if m.id and template.get(m.id, m.context) is None]
    return [f"{fault}: {_forms(message.id)[0]!r}" for fault, message in found if fault]


def read(path: Path) -> Catalog:
    return read_po(io.BytesIO(path.read_bytes()), locale=path.stem)


def write(path: Path, catalog: Catalog) -> None:
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True, ignore_obsolete=True)
    header = [
        f"Language: {path.stem}",
        "Content-Type: text/plain; charset=UTF-8",
        f"Plural-Forms: {catalog.plural_forms}",
    ]
    lines = [
        'msgid ""',
        'msgstr ""',
        *(f'"{line}\\n"' for line in header),
        "",
        body.getvalue().decode().rstrip(),
        "",
    ]
    path.write_bytes("\n".join(lines).encode())


def main(task: str = "check", *new_languages: str) -> int:
    template, status = texts_in_the_source(), 0
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in new_languages)}):
        catalog = read(path) if path.exists() else Catalog(locale=path.stem)
        if task == "update":
            catalog.update(template, no_fuzzy_matching=True)
            write(path, catalog)
            print(f"{path.name}: {len(faults(catalog, template))} texts to do")
            continue
        for fault in faults(catalog, template):
            print(f"{path.name}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
