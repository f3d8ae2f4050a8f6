"""Lets a spreadsheet's cell hold a room's name or id, in place of its mark."""

from collections.abc import Collection, Iterable, Mapping
from string import ascii_uppercase

from whodunnit.edition.board import CENTRE
from whodunnit.i18n.matching import closest, fold

_LATIN_MARKS = [letter for letter in ascii_uppercase if letter not in "VX"]
# As many more as a pack can have places.
_OTHER_MARKS = [
    *"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ",
    *map(chr, range(0x100, 0x130, 2)),
    *"ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛФЦЧШЩЭЮЯ",
]


def can_be_a_mark(mark: str, of_a_space: bool) -> bool:
    return len(mark) == 1 and mark.isalpha() and mark != "V" and (of_a_space or mark != CENTRE)


def free_mark(name: str, taken: Collection[str]) -> str:
    """A letter from the room's own name where one is free, so that the board is easy to read."""
    own = (letter for letter in fold(name).upper() if letter in _LATIN_MARKS)
    return next((mark for mark in (*own, *_LATIN_MARKS, *_OTHER_MARKS) if mark not in taken), "Ÿ")


class RoomCells:
    def __init__(self, marks: Mapping[str, str], names: Mapping[str, list[str]]) -> None:
        """Both are by place. The first of a place's names is the one that is printed."""
        self.marks, self.names = dict(marks), names
        ranked = [(name, place) for place, own in names.items() for name in own[1:]]
        ranked += [*((place, place) for place in names), *((own[0], place) for place, own in names.items())]
        self._places = {fold(name): place for name, place in ranked if name.strip()}

    def place_in(self, cell: str) -> str | None:
        """A lone letter is a mark before it is a name, and another lone sign is never a name."""
        if len(cell) == 1 and (not cell.isalpha() or cell in "vX" or cell in self.marks.values()):
            return None
        return self._places.get(fold(cell))

    def place_at(self, cell: str) -> str | None:
        """By its name or by its mark."""
        return self.place_in(cell) or next(
            (place for place, mark in self.marks.items() if mark == cell), None
        )

    def place_meant_by(self, cell: str) -> str | None:
        return self._places.get(closest(cell, self._places) or "")

    def give_marks(self, places: Iterable[str], letters_in_use: Collection[str]) -> None:
        for place in places:
            if place not in self.marks:
                self.marks[place] = free_mark(self.names[place][0], {*letters_in_use, *self.marks.values()})
