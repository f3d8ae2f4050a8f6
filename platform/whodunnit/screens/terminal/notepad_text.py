"""The notepad in a terminal's cells: cards by players."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from whodunnit.deduction.notepad import Cell, Notepad
from whodunnit.i18n import _
from whodunnit.screens.terminal.fitting import brief, shortened
from whodunnit.screens.terminal.pawns import pawn_style
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names, short_tags

_MARKS = {"yes": "✓", "no": "×", "maybe": "?"}
_ENVELOPE, _ENVELOPE_WIDTH = "✉", 3


class Sheet(NamedTuple):
    """The first line is the head. `cards` has each further line's card, or None for a category's name."""

    head: Text
    lines: list[Text]
    cards: list[str | None]
    owners: tuple[str | None, ...]
    name_width: int
    cell_width: int
    heads: dict[str, str]

    def cell_at(self, x: int, line: int) -> Cell | None:
        card = self.cards[line] if 0 <= line < len(self.cards) else None
        column = (x - self.name_width) // self.cell_width
        return None if card is None else (card, self.owners[column if 0 <= column < len(self.owners) else -1])


def column_heads(players: Sequence[str], names: Names, width: int) -> dict[str, str]:
    """A person's own name, or a bot's surname: as much of it as fits, as long as no two are alike."""
    whole = {player: names.people.get(player) or names.telling_word(player) for player in players}
    heads = {player: set_cell_size(name, width).strip() for player, name in whole.items()}
    alike = [player for player in players if list(heads.values()).count(heads[player]) > 1]
    return short_tags(whole) if alike else heads


def _cell_width(width: int, longest_card: int, players: int) -> int:
    """The cards' names give way first, since a column that says nothing is worse than a short name."""
    for cell_width, for_names in (*((w, longest_card) for w in range(9, 4, -1)), (5, 13), (4, 11), (3, 11)):
        if min(longest_card, for_names) + cell_width * players + _ENVELOPE_WIDTH <= width:
            return cell_width
    return 2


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
    owners = (*case.players, None)
    longest = max(cell_len(names.name(card)) for cards in case.deck for card in cards) + 1
    cell_width = _cell_width(width, longest, len(case.players))
    heads = column_heads(case.players, names, max(2, cell_width - 1))
    cell_width = min(cell_width, max(4, *(cell_len(own) + 1 for own in heads.values())))
    # The envelope's column always has room for a number.
    widths = {owner: cell_width if owner else _ENVELOPE_WIDTH for owner in owners}
    name_width = max(8, min(longest, width - sum(widths.values())))
    head = Text(" " * name_width, no_wrap=True)
    for owner in owners:
        own_head = heads[owner] if owner else _ENVELOPE
        head.append(" " * (widths[owner] - cell_len(own_head)))
        head.append(own_head, pawn_style(names.color(owner or "")))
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
    return Sheet(head, lines, rows, owners, name_width, cell_width, heads)


def _symbol(notepad: Notepad, cell: Cell, own: str | None, with_odds: bool) -> tuple[str, str]:
    known = notepad.known.get(cell)
    if known is not None:
        return (_MARKS["yes"], "bold green") if known else (_MARKS["no"], "dim")
    if own:
        return _MARKS[own], "bold magenta"
    if notepad.odds and with_odds:
        return str(min(99, max(1, round(100 * notepad.odds.chance(*cell))))), "" if cell[1] else "bold"
    return ("?", "") if cell in notepad.perhaps else ("·", "dim")


def whose_columns(heads: Mapping[str, str], names: Names) -> str:
    """Only those heads that are not the whole name need explaining."""
    columns = [
        f"{head} = {names.heading(player)}" for player, head in heads.items() if head != names.heading(player)
    ]
    return ", ".join([*columns, f"{_ENVELOPE} = " + _("the envelope")])


def key_to_the_marks(notepad: Notepad) -> str:
    if notepad.odds:
        return _("✓ has it, × doesn't have it, and a number is the chance in per cent.")
    return _("✓ has it, × doesn't have it, ? may have shown it to someone.")
