"""An edition's cards, pawns and board as markup. Each is drawn once for a language."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any
from urllib.parse import quote
from weakref import WeakValueDictionary

from markupsafe import Markup

from whodunnit.drawing.card_letters import card_letters
from whodunnit.drawing.floors import Covering, bare
from whodunnit.drawing.lettering import fits_unbroken
from whodunnit.drawing.screen_board import ScreenBoard
from whodunnit.drawing.screen_pictures import ScreenPictures, on_the_board
from whodunnit.drawing.screen_room import Room
from whodunnit.edition.colors import channels, ink_on
from whodunnit.edition.model import ROOM, Edition
from whodunnit.i18n.templates import macros_of
from whodunnit.i18n.translator import speech_among
from whodunnit.packs.draft import COVER
from whodunnit.presenter.hosting.shelf import Box
from whodunnit.screens.web.site import Site
from whodunnit.wording.board_key import (
    KeyEntry,
    about_a_square,
    about_an_inner_door,
    board_key,
)
from whodunnit.wording.effects import effect_sentence
from whodunnit.wording.names import Names, local
from whodunnit.wording.whereabouts import hiding_places

_GOLD = "#b08d3c"
_MOST_DRAWINGS = 4000
# In tenths of a card's width. A name has 8.4, less a margin for the widest fonts.
_NAME_WIDTH = 7.4
# The size and the lines of each fit in 40-cards.css.
_FITS = ((1.5, 2), (1.36, 2), (1.22, 2), (1.08, 3), (0.94, 3), (0.8, 4), (0.66, 5))


def _fit_of(name: str) -> int:
    """A style sheet can't measure a name, and the phone's font may be a wide one."""
    fitting = (fits_unbroken(name, _NAME_WIDTH / size, lines) for size, lines in _FITS)
    return next((fit for fit, does in enumerate(fitting) if does), len(_FITS) - 1)


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(macros_of(f"web/{template}.html.j2"), name)
    return found


class Art:
    def __init__(self, edition: Edition, box: Box | None, pictures_at: str) -> None:
        """The box has the pack as it is now, which may have changed or gone since the game began."""
        self.edition, self.names, self.title = edition, Names(edition), local(edition.title)
        self._cards_now = box.edition.cards if box else {}
        self._pictures, self._pictures_at = box.pictures if box else ScreenPictures({}), pictures_at
        self._drawn: dict[tuple[Hashable, ...], Markup] = {}

    def once(self, template: str, name: str, *values: Hashable) -> Markup:
        """What a macro draws from the art and these values alone."""
        if (drawn := self._drawn.get(key := (name, *values))) is None:
            if len(self._drawn) >= _MOST_DRAWINGS:
                self._drawn = {}
            drawn = self._drawn[key] = macro(template, name)(self, *values)
        return drawn

    def picture(self, card: str) -> str:
        """Its address, or nothing. A card that has since got another name is another card."""
        then, now = self.edition.cards.get(card), self._cards_now.get(card)
        is_another = then and now and then.name.original != now.name.original
        return self._address(card) if card in self._pictures.files and not is_another else ""

    def _address(self, name: str) -> str:
        return f"{self._pictures_at}/{quote(name, safe='')}"

    @property
    def cover(self) -> str:
        return self.picture(COVER)

    def covering(self, room: Room) -> Covering:
        if not self.picture(room.id) or on_the_board(room.id) not in self._pictures.files:
            return bare(room.tint)
        address, floor = self._address(on_the_board(room.id)), self._pictures.floors.get(room.id)
        return Covering(floor, furniture=address) if floor else bare(room.tint)._replace(picture=address)

    def facts(self, card: str) -> dict[str, Any]:
        names, category = self.names, self.edition.category_of[card]
        name, color = names.name(card), names.color(card) if category == 0 else None
        return {
            "name": name,
            "kind": min(category, 3),
            "category": names.category(category),
            "fit": _fit_of(name),
            "initial": self._initials[card],
            "color": color,
            # White rays on cream would be none.
            "tint": color and (color if min(channels(color)) < 200 else _GOLD),
            "ink": color and ink_on(color),
            "picture": self.picture(card),
            "is_in_our_style": (is_in_our_style := card in self._pictures.in_our_style),
            "may_be_cropped": card in self._pictures.photos or (is_in_our_style and category in (0, ROOM)),
        }

    @cached_property
    def _initials(self) -> dict[str, str]:
        return card_letters(self.names, self.names.tags)

    def card(self, card: str) -> Markup:
        return self.once("cards", "card", card)

    def twist(self, twist: str) -> Markup:
        return self.once("cards", "twist", twist)

    def twist_facts(self, twist: str) -> dict[str, Any]:
        own = self.edition.twist[twist]
        return {
            "name": local(own.name),
            "description": local(own.description),
            "kind": own.effect,
            "effect": effect_sentence(own.effect),
            "picture": self.picture(own.picture_key),
            "may_be_cropped": own.picture_key in self._pictures.photos,
        }

    def poster(self) -> Markup:
        """The cover, if there is one."""
        return self.once("cards", "cover")

    def pawn(self, pawn: str) -> Markup:
        return self.once("cards", "pawn", pawn)

    def piece(self, card: str) -> Markup:
        """A pawn or a weapon, on the board."""
        return self.once("cards", "piece", card)

    def about(self, position: str) -> str:
        """For a screen reader, as the next two are."""
        is_a_place = position in self.edition.places
        return self.names.name(position) if is_a_place else about_a_square(position, self.edition)

    def about_door(self, places: tuple[str, str]) -> str:
        return about_an_inner_door(places, self.names)

    def about_hidden(self, hidden: Mapping[str, int]) -> str:
        return " ".join(hiding_places(hidden, self.names))

    def key(self, hidden: Mapping[str, int]) -> list[KeyEntry]:
        return board_key(self.edition, hidden)

    def reach(self, positions: Sequence[str], revision: int | None) -> Markup:
        assert self.plan
        if revision is None or not positions:
            drawn = [self.once("board", "lit", position) for position in positions]
        else:
            drawn = [self.once("board", "unlit", room) for room in self.plan.rooms if room not in positions]
            drawn += [self.once("board", "lit", own, -min(1, index)) for index, own in enumerate(positions)]
        return macro("board", "reach")(Markup("".join(drawn)), revision)

    @cached_property
    def plan(self) -> ScreenBoard | None:
        return ScreenBoard(self.edition.board, self.names) if self.edition.board else None

    @cached_property
    def floor(self) -> Markup:
        return macro("board", "floor")(self, self.plan)


# An art holds its edition, so no other can get that edition's id while it is here.
_arts: WeakValueDictionary[tuple[int, object, str], Art] = WeakValueDictionary()


def art_of(edition: Edition, site: Site) -> Art:
    """In the caller's language. It is shared for as long as anyone holds it."""
    box = site.venue.shelf.opened(edition.id)
    address = site.pictures_of(edition.id, box.pictures.version) if box else ""
    key = (id(edition), speech_among(edition.languages), address)
    return _arts.get(key) or _arts.setdefault(key, Art(edition, box, address))
