"""An edition, resolved and immutable. Saved games hold it as JSON, so its fields are a file format."""

import datetime
from functools import cached_property
from typing import Annotated, Self
from unicodedata import east_asian_width

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from whodunnit.edition import limits
from whodunnit.edition.board import Board
from whodunnit.edition.rules import SWITCHES, Rules, switches_for
from whodunnit.edition.switch import Switch
from whodunnit.i18n.safe_text import clean
from whodunnit.i18n.tags import chain

SUSPECTS, WEAPONS, ROOMS = BASIC_CATEGORIES = ("suspects", "weapons", "rooms")
# The rooms' place among the categories, and so in a suggestion.
ROOM = BASIC_CATEGORIES.index(ROOMS)
MIN_SEATS = 2
Safe = Annotated[str, AfterValidator(clean)]


def are_initials(text: str) -> bool:
    """One or two letters or digits, which take at most two cells of a terminal."""
    return text.isalnum() and sum(1 + (east_asian_width(letter) in "WF") for letter in text) <= 2


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Text(_Frozen):
    """One text, in the language that it was written in and in those that it is translated to."""

    language: str
    versions: dict[str, Safe]

    def served_in(self, *wishes: str) -> str | None:
        """The language of the version that answers the wishes best, if any does."""
        if self.versions.get(wishes[0]):
            return wishes[0]
        return next(filter(self.versions.get, chain(wishes, tuple(self.versions))), None)

    def version_for(self, *wishes: str) -> str:
        return self.versions.get(self.served_in(*wishes) or "", "")

    def get(self, *wishes: str) -> str:
        return self.version_for(*wishes) or self.original

    @property
    def original(self) -> str:
        return self.versions.get(self.language, "")


def _named(text: Text) -> Text:
    if not text.original or any(version.isspace() for version in text.versions.values()):
        raise ValueError(text.language)
    return text


Name = Annotated[Text, AfterValidator(_named)]
Id = Annotated[str, Field(pattern=r"^\S+$"), AfterValidator(clean)]


class Card(_Frozen):
    """A card, or a space, which is described alike."""

    id: Id
    name: Name
    phrase: Text | None = None
    noun: Text | None = None
    aliases: Text | None = None
    description: Text | None = None
    picture: Safe | None = None
    color: Annotated[str, Field(pattern="^#[0-9a-f]{6}$")] | None = None
    initials: str | None = None
    start: str | None = None
    mark: str | None = None
    passage: str | None = None

    def names_in(self, language: str) -> list[str]:
        aliases = self.aliases.versions.get(language, "") if self.aliases else ""
        return [self.name.get(language), *filter(None, map(str.strip, aliases.split(",")))]


class Category(_Frozen):
    id: Id
    name: Name | None = None
    cards: Annotated[tuple[Card, ...], Field(min_length=1, max_length=limits.CARDS_IN_CATEGORY)]


class Edition(_Frozen):
    id: Safe
    title: Name
    story: dict[str, Text] = {}
    date: datetime.date | None = None
    rules: Rules
    categories: Annotated[tuple[Category, ...], Field(max_length=limits.CATEGORIES)]
    spaces: tuple[Card, ...] = ()
    grid: (
        Annotated[
            tuple[Annotated[str, Field(max_length=limits.BOARD_SIDE)], ...],
            Field(max_length=limits.BOARD_SIDE),
        ]
        | None
    ) = None

    @model_validator(mode="after")
    def _playable(self) -> Self:
        """Guards the copy in a saved game. A pack has passed far more talkative checks by now."""
        sound = (
            tuple(category.id for category in self.categories[:3]) == BASIC_CATEGORIES
            and all(category.name for category in self.categories[3:])
            and all(self.cards)
            and len(self.cards) == sum(map(len, self.deck)) + len(self.spaces)
            and all(value in SWITCHES[name].choices(self.space_ids) for name, value in self.rules)
            and all(self.cards[suspect].color for suspect in self.suspects)
            and all(card.initials is None or are_initials(card.initials) for card in self.cards.values())
            and (self.grid is None or self._board_is_sound())
        )
        if not sound:
            raise ValueError(self.id)
        return self

    def _board_is_sound(self) -> bool:
        places = [self.cards[place] for place in self.places]
        marks = {place.mark for place in places}
        if None in marks or len(marks) < len(places):
            return False
        if any(place.passage not in (None, *self.places) for place in places) or not self.board:
            return False
        starts = {self.cards[suspect].start for suspect in self.suspects}
        return (
            len(starts) == len(self.suspects)
            and starts <= self.board.corridor.keys()
            and all(self.board.doorsteps.values())
        )

    @cached_property
    def deck(self) -> tuple[tuple[str, ...], ...]:
        """The card ids, category by category."""
        return tuple(tuple(card.id for card in category.cards) for category in self.categories)

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every card and space, by id."""
        return {
            card.id: card for group in (*(c.cards for c in self.categories), self.spaces) for card in group
        }

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """Each that any text is in."""
        texts = [self.title, *self.story.values(), *(category.name for category in self.categories)]
        texts += [own for card in self.cards.values() for _key, own in card if isinstance(own, Text)]
        return tuple(sorted({language for text in texts if text for language in text.versions}))

    @cached_property
    def category_of(self) -> dict[str, int]:
        return {card: index for index, cards in enumerate(self.deck) for card in cards}

    @property
    def suspects(self) -> tuple[str, ...]:
        return self.deck[0]

    @property
    def weapons(self) -> tuple[str, ...]:
        return self.deck[1]

    @property
    def rooms(self) -> tuple[str, ...]:
        return self.deck[2]

    @property
    def space_ids(self) -> tuple[str, ...]:
        return tuple(space.id for space in self.spaces)

    @cached_property
    def places(self) -> tuple[str, ...]:
        return self.rooms + self.space_ids

    @property
    def switches(self) -> dict[str, Switch]:
        """Those that make a difference to this edition."""
        return switches_for(self.grid is not None)

    @property
    def max_seats(self) -> int:
        return len(self.suspects)

    @cached_property
    def board(self) -> Board | None:
        if self.grid is None:
            return None
        places = [self.cards[place] for place in self.places]
        marks = {place.mark: place.id for place in places if place.mark}
        return Board(self.grid, marks, [(place.id, place.passage) for place in places if place.passage])

    @property
    def distances(self) -> dict[str, dict[str, int | None]]:
        """The steps from each place to each, on an empty board."""
        if (board := self.board) is None:
            return {}
        return {one: {other: board.steps_to(other).get(one) for other in self.places} for one in self.places}
