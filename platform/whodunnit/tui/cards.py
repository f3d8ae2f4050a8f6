"""Cards drawn as cards."""

from collections.abc import Sequence

from rich import box
from rich.align import Align
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from whodunnit.render.board_text import pawn_chip
from whodunnit.render.names import Names

_SIGNS = {1: "†", 2: "⌂"}
_ACROSS = 4


def card_sign(card: str, names: Names) -> Text:
    assert names.edition
    return (
        pawn_chip(card, names)
        if card in names.tags
        else Text(_SIGNS.get(names.edition.category_of[card], "◆"))
    )


def laid_out(cards: Sequence[str | None], names: Names, gold: str, across: int = _ACROSS) -> RenderableType:
    """None is a card that lies face down."""

    def face(card: str | None) -> Panel:
        if card is None:
            return Panel(
                Text("\n".join(["◇ ◆ ◇ ◆ ◇ ◆ ◇"] * 3), gold), box.ROUNDED, width=18, border_style=gold
            )
        text = Text.assemble(card_sign(card, names), "\n", (names.name(card), "bold"), justify="center")
        lines = len(names.name(card)) // 15 + 2
        return Panel(
            Align.center(text, vertical="middle"),
            box.ROUNDED,
            width=18,
            height=max(5, lines + 3),
            padding=0,
            border_style=gold,
        )

    grid = Table.grid(padding=(0, 0, 0, 1))
    for first in range(0, len(cards), across):
        grid.add_row(*map(face, cards[first : first + across]))
    return Align.center(grid)
