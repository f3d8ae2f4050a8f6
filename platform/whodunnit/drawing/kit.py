"""What the print kit holds. It reaches the templates as data, so no text of a pack is ever markup."""

from collections.abc import Mapping
from typing import Any

from whodunnit.drawing.board_svg import board_size
from whodunnit.drawing.card_letters import card_letters
from whodunnit.drawing.geometry import areas_of
from whodunnit.drawing.order import PAPERS, PARTS, Order
from whodunnit.edition.colors import ink_on
from whodunnit.edition.effects import Effect
from whodunnit.edition.model import Twist
from whodunnit.i18n import _, current_language
from whodunnit.i18n.tags import bare
from whodunnit.i18n.templates import render_template
from whodunnit.packs.draft import COVER
from whodunnit.wording.blocks import in_sections
from whodunnit.wording.board_key import HIDDEN, STAIRS, KeyEntry, board_key
from whodunnit.wording.effects import effect_sentence
from whodunnit.wording.names import Names, local
from whodunnit.wording.rulebook import dice_needed, rulebook
from whodunnit.wording.story import central_question, closing_scene, envelope_label, opening_story, story_text

# More than this could not be read on a card.
_LONGEST_DESCRIPTION = 700


def kit_data(order: Order, pictures: Mapping[str, str]) -> dict[str, Any]:
    """`pictures` has the file of each card that has one, and the cover's."""
    edition, names = order.edition, Names(order.edition)
    letters = card_letters(names, names.printed_tags)
    return {
        "language": bare(current_language()),
        "paper": PAPERS[order.paper]._asdict(),
        "fills": not order.ink_saver,
        "parts": [
            part
            for part in PARTS
            if part in order.parts and (edition.board or part not in ("board", "poster"))
        ],
        "title": local(edition.title),
        "question": central_question(edition),
        # A title may be the question already.
        "asks": central_question(edition).casefold() != local(edition.title).casefold(),
        "envelope": envelope_label(edition),
        "board": board_size(order) if edition.board else None,
        "dice": dice_needed(edition, order.rules),
        "seats": order.players or edition.max_seats,
        "fills_sheets": order.players is None,
        "cover": pictures.get(COVER),
        "dedication": _paragraphs(story_text(edition, "dedication")),
        "endings": [
            {"heading": heading, "paragraphs": _paragraphs(closing_scene(edition, solved))}
            for solved, heading in ((True, _("If the case is solved")), (False, _("If nobody solves it")))
        ],
        "categories": [
            {
                "name": names.category(index),
                "cards": [_card(card, names, letters[card], pictures.get(card)) for card in cards],
            }
            for index, cards in enumerate(edition.deck)
        ],
        "twists": [_twist(twist, pictures.get(twist.picture_key)) for twist in edition.twists],
        "hidden": [{"name": names.name(place), "count": count} for place, count in order.hidden.items()],
        "key": [
            {"icon": _icon_file(entry.kind, _letter(entry)), "name": entry.name, "label": entry.label}
            for entry in _key(order)
        ],
        "story": in_sections(opening_story(edition, is_dedicated=False)),
        "rules": rulebook(edition, order.rules),
        "words": _captions(),
    }


def icons_of(order: Order) -> dict[str, str]:
    """The drawings that the templates may ask for, by their files' names."""
    wanted = [(entry.kind, _letter(entry)) for entry in _key(order)]
    wanted += [(kind, "") for kind in (HIDDEN, *Effect)]
    return {
        _icon_file(kind, text): render_template(
            "print/icon.svg.j2", kind=kind, text=text, fills=not order.ink_saver
        )
        for kind, text in wanted
    }


def twists_cut_short(order: Order) -> list[str]:
    return [
        local(twist.name)
        for twist in order.edition.twists
        if "cards" in order.parts and len(_description(twist)) > _LONGEST_DESCRIPTION
    ]


def cut_short(twist: str) -> str:
    return _(
        "The description of “{twist}” is cut short on its card. Keep it within {limit} characters.",
        twist=twist,
        limit=_LONGEST_DESCRIPTION,
    )


def _key(order: Order) -> list[KeyEntry]:
    return board_key(order.edition, order.hidden) if order.edition.board else []


def _letter(entry: KeyEntry) -> str:
    return entry.signs[0] if entry.kind == STAIRS else ""


def _icon_file(kind: str, text: str = "") -> str:
    return f"icon-{kind}{text}.svg"


def _description(twist: Twist) -> str:
    return " ".join(local(twist.description).split())


def _twist(twist: Twist, picture: str | None) -> dict[str, object]:
    if len(description := _description(twist)) > _LONGEST_DESCRIPTION:
        description = description[:_LONGEST_DESCRIPTION].rsplit(" ", 1)[0] + " …"
    return {
        "name": local(twist.name),
        "count": twist.count,
        "picture": picture,
        "description": description,
        "icon": _icon_file(twist.effect),
        "effect": effect_sentence(twist.effect),
    }


def _paragraphs(text: str) -> list[str]:
    return [paragraph for paragraph in text.split("\n\n") if paragraph.strip()]


def _card(card: str, names: Names, letters: str, picture: str | None) -> dict[str, object]:
    assert names.edition
    board, color, name = names.edition.board, names.color(card), names.name(card)
    outline = next(areas_of(board)[card].outlines()) if board and card in board.areas else None
    return {
        "name": name,
        "kind": min(names.edition.category_of[card], 3),
        "initial": letters,
        "color": color,
        "ink": color and ink_on(color),
        "picture": picture,
        "outline": outline,
        "description": local(names.edition.cards[card].description),
    }


def _captions() -> dict[str, str]:
    return {
        "cards": _("Cards: print on both sides, flipped on the long edge, at 100%. Cut along the marks."),
        "overview": _("The board at a glance. The numbers show where each of the next sheets goes."),
        "tile": _(
            "Cut along the marks at the left and the top, and glue over the neighbour, up to its dashes."
        ),
        "pawns": _("Pawns: cut out, fold on the dashes, and glue the two feet together."),
        "tokens": _("Tokens: cut out."),
        "dice": _("Dice: cut out, fold, and glue the flaps inside."),
        "envelope": _("The envelope: cut out, fold on the dashes, and glue the side flaps to the back."),
        "ending": _("The closing scene: cut out, fold with the text hidden, and put it in the envelope."),
        "long_ending": _("The closing scene: fold this with the text hidden, and put it in the envelope."),
        "sealed": _("Read this aloud when the game is over"),
        "glue": _("glue"),
        "notepad": _("Notepad"),
        "twist": _("Twist"),
        "key": _("Key to the board"),
        "story": _("The story"),
        "suspects": _("The suspects"),
    }
