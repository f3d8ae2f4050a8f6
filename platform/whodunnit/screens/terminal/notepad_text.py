"""The notepad in a terminal's cells: cards by players."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from whodunnit.deduction.notepad import Cell, Notepad
from whodunnit.i18n import _
from whodunnit.screens.terminal.fitting import brief, shortened
from whodunnit.screens.terminal.pawns import pawn_style
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names, short_tags

_MARKS = {"yes": "✓", "no": "×", "maybe": "?"}
_ENVELOPE = "✉"


class Sheet(NamedTuple):
    """The first line is the head. `cards` has each further line's card, or None for a category's name."""

    head: Text
    lines: list[Text]
    cards: list[str | None]
    owners: tuple[str | None, ...]
    name_width: int
    cell_width: int

    def cell_at(self, x: int, line: int) -> Cell | None:
        card = self.cards[line] if 0 <= line < len(self.cards) else None
        column = (x - self.name_width) // self.cell_width
        return None if card is None else (card, self.owners[column if 0 <= column < len(self.owners) else -1])


def column_tags(players: Sequence[str], names: Names) -> dict[str, str]:
    if all(player in names.tags and names.people.get(player) != player for player in players):
        return {player: names.tags[player] for player in players}
    return short_tags({player: player for player in players})


def draw_notepad(
    notepad: Notepad,
    names: Names,
    width: int,
    *,
    categories: Sequence[str] = (),
    notes: Notes | None = None,
    cursor: Cell | None = None,
) -> Sheet:
    """Without `categories`, a line under each category's last card parts it from the next."""
    case = notepad.case
    owners, tags = (*case.players, None), column_tags(case.players, names)
    longest = max(cell_len(names.name(card)) for cards in case.deck for card in cards) + 1
    cell_width = next(
        (w for w in (5, 4, 3) if min(longest, 12 if w == 3 else 20) + w * len(owners) <= width), 2
    )
    # The envelope's column always has room for a number.
    widths = {owner: max(cell_width, 3 * (owner is None)) for owner in owners}
    name_width = max(8, min(longest, width - sum(widths.values())))
    head = Text(" " * name_width, no_wrap=True)
    for owner in owners:
        head.append(" " * (widths[owner] - 2))
        head.append(f" {_ENVELOPE}" if owner is None else tags[owner], pawn_style(names.color(owner or "")))
    lines: list[Text] = []
    rows: list[str | None] = []
    for index, cards in enumerate(case.deck):
        if categories:
            lines.append(Text.assemble((categories[index].upper(), "bold yellow"), no_wrap=True))
            rows.append(None)
        for card in cards:
            in_envelope = notepad.known.get((card, None))
            name = shortened(brief(card, names, name_width), name_width)
            line = Text(no_wrap=True).append(name, {True: "bold", False: "dim", None: ""}[in_envelope])
            line.pad_right(name_width - line.cell_len)
            for owner in owners:
                own = notes.mark_in((card, owner)) if notes else None
                symbol, style = _symbol(notepad, (card, owner), own, widths[owner] > 2)
                line.append(
                    symbol.rjust(widths[owner]), f"{style} reverse" if cursor == (card, owner) else style
                )
            if not categories and card == cards[-1] and cards is not case.deck[-1]:
                line.stylize("underline")
            lines.append(line)
            rows.append(card)
    return Sheet(head, lines, rows, owners, name_width, cell_width)


def _symbol(notepad: Notepad, cell: Cell, own: str | None, with_odds: bool) -> tuple[str, str]:
    known = notepad.known.get(cell)
    if known is not None:
        return (_MARKS["yes"], "bold green") if known else (_MARKS["no"], "dim")
    if own:
        return _MARKS[own], "bold magenta"
    if notepad.odds and with_odds:
        return str(min(99, max(1, round(100 * notepad.odds.chance(*cell))))), "" if cell[1] else "bold"
    return ("?", "") if cell in notepad.perhaps else ("·", "dim")


def legend(notepad: Notepad, names: Names) -> list[str]:
    tags = column_tags(notepad.case.players, names)
    columns = [f"{tag} {names.heading(player)}" for player, tag in tags.items()]
    key = (
        _("✓ has it, × doesn't have it, and a number is the chance in per cent.")
        if notepad.odds
        else _("✓ has it, × doesn't have it, ? may have shown it to someone.")
    )
    return [", ".join([*columns, _ENVELOPE + " " + _("the envelope")]), key]
