"""Works out what each letter of a layout is: corridor, a room, a space or unused."""

import re
from collections import Counter
from typing import NamedTuple

from whodunnit.authoring.importing.lists import Entry
from whodunnit.edition.board import ARROWS, Square
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, quoted, some_of
from whodunnit.packs.home_made import Layout, is_cell

_CORRIDOR = re.compile(
    r"walk|hall ?way|path|corridor|korridor|\b(halls?|gang|road|street|floor)\b", re.IGNORECASE
)
_UNUSED = re.compile(r"unus|not used|\b(walls?|void|empty|blank|nothing|none|ubrukt)\b", re.IGNORECASE)
_CLOSET = re.compile("closet", re.IGNORECASE)
_BY_INITIAL = dict(zip("UDLR", "^v<>", strict=True))


def beyond(square: Square, arrow: str) -> Square:
    right, down = ARROWS[arrow]
    return Square(square.column + right, square.row + down)


def cell_names(squares: list[Square]) -> str:
    return some_of(quoted(square.name.upper()) for square in squares)


class Cells:
    """A layout, with each cell parted into its letter and its marks."""

    def __init__(self, layout: Layout) -> None:
        cells = {Square(x, y): cell for y, row in enumerate(layout) for x, cell in enumerate(row) if cell}
        self.width, self.height = len(layout[0]), len(layout)
        self.odd = [square for square, cell in cells.items() if not is_cell(cell)]
        odd = {square: cells.pop(square) for square in self.odd}
        self.letters = {square: cell[0] for square, cell in cells.items()}
        # A room's name may be written out in one of its cells.
        self.letters |= {
            square: cell[0]
            for square, cell in odd.items()
            if cell[0] in map(self.letters.get, square.beside())
        }
        self.marks = {square: cell[1:] for square, cell in cells.items() if cell[1:]}
        arrows = {square: own for square, marks in self.marks.items() for own in marks if own in ARROWS}
        initials = {
            square: _BY_INITIAL[marks[0].upper()]
            for square, marks in self.marks.items()
            if marks[0].upper() in _BY_INITIAL
        }
        # Where doors are arrows, `KL` is a passage to L. Otherwise it is a door to the left.
        self.has_arrows = len(arrows) > 0 and len(arrows) * 2 >= sum(
            self.letters.get(beyond(*door)) not in (None, self.letters[door[0]]) for door in initials.items()
        )
        self.doors = arrows if self.has_arrows else initials | arrows


class Letters(NamedTuple):
    corridor: set[str]
    # Their names, in the legend's order. A room that the legend lacks has none.
    rooms: dict[str, str]
    spaces: dict[str, str]


def sort_letters(cells: Cells, legend: dict[str, Entry], guesses: list[str]) -> Letters:
    if cells.odd:
        guesses.append(_("These cells were not understood: {names}.", names=cell_names(cells.odd)))
    _mend_case(cells, legend, guesses)
    present = Counter(cells.letters.values())
    joined: dict[str, set[str]] = {letter: set() for letter in present}
    for square, arrow in cells.doors.items():
        one, other = cells.letters[square], cells.letters.get(beyond(square, arrow))
        if other not in (None, one) and other:
            joined[one].add(other)
            joined[other].add(one)
    main = _main_corridor(cells, legend, joined)
    letters, unknown = Letters({main}, {}, {}), []
    with_doors = {cells.letters[square] for square in cells.doors}
    with_passages = {
        cells.letters[square]
        for square, marks in cells.marks.items()
        if cells.has_arrows and marks[0] in present
    }
    marked = {cells.letters[square] for square, marks in cells.marks.items() if marks != "%"}
    for letter in (own for own in {**legend, **present} if own in present and own != main):
        name, is_card = legend.get(letter, Entry("", None))
        is_entered = letter in with_doors | with_passages or (bool(joined[letter]) and letter != "X")
        if is_card:
            letters.rooms[letter] = name
        elif _UNUSED.search(name):
            continue
        elif is_card is False and (
            (cells.has_arrows and letter in with_doors) or (_CORRIDOR.search(name) and letter not in marked)
        ):
            letters.corridor.add(letter)
        elif is_card is False:
            letters.spaces.update({letter: name} if is_entered else {})
        elif is_entered or (
            letter != "X" and not _CLOSET.search(name) and (name or letter in marked or not legend)
        ):
            letters.rooms[letter] = name
        elif not name:
            unknown.append(letter)
    for letter in sorted(letters.corridor):
        guesses.append(_("The letter {mark} is taken to be the corridor.", mark=letter))
    if unknown:
        guesses.append(
            _("These are not in the legend, and became wall: {names}.", names=all_of(map(quoted, unknown)))
        )
    if absent := [own.name for letter, own in legend.items() if own.is_card and letter not in present]:
        guesses.append(
            _(
                "These rooms are not on the board, and are left out: {names}.",
                names=all_of(map(quoted, absent)),
            )
        )
    for name in letters.spaces.values():
        guesses.append(_("“{name}” is not a card, but can be entered, so it became a space.", name=name))
    return letters


def _mend_case(cells: Cells, legend: dict[str, Entry], guesses: list[str]) -> None:
    """Case counts, except for a letter that the legend has only in the other case."""
    marked = {cells.letters[square] for square in cells.marks}
    for letter in sorted({*cells.letters.values()} - legend.keys()):
        meant, squares = letter.swapcase(), [square for square, own in cells.letters.items() if own == letter]
        touches = any(cells.letters.get(near) == meant for square in squares for near in square.beside())
        if meant in legend and (touches or not {letter, meant} <= marked):
            cells.letters.update(dict.fromkeys(squares, meant))
            guesses.append(
                _("The letter {mark} is not in the legend, and is read as {other}.", mark=letter, other=meant)
            )


def _main_corridor(cells: Cells, legend: dict[str, Entry], joined: dict[str, set[str]]) -> str:
    """By the legend; or else it is what the doors join to the most other letters."""
    touching: dict[str, set[str | None]] = {letter: set() for letter in joined}
    for square, letter in cells.letters.items():
        touching[letter].update(map(cells.letters.get, square.beside()))

    def rank(letter: str) -> tuple[int, ...]:
        name, is_card = legend.get(letter, Entry("", None))
        is_called_so = _CORRIDOR.search(name) is not None
        may_be = not (is_card or letter == "X" or _UNUSED.search(name) or _CLOSET.search(name))
        doors = len(joined[letter])
        said = is_called_so and is_card is False and (doors > 0 or not any(joined.values()))
        return said, doors * (doors > 1), may_be, is_called_so, doors, len(touching[letter])

    return max(joined, key=rank)
