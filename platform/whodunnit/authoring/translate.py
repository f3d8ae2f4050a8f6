"""Makes or updates a pack's catalog for one language, keeping all work that is in it."""

import textwrap
from typing import NamedTuple

from whodunnit.authoring.catalog_file import open_catalog, save_catalog
from whodunnit.authoring.po_file import PoFile, as_po, with_fields
from whodunnit.authoring.po_merging import merged
from whodunnit.authoring.program_catalog import Progress
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.languages import SOURCE_LANGUAGE
from whodunnit.i18n.po import Entry
from whodunnit.i18n.tags import bare
from whodunnit.packs.draft import TWISTS, Draft
from whodunnit.packs.loader import Pack
from whodunnit.packs.rewordings import up_to_date
from whodunnit.packs.translations import (
    catalogs_of,
    is_in,
    is_optional,
    too_many_translations,
    translatable,
    untranslated,
)


class Updated(NamedTuple):
    content: bytes
    done: int
    to_do: int


def _guidance(draft: Draft, key: str) -> list[str]:
    kind = key.rpartition(".")[2]
    advice = {
        "phrase": _("The card inside a suggestion, with its preposition."),
        "noun": _("The card inside other sentences, in its definite form."),
        "aliases": _("Other names that players may type, with commas between them."),
        "name": _("The name, as it is printed."),
        "description": _("A biography, or a few words about the card."),
        "title": _("The edition's title."),
        "question": _("The whole question that the players must answer."),
        "victim": _("Fits into: Who killed …?"),
        "crime": _("Fits into: Who is behind …?"),
    }.get(kind, _("A part of the story."))
    if key.startswith("suspects.") and kind == "phrase":
        advice = _("The name inside a sentence.")
    if key.startswith(f"{TWISTS}.") and kind == "description" and TWISTS not in draft.categories:
        advice = _("What happens, in a sentence or two. The game adds what the effect does.")
    return [advice, _("May be left empty.")] if is_optional(draft, key) else [advice]


def check_translatable(pack: Pack, language: str) -> Draft:
    pack.playable()
    draft = pack.draft
    assert draft
    if pack.files.is_zip:
        raise UserError(_("A zip can't be changed. Unpack it, and translate the folder."))
    if language == draft.language and not any(
        _is_wanted(draft, key, language) for key in translatable(draft)
    ):
        raise UserError(
            _("The pack is written in {language} already. Name another language.", language=language)
        )
    check_room_for(pack, language)
    return draft


def check_room_for(pack: Pack, language: str) -> None:
    if len({language, *catalogs_of(pack.files)}) > limits.LANGUAGES:
        raise UserError(too_many_translations())


def catalog_name(pack: Pack, language: str) -> str:
    return own.name if (own := catalogs_of(pack.files).get(language)) else f"locales/{language}.po"


def update_catalog(pack: Pack, language: str) -> Progress:
    draft, path = check_translatable(pack, language), pack.files.path / catalog_name(pack, language)
    file, old = open_catalog(path, language, limits.TEXT_FILE_SIZE)
    content, done, to_do = updated(draft, pack.files.id, language, old if file.content else None)
    save_catalog(file, content)
    return Progress(path, done, to_do)


def updated(draft: Draft, pack_id: str, language: str, old: PoFile | None = None) -> Updated:
    advice = "# " + _('Write each translation between the quotes after "msgstr".')
    old = old or PoFile(Entry("", "", remarks=advice), [])
    sources = translatable(untranslated(draft))
    entries = up_to_date(old.entries, sources)

    def keys_of(wanted: Entry) -> list[str]:
        """An entry without context serves every text that reads the same."""
        return [wanted.context] if is_optional(draft, wanted.context) else [wanted.context, wanted.source]

    known = {entry.context or entry.source for entry in entries}
    blanks = (blank(draft, key, source, language) for key, source in sources.items())
    template = [
        own
        for own in blanks
        if _is_wanted(draft, own.context, language) or not known.isdisjoint(keys_of(own))
    ]
    entries = merged(template, entries, keys_of, lambda entry: entry.context or entry.source)
    content = as_po(PoFile(with_fields(old.header, pack_id, language), entries, old.last_remarks))
    current = entries[: len(template)]
    to_do = [own for own in current if own.fuzzy or not (own.finished or is_optional(draft, own.context))]
    return Updated(content, sum(entry.finished for entry in current), len(to_do))


def blank(draft: Draft, key: str, source: str, language: str) -> Entry:
    notes = _guidance(draft, key)
    english = text.version_for(SOURCE_LANGUAGE) if (text := draft.texts.get(key)) else ""
    if english not in ("", source) and bare(language) != SOURCE_LANGUAGE:
        notes += textwrap.wrap(_("In English: {text}", text=" ".join(english.split())), 100)
    return Entry(key, source, remarks="\n".join(f"#. {note}" for note in notes))


def _is_wanted(draft: Draft, key: str, language: str) -> bool:
    """Not what is written in the language, nor what a parent has translated already."""
    text = draft.texts.get(key)
    if text and language in text.versions:
        return False
    # A pack in one variety may be put into another; but what it inherits in that language will do.
    if text and bare(language) == bare(draft.language) == bare(text.language) and text.original:
        return language != draft.language
    if text and not is_optional(draft, key):
        return True
    card = key.rpartition(".")[0]
    if (name := draft.texts.get(f"{card}.name")) is None:
        return False
    is_own = tuple(card.split(".")) in draft.document.lines
    return bare(name.language) != bare(language) and (is_own or not is_in(language, name))
