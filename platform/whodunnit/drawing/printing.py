"""What the command and the workshop both know of printing. None of it needs Typst."""

import sys
from importlib.util import find_spec
from typing import NamedTuple

from whodunnit.drawing.board_svg import board_size
from whodunnit.drawing.kit import cut_short
from whodunnit.drawing.order import Order
from whodunnit.edition.model import MIN_SEATS
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.packs.font_checks import no_font_has
from whodunnit.packs.pack_files import PackFile
from whodunnit.packs.pictures.picture import PictureError
from whodunnit.packs.pictures.rendering import fault_of
from whodunnit.table.players import check_hidden_cards


class Printed(NamedTuple):
    pdf: bytes
    # Characters that no font has, the names of twists whose descriptions are cut, and what can't be drawn.
    missing: list[str]
    cut: list[str]
    undrawable: list[PackFile]

    @property
    def warnings(self) -> list[str]:
        """In the language that is spoken now, which need not be the pages'."""
        damaged = (fault_of(file, PictureError("damaged")).message for file in self.undrawable)
        lacking = [no_font_has(self.missing)] if self.missing else []
        return list(dict.fromkeys([*lacking, *map(cut_short, self.cut), *damaged]))


class Page(NamedTuple):
    jpeg: bytes
    width: int
    height: int


class Preview(NamedTuple):
    # The first of them.
    pages: list[Page]
    in_all: int


def check_typst() -> None:
    if find_spec("typst") is None:
        raise UserError(
            _(
                "Printing needs the extra “print”. Add it with: {command}",
                command=f'"{sys.executable}" -m pip install "typst>=0.15,<0.16"',
            )
            + "\n"
            + _("With pipx or uv, reinstall Whodunnit as: {command}", command='"whodunnit[print] @ PATH"')
        )


def check_hands(order: Order) -> None:
    check_hidden_cards(order.edition, order.rules, order.players or MIN_SEATS)


def advice_on(order: Order) -> list[str]:
    advice = []
    if "cards" in order.parts:
        advice.append(
            _(
                "Pages 1–{last} are the cards: print them on both sides of stiff paper.",
                last=order.pages_of_cards,
            )
        )
    if "poster" in order.parts and order.edition.board:
        width, height = board_size(order)
        advice.append(
            _("The board is {width} by {height} mm. Tell the print shop that.", width=width, height=height)
        )
    return advice
