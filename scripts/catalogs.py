"""Keeps locales/*.po in step with the source: catalogs.py check | update [NEW-LANGUAGE]."""

import sys
from pathlib import Path

from source_texts import ROOT, texts_in_the_source
from whodunnit.authoring.catalog_checks import read_and_check
from whodunnit.authoring.po_file import PoFile, as_po, read_whole
from whodunnit.authoring.program_catalog import with_program_header, with_texts
from whodunnit.i18n.po import Entry

LOCALES = ROOT / "locales"


def updated(content: bytes, language: str, template: list[Entry]) -> bytes:
    """Git has the texts that are no longer used."""
    old = read_whole(content.decode())
    header = with_program_header(old.header, language)
    entries = with_texts(header, template, old.entries)
    return as_po(PoFile(header, [entry for entry in entries if not entry.is_obsolete]), width=0)


def faults(content: bytes, language: str, template: list[Entry]) -> list[str]:
    entries, wrong = read_and_check(content, language)
    finished = {entry[:2] for entry in entries if entry.finished}
    found = [f"line {line}: {problem}" for line, problem in wrong]
    found += [f"not translated: {entry.source!r}" for entry in template if entry[:2] not in finished]
    is_current = not wrong and content == updated(content, language, template)
    return found if wrong or is_current else [*found, "outdated: run “python run.py catalogs”"]


def main(task: str = "check", *new_languages: str) -> int:
    template, status = texts_in_the_source(), 0
    paths: set[Path] = {*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in new_languages)}
    for path in sorted(paths):
        content = path.read_bytes() if path.exists() else b""
        if task == "update":
            path.write_bytes(content := updated(content, path.stem, template))
            print(f"{path.name}: {len(faults(content, path.stem, template))} texts to do")
            continue
        for fault in faults(content, path.stem, template):
            print(f"{path.name}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
