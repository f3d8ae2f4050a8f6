"""An edition's cards, pawns and board as markup. Each is drawn once for a table and a language."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any
from urllib.parse import quote
from weakref import WeakKeyDictionary

from markupsafe import Markup

from whodunnit.drawing.screen_board import ScreenBoard
from whodunnit.edition.colors import channels, ink_on
from whodunnit.edition.model import Edition
from whodunnit.i18n import current_language
from whodunnit.i18n.templates import macros_of
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.screens.web.site import Site
from whodunnit.wording.names import Names, local

_GOLD = "#b08d3c"


def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(macros_of(f"web/{template}.html.j2"), name)
    return found


class Art:
    def __init__(self, edition: Edition, pictured: Collection[str], pictures_at: str) -> None:
        self.edition, self.names, self.title = edition, Names(edition), local(edition.title)
        self._pictured, self._pictures_at = pictured, pictures_at
        self._drawn: dict[tuple[str, str], Markup] = {}
        # The latest of each part that is the same on all the table's pages, with what it was drawn from.
        self.shared: dict[str, tuple[object, Markup]] = {}

    def _once(self, name: str, card: str) -> Markup:
        if (name, card) not in self._drawn:
            self._drawn[name, card] = macro("cards", name)(self._facts(card))
        return self._drawn[name, card]

    def _facts(self, card: str) -> dict[str, Any]:
        names, category = self.names, self.edition.category_of[card]
        name, color = names.name(card), names.color(card) if category == 0 else None
        return {
            "name": name,
            "kind": min(category, 3),
            "category": names.category(category),
            # A style sheet can't count letters, and a word must not be cut.
            "fit": min(4, max(0, max(*map(len, name.split()), len(name) // 2) - 7) // 3),
            "initial": names.tags.get(card) or name[:1].upper(),
            "color": color,
            # White rays on cream would be none.
            "tint": color and (color if min(channels(color)) < 200 else _GOLD),
            "ink": color and ink_on(color),
            "picture": f"{self._pictures_at}/{quote(card, safe='')}" if card in self._pictured else None,
        }

    def card(self, card: str) -> Markup:
        return self._once("card", card)

    def pawn(self, pawn: str) -> Markup:
        return self._once("pawn", pawn)

    def piece(self, card: str) -> Markup:
        """A pawn or a weapon, on the board."""
        return self._once("piece", card)

    @cached_property
    def plan(self) -> ScreenBoard | None:
        return ScreenBoard(self.edition.board, self.names) if self.edition.board else None

    @cached_property
    def floor(self) -> Markup:
        return macro("board", "floor")(self.plan)


_of_tables: WeakKeyDictionary[HostedTable, dict[str, Art]] = WeakKeyDictionary()


def art_at(table: HostedTable, site: Site) -> Art:
    by_language = _of_tables.setdefault(table, {})
    if (language := current_language()) not in by_language:
        edition = table.outlook().poster.edition
        pictured = site.venue.shelf.pictures_of(edition.id).keys()
        by_language[language] = Art(edition, pictured, f"{site.prefix}/t/{table.code}/pictures")
    return by_language[language]
