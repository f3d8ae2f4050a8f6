"""Gives each person a start: their own where it will do, or else a near or a fair one."""

from collections.abc import Callable, Sequence
from statistics import median_low

from whodunnit.authoring.importing.floor import Floor
from whodunnit.authoring.importing.lists import Person
from whodunnit.edition.board import Square, apart
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, quoted


def place_people(people: Sequence[Person], floor: Floor, guesses: list[str]) -> list[Square | str]:
    """For each, a corridor square or a place's letter."""
    reached = floor.within_reach()
    free = sorted(own for own in reached if isinstance(own, Square))
    wishes = _wishes(people, floor, guesses)
    starts: dict[int, Square | str] = {}
    for seat, wish in enumerate(wishes):
        if wish and wish in free:
            free.remove(wish)
            starts[seat] = wish
        elif wish and wish in floor.place_at:
            starts[seat] = floor.place_at[wish]
    in_rooms = [seat for seat, start in starts.items() if isinstance(start, str)]
    moved = [seat for seat, wish in enumerate(wishes) if wish and seat not in starts]
    homeless = [seat for seat, wish in enumerate(wishes) if not wish]
    free = [square for square in free if square not in floor.doorsteps]
    fair = _fair_squares(free, floor, len(homeless)) if homeless else []
    for seat in moved + homeless:
        if not free:
            starts[seat] = next(iter(floor.names))
            continue
        if wish := wishes[seat]:
            square = min(free, key=lambda own: apart(own, wish))
        else:
            taken = [own for own in starts.values() if isinstance(own, Square)]
            square = max(
                {*fair} & {*free} or free,
                key=lambda own: (min((apart(own, o) for o in taken), default=0), own),
            )
        free.remove(square)
        starts[seat] = square

    def named(seats: list[int]) -> str:
        return all_of(quoted(people[seat].name) for seat in seats)

    if in_rooms:
        guesses.append(_("These start inside a room, as their files say: {names}.", names=named(in_rooms)))
    if moved:
        guesses.append(
            _(
                "These had a start that was taken, cut off or not on the corridor, and start as near to it "
                "as they can: {names}.",
                names=named(moved),
            )
        )
    if homeless:
        guesses.append(_("These had no start, and have been given one: {names}.", names=named(homeless)))
    return [starts[seat] for seat in range(len(people))]


def _wishes(people: Sequence[Person], floor: Floor, guesses: list[str]) -> list[Square | None]:
    """By their numbers, or else by the marks on the board: `W%` in reading order, `W3` by its digit."""
    marks, width = floor.cells.marks, floor.cells.width
    digits = {
        int(own): square for square, own in marks.items() if own.isdecimal() and square in floor.corridor
    }

    def read(square_of: Callable[[int, int], Square]) -> list[Square | None]:
        def wish(numbers: tuple[int, ...]) -> Square | None:
            if len(numbers) == 1:
                return digits.get(numbers[0]) or Square(numbers[0] % width, numbers[0] // width)
            return square_of(*numbers[:2]) if numbers else None

        return [wish(person.numbers) for person in people]

    def misses(wishes: list[Square | None]) -> int:
        return sum(wish not in floor.corridor for wish in wishes if wish)

    wishes = read(lambda row, column: Square(column, row))
    given = sum(map(bool, wishes))
    # A few starts may fit another reading by chance.
    if given > 2 and misses(wishes) * 2 >= given:
        if not misses(swapped := read(Square)):
            wishes = swapped
            guesses.append(_("The starts are read as column and then row, since only that fits the board."))
        elif not misses(from_one := read(lambda row, column: Square(column - 1, row - 1))):
            wishes = from_one
            guesses.append(_("The starts are counted from 1, since only that fits the board."))
    marked = [*(square for square, own in marks.items() if "%" in own), *map(digits.get, sorted(digits))]
    spare = [square for square in marked if square not in wishes]
    if spare and None in wishes:
        guesses.append(_("The starts that are marked on the board go to the people in their order."))
    return [wish or (spare.pop(0) if spare else None) for wish in wishes]


def _fair_squares(free: list[Square], floor: Floor, count: int) -> list[Square]:
    """About equally far from a door, and if there are enough, by the outer wall."""
    steps, edge = dict.fromkeys(floor.doorsteps, 0), list(floor.doorsteps)
    for square in edge:
        for near in square.beside():
            if near in floor.corridor and near not in steps:
                steps[near] = steps[square] + 1
                edge.append(near)
    walks = {square: steps[square] for square in free if square in steps}
    outer = [
        square
        for square in walks
        if any(near not in floor.corridor and near not in floor.place_at for near in square.beside())
    ]
    for squares in (outer, list(walks)):
        usual = median_low(walks[square] for square in squares) if squares else 0
        if len(fair := [square for square in squares if abs(walks[square] - usual) <= 1]) >= 2 * count:
            return fair
    return free
