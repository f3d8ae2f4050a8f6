"""Starts or updates the user's own catalog of the program's texts."""

import re
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from whodunnit.authoring.catalog_file import open_catalog, save_catalog
from whodunnit.authoring.po_file import PoFile, as_po, with_fields
from whodunnit.authoring.po_merging import merged
from whodunnit.i18n import _
from whodunnit.i18n.catalog import PLACEHOLDER
from whodunnit.i18n.formerly import FORMERLY
from whodunnit.i18n.languages import catalogs_in
from whodunnit.i18n.plurals import AS_IN_ENGLISH, plural_rule
from whodunnit.i18n.po import Entry, read_entries
from whodunnit.i18n.tags import are_kin, bare
from whodunnit.resources import LOCALES
from whodunnit.storage.files import MEGABYTE
from whodunnit.storage.folders import locales_folder

MAX_CATALOG_SIZE = 5 * MEGABYTE
# A shipped catalog has every text, with its notes and flags, and so serves as the template.
_MODEL = "nb"
# A translator can stop anywhere, so what players see comes first. The first that fits a text's file counts.
_URGENCIES = (
    (r"wording/(names|narration|story|ending)|presenter/(options|destinations|picking|phone|looks)", 0),
    (r"web/(phone|prompts|stage)\.", 0),
    (r"workshop|finishing/|balance|authoring/|packs/|simulation/|^new/", 5),
    (r"cli/|storage/|table/|deduction/|screens/web/\w+\.py", 4),
    (r"screens/(plain|fullscreen|terminal)/", 3),
    (r"rulebook|drawing/|edition/rules|wording/(reasons|sightings|differences|refusals|review)", 2),
)
_USUAL_URGENCY = 1


class Progress(NamedTuple):
    path: Path
    done: int
    to_do: int


def program_texts() -> list[Entry]:
    return [entry for entry in read_entries((LOCALES / f"{_MODEL}.po").read_text("utf-8")) if entry.source]


def plural_forms(language: str) -> str:
    """The header's field. A language that Babel doesn't know counts as English does."""
    for tag in (language, bare(language)):
        try:
            return str(get_plural(str(Locale.parse(tag))))
        except (UnknownLocaleError, ValueError):
            continue
    return plural_forms("en")


def own_catalog(language: str) -> Path:
    return catalogs_in(locales_folder()).get(language) or locales_folder() / f"{language}.po"


def with_program_header(header: Entry, language: str) -> Entry:
    rule = plural_rule(header.translations[0])
    mended = {} if rule and rule.forms else {"Plural-Forms": plural_forms(language)}
    return with_fields(header, "Whodunnit", language, mended)


def with_texts(header: Entry, template: list[Entry], old: list[Entry]) -> list[Entry]:
    forms = (plural_rule(header.translations[0]) or AS_IN_ENGLISH).forms
    blanks = [entry._replace(translations=("",) * (forms if entry.plural else 1)) for entry in template]
    return merged(blanks, old, lambda wanted: [wanted[:2]], lambda entry: entry[:2])


def update_own_catalog(language: str) -> Progress:
    file, old = open_catalog(own_catalog(language), language, MAX_CATALOG_SIZE)
    header = with_program_header(old.header, language)
    if not file.content:
        advice = [
            _('Write each translation between the quotes after "msgstr".'),
            _("Keep each name in curly brackets as it is, and move it to where your grammar needs it."),
        ]
        header = header._replace(remarks="".join(f"# {own}\n" for own in advice))
    texts = sorted(program_texts(), key=_urgency)
    template = [_for_translators(entry, are_kin(language, _MODEL)) for entry in texts]
    entries = with_texts(header, template, _under_todays_wordings(old.entries, template))
    save_catalog(
        file, as_po(PoFile(header, _with_former_wordings(entries, old.entries), old.last_remarks), width=0)
    )
    done = sum(entry.finished for entry in entries[: len(template)])
    return Progress(file.path, done, len(template) - done)


def _urgency(entry: Entry) -> int:
    files = " ".join(line[2:] for line in entry.remarks_after("#:")).split()
    ranks = (
        next((rank for part, rank in _URGENCIES if re.search(part, file)), _USUAL_URGENCY) for file in files
    )
    return min(ranks, default=_USUAL_URGENCY)


def _for_translators(entry: Entry, shows_ours: bool) -> Entry:
    ours = [f"#. Bokmål: {text}" for text in entry.translations if shows_ours]
    return entry._replace(
        remarks="\n".join([*entry.remarks_after("#."), *ours, *entry.remarks_after("#:", "#,")])
    )


def _under_todays_wordings(old: list[Entry], template: list[Entry]) -> list[Entry]:
    """Better English is no new work for a translator, unless the placeholders or the forms have changed."""
    today = {entry[:2] for entry in template}
    begun = {entry[:2] for entry in old if any(entry.translations)}
    heirs = {
        (entry.context, former): entry
        for entry in template
        for former in FORMERLY.get(entry.source, ())
        if entry[:2] not in begun and (entry.context, former) not in today
    }

    def moved(entry: Entry) -> Entry:
        heir = heirs.get(entry[:2])
        if heir is None or _shape(heir) != _shape(entry):
            return entry
        return entry._replace(source=heir.source, plural=heir.plural)

    return list(map(moved, old))


def _shape(entry: Entry) -> tuple[set[str], bool]:
    return set(PLACEHOLDER.findall(entry.source + entry.plural)), bool(entry.plural)


def _with_former_wordings(entries: list[Entry], old: list[Entry]) -> list[Entry]:
    """One of those stays in use until today's text is translated."""
    in_use = {entry.source for entry in old if entry.finished and not entry.is_obsolete}
    standing_in = {
        own for entry in entries if not entry.finished for own in FORMERLY.get(entry.source, ())
    } & in_use
    return [own._replace(is_obsolete=False) if own.source in standing_in else own for own in entries]
