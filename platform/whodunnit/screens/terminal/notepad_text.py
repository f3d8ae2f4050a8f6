"""The notepad in a terminal's cells: cards by players."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from whodunnit.deduction.case import HIDDEN
from whodunnit.deduction.notepad import Cell, Notepad, columns_of
from whodunnit.screens.terminal.fitting import brief, shortened
from whodunnit.screens.terminal.pawns import pawn_style
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names, short_tags
from whodunnit.wording.signs import column_name, place_signs, sign_in

_STYLES = {
    "has": "bold green",
    "place": "bold green",
    "lacks": "dim",
    "marked": "bold magenta",
    "envelope": "bold",
    "open": "dim",
}
_ENVELOPE, _HIDDEN, _SIGN_WIDTH = "✉", "⌂", 3
_WIDEST_COLUMN = 10


class Sheet(NamedTuple):
    """The first line is the head. `cards` has each further line's card, or None for a category's name."""

    head: Text
    lines: list[Text]
    cards: list[str | None]
    name_width: int
    # By owner, with the envelope last.
    widths: dict[str | None, int]
    heads: dict[str, str]

    def left_of(self, owner: str | None) -> int:
        owners = list(self.widths)
        return self.name_width + sum(self.widths[other] for other in owners[: owners.index(owner)])

    def cell_at(self, x: int, line: int) -> Cell | None:
        """A click on the card's name is about the envelope."""
        card = self.cards[line] if 0 <= line < len(self.cards) else None
        owner = next((o for o, width in self.widths.items() if 0 <= x - self.left_of(o) < width), None)
        return None if card is None else (card, owner)


def _column_widths(
    whole: Mapping[str, str], people: Collection[str], room: int, longest_card: int
) -> dict[str, int]:
    """The room goes first to gaps, then to people's names, and last to those of cards and bots."""
    widths = dict.fromkeys(whole, 2)

    def widen(players: Collection[str], up_to: int, for_cards: int) -> None:
        for width in range(3, up_to + 1):
            growing = [
                p for p in players if widths[p] == width - 1 and width <= max(4, cell_len(whole[p]) + 1)
            ]
            if sum(widths.values()) + len(growing) + min(longest_card, for_cards) <= room:
                widths.update(dict.fromkeys(growing, width))

    widen(whole, 3, 9)
    widen(people, 3, 9)
    widen(people, 6, 11)
    widen(whole, 4, 11)
    widen(people, _WIDEST_COLUMN, longest_card)
    widen(whole, _WIDEST_COLUMN, longest_card)
    return widths


def _heads(whole: Mapping[str, str], widths: Mapping[str, int]) -> dict[str, str]:
    """As much of each name as fits, as long as no two are alike."""
    heads = {
        player: set_cell_size(name, max(2, widths[player] - 1)).strip() for player, name in whole.items()
    }
    return heads if len(set(heads.values())) == len(heads) else short_tags(whole)


def _centred(text: str, width: int) -> str:
    """After the gap at the column's left."""
    after = max(0, width - 1 - cell_len(text)) // 2
    return " " * (width - cell_len(text) - after) + text + " " * after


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
    owners, places = columns_of(case), place_signs(case, names)
    longest = max(cell_len(names.name(card)) for cards in case.deck for card in cards) + 1
    # A person goes by their own name, and a bot by its pawn's surname.
    whole = {player: names.people.get(player) or names.telling_word(player) for player in case.players}
    people = [player for player in case.players if player in names.people]
    columns = _column_widths(whole, people, width - _SIGN_WIDTH * (len(owners) - len(whole)), longest)
    heads = _heads(whole, columns) | ({HIDDEN: _HIDDEN} if places else {})
    widths = {owner: columns.get(owner or "", _SIGN_WIDTH) for owner in owners}
    name_width = max(8, min(longest, width - sum(widths.values())))
    head = Text(" " * name_width, no_wrap=True)
    for owner in owners:
        own_head = heads[owner] if owner else _ENVELOPE
        before, _head, after = _centred(own_head, widths[owner]).partition(own_head)
        head.append(before).append(own_head, pawn_style(names.color(owner or ""))).append(after)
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
                symbol, kind, _label = sign_in(notepad, (card, owner), own, widths[owner] > 2, places)
                style = _STYLES.get(kind, "")
                line.append(
                    _centred(symbol, widths[owner]), f"{style} reverse" if cursor == (card, owner) else style
                )
            if not categories and card == cards[-1] and cards is not case.deck[-1]:
                line.stylize("underline")
            lines.append(line)
            rows.append(card)
    return Sheet(head, lines, rows, name_width, widths, heads)


def whose_columns(heads: Mapping[str, str], names: Names) -> str:
    """Only those heads that are not the whole name need explaining."""
    named = ((head, column_name(owner, names)) for owner, head in (*heads.items(), (None, _ENVELOPE)))
    return ", ".join(f"{head} = {name}" for head, name in named if head != name)
