"""A pack's `locales/<language>.po`: each entry's context is the key of the text that it translates.

A problem's `keys` are the language, and then the texts that it is about.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum, auto

from whodunnit.edition import limits
from whodunnit.edition.model import SUSPECTS, Text
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.po import Entry, PoSyntaxError, decode_po, read_entries
from whodunnit.i18n.safe_text import clean, clean_line, excerpt
from whodunnit.i18n.tags import bare, tags_of_files
from whodunnit.packs.draft import SPACES, Draft
from whodunnit.packs.pack_files import PackFile, PackFiles
from whodunnit.packs.problems import Report, Spot
from whodunnit.packs.rewordings import up_to_date

MISSING, OUTDATED = "missing-translation", "outdated-translation"
_LONG = re.compile(
    r"story\.(blurb|intro|report|front_page|solved|unsolved|dedication|house_rules)|.*\.description"
)


class Standing(StrEnum):
    TRANSLATED = auto()
    OUTDATED = auto()
    MISSING = auto()
    # The text has the language without this catalog.
    INHERITED = auto()
    OPTIONAL = auto()


def catalogs_of(files: PackFiles) -> dict[str, PackFile]:
    named = ((re.fullmatch(r"locales/([^/:]+)\.po(\.txt)?", file.name.lower()), file) for file in files.all())
    by_stem = {name[1]: file for name, file in named if name}
    return {tag: by_stem[stem] for tag, stem in tags_of_files(by_stem).items()}


def untranslated(draft: Draft) -> Draft:
    """As its own catalogs found it, which is what their entries must fit."""
    return draft if draft.before_catalogs is None else replace(draft, texts=draft.before_catalogs)


def translatable(draft: Draft) -> dict[str, str]:
    """Each key's source text. A language may need a phrase, noun or alias where the original has none."""
    sources = {}
    for key, text in draft.texts.items():
        if text.original:
            sources[key] = text.original
        group, _dot, rest = key.partition(".")
        if rest.endswith(".name") and group in (*draft.categories, SPACES):
            for form in ("phrase", "aliases") if group == SUSPECTS else ("phrase", "noun", "aliases"):
                other = draft.texts.get(key.removesuffix("name") + form)
                sources[key.removesuffix("name") + form] = (other and other.original) or text.original
    return sources


def is_optional(draft: Draft, key: str) -> bool:
    return key not in draft.texts or not draft.texts[key].original or key.endswith((".aliases", ".noun"))


def is_long(key: str) -> bool:
    return _LONG.fullmatch(key) is not None


def as_version(key: str, translation: str) -> str:
    return clean(translation).strip() if is_long(key) else clean_line(translation)


def longest_version(key: str) -> int:
    if key == "title" or key.endswith(".name"):
        return limits.NAME_LENGTH
    return limits.TEXT_LENGTH if is_long(key) or key.endswith(".aliases") else 2 * limits.NAME_LENGTH


def by_key(entries: Iterable[Entry], sources: Mapping[str, str]) -> dict[str, Entry]:
    """An entry without context serves every text that reads the same."""
    written = [entry for entry in entries if entry.source and not entry.is_obsolete]
    return {entry.context or entry.source: entry for entry in up_to_date(written, sources)}


def entry_for(draft: Draft, key: str, source: str, entries: Mapping[str, Entry]) -> Entry | None:
    return entries.get(key) or (None if is_optional(draft, key) else entries.get(source))


def standing_of(draft: Draft, key: str, source: str, entry: Entry | None, language: str) -> Standing:
    """`draft` is an untranslated one."""
    if entry and entry.finished and entry.source == source:
        return Standing.TRANSLATED
    if entry and any(entry.translations):
        return Standing.OUTDATED
    if is_in(language, draft.texts.get(key)):
        return Standing.INHERITED
    return Standing.OPTIONAL if is_optional(draft, key) else Standing.MISSING


def read_catalog(files: PackFiles, file: PackFile, report: Report) -> list[Entry]:
    try:
        return read_entries(files.text(file, report, decode_po) or "")
    except PoSyntaxError as error:
        plainly = plainly_unreadable(error.line)
        report.error("syntax", Spot(file.name, error.line), unreadable_line(), plainly=plainly)
        return []


def plainly_unreadable(line: int) -> str:
    return _(
        "Line {line} in this translation's file can't be read. "
        "Often a quotation mark is missing, or is a curly one.",
        line=line,
    )


def unreadable_line() -> str:
    return _('The line can\'t be read. A translation is written with straight quotes: msgstr "…"')


def too_many_translations() -> str:
    return _("A pack has at most {count} translations. Remove some.", count=limits.LANGUAGES)


def is_in(language: str, text: Text | None) -> bool:
    """In any variety of it. A near language does not count: it is only better than nothing."""
    return text is not None and bare(language) in map(bare, text.versions)


def apply_catalogs(draft: Draft, files: PackFiles, report: Report) -> None:
    catalogs = catalogs_of(files)
    if len(catalogs) > limits.LANGUAGES:
        plainly = _("An edition has at most {count} translations. Remove some.", count=limits.LANGUAGES)
        report.error("too-large", Spot("locales"), too_many_translations(), plainly=plainly)
        return
    for file in files.all():
        if file.name.lower().endswith(".po") and file not in catalogs.values():
            message = _("This file is not used. A translation goes in the folder locales, named like en.po.")
            plainly = _(
                "The file “{file}” is not used. "
                "A translation goes in the folder “locales”, and is named after its language, like “en.po”.",
                file=excerpt(file.name),
            )
            report.warning("stray-translation", Spot(file.name), message, plainly=plainly)
    sources = translatable(draft) if catalogs else {}
    draft.before_catalogs = dict(draft.texts)
    before = untranslated(draft)
    for language, file in catalogs.items():
        draft.own_files.append(file)
        errors = len(report.errors)
        entries = by_key(read_catalog(files, file, report), sources)
        if len(report.errors) > errors:
            continue
        missing = []
        for key, source in sources.items():
            entry = entry_for(before, key, source, entries)
            standing = standing_of(before, key, source, entry, language)
            spot = Spot(file.name, entry.line if entry else 1, keys=(language, key))
            if entry and standing is Standing.TRANSLATED:
                _add_version(draft, key, language, entry, spot, report)
            elif standing is Standing.OUTDATED:
                _tell_outdated(key, spot, report)
            elif standing is Standing.MISSING:
                missing.append(spot)
        if missing:
            _tell_missing(missing, report)


def _tell_outdated(key: str, spot: Spot, report: Report) -> None:
    message = _(
        "The translation of “{key}” is outdated, and is not used. "
        "Run “whodunnit edition translate”, "
        "look it over, and delete its “fuzzy” line.",
        key=key,
    )
    plainly = _("A translation is outdated, and is not used. Look it over under Translate.")
    report.warning(OUTDATED, spot, message, plainly=plainly)


def _tell_missing(spots: list[Spot], report: Report) -> None:
    keys = [spot.keys[1] for spot in spots]
    message = ngettext(
        "{count} text has no translation: “{key}”. Run “whodunnit edition translate”, and fill it in.",
        "{count} texts have no translation, first “{key}”. "
        "Run “whodunnit edition translate”, and fill them in.",
        len(keys),
        key=keys[0],
    )
    plainly = ngettext(
        "A translation lacks {count} text. Fill it in under Translate.",
        "A translation lacks {count} texts. Fill them in under Translate.",
        len(keys),
    )
    report.warning(MISSING, replace(spots[0], keys=(spots[0].keys[0], *keys)), message, plainly=plainly)


def _add_version(draft: Draft, key: str, language: str, entry: Entry, spot: Spot, report: Report) -> None:
    version, limit = as_version(key, entry.translations[0]), longest_version(key)
    if len(version) > limit:
        message = _("“{key}” is too long: the limit is {limit}. Shorten it.", key=excerpt(key), limit=limit)
        plainly = _(
            "The translation has {count} characters, and there is room for {limit}. Shorten it.",
            count=len(version),
            limit=limit,
        )
        report.error("wrong-value", spot, message, plainly=plainly)
        return
    draft.written.append((spot, version))
    text = draft.texts.get(key) or Text(language=draft.language, versions={})
    if language != text.language or not text.original:
        draft.texts[key] = Text(language=text.language, versions={**text.versions, language: version})
        draft.translation_spots[language, key] = spot
