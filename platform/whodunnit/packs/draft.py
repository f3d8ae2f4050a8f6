"""A pack while it is being merged with those that it extends."""

import datetime
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeVar

from whodunnit.edition.effects import Effect
from whodunnit.edition.model import BASIC_CATEGORIES, ROOMS, SUSPECTS, Text, twist_picture_key
from whodunnit.i18n.matching import closest, did_you_mean, matches
from whodunnit.packs.board_reader import Grid
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.pictures.picture import Picture
from whodunnit.packs.problems import Spot
from whodunnit.packs.room_cells import RoomCells
from whodunnit.packs.toml_reader import Document

SPACES = "spaces"
STAIRS, SQUARES, TWISTS = FEATURES = ("stairs", "squares", "twists")
# No card can have this id.
COVER = "_cover"
CARD_TEXTS = ("name", "phrase", "noun", "aliases", "description")


Part = TypeVar("Part")


def _with_its_own_containers(original: Part) -> Part:
    twin = copy(original)
    vars(twin).update(
        {key: own.copy() for key, own in vars(twin).items() if isinstance(own, dict | list | set)}
    )
    return twin


@dataclass
class CardDraft:
    id: str
    group: str
    values: dict[str, str] = field(default_factory=dict)
    picture: Picture | None = None
    digit: int | None = None
    spoilt: set[str] = field(default_factory=set)
    doors: list[str] = field(default_factory=list)
    is_inherited: bool = False


@dataclass
class Feature:
    """A flight of stairs, a kind of special square or a twist. Each of the three has ids of its own."""

    id: str
    group: str
    effect: Effect | None = None
    mark: str = ""
    # The stairs' two ends, or where the special squares are.
    squares: list[str] = field(default_factory=list)
    count: int = 1
    picture: Picture | None = None
    spoilt: set[str] = field(default_factory=set)
    is_inherited: bool = False


@dataclass
class Draft:
    document: Document
    language: str = "en"
    # By the key path that translators see, such as "title" and "rooms.attic.name".
    texts: dict[str, Text] = field(default_factory=dict)
    date: datetime.date | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    categories: list[str] = field(default_factory=lambda: list(BASIC_CATEGORIES))
    inherited_categories: tuple[str, ...] = ()
    cards: dict[str, CardDraft] = field(default_factory=dict)
    features: dict[str, dict[str, Feature]] = field(default_factory=lambda: {own: {} for own in FEATURES})
    hidden_in: list[str] = field(default_factory=list)
    grid: Grid | None = None
    grid_is_inherited: bool = False
    cover: Picture | None = None
    # Of this pack alone, and not of those that it extends.
    own_files: list[PackFile] = field(default_factory=list)
    picture_spots: dict[PackFile, Spot] = field(default_factory=dict)
    written: list[tuple[Spot, str]] = field(default_factory=list)
    # The texts before its own catalogs were read; and where each of those has one, by language and key.
    before_catalogs: dict[str, Text] | None = None
    translation_spots: dict[tuple[str, str], Spot] = field(default_factory=dict)
    # The names of the cards that it removes, by id.
    removed: dict[str, str] = field(default_factory=dict)
    # Those of `FEATURES` that have a part which could not be read, so that nothing is called missing in them.
    spoilt: set[str] = field(default_factory=set)

    def copy(self) -> "Draft":
        """For an heir to change. Texts, pictures and the grid never change, and are shared."""
        twin = _with_its_own_containers(self)
        twin.cards = {key: _with_its_own_containers(card) for key, card in self.cards.items()}
        twin.features = {
            group: {key: _with_its_own_containers(feature) for key, feature in features.items()}
            for group, features in self.features.items()
        }
        return twin

    def begin(self, document: Document) -> None:
        """All that is here now is inherited."""
        self.document, self.grid_is_inherited = document, True
        self.inherited_categories = tuple(self.categories)
        self.own_files, self.picture_spots, self.written, self.removed = [], {}, [], {}
        self.before_catalogs, self.translation_spots = None, {}
        for own in self.entries:
            own.is_inherited = True

    @property
    def entries(self) -> list[CardDraft | Feature]:
        return [*self.cards.values(), *(own for group in self.features.values() for own in group.values())]

    @property
    def pictures(self) -> dict[str, Picture]:
        """By card, a twist's by its `picture_key`, and the cover by `COVER`."""
        named = {COVER: self.cover} | {card.id: card.picture for card in self.cards.values()}
        named |= {twist_picture_key(twist.id): twist.picture for twist in self.features[TWISTS].values()}
        return {key: picture for key, picture in named.items() if picture}

    def group(self, group: str) -> list[CardDraft]:
        return [card for card in self.cards.values() if card.group == group]

    @property
    def suspects(self) -> list[CardDraft]:
        return self.group(SUSPECTS)

    @property
    def places(self) -> list[CardDraft]:
        return self.group(ROOMS) + self.group(SPACES)

    def write(self, key: str, text: str) -> None:
        """Sets a text in the pack's own language. An unchanged one keeps its translations."""
        if not key.endswith(".aliases"):
            self.written.append((self.document.spot(*key.split(".")), text))
        if not text:
            self.texts.pop(key, None)
        elif key not in self.texts or self.texts[key].version_for(self.language) != text:
            self.texts[key] = Text(language=self.language, versions={self.language: text})

    def forget_texts(self, card: CardDraft | Feature) -> None:
        for key in CARD_TEXTS:
            self.texts.pop(f"{card.group}.{card.id}.{key}", None)

    def text_of(self, card: CardDraft | Feature, key: str) -> Text | None:
        return self.texts.get(f"{card.group}.{card.id}.{key}")

    def names_of(self, card: CardDraft) -> list[str]:
        """In every language, with its label first."""
        name, aliases = self.text_of(card, "name"), self.text_of(card, "aliases")
        others = ",".join(aliases.versions.values()).split(",") if aliases else []
        return [self.label(card), *(name.versions.values() if name else ()), *others]

    def room_cells(self) -> RoomCells:
        marks = {place.id: place.values["mark"] for place in self.places if "mark" in place.values}
        return RoomCells(marks, {place.id: self.names_of(place) for place in self.places})

    def id_meant_by(self, typed: str, ids: Collection[str]) -> str:
        """A sentence that proposes an id, also where the author has written the card's name."""
        return did_you_mean(self.card_meant_by(typed, ids) or typed, ids)

    def card_meant_by(self, typed: str, ids: Collection[str]) -> str | None:
        named = matches(typed, {card: self.names_of(self.cards[card]) for card in ids})
        return named[0] if len(named) == 1 else closest(typed, ids)

    def is_own(self, *keys: str) -> bool:
        """Whether this pack's own file has the key, and not only one that it extends."""
        return self.document.value(*keys) is not None

    def spot_of_loss(self) -> Spot:
        """Where to tell of something that the parent had, and that this pack lacks."""
        return self.document.spot("remove" if self.is_own("remove") else "extends")

    def id_to_remove(self, feature: Feature) -> str:
        """With its heading, where the bare id would take something else along."""
        namesakes = sum(own.id == feature.id for own in self.entries)
        return feature.id if namesakes == 1 else f"{feature.group}.{feature.id}"

    def label(self, card: CardDraft | Feature) -> str:
        """How a message names the card."""
        name = self.text_of(card, "name")
        return name.get(self.language) if name else card.id
