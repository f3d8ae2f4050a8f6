"""Who plays, for the side of a public table."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.wording.names import Names


def roster(view: View, names: Names) -> RenderableType:
    table = Table.grid(padding=(0, 1), expand=True)
    table.add_column(no_wrap=True, ratio=1, overflow="ellipsis")
    table.add_column(no_wrap=True, justify="right")
    for seat in view.seats:
        is_up = seat == view.now.turn
        name = (names.heading(seat), "bold" if is_up else "")
        held = ngettext("{count} card", "{count} cards", view.hand_sizes[seat])
        held = _("misses a turn") if seat in view.now.waiting else held
        table.add_row(
            Text.assemble("▸" if is_up else " ", pawn_chip(seat, names), " ", name),
            Text(_("out") if seat in view.now.out else held, "dim"),
        )
    return table
