"""Makes or updates a pack's catalog for one language, keeping all work that is in it."""

import io
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.po import Entry
from whodunnit.packs.draft import Draft
from whodunnit.packs.loader import Pack
from whodunnit.packs.problems import Report
from whodunnit.packs.rewordings import up_to_date
from whodunnit.packs.translations import catalogs_of, is_optional, read_catalog, translatable
from whodunnit.storage.files import write_atomically


class Progress(NamedTuple):
    path: Path
    done: int
    to_do: int


def _guidance(key: str, optional: bool) -> list[str]:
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
    return [advice, _("May be left empty.")] if optional else [advice]


def update_catalog(pack: Pack, language: str) -> Progress:
    pack.playable()
    draft, files = pack.draft, pack.files
    assert draft
    if files.is_zip:
        raise UserError(_("A zip can't be changed. Unpack it, and translate the folder."))
    keys = {key: source for key, source in translatable(draft).items() if _is_wanted(draft, key, language)}
    if language == draft.language and not keys:
        raise UserError(
            _("The pack is written in {language} already. Name another language.", language=language)
        )
    file = catalogs_of(files).get(language)
    old = {
        entry.context or entry.source: entry
        for entry in (up_to_date(read_catalog(files, file, Report()), translatable(draft)) if file else [])
    }
    catalog = Catalog(fuzzy=False)
    done = to_do = 0
    unused = dict(old)
    for key, source in translatable(draft).items():
        optional = is_optional(draft, key)
        entry = old.get(key) or (None if optional else old.get(source))
        if entry is None and key not in keys:
            continue
        unused.pop(entry.context or entry.source if entry else "", None)
        text = "".join(entry.translations) if entry else ""
        outdated = bool(entry and text and (entry.fuzzy or entry.source != source))
        # A translation written over the original, by mistake, is kept as a remark.
        stray = [" ".join(entry.source.split())] if entry and not text and entry.source != source else []
        catalog.add(
            source,
            text,
            context=key,
            flags=["fuzzy"] if outdated else [],
            auto_comments=_guidance(key, optional),
            user_comments=[*entry.comments, *stray] if entry else (),
        )
        done += bool(text) and not outdated
        to_do += outdated or not (text or optional)
    path = files.path / (file.name if file else f"locales/{language}.po")
    earlier = files.text(file, Report()) or "" if file else ""
    write_atomically(path, _as_po(catalog, language, list(unused.values()), earlier))
    return Progress(path, done, to_do)


def _is_wanted(draft: Draft, key: str, language: str) -> bool:
    """Not what is written in the language, nor what a parent has translated already."""
    text = draft.texts.get(key)
    if text and language in text.versions:
        return False
    if text and not is_optional(draft, key):
        return True
    card = key.rpartition(".")[0]
    name = draft.texts[f"{card}.name"]
    is_own = tuple(card.split(".")) in draft.document.lines
    return name.language != language and (is_own or language not in name.versions)


def _as_po(catalog: Catalog, language: str, unused: list[Entry], earlier: str) -> bytes:
    for entry in unused:
        if any(entry.translations):
            catalog.obsolete[entry.context, entry.source] = Message(
                entry.source, entry.translations[0], context=entry.context or None
            )
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}  # A pack's texts are never format strings.
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True)
    advice = _('Write each translation between the quotes after "msgstr".')
    header = f'# {advice}\nmsgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
    header += '"MIME-Version: 1.0\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    retired = "".join(line + "\n" for line in earlier.split("\n") if line.startswith("#~"))
    return (header + body.getvalue().decode() + retired).rstrip().encode() + b"\n"
