"""Cards drawn as cards."""

import textwrap
from collections.abc import Sequence

from rich import box
from rich.align import Align
from rich.cells import cell_len
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.wording.names import Names

_SIGNS = {1: "†", 2: "⌂"}
_NARROWEST, _WIDEST, _LOWEST = 14, 22, 5


def _sign(card: str, names: Names, width: int) -> Text:
    assert names.edition
    if card in names.tags:
        return pawn_chip(card, names)
    index = names.edition.category_of[card]
    # A category with a name of its own may hold no weapons at all.
    if not names.edition.categories[index].name:
        return Text(_SIGNS[index])
    category = Text(names.category(index), "italic")
    category.truncate(width, overflow="ellipsis")
    return category


def laid_out(
    cards: Sequence[str], names: Names, gold: str, room: int, face_up: int | None = None
) -> tuple[RenderableType, int]:
    """As many across as there is room for, and the lines that takes. Past `face_up`, they lie face down."""
    longest = max((cell_len(word) for card in cards for word in names.name(card).split()), default=0)
    whole = max((cell_len(names.name(card)) for card in cards), default=0)
    longest = whole if (whole + 3) * len(cards) <= room else longest
    width = min(_WIDEST, max(_NARROWEST, longest + 2))
    height = max([_LOWEST, *(len(textwrap.wrap(names.name(card), width - 2)) + 3 for card in cards)])
    across = max(1, (room + 1) // (width + 1))

    def face(index: int) -> Panel:
        text = Text.assemble(_sign(cards[index], names, width - 2), "\n", (names.name(cards[index]), "bold"))
        if face_up is not None and index >= face_up:
            text = Text("\n".join(["◇ ◆ ◇ ◆ ◇"] * (height - 2)), gold)
        text.justify = "center"
        return Panel(text, box.ROUNDED, width=width, height=height, padding=0, border_style=gold)

    grid = Table.grid(padding=(0, 0, 0, 1))
    for first in range(0, len(cards), across):
        grid.add_row(*map(face, range(first, min(first + across, len(cards)))))
    return Align.center(grid), grid.row_count * height
