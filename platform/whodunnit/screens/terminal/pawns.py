"""A pawn as two letters on its colour."""

from rich.text import Text

from whodunnit.edition.colors import ink_on
from whodunnit.wording.names import Names


def pawn_style(color: str | None) -> str:
    return f"bold {ink_on(color)} on {color}" if color else "bold"


def pawn_chip(pawn: str, names: Names) -> Text:
    return Text.assemble((names.tags[pawn], pawn_style(names.color(pawn))))
