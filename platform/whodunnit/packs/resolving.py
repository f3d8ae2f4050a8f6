"""From a draft that has passed its checks to the immutable edition."""

from typing import Any

from whodunnit.edition.colors import NAMED
from whodunnit.edition.model import (
    BASIC_CATEGORIES,
    SUSPECTS,
    Card,
    Category,
    Edition,
    SpecialSquare,
    Stairs,
    Text,
    Twist,
)
from whodunnit.edition.rules import Rules
from whodunnit.packs.draft import CARD_TEXTS, SPACES, SQUARES, STAIRS, TWISTS, CardDraft, Draft, Feature


def edition_of(
    pack_id: str, draft: Draft, starts: dict[str, str], specials: dict[str, tuple[str, ...]]
) -> Edition:
    def card(source: CardDraft) -> Card:
        fields: dict[str, Any] = {key: draft.text_of(source, key) for key in CARD_TEXTS}
        if draft.grid:
            fields |= {key: source.values.get(key) for key in ("mark", "passage")}
            fields["doors"] = tuple(source.doors) or None
        fields |= {key: source.values.get(key) for key in ("color", "initials")}
        picture = source.picture.file.name if source.picture else None
        return Card(id=source.id, picture=picture, start=starts.get(source.id), **fields)

    def named(feature: Feature) -> dict[str, Any]:
        return {"id": feature.id, "name": draft.text_of(feature, "name")}

    def acting(feature: Feature) -> dict[str, Any]:
        return named(feature) | {"effect": feature.effect}

    def twist(source: Feature) -> Twist:
        description, picture = (
            draft.text_of(source, "description"),
            source.picture.file.name if source.picture else None,
        )
        return Twist(count=source.count, description=description, picture=picture, **acting(source))

    stairs, squares, twists = (draft.features[group].values() for group in (STAIRS, SQUARES, TWISTS))
    return Edition(
        id=pack_id,
        title=draft.texts["title"],
        story=_story_of(draft),
        date=draft.date,
        rules=Rules(**draft.rules),
        categories=tuple(
            Category(
                id=category,
                name=draft.texts.get(f"categories.{category}.name"),
                cards=tuple(map(card, draft.group(category))),
            )
            for category in draft.categories
        ),
        spaces=tuple(map(card, draft.group(SPACES))),
        grid=draft.grid.rows if draft.grid else None,
        stairs=tuple(Stairs(between=(own.squares[0], own.squares[1]), **named(own)) for own in stairs),
        squares=tuple(
            SpecialSquare(at=specials[own.id], mark=own.mark or None, **acting(own)) for own in squares
        ),
        twists=tuple(map(twist, twists)),
        hidden_in=tuple(draft.hidden_in),
    )


def sketch_of(pack_id: str, draft: Draft) -> Edition:
    """Of a draft with errors, for drawing its cards and wording its sentences. It can't be played."""
    nameless = Text(language=draft.language, versions={draft.language: "…"})

    def texts(own: CardDraft | Feature) -> dict[str, Any]:
        written = {key: draft.text_of(own, key) for key in CARD_TEXTS}
        return written | {
            "id": own.id,
            "name": name if (name := written["name"]) and name.original else nameless,
        }

    def card(own: CardDraft) -> Card:
        color = own.values.get("color", NAMED["grey"]) if own.group == SUSPECTS else None
        return Card.model_construct(color=color, initials=own.values.get("initials"), **texts(own))

    def category(own: str) -> Category:
        name = draft.texts.get(f"categories.{own}.name", None if own in BASIC_CATEGORIES else nameless)
        return Category.model_construct(id=own, name=name, cards=tuple(map(card, draft.group(own))))

    twists = (own for own in draft.features[TWISTS].values() if own.effect)
    return Edition.model_construct(
        id=pack_id,
        title=draft.texts.get("title", nameless),
        story=_story_of(draft),
        date=draft.date,
        rules=Rules(**draft.rules),
        categories=tuple(map(category, draft.categories)),
        spaces=tuple(map(card, draft.group(SPACES))),
        twists=tuple(
            Twist.model_construct(effect=own.effect, count=own.count, **texts(own)) for own in twists
        ),
    )


def _story_of(draft: Draft) -> dict[str, Text]:
    return {key.removeprefix("story."): text for key, text in draft.texts.items() if key.startswith("story.")}
