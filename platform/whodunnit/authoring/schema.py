"""A JSON Schema of `edition.toml`, for editors that offer completion."""

from typing import Any

from pydantic import BaseModel

from whodunnit.edition import limits
from whodunnit.edition.colors import NAMED
from whodunnit.edition.effects import SQUARE_EFFECTS, SQUARE_MARKS, TWIST_EFFECTS
from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.i18n import _, translated
from whodunnit.packs.draft import SQUARES, STAIRS, TWISTS
from whodunnit.packs.spec import CARD_SPECS, FEATURE_SPECS, CardSpec, CategorySpec, StorySpec, TopSpec

SCHEMA_FILE = "edition.schema.json"
_SQUARE = {"type": "string", "pattern": "^[A-Za-z]{1,2}[1-9][0-9]{0,2}$"}


def _descriptions() -> dict[str, str]:
    return {
        "format": _("The version of the pack format."),
        "title": _("The edition's title."),
        "language": _("The language that the texts are written in, such as en or nb."),
        "extends": _("The id of the edition that this one builds on."),
        "board": _("The board's file, or false for a game without a board."),
        "remove": _("The ids of inherited cards to leave out.")
        + " "
        + _("Stairs, special squares and twists are left out in the same way."),
        "hidden_in": _(
            "The ids of the rooms that hidden cards are laid in, one at a time and in this order."
        ),
        "name": _("The name, as it is printed."),
        "order": _("The ids of the category's cards, in the order that you want."),
        "phrase": _("The card inside a suggestion, with its preposition."),
        "noun": _("The card inside other sentences, in its definite form."),
        "aliases": _("Other names that players may type."),
        "description": _("A biography, or a few words about the card."),
        "picture": _("A picture in the pack's folder, for the screens and the printed game."),
        "drawing": _("A shipped drawing in place of a picture: an edition's id, a slash and a card's id."),
        "focus": _("What to keep when the picture is cropped: how far across and down, each from 0 to 1."),
        "initials": _("The pawn's one or two letters."),
        "cover": _("A picture for the booklet and the menus."),
        "dedication": _("A greeting on the booklet's cover."),
        "house_rules": _("Your own paragraphs in the rulebook."),
        "color": _("The pawn's colour: a name, or a code such as #cc8800."),
        "start": _("The square that the pawn starts on.")
        + " "
        + _("It may be a room's id instead, which any number can share."),
        "mark": _("The room's letter on the board."),
        "passage": _("The id of the room at the other end of a secret passage."),
        "doors": _("The ids of the rooms that this one touches and opens straight into."),
        "between": _("The two corridor squares that the stairs join."),
        "at": _("The corridor squares that are of this kind, in place of a mark."),
        "count": _("How many copies of the twist there are in the deck."),
        "question": _("The whole question that the players must answer."),
        "crime": _("What has happened, if it is not a murder."),
    }


def _table(model: type[BaseModel]) -> dict[str, Any]:
    descriptions = _descriptions()
    properties = model.model_json_schema()["properties"]
    for key, schema in properties.items():
        del schema["title"]
        del schema["default"]
        if key in descriptions:
            schema["description"] = descriptions[key]
    if "focus" in properties:
        # Draft 7 has no `prefixItems`.
        properties["focus"]["items"] = properties["focus"].pop("prefixItems")[0]
    if "color" in properties:
        properties["color"]["examples"] = list(NAMED)
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _rules() -> dict[str, Any]:
    properties = {}
    for name, switch in SWITCHES.items():
        values = switch.choices()
        schema: dict[str, Any] = {"default": getattr(Rules(), name), "description": translated(switch.label)}
        if switch.kind is int:
            schema |= {"type": "integer", "minimum": min(values), "maximum": max(values)}
        elif switch.kind is str:
            schema |= {"type": "string", "examples" if switch.for_a_space else "enum": values}
        properties[name] = {"type": "boolean"} | schema
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _by_id(model: type[BaseModel]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": _table(model)}


def _features(heading: str, description: str, most: int, /, **keys: dict[str, Any]) -> dict[str, Any]:
    schema = _by_id(FEATURE_SPECS[heading])
    for key, more in keys.items():
        schema["additionalProperties"]["properties"][key] |= more
    return schema | {"description": description, "maxProperties": most}


def _house() -> dict[str, dict[str, Any]]:
    return {
        STAIRS: _features(
            STAIRS,
            _("Stairs, each of which makes two corridor squares neighbours."),
            limits.STAIRS,
            between={"items": _SQUARE, "minItems": 2, "maxItems": 2, "uniqueItems": True},
        ),
        SQUARES: _features(
            SQUARES,
            _("Special squares, on which something happens."),
            limits.SQUARES,
            effect={"enum": list(SQUARE_EFFECTS), "description": _("What happens when a walk ends here.")},
            mark={"enum": [*SQUARE_MARKS, ""], "description": _("The special square's sign on the board.")},
            at={"items": _SQUARE},
        ),
        TWISTS: _features(
            TWISTS,
            _('Twists, which are drawn on a special square with effect = "draw".'),
            limits.TWISTS,
            effect={"enum": list(TWIST_EFFECTS), "description": _("What happens when the twist is drawn.")},
            description={
                "description": _("What happens, in a sentence or two. The game adds what the effect does.")
            },
        ),
    }


def _unless_a_category(name: str) -> dict[str, Any]:
    return {
        "if": {"required": ["categories"], "properties": {"categories": {"required": [name]}}},
        "then": {"properties": {name: {"$ref": "#/definitions/cards"}}},
        "else": {"properties": {name: {"$ref": f"#/definitions/{name}"}}},
    }


def pack_schema() -> dict[str, Any]:
    top = _table(TopSpec)["properties"]
    # Each of these may also be a category's id. Editors complete by `anyOf`, and check by `if`.
    later = _house() | {"hidden_in": top["hidden_in"]}
    tables = {
        "story": _table(StorySpec),
        "rules": _rules(),
        "categories": _by_id(CategorySpec),
        "weapons": _by_id(CardSpec),
        **{heading: _by_id(spec) for heading, spec in CARD_SPECS.items()},
        **{
            name: {
                "description": schema["description"],
                "anyOf": [{"$ref": f"#/definitions/{own}"} for own in (name, "cards")],
            }
            for name, schema in later.items()
        },
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "edition.toml",
        "type": "object",
        "required": ["title"],
        "properties": top | tables,
        "allOf": list(map(_unless_a_category, later)),
        "definitions": later | {"cards": _by_id(CardSpec)},
        # Any other table holds the cards of a further category.
        "additionalProperties": _by_id(CardSpec),
    }
