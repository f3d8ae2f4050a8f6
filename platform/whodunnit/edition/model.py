"""An edition, resolved and immutable. Saved games hold it as JSON, so its fields are a file format."""

import datetime
from collections import Counter
from functools import cached_property
from itertools import cycle, islice
from typing import Annotated, Self
from unicodedata import east_asian_width

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from whodunnit.edition import limits
from whodunnit.edition.board import Board
from whodunnit.edition.effects import SQUARE_EFFECTS, SQUARE_MARKS, TWIST_EFFECTS, Effect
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
    doors: tuple[str, ...] | None = None

    def names_in(self, language: str) -> list[str]:
        aliases = self.aliases.versions.get(language, "") if self.aliases else ""
        return [self.name.get(language), *filter(None, map(str.strip, aliases.split(",")))]


class Category(_Frozen):
    id: Id
    name: Name | None = None
    cards: Annotated[tuple[Card, ...], Field(min_length=1, max_length=limits.CARDS_IN_CATEGORY)]


class Stairs(_Frozen):
    id: Id
    name: Name | None = None
    between: tuple[str, str]


class SpecialSquare(_Frozen):
    """A kind of square, and all the squares of that kind."""

    id: Id
    name: Name
    effect: Effect
    at: tuple[str, ...]
    mark: Annotated[str, Field(pattern=f"^[{SQUARE_MARKS}]$")] | None = None


class Twist(_Frozen):
    id: Id
    name: Name
    effect: Effect
    count: Annotated[int, Field(ge=1, le=limits.TWIST_COUNT)] = 1
    description: Text | None = None
    picture: Safe | None = None

    @property
    def picture_key(self) -> str:
        return twist_picture_key(self.id)


def twist_picture_key(twist: str) -> str:
    """A twist may have a card's id, but no id has a full stop."""
    return f"twists.{twist}"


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
    stairs: Annotated[tuple[Stairs, ...], Field(max_length=limits.STAIRS)] = ()
    squares: Annotated[tuple[SpecialSquare, ...], Field(max_length=limits.SQUARES)] = ()
    twists: Annotated[tuple[Twist, ...], Field(max_length=limits.TWISTS)] = ()
    # As the pack has it. See `hiding_places`.
    hidden_in: tuple[str, ...] = ()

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
            and set(self.hidden_in) <= set(self.places_to_come_to)
            and (self._board_is_sound() if self.grid is not None else not self.squares + self.twists)
        )
        if not sound:
            raise ValueError(self.id)
        return self

    def _board_is_sound(self) -> bool:
        places = [self.cards[place] for place in self.places]
        marks = {place.mark for place in places}
        if None in marks or len(marks) < len(places):
            return False
        ends = {end for place in places for end in (place.passage, *(place.doors or ()))}
        if not ends <= {None, *self.places} or (board := self.board) is None:
            return False
        starts = [start for pawn in self.suspects if (start := self.cards[pawn].start) not in board.areas]
        return (
            len(set(starts)) == len(starts)
            and {*starts, *self.special_at, *(end for pair in board.stairs for end in pair)}
            <= board.corridor.keys()
            and all(one != other for one, other in board.stairs)
            and all(map(board.has_way_in, self.places))
            and all(square.effect in SQUARE_EFFECTS for square in self.squares)
            and all(twist.effect in TWIST_EFFECTS for twist in self.twists)
            and len(self.twist) == len(self.twists)
            and bool(self.twists or all(square.effect is not Effect.DRAW for square in self.squares))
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
        named = (*self.cards.values(), *self.stairs, *self.squares, *self.twists)
        texts += [own for thing in named for _key, own in thing if isinstance(own, Text)]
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
    def places_to_come_to(self) -> tuple[str, ...]:
        """Without a board, only a suggestion takes anyone anywhere."""
        return self.rooms if self.grid is None else self.places

    @cached_property
    def hiding_places(self) -> tuple[str, ...]:
        passages = self.board.passages if self.board else {}
        return self.hidden_in or tuple(sorted(self.rooms, key=lambda room: not passages.get(room)))

    def hidden_counts(self, cards: int) -> dict[str, int]:
        """How many lie where, when so many go one at a time round the hiding places."""
        return dict(Counter(islice(cycle(self.hiding_places), cards)))

    def most_hidden_cards(self, seats: int) -> int:
        """As many as leave each seat a card."""
        return min(limits.HIDDEN_CARDS, len(self.category_of) - len(self.deck) - seats)

    @cached_property
    def special_at(self) -> dict[str, SpecialSquare]:
        """By the name of the square."""
        return {square: special for special in self.squares for square in special.at}

    @cached_property
    def twist(self) -> dict[str, Twist]:
        return {twist.id: twist for twist in self.twists}

    @cached_property
    def twist_deck(self) -> tuple[str, ...]:
        """Each twist's id, once for each copy."""
        return tuple(twist.id for twist in self.twists for _copy in range(twist.count))

    @cached_property
    def effects(self) -> frozenset[Effect]:
        """Those that can happen in a game."""
        on_squares = {square.effect for square in self.squares}
        drawn = {twist.effect for twist in self.twists} if Effect.DRAW in on_squares else set()
        return frozenset(on_squares | drawn)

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
        return Board(
            self.grid,
            marks,
            [(place.id, place.passage) for place in places if place.passage],
            [(place.id, other) for place in places for other in place.doors or ()],
            [stairs.between for stairs in self.stairs],
        )

    @property
    def distances(self) -> dict[str, dict[str, int | None]]:
        """The steps from each place to each, on an empty board."""
        if (board := self.board) is None:
            return {}
        return {one: {other: board.steps_to(other).get(one) for other in self.places} for one in self.places}
