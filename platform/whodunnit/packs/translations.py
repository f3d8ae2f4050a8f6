"""A pack's `locales/<language>.po`: each entry's context is the key of the text that it translates."""

import re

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

_LONG = re.compile(
    r"story\.(blurb|intro|report|front_page|solved|unsolved|dedication|house_rules)|.*\.description"
)


def catalogs_of(files: PackFiles) -> dict[str, PackFile]:
    named = ((re.fullmatch(r"locales/([^/:]+)\.po(\.txt)?", file.name.lower()), file) for file in files.all())
    by_stem = {name[1]: file for name, file in named if name}
    return {tag: by_stem[stem] for tag, stem in tags_of_files(by_stem).items()}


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


def read_catalog(files: PackFiles, file: PackFile, report: Report) -> list[Entry]:
    try:
        return [entry for entry in read_entries(files.text(file, report, decode_po) or "") if entry.source]
    except PoSyntaxError as error:
        report.error("syntax", Spot(file.name, error.line), unreadable_line())
        return []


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
        report.error("too-large", Spot("locales"), too_many_translations())
        return
    for file in files.all():
        if file.name.lower().endswith(".po") and file not in catalogs.values():
            message = _("This file is not used. A translation goes in the folder locales, named like en.po.")
            report.warning("stray-translation", Spot(file.name), message)
    sources = translatable(draft) if catalogs else {}
    before = dict(draft.texts)
    for language, file in catalogs.items():
        draft.own_files.append(file)
        errors = len(report.errors)
        entries = up_to_date(read_catalog(files, file, report), sources)
        if len(report.errors) > errors:
            continue
        # An entry without context serves every text that reads the same.
        by_key = {entry.context or entry.source: entry for entry in entries}
        missing = []
        for key, source in sources.items():
            entry = by_key.get(key) or (None if is_optional(draft, key) else by_key.get(source))
            if entry and entry.finished and entry.source == source:
                _add_version(draft, key, language, entry, Spot(file.name, entry.line), report)
            elif entry and any(entry.translations):
                message = _(
                    "The translation of “{key}” is outdated, and is not used. "
                    "Run “whodunnit edition translate”, "
                    "look it over, and delete its “fuzzy” line.",
                    key=key,
                )
                report.warning("outdated-translation", Spot(file.name, entry.line), message)
            elif not is_optional(draft, key) and not is_in(language, before[key]):
                missing.append((key, entry.line if entry else 1))
        if missing:
            message = ngettext(
                "{count} text has no translation: “{key}”. "
                "Run “whodunnit edition translate”, and fill it in.",
                "{count} texts have no translation, first “{key}”. "
                "Run “whodunnit edition translate”, and fill "
                "them in.",
                len(missing),
                key=missing[0][0],
            )
            report.warning("missing-translation", Spot(file.name, missing[0][1]), message)


def _add_version(draft: Draft, key: str, language: str, entry: Entry, spot: Spot, report: Report) -> None:
    long = _LONG.fullmatch(key)
    version = clean(entry.translations[0]).strip() if long else clean_line(entry.translations[0])
    limit = limits.TEXT_LENGTH if long or key.endswith(".aliases") else 2 * limits.NAME_LENGTH
    limit = limits.NAME_LENGTH if key == "title" or key.endswith(".name") else limit
    if len(version) > limit:
        message = _("“{key}” is too long: the limit is {limit}. Shorten it.", key=excerpt(key), limit=limit)
        report.error("wrong-value", spot, message)
        return
    draft.written.append((spot, version))
    text = draft.texts.get(key) or Text(language=draft.language, versions={})
    if language != text.language or not text.original:
        draft.texts[key] = Text(language=text.language, versions={**text.versions, language: version})
