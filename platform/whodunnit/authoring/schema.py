"""A JSON Schema of `edition.toml`, for editors that offer completion."""

from typing import Any

from pydantic import BaseModel

from whodunnit.edition.colors import NAMED
from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.i18n import _, translated
from whodunnit.packs.spec import CARD_SPECS, CardSpec, CategorySpec, StorySpec, TopSpec

SCHEMA_FILE = "edition.schema.json"


def _descriptions() -> dict[str, str]:
    return {
        "format": _("The version of the pack format."),
        "title": _("The edition's title."),
        "language": _("The language that the texts are written in, such as en or nb."),
        "extends": _("The id of the edition that this one builds on."),
        "board": _("The board's file, or false for a game without a board."),
        "remove": _("The ids of inherited cards to leave out."),
        "name": _("The name, as it is printed."),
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
        "start": _("The square that the pawn starts on."),
        "mark": _("The room's letter on the board."),
        "passage": _("The id of the room at the other end of a secret passage."),
        "question": _("The whole question that the players must answer."),
        "crime": _("What has happened, if it is no murder."),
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


def pack_schema() -> dict[str, Any]:
    def by_id(model: type[BaseModel]) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": _table(model)}

    tables = {
        "story": _table(StorySpec),
        "rules": _rules(),
        "categories": by_id(CategorySpec),
        "weapons": by_id(CardSpec),
        **{heading: by_id(spec) for heading, spec in CARD_SPECS.items()},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "edition.toml",
        "type": "object",
        "required": ["title"],
        "properties": _table(TopSpec)["properties"] | tables,
        # Any other table holds the cards of a further category.
        "additionalProperties": by_id(CardSpec),
    }
