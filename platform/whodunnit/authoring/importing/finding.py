"""Chooses among a folder's files, which may be a whole program with its tests and its course's samples."""

import os
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from whodunnit.authoring.importing.lists import Entry, Lists, Person, read_lists
from whodunnit.edition import limits
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, quoted, some_of
from whodunnit.i18n.matching import fold
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs import home_made
from whodunnit.packs.home_made import Layout
from whodunnit.packs.pack_files import MANIFEST, PackFile, PackFiles
from whodunnit.packs.workbook import is_workbook

_SPARE = re.compile(r"bad|(?<!la)test|306|(?<![a-z])cr_|(?<![a-z])old|backup|copy", re.IGNORECASE)
_PAPERWORK = re.compile(
    r"test|bad|read ?me|author|licen[cs]e|log(file)?\b|note|todo|credit|require|ignore", re.IGNORECASE
)
_TITLED = re.compile(r"(mrs?|ms|miss|dr|prof|professor|col|colonel|captain|sir|lady|lord) ")


class Found(NamedTuple):
    layout: Layout
    legend: dict[str, Entry]
    people: list[Person]
    weapons: list[str]


def find_board(source: Path, guesses: list[str]) -> Found:
    if not os.path.lexists(source):
        raise UserError(f"{source}: " + _("There is no such file or folder. Check the path."))
    pack = PackFiles(source)
    folder = _Folder(home_made.files_around(pack), source.name if source.is_file() else "")
    if not folder.layouts:
        if any(file.name == MANIFEST for file in folder.files):
            raise UserError(_("{folder} is a pack already, and needs no import.", folder=source))
        raise UserError(
            _(
                "No board was found in {folder}. It must be a CSV or .xlsx file with a letter in each cell, "
                "such as W for the corridor and K for a kitchen.",
                folder=source,
            )
        )
    return folder.choose(guesses)


def _letters(layout: Layout) -> set[str]:
    return {cell[0] for row in layout for cell in row if cell[:1].isalpha()}


def _nearness(one: str, other: str) -> int:
    """Less by one for each step from the one's folder to the other's."""
    return -len({*PurePosixPath(one).parents} ^ {*PurePosixPath(other).parents})


class _Folder:
    def __init__(self, files: list[PackFile], named: str) -> None:
        """`named` is the file that was asked for, if any."""
        self.files, self.named = files, named
        self.layouts: dict[str, Layout] = {}
        self.lists: list[Lists] = []
        for file in files:
            lines = home_made.lines_in(file)
            if layout := home_made.layout_in(lines):
                self.layouts[file.name] = layout
            elif file.name == named and is_workbook(named) and (layout := home_made.sheet_layout(file)):
                self.layouts[named] = layout
            elif lines:
                self.lists.append(read_lists(file.name, lines))
        # A workbook is mostly what the CSV was saved from, or a coloured copy.
        if named not in self.layouts and all(map(_SPARE.search, self.layouts)):
            self.layouts |= {file.name: layout for file, layout in home_made.sheet_layouts(files)}
        self.in_use = self._named_by_the_program() if self.layouts else set()

    def _named_by_the_program(self) -> set[str]:
        """The files that the author's own game opens."""
        sources = (
            file.read().decode("latin-1")
            for file in self.files
            if file.name.endswith(".java") and "test" not in file.name.lower() and file.size < 200_000
        )
        code = re.sub(r"(?m)^[ \t]*//.*", "", "\n".join(sources))
        return {name.lower() for name in re.findall(r'["/]([^"/\n]{1,80}\.\w{3})(?=")', code)}

    def _standing(self, name: str) -> tuple[bool, bool, bool]:
        return name == self.named, not _SPARE.search(name), PurePosixPath(name).name.lower() in self.in_use

    def _legend_for(self, name: str) -> Lists:
        letters = _letters(self.layouts[name])

        def rank(own: Lists) -> tuple[object, ...]:
            fit = -len(letters - own.legend.keys())
            likeness = _nearness(name, own.file), -len(own.legend), len(own.people)
            return own.file == self.named, fit, self._standing(own.file), likeness

        fitting = (own for own in self.lists if len(letters & own.legend.keys()) * 2 >= len(letters))
        return max(fitting, key=rank, default=Lists(""))

    def _rank(self, name: str) -> tuple[object, ...]:
        layout, legend = self.layouts[name], self._legend_for(name)
        is_named, is_no_spare, is_in_use = self._standing(name)
        asked_for = (
            is_named,
            bool(legend.file) and legend.file == self.named and _letters(layout) <= {*legend.legend},
        )
        fit = home_made.has_doors(layout), bool(legend.file), is_in_use, _letters(layout) <= {*legend.legend}
        return asked_for, is_no_spare, fit, len(legend.people), -name.count("/"), -len(name)

    def choose(self, guesses: list[str]) -> Found:
        name = max(self.layouts, key=self._rank)
        layout, key = self.layouts[name], self._legend_for(name)
        if max(len(layout), len(layout[0])) > limits.BOARD_SIDE:
            message = _(
                "The board is larger than {side} by {side} squares. Make it smaller.", side=limits.BOARD_SIDE
            )
            raise UserError(f"{name}: {message}")
        rivals = (other for own, other in self.layouts.items() if not _SPARE.search(own))
        if name != self.named and any(other != layout for other in rivals):
            guesses.append(
                _("There are several boards, and “{name}” is used. For another, import its file.", name=name)
            )
        cast, arsenal = self._cast_and_arsenal(name, key)
        used = dict.fromkeys(filter(None, (name, key.file, cast.file, arsenal.file)))
        guesses.append(_("The pack is made from {names}.", names=all_of(map(quoted, used))))
        for own in {own.file: own for own in (key, cast, arsenal) if own.skipped}.values():
            lines = some_of(quoted(excerpt(line)) for line in own.skipped)
            guesses.append(
                _("These lines of “{name}” were not understood: {names}", name=own.file, names=lines)
            )
        return Found(layout, key.legend, cast.people, arsenal.weapons)

    def _cast_and_arsenal(self, layout: str, key: Lists) -> tuple[Lists, Lists]:
        """The legend's own file comes first, and a list of mere names last."""
        rooms = {fold(entry.name) for own in self.lists for entry in own.legend.values()}
        for own in self.lists:
            is_other = own.legend or len(own.names) < 2 or _PAPERWORK.search(PurePosixPath(own.file).stem)
            if is_other and own is not key:
                own.names = []
            # Where each room's label goes looks like where somebody starts.
            if sum(fold(person.name) in rooms for person in own.people) * 2 > len(own.people):
                own.people = []

        def best(worth: Callable[[Lists], int]) -> Lists:
            def rank(own: Lists) -> tuple[object, ...]:
                return (
                    self._standing(own.file)[:2],
                    own is key,
                    _nearness(layout, own.file),
                    self._standing(own.file),
                    worth(own),
                )

            return max(filter(worth, self.lists), key=rank, default=Lists(""))

        cast = best(
            lambda own: sum(1 + bool(person.color) + 2 * bool(person.numbers) for person in own.people)
        )
        arsenal = best(lambda own: len(own.weapons))
        if not cast.people:
            titled = best(lambda own: sum(bool(_TITLED.match(fold(name))) for name in own.names))
            cast = Lists(
                titled.file, people=[Person(name) for name in titled.names if fold(name) not in rooms]
            )
        taken = rooms | {fold(person.name) for person in cast.people}
        if not arsenal.weapons:
            rest = best(lambda own: sum(fold(name) not in taken for name in own.names))
            arsenal = Lists(rest.file, weapons=[name for name in rest.names if fold(name) not in taken])
        return cast, arsenal
