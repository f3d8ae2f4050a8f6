"""Turns a layout's cells into a board on which every room can be reached."""

from collections.abc import Iterable, Mapping

from whodunnit.authoring.importing.letters import Cells, Letters, beyond, cell_names
from whodunnit.edition.board import ANY_DOOR, ARROWS, CORRIDOR, WALL, Board, Square, flood
from whodunnit.i18n import _

_TURNED = dict(zip("^v<>", "v^><", strict=True))


def pieces_of(squares: Iterable[Square]) -> list[set[Square]]:
    """The largest first."""
    left, pieces = set(squares), []
    for square in sorted(left):
        if square in left:
            is_alone = left.isdisjoint(square.beside())
            pieces.append({square} if is_alone else flood(square, left))
            left -= pieces[-1]
    return sorted(pieces, key=len, reverse=True)


class Floor:
    """A place is known by its letter in the layout, and a square by its row and column there."""

    def __init__(self, cells: Cells, letters: Letters, names: Mapping[str, str], guesses: list[str]) -> None:
        self.cells, self.names, self.guesses = cells, names, guesses
        self.corridor = {square for square, letter in cells.letters.items() if letter in letters.corridor}
        self.place_at = {square: letter for square, letter in cells.letters.items() if letter in names}
        # Each doorstep's arrows.
        self.doorsteps: dict[Square, list[str]] = {}
        self.inner_doors: dict[str, list[str]] = {}
        # A place names at most one passage, which works both ways.
        self.passages: dict[str, str] = {}
        self._keep_one_piece_each()
        self._lay_doors(not_doors=self._lay_passages())
        self._join_up()

    def board(self, marks: Mapping[str, str], ids: Mapping[str, str]) -> Board:
        def symbol(square: Square) -> str:
            if arrows := self.doorsteps.get(square):
                rooms = {self.place_at[beyond(square, arrow)] for arrow in arrows}
                return arrows[0] if len(rooms) == 1 else ANY_DOOR
            return CORRIDOR if square in self.corridor else marks.get(self.place_at.get(square, ""), WALL)

        width, height = self.cells.width, self.cells.height
        return Board(
            ["".join(symbol(Square(column, row)) for column in range(width)) for row in range(height)],
            {marks[letter]: ids[letter] for letter in self.names},
            [(ids[one], ids[other]) for one, other in self.passages.items()],
            [(ids[one], ids[other]) for one, others in self.inner_doors.items() for other in others],
        )

    def _keep_one_piece_each(self) -> None:
        strays: dict[Square, str] = {}
        for letter, name in self.names.items():
            if loose := pieces_of(square for square, own in self.place_at.items() if own == letter)[1:]:
                strays |= {square: letter for piece in loose for square in piece}
                self.guesses.append(
                    _("“{name}” was in several pieces, and only the largest is kept.", name=name)
                )
        for square in strays:
            del self.place_at[square]
        for square in strays:
            # A slip of the finger in the middle of another room.
            around = {self.place_at.get(near) for near in square.beside() if near in self.cells.letters}
            if len(around) == 1 and (letter := around.pop() or ""):
                self.place_at[square] = letter

    def _lay_passages(self) -> set[Square]:
        """Gives their cells. Where doors are letters, only a pair such as `KS` and `SK` is a passage."""
        cells = self.cells
        ends = {
            square: (cells.letters[square], marks[0])
            for square, marks in cells.marks.items()
            if cells.letters[square] in self.names
            and marks[0] != cells.letters[square]
            and not (square in cells.doors and beyond(square, cells.doors[square]) in self.corridor)
        }
        pairs, laid = dict.fromkeys(ends.values()), set()
        for one, other in pairs:
            is_mutual, names = (
                (other, one) in pairs,
                {"name": self.names[one], "other": self.names.get(other)},
            )
            if (one, other) in laid or not (is_mutual or cells.has_arrows) or not other.isalpha():
                continue
            if other in self.names and self._add_passage(one, other):
                laid |= {(one, other), (other, one)}
                if not is_mutual:
                    self.guesses.append(
                        _("The secret passage from “{name}” to “{other}” now works both ways.", **names)
                    )
            elif other not in "vN":
                self.guesses.append(
                    _(
                        "The secret passage from “{name}” to “{other}” can't be made, and is left out.",
                        name=self.names[one],
                        other=self.names.get(other, other),
                    )
                )
        return {square for square, pair in ends.items() if pair in laid}

    def _add_passage(self, one: str, other: str) -> bool:
        for end, far_end in ((one, other), (other, one)):
            if end not in self.passages:
                self.passages[end] = far_end
                return True
        return False

    def _lay_doors(self, not_doors: set[Square]) -> None:
        doors = {square: arrow for square, arrow in self.cells.doors.items() if square not in not_doors}
        doors |= {square: "v" for square in self.corridor if self.cells.marks.get(square, "")[:1] == "V"}
        turned: list[Square] = []
        lost: list[Square] = []
        for square, arrow in sorted(doors.items()):
            if not self._add_door(square, arrow):
                others = (own for own in (_TURNED[arrow], *ARROWS) if self._add_door(square, own, False))
                (turned if next(others, None) else lost).append(square)
        if turned:
            self.guesses.append(
                _("The doors in these cells led nowhere, and are turned: {names}.", names=cell_names(turned))
            )
        if lost:
            self.guesses.append(
                _("The doors in these cells led nowhere, and are left out: {names}.", names=cell_names(lost))
            )

    def _add_door(self, square: Square, arrow: str, may_be_inner: bool = True) -> bool:
        """It points from the corridor into a place, from a place out, or from one place into another."""
        there = beyond(square, arrow)
        one, other = self.place_at.get(square), self.place_at.get(there)
        if other and square in self.corridor:
            self.doorsteps.setdefault(square, []).append(arrow)
        elif one and there in self.corridor:
            self.doorsteps.setdefault(there, []).append(_TURNED[arrow])
        elif one and other and one != other and may_be_inner:
            if one not in self.inner_doors.get(other, ()) and other not in self.inner_doors.get(one, ()):
                self.inner_doors.setdefault(one, []).append(other)
        else:
            return False
        return True

    def within_reach(self) -> set[Square | str]:
        """The corridor squares and the places that are joined to the longest corridor."""
        links: dict[Square | str, list[Square | str]] = {letter: [] for letter in self.names}
        links |= {own: [near for near in own.beside() if near in self.corridor] for own in self.corridor}
        pairs: list[tuple[Square | str, str]] = [*self.passages.items()]
        pairs += ((one, other) for one, others in self.inner_doors.items() for other in others)
        pairs += (
            (own, self.place_at[beyond(own, to)]) for own, arrows in self.doorsteps.items() for to in arrows
        )
        for one, other in pairs:
            links[one].append(other)
            links[other].append(one)
        edge: list[Square | str] = [self._heart]
        reached = set()
        while edge:
            if (position := edge.pop()) not in reached:
                reached.add(position)
                edge += links[position]
        return reached

    def _join_up(self) -> None:
        beside_a_place = (
            piece
            for piece in pieces_of(self.corridor)
            if any(near in self.place_at for square in piece for near in square.beside())
        )
        self._heart: Square | str = min(next(beside_a_place, ()), default=next(iter(self.names)))
        while True:
            reached = self.within_reach()
            cut_off = [letter for letter in self.names if letter not in reached]
            if not (cut_off and (self._break_through(cut_off, reached) or self._tunnel(cut_off, reached))):
                return

    def _break_through(self, cut_off: list[str], reached: set[Square | str]) -> bool:
        """A door to the corridor if there can be one, or else to the next room."""
        ways = [
            (self.place_at[square], square, arrow, beyond(square, arrow))
            for square in sorted(self.place_at)
            for arrow in ARROWS
            if self.place_at[square] in cut_off
        ]
        outward = [way for way in ways if way[3] in reached]
        inward = [way for way in ways if self.place_at.get(way[3]) in reached]
        if not (ways := [way for way in outward if way[3] not in self.doorsteps] or outward or inward):
            return False
        ways = [way for way in ways if way[0] == ways[0][0]]
        letter, square, arrow, _there = ways[len(ways) // 2]
        self.guesses.append(_("“{name}” had no way in, and has been given a door.", name=self.names[letter]))
        return self._add_door(square, arrow)

    def _tunnel(self, cut_off: list[str], reached: set[Square | str]) -> bool:
        for one, other in ((one, other) for one in cut_off for other in self.names if other in reached):
            if self._add_passage(one, other):
                self.guesses.append(
                    _(
                        "“{name}” had no way in, and has been given a secret passage to “{other}”.",
                        name=self.names[one],
                        other=self.names[other],
                    )
                )
                return True
        return False
