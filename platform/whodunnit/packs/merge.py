"""Lays a pack's tables over what it inherits."""

from collections.abc import Callable
from typing import Any

from whodunnit.edition import limits
from whodunnit.edition.board import ARROWS, CORRIDOR, WALL, Board, square_named
from whodunnit.edition.colors import NAMED, css_colors, read_color
from whodunnit.edition.model import BASIC_CATEGORIES, ROOMS, SUSPECTS
from whodunnit.edition.rules import ANYWHERE, NAMED_ROOM
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import closest, did_you_mean, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.draft import CARD_TEXTS, FEATURES, SPACES, CardDraft, Draft
from whodunnit.packs.merge_features import FeatureMerger
from whodunnit.packs.pack_files import PackFiles
from whodunnit.packs.picture_keys import merged_picture
from whodunnit.packs.problems import Report
from whodunnit.packs.spec import (
    CARD_SPECS,
    CardSpec,
    CategorySpec,
    StorySpec,
    TopSpec,
    read_table,
    unknown_key,
)
from whodunnit.packs.switches import read_switch
from whodunnit.packs.tables import TableReader
from whodunnit.packs.toml_reader import Keys, Unreadable

_OTHER_TABLES = ("story", "rules", "categories", SPACES)
# A category may be called "hidden_in", since that was allowed before it became a key.
_TOP_KEYS = TopSpec.model_fields.keys() - {"hidden_in"}
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "start": same_case,
    "passage": same_case,
    "mark": str.upper,
    "initials": str,
}


def is_table(key: str, value: object) -> bool:
    if isinstance(value, dict):
        return key not in _TOP_KEYS
    return key in _OTHER_TABLES + BASIC_CATEGORIES + FEATURES


def is_reserved(place_id: str) -> bool:
    return place_id in (NAMED_ROOM, ANYWHERE) or square_named(place_id) is not None


class Merger(TableReader):
    def __init__(self, draft: Draft, files: PackFiles, report: Report) -> None:
        super().__init__(draft, files, report)
        self._features = FeatureMerger(draft, files, report)
        self._categories_too_many: list[str] = []
        self._orders: dict[str, list[str]] = {}

    def merge(self, removed: list[str]) -> None:
        inherited_suspects = len(self.draft.suspects)
        self._categories()
        gone = self._remove(removed)
        known = [*self.draft.categories, *_OTHER_TABLES, *FEATURES]
        for heading, value in self.document.data.items():
            if not is_table(heading, value) or heading in self._categories_too_many:
                continue
            meant = heading if heading in known else self._unknown_table(heading, known)
            if meant == SPACES or meant in self.draft.categories:
                self._cards(heading, meant)
            elif meant in FEATURES:
                self._features.merge(heading, meant)
        for card in gone:
            self._wall_up(card)
        self._story()
        self._rules()
        self._number_starts(inherited_suspects)
        for category, order in self._orders.items():
            self._put_in_order(category, order)

    def _unknown_table(self, heading: str, known: list[str]) -> str:
        meant = closest(heading, known)
        mend = (
            _("Did you mean “{word}”?", word=meant)
            if meant
            else _("To add a category, write [categories.{id}] with a name under it.", id=excerpt(heading))
        )
        self._error(
            "unknown-key",
            (heading,),
            _("The heading [{heading}] is unknown.", heading=excerpt(heading)),
            mend,
        )
        return meant or ""

    def _story(self) -> None:
        story, _spoilt = read_table(StorySpec, self._table("story"), ("story",), self.document, self.report)
        told = [
            key for key in ("intro", "report", "headline", "front_page") if f"story.{key}" in self.draft.texts
        ]
        about = next((key for key in ("victim", "crime") if story.get(key)), None)
        if about and (stale := [key for key in told if key not in story]):
            message = _(
                "The inherited story is about another crime. Write your own, or leave it out with: {lines}",
                lines=", ".join(f'{key} = ""' for key in stale),
            )
            plainly = _(
                "The opening, the report or the front page is still about the old crime. "
                "Rewrite or empty them."
            )
            self.report.warning(
                "inherited-story", self.document.spot("story", about), message, plainly=plainly
            )
        self._drop_the_other_question(story)
        self.draft.date = story.pop("date", self.draft.date)
        self.draft.cover = merged_picture(
            self.draft.cover, story, ("story",), self.draft, self.files, self.report
        )
        for key in StorySpec.model_fields:
            if key in story and key not in ("cover", "focus"):
                self.draft.write(f"story.{key}", story[key])

    def _drop_the_other_question(self, story: dict[str, Any]) -> None:
        """A pack that says what has happened, in either way, inherits nothing about it."""
        if "victim" in story or "crime" in story:
            self.draft.write("story.question", "")
        if story.get("question"):
            self.draft.write("story.victim", "")
            self.draft.write("story.crime", "")

    def _rules(self) -> None:
        spaces = [space.id for space in self.draft.group(SPACES)]
        for name, value in self._table("rules").items():
            if name == "hidden_in":  # Its place beside hidden_cards is a natural guess.
                unknown_key(CategorySpec, ("rules",), name, self.document, self.report)
            elif not isinstance(value, Unreadable):
                try:
                    self.draft.rules.update([read_switch(name, value, spaces)])
                except UserError as error:
                    self._error("bad-rule", ("rules", name), str(error))
        if (place := self.draft.rules.get("accuse_from", ANYWHERE)) not in (NAMED_ROOM, ANYWHERE, *spaces):
            message = _(
                "Nobody can ever win: accusations are made from “{id}”, which is removed. "
                "Keep it, or set accuse_from under [rules].",
                id=place,
            )
            self._error("unwinnable", ("remove",), message)

    def _categories(self) -> None:
        for category in self._table("categories"):
            keys = ("categories", category)
            if not self._is_id(keys):
                continue
            values, spoilt = read_table(CategorySpec, self._table(*keys), keys, self.document, self.report)
            if category in _OTHER_TABLES or category in _TOP_KEYS:
                self._error(
                    "bad-id", keys, _("The id “{id}” has another meaning here. Choose another.", id=category)
                )
                continue
            for inherited in list(self.draft.features.get(category, ())):
                self._features.remove(f"{category}.{inherited}")
            if "order" in values:
                self._orders[category] = list(filter(None, map(same_case, values["order"])))
            if values.get("name"):
                self.draft.write(f"categories.{category}.name", values["name"])
            elif category not in self.draft.categories and "name" not in spoilt:
                self._missing_name(keys)
            if category not in self.draft.categories:
                self.draft.categories.append(category)
        if len(self.draft.categories) > limits.CATEGORIES:
            message = _("A pack has at most {count} categories. Remove some.", count=limits.CATEGORIES)
            self._error("too-large", ("categories",), message)
            self._categories_too_many = self.draft.categories[limits.CATEGORIES :]
            del self.draft.categories[limits.CATEGORIES :]

    def _remove(self, removed: list[str]) -> list[CardDraft]:
        gone = []
        for card_id in dict.fromkeys(filter(None, map(same_case, removed))):
            was_a_feature = self._features.remove(card_id)
            if (card := self.draft.cards.pop(card_id, None)) is None:
                if not was_a_feature:
                    self._not_inherited(card_id)
                continue
            self.draft.removed[card_id] = self.draft.label(card)
            self.draft.forget_texts(card)
            for other in self.draft.places:
                if other.values.get("passage") == card_id:
                    del other.values["passage"]
                other.doors = [end for end in other.doors if end != card_id]
            self.draft.hidden_in = [place for place in self.draft.hidden_in if place != card_id]
            gone.append(card)
        return gone

    def _not_inherited(self, name: str) -> None:
        cause = _("“{id}” can't be removed, since no such card is inherited.", id=name)
        features = [
            f"{group}.{own}" if "." in name else own
            for group, ids in self.draft.features.items()
            for own in ids
        ]
        if (near := closest(name, [*features, *self.draft.cards])) in features:
            mend = _("Did you mean “{word}”?", word=near)
        else:
            mend = self.draft.id_meant_by(name, self.draft.cards)
        self._error("unknown-id", ("remove",), cause, mend)

    def _wall_up(self, room: CardDraft) -> None:
        """A removed room becomes wall, and its doorsteps corridor, unless a new room takes its mark."""
        grid, mark = self.draft.grid, room.values.get("mark")
        if grid is None or mark is None:
            return
        others = {place.values["mark"]: place.id for place in self.draft.places if "mark" in place.values}
        if mark in others:
            return
        board = Board(grid.rows, others | {mark: room.id})
        rows = [list(row.replace(mark, WALL)) for row in grid.rows]
        for door in board.doors:
            if door.place == room.id and (
                board.symbol(door.step) in ARROWS or len(board.places_off(door.step.name)) == 1
            ):
                rows[door.step.row][door.step.column] = CORRIDOR
        self.draft.grid = grid._replace(rows=tuple(map("".join, rows)))

    def _cards(self, heading: str, group: str) -> None:
        table = self._table(heading)
        limit = limits.SPACES if group == SPACES else limits.CARDS_IN_CATEGORY
        if len(table.keys() | {card.id for card in self.draft.group(group)}) > limit:
            self._too_many(heading, limit)
        for card_id in list(table)[:limit]:
            keys = (heading, card_id)
            if not isinstance(table[card_id], dict | Unreadable):
                message = _(
                    'A card needs a heading of its own, such as [{heading}.{id}], with name = "…" under it.',
                    heading=heading,
                    id=excerpt(card_id),
                )
                self._error("wrong-type", keys, message)
                continue
            self._is_id(keys)
            card = self.draft.cards.setdefault(card_id, CardDraft(card_id, group))
            if card.group != group:
                message = _(
                    "The id “{id}” is already used under [{heading}]. Choose another.",
                    id=card_id,
                    heading=card.group,
                )
                self._error("duplicate-id", keys, message)
                continue
            if group in (ROOMS, SPACES) and is_reserved(card_id):
                message = _(
                    "“{id}” is the name of a square or of a rule's value. Choose another id.", id=card_id
                )
                self._error("bad-id", keys, message)
            self._card(card, keys)

    def _card(self, card: CardDraft, keys: Keys) -> None:
        spec = CARD_SPECS.get(card.group, CardSpec)
        values, card.spoilt = read_table(spec, self._table(*keys), keys, self.document, self.report)
        if isinstance(self._table(keys[0])[keys[1]], Unreadable):
            card.spoilt = set(spec.model_fields)
        old_name = self.draft.text_of(card, "name")
        if old_name and values.get("name") and values["name"] != old_name.get(self.draft.language):
            self.draft.forget_texts(card)
            card.picture = None
            card.values.pop("initials", None)
        if "aliases" in values:
            values["aliases"] = ", ".join(filter(None, values["aliases"]))
        for key in CARD_TEXTS:
            if key in values:
                self.draft.write(f"{card.group}.{card.id}.{key}", values[key])
        if not self.draft.text_of(card, "name") and "name" not in card.spoilt:
            self._missing_name(keys)
        card.picture = merged_picture(card.picture, values, keys, self.draft, self.files, self.report)
        if values.get("color"):
            if color := read_color(values["color"]):
                card.values["color"] = color
            else:
                cause = _(
                    "“{color}” is not a colour's name, nor a code such as #cc8800.", color=values["color"]
                )
                near = closest(values["color"], [*css_colors(), *NAMED])
                self._error(
                    "wrong-value",
                    (*keys, "color"),
                    cause,
                    did_you_mean(values["color"], [near] if near else NAMED),
                )
        if "doors" in values:
            card.doors = list(dict.fromkeys(filter(None, map(same_case, values["doors"]))))
        for key, spelt in _SPELLINGS.items():
            if values.get(key):
                card.values[key] = spelt(values[key])
            elif key in values:
                card.values.pop(key, None)

    def _put_in_order(self, category: str, order: list[str]) -> None:
        """Those that are not named come after."""
        ids = [card.id for card in self.draft.group(category)]
        for stray in (own for own in order if own not in ids and own not in self.draft.removed):
            cause = _("The order names “{id}”, which is not a card of this kind.", id=excerpt(stray))
            spot = self.document.spot("categories", category, "order")
            self.report.warning("unknown-id", spot, cause, self.draft.id_meant_by(stray, ids))
        for card in dict.fromkeys([*(own for own in order if own in ids), *ids]):
            self.draft.cards[card] = self.draft.cards.pop(card)

    def _number_starts(self, inherited: int) -> None:
        """A new suspect takes the digit of its place, or else one that `remove` set free."""
        suspects = self.draft.group(SUSPECTS)
        for place, suspect in enumerate(suspects, 1):
            if suspect.digit is None:
                taken = {other.digit for other in suspects}
                wishes = (place, *range(1, inherited + len(suspects) + 2))
                suspect.digit = next(digit for digit in wishes if digit not in taken)
