"""What the print kit holds. It reaches the templates as data, so no text of a pack is ever markup."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from whodunnit.drawing.board_svg import board_size
from whodunnit.drawing.geometry import areas_of
from whodunnit.edition.colors import ink_on
from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.i18n import _, current_language
from whodunnit.wording.blocks import in_sections
from whodunnit.wording.names import Names, local
from whodunnit.wording.rulebook import dice_needed, rulebook
from whodunnit.wording.story import central_question, envelope_label, opening_story

# In the order of the pages. The cards come first, so that each front falls on the front of a sheet.
PARTS = ("cards", "board", "pieces", "notepads", "rules")
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARDS_ON_A_SHEET = 9


class Order(NamedTuple):
    edition: Edition
    rules: Rules
    parts: Collection[str] = PARTS
    paper: str = "a4"
    ink_saver: bool = False


def kit_data(order: Order, pictures: Mapping[str, str]) -> dict[str, Any]:
    """`pictures` has the file of each card that has one."""
    edition, names = order.edition, Names(order.edition)
    return {
        "language": current_language(),
        "paper": PAPERS[order.paper],
        "fills": not order.ink_saver,
        "parts": [part for part in PARTS if part in order.parts and (part != "board" or edition.board)],
        "title": local(edition.title),
        "question": central_question(edition),
        # A title may be the question already.
        "asks": central_question(edition).casefold() != local(edition.title).casefold(),
        "envelope": envelope_label(edition),
        "board": board_size(edition.board) if edition.board else None,
        "dice": dice_needed(edition, order.rules),
        "seats": edition.max_seats,
        "categories": [
            {
                "name": names.category(index),
                "cards": [_card(card, names, pictures.get(card)) for card in cards],
            }
            for index, cards in enumerate(edition.deck)
        ],
        "story": in_sections(opening_story(edition)),
        "rules": rulebook(edition, order.rules),
        "words": _captions(),
    }


def _card(card: str, names: Names, picture: str | None) -> dict[str, object]:
    assert names.edition
    board, color, name = names.edition.board, names.color(card), names.name(card)
    outline = next(areas_of(board)[card].outlines()) if board and card in board.areas else None
    return {
        "name": name,
        "kind": min(names.edition.category_of[card], 3),
        "initial": names.tags.get(card) or name[0].upper(),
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
        "glue": _("glue"),
        "notepad": _("Notepad"),
        "suspects": _("The suspects"),
    }
