"""A pack as it is at one moment, however broken: what each field holds, and what is wrong with it."""

from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from whodunnit.authoring.editing.saved_text import SavedText
from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.edition.switch import as_typed
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.draft import CARD_TEXTS, FEATURES, CardDraft, Draft, Feature
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import Pack, open_pack
from whodunnit.packs.pack_files import MANIFEST, PackFile, PackFiles
from whodunnit.packs.picture_checks import look_closer
from whodunnit.packs.pictures.picture import Picture
from whodunnit.packs.problems import Problem
from whodunnit.packs.resolving import sketch_of
from whodunnit.packs.toml_lines import ASSIGNMENT
from whodunnit.packs.toml_reader import Keys, Unreadable
from whodunnit.packs.toml_values import CURLY

# These are of no use in another language.
_INFLECTED = ("phrase", "noun", "aliases")


@cache
def _shipped(path: Path) -> Pack:
    return open_pack(path)


class _ShippedOnce(dict[Path, Pack]):
    """They never change, and reading one is most of the time that an heir takes."""

    def get(self, path: Path, _default: object = None, /) -> Pack | None:  # type: ignore[override]
        return _shipped(path) if path in shipped_packs().values() else None


def as_text(value: object) -> str:
    return ", ".join(map(as_text, value)) if isinstance(value, list | tuple) else as_typed(value)


class Snapshot:
    def __init__(self, files: PackFiles, is_checked: bool = True) -> None:
        """`is_checked` finds all that `edition check` does."""
        self.pack = open_pack(files, thorough=is_checked, opened=_ShippedOnce())
        if is_checked:
            look_closer(self.pack)

    @property
    def draft(self) -> Draft:
        if self.pack.draft is None:
            raise UserError(
                " ".join([_("The edition can't be opened."), *(p.message for p in self.problems)])
            )
        return self.pack.draft

    @property
    def edition(self) -> Edition | None:
        """None while it has errors."""
        return None if self.pack.report.errors else self.pack.edition

    @cached_property
    def sketch(self) -> Edition:
        """Enough to draw its cards and to word its sentences."""
        return self.pack.edition or sketch_of(self.pack.files.id, self.draft)

    @cached_property
    def problems(self) -> list[Problem]:
        return self.pack.report.in_order()

    @property
    def is_heir(self) -> bool:
        return bool(self.pack.parent_id)

    @cached_property
    def manifest(self) -> PackFile | None:
        with suppress(UserError):
            return self.pack.files.find(MANIFEST)
        return None

    @cached_property
    def lines(self) -> SavedText:
        return SavedText(self.manifest.read() if self.manifest else b"")

    def entry(self, group: str, own: str) -> CardDraft | Feature | None:
        """A card, a space, stairs, a kind of square or a twist."""
        if group in FEATURES and group not in self.draft.categories:
            return self.draft.features[group].get(own)
        return card if (card := self.draft.cards.get(own)) and card.group == group else None

    def picture(self, table: Keys) -> Picture | None:
        """Of a card, of a twist, or of the story."""
        if table == ("story",):
            return self.draft.cover
        return entry.picture if len(table) == 2 and (entry := self.entry(*table)) else None

    def keys_of(self, problem: Problem) -> Keys:
        spot = problem.spot
        if spot.keys or not (self.pack.draft and self.manifest and spot.file == self.manifest.name):
            return spot.keys
        return next((own.keys for own in self.draft.document.statements if own.first == spot.line), ())

    @cached_property
    def _refused(self) -> set[Keys]:
        return {self.keys_of(own) for own in self.problems if own.severity == "error"}

    def shown(self, keys: Keys) -> str:
        """What holds; or, where the loader has refused what is written, that."""
        own = self.draft.document.value(*keys)
        if isinstance(own, Unreadable):
            line = self.lines.line(self.draft.document.spot(*keys).line or 1).strip()
            meant = found[2] if (found := ASSIGNMENT.fullmatch(line)) else line.partition(":")[2]
            return meant.strip(f" \"'{CURLY}")
        return as_text(own) if own is not None and keys in self._refused else self.value(keys)

    def value(self, keys: Keys) -> str:
        """What holds, own or inherited, as text. A list has commas, and a picture is its file's name."""
        draft, key = self.draft, keys[-1]
        if key in ("picture", "cover", "focus"):
            picture = self.picture(keys[:-1])
            return (
                ""
                if picture is None
                else as_text(picture.focus or ())
                if key == "focus"
                else picture.file.name
            )
        match keys:
            case ("language",):
                return draft.language
            case ("hidden_in",):
                return as_text(draft.hidden_in)
            case ("story", "date"):
                return draft.date.isoformat() if draft.date else ""
            case ("rules", name):
                return as_typed(draft.rules.get(name, getattr(Rules(), name, "")))
            case ("categories", category, "order"):
                return as_text([card.id for card in draft.group(category)])
            case (group, own, _) if key not in CARD_TEXTS and (entry := self.entry(group, own)):
                return as_text(_values_of(entry).get(key) or "")
        if (text := draft.texts.get(".".join(keys))) is None:
            return ""
        return text.version_for(draft.language) if key in _INFLECTED else text.get(draft.language)


def _values_of(entry: CardDraft | Feature) -> dict[str, object]:
    if isinstance(entry, CardDraft):
        return {**entry.values, "doors": entry.doors}
    where = {"at": entry.squares, "between": entry.squares, "mark": entry.mark}
    return {"effect": entry.effect, "count": entry.count, **where}
