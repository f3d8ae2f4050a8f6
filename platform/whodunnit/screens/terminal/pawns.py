"""A pawn as two letters on its colour."""

from rich.cells import set_cell_size
from rich.text import Text

from whodunnit.edition.colors import ink_on
from whodunnit.wording.names import Names


def pawn_style(color: str | None) -> str:
    return f"bold {ink_on(color)} on {color}" if color else "bold"


def pawn_letters(pawn: str, names: Names) -> str:
    """Two cells wide, also for a lone initial."""
    return set_cell_size(names.tags[pawn], 2)


def pawn_chip(pawn: str, names: Names) -> Text:
    return Text.assemble((pawn_letters(pawn, names), pawn_style(names.color(pawn))))
