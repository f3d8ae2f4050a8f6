"""A pack's translation into one language: how each text stands, and changing one of them."""

from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from whodunnit.authoring.catalog_file import UnreadableError, needs_a_copy, read_rightly
from whodunnit.authoring.editing.change import Change, ChangedElsewhereError
from whodunnit.authoring.editing.saved_catalog import in_unicode, readings_of, with_entry
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.authoring.po_file import PoFile
from whodunnit.authoring.po_merging import former_source, own_remarks, rewritten
from whodunnit.authoring.translate import blank, catalog_name, check_room_for, updated
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.po import Entry, decode_po
from whodunnit.i18n.safe_text import clean
from whodunnit.packs.translations import (
    Standing,
    as_version,
    by_key,
    catalogs_of,
    entry_for,
    is_in,
    is_optional,
    standing_of,
    translatable,
    untranslated,
)

_read = lru_cache(maxsize=2 * limits.LANGUAGES)(read_rightly)


class Item(NamedTuple):
    key: str
    # What the catalog translates; and the same as the author knows it, if the pack has such a text.
    source: str
    original: str
    original_language: str
    standing: Standing
    is_optional: bool
    # Its own, also if outdated; or else what it inherits.
    translation: str
    # What the source was when an outdated translation was made, if that is known.
    former: str

    @property
    def is_left(self) -> bool:
        return self.standing in (Standing.MISSING, Standing.OUTDATED)


def languages_of(now: Snapshot) -> list[str]:
    """Those with a catalog, and those that it inherits. Its own counts only where some texts lack it."""
    draft = untranslated(now.draft)
    inherited = {tag for text in draft.texts.values() for tag in text.versions} - {draft.language}
    lacks_its_own = any(item.is_left for item in Translation(now, draft.language).items.values())
    return sorted({*catalogs_of(now.pack.files), *inherited, *[draft.language] * lacks_its_own})


class Translation:
    def __init__(self, now: Snapshot, language: str) -> None:
        self.language, self.file = language, catalogs_of(now.pack.files).get(language)
        self.draft = untranslated(now.draft)
        self.sources = translatable(self.draft)
        self.content, self.catalog = b"", PoFile(Entry("", ""), [])
        # With one, there is nothing to show and nothing is changed.
        self.fault: UnreadableError | UserError | None = None
        try:
            if self.file and self.file.size > limits.TEXT_FILE_SIZE:
                raise _unreadable()
            self.content = self.file.read() if self.file else b""
            self.catalog = _read(self.content, language)
        except (UnreadableError, UserError) as error:
            self.fault = error

    @cached_property
    def items(self) -> dict[str, Item]:
        entries = by_key(self.catalog.entries, self.sources)
        items = (self._item(key, source, entries) for key, source in self.sources.items())
        return {} if self.fault else {item.key: item for item in items if item}

    def inherited(self, key: str) -> str:
        text = self.draft.texts.get(key)
        return text.version_for(self.language) if text and is_in(self.language, text) else ""

    def _item(self, key: str, source: str, entries: dict[str, Entry]) -> Item | None:
        """None for what is written in the language."""
        draft, entry = self.draft, entry_for(self.draft, key, source, entries)
        standing = standing_of(draft, key, source, entry, self.language)
        own = entry if standing in (Standing.TRANSLATED, Standing.OUTDATED) else None
        text = draft.texts.get(key)
        written = text if text and text.original else draft.texts[f"{key.rpartition('.')[0]}.name"]
        if written.language == self.language and not own:
            return None
        known_in = text.served_in(draft.language) if text and self.language != draft.language else None
        former = former_source(own) if own and standing is Standing.OUTDATED else ""
        return Item(
            key,
            source,
            text.get(known_in or written.language) if text and (known_in or text.original) else "",
            known_in or written.language,
            standing,
            is_optional(draft, key),
            as_version(key, own.translations[0]) if own else self.inherited(key),
            "" if former == source else former,
        )

    def item(self, key: str) -> Item:
        if self.fault:
            raise _unreadable()
        if key not in self.items:
            raise ChangedElsewhereError
        return self.items[key]

    def line(self, number: int) -> str:
        return "".join(decode_po(self.content).text.split("\n")[number - 1 : number])


def _unreadable() -> UserError:
    return UserError(
        f"{_('The translation is in a file that must be fixed first.')} {_('Nothing was changed.')}"
    )


def translate(change: Change, language: str, key: str, typed: str) -> None:
    """It is then a translation of today's text. What is inherited anyway is not written."""
    now = Translation(change.before, language)
    item, text = now.item(key), as_version(key, typed)
    is_inherited = bool(now.inherited(key)) and text in ("", now.inherited(key))
    if (is_inherited or not text) and item.standing not in (Standing.TRANSLATED, Standing.OUTDATED):
        return
    if item.standing is Standing.TRANSLATED and text == item.translation:
        return
    pack, draft = change.before.pack, change.before.draft
    if not now.file:
        check_room_for(pack, language)
    content = now.content or updated(draft, pack.files.id, language).content
    catalog = _read(content, language)
    own = [
        entry for entry in catalog.entries if entry.context == key and entry.source and not entry.is_obsolete
    ]
    old = own[-1] if own else None
    new = rewritten(
        old or blank(draft, key, item.source, language), item.source, "" if is_inherited else text
    )
    others = by_key((entry for entry in catalog.entries if entry is not old), now.sources)
    is_needless = is_inherited and not own_remarks(new) and not entry_for(now.draft, key, item.source, others)
    _save(change, now, with_entry(content, language, catalog, old, None if is_needless else new))


def forget(change: Change, *table: str) -> None:
    """A removed card's texts must not travel on in the catalogs."""
    for language in catalogs_of(change.files):
        content = (now := Translation(change.before, language)).content
        while not now.fault and (old := _first_under(".".join(table), catalog := _read(content, language))):
            content = with_entry(content, language, catalog, old, None)
        if content != now.content:
            _save(change, now, content)


def _first_under(table: str, catalog: PoFile) -> Entry | None:
    entries = (own for own in catalog.entries if own.source and not own.is_obsolete)
    return next((own for own in entries if own.context.startswith(f"{table}.")), None)


def mend_line(change: Change, language: str, number: int, typed: str) -> None:
    now = Translation(change.before, language)
    if not isinstance(now.fault, UnreadableError) or now.fault.is_of_letters or now.fault.line != number:
        raise ChangedElsewhereError
    saved, line = in_unicode(now.content), clean(typed).replace("\n", " ")
    saved.replace(number, min(number, len(saved)), [line] if line.strip() else [])
    _save(change, now, saved.content)


def read_as(change: Change, language: str, encoding: str) -> None:
    """Someone who knows the language has said which reading of its letters is right."""
    now = Translation(change.before, language)
    if not now.fault or (text := readings_of(now.content).get(encoding)) is None:
        raise ChangedElsewhereError
    _save(change, now, in_unicode(now.content, text).content)


def remove(change: Change, language: str) -> None:
    if language not in catalogs_of(change.files):
        raise ChangedElsewhereError
    change.write(catalog_name(change.before.pack, language), None)


def _save(change: Change, now: Translation, content: bytes) -> None:
    name = catalog_name(change.before.pack, now.language)
    if (change.read(name) or b"") != now.content:
        raise ChangedElsewhereError
    if needs_a_copy(now.content):
        copies = (f"{name}{f'.{number}' if number > 1 else ''}.bak" for number in count(1))
        change.write(next(own for own in copies if change.read(own) is None), now.content)
    change.write(name, content)
