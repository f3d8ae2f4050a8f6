"""Makes a pack of a home-made board: a grid from a spreadsheet, with text files beside it."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from whodunnit.authoring import new_pack
from whodunnit.authoring.floor_plan import ROOMS_FOR_ONE_DIE
from whodunnit.authoring.importing.cast import Cast
from whodunnit.authoring.importing.finding import Found, find_board
from whodunnit.authoring.importing.floor import Floor
from whodunnit.authoring.importing.letters import Cells, sort_letters
from whodunnit.authoring.importing.starts import place_people
from whodunnit.authoring.new_pack import Cards, Outline, Table
from whodunnit.edition.board import WALL, Board, Square
from whodunnit.edition.rules import Rules
from whodunnit.engine.reach import walled_off_seats
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.i18n.safe_text import clean_line
from whodunnit.packs.loader import open_pack
from whodunnit.packs.room_cells import free_mark


def import_board(source: Path, target: Path, language: str) -> list[str]:
    """Writes a pack that plays into a new or empty folder, or nothing. Gives what it guessed, as sentences.

    `source` is a folder, a zip of one, or one of its files. `language` is that of the new pack.
    """
    new_pack.check_folder(target)
    guesses: list[str] = []
    outline = Outline(capitalized(clean_line(target.resolve().name)[:60]) or "?", language)
    files = _files_of(find_board(source, guesses), outline, guesses)
    with TemporaryDirectory() as trial:
        new_pack.write_files(Path(trial), files)
        if errors := open_pack(Path(trial)).report.errors:
            cause = _("The board in {folder} can't be made into a game.", folder=source)
            raise UserError(f"{cause} {errors[0].message}")
    new_pack.write_files(target, files)
    return list(dict.fromkeys(guesses))


def _files_of(found: Found, outline: Outline, guesses: list[str]) -> dict[str, str]:
    cells, cast = Cells(found.layout), Cast(outline.language, guesses)
    letters = sort_letters(cells, found.legend, guesses)
    if not letters.rooms:
        raise UserError(_("The board has no rooms. List them in a text file beside it: Room, Kitchen, K"))
    names = cast.places(letters.rooms | letters.spaces)
    floor = Floor(cells, letters, names, guesses)
    people = cast.people(found.people)
    # Each seat must be dealt a card.
    weapons = cast.weapons(found.weapons, least=max(1, 3 - len(letters.rooms)))
    id_of = new_pack.ids_for([*names.values(), *(person.name for person in people), *weapons])
    ids, marks = {letter: id_of[name] for letter, name in names.items()}, _marks(names, guesses)
    board = floor.board(marks, ids)
    # A pack's squares are counted from the first row that is not all wall.
    top = next(number for number, row in enumerate(board.rows) if row.strip(WALL))

    def card(name: str, **keys: object) -> Table:
        return {"id": id_of[name], "name": name} | {key: value for key, value in keys.items() if value}

    def place(letter: str) -> Table:
        doors = [ids[other] for other in floor.inner_doors.get(letter, ())]
        return card(
            names[letter], mark=marks[letter], passage=ids.get(floor.passages.get(letter, "")), doors=doors
        )

    def position(start: Square | str, top: int) -> str:
        return ids[start] if isinstance(start, str) else Square(start.column, start.row - top).name

    starts = dict(zip(people, place_people(people, floor, guesses), strict=True))
    cards = Cards(
        [card(own.name, color=own.color, start=position(start, top)) for own, start in starts.items()],
        list(map(card, weapons)),
        list(map(place, letters.rooms)),
        list(map(place, letters.spaces)),
    )
    standing = {person.name: position(start, 0) for person, start in starts.items()}
    rules = _rules(board, standing, [ids[letter] for letter in letters.rooms], guesses)
    return new_pack.files_of_pack(outline, cards, board, rules)


def _marks(names: Mapping[str, str], guesses: list[str]) -> dict[str, str]:
    """A pack's marks have no case, and V and X mean something else there."""
    marks = {letter: letter for letter in names if "A" <= letter <= "Z" and letter not in "VX"}
    for letter, name in names.items():
        if letter not in marks:
            marks[letter] = free_mark(letter + name, marks.values())
            guesses.append(
                _(
                    "“{name}” has the letter {mark} in place of {other}.",
                    name=name,
                    mark=marks[letter],
                    other=letter,
                )
            )
    return marks


def _rules(board: Board, starts: Mapping[str, str], rooms: list[str], guesses: list[str]) -> Table:
    rules: Table = {"dice": 1} if len(rooms) <= ROOMS_FOR_ONE_DIE else {}
    if walled_off_seats(board, Rules(**rules), starts, rooms):
        guesses.append(_("Pawns may pass each other, since those that nobody plays could block the way."))
        rules["pass_pawns"] = True
    return rules
