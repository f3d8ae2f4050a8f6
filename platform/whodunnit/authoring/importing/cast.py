"""Makes cards of the names that were found: enough of them, and no two alike."""

from collections.abc import Sequence
from itertools import count

from whodunnit.authoring.importing.lists import Person
from whodunnit.authoring.new_pack import example_names
from whodunnit.edition import limits
from whodunnit.edition.colors import NAMED, css_colors, read_color
from whodunnit.edition.model import MIN_SEATS, SUSPECTS, WEAPONS
from whodunnit.i18n import _, speaking
from whodunnit.i18n.formats import all_of, quoted
from whodunnit.i18n.matching import fold


class Cast:
    def __init__(self, language: str, guesses: list[str]) -> None:
        self.language, self.guesses = language, guesses
        self._taken: set[str] = set()

    def name(self, wanted: str) -> str:
        stem = wanted[: limits.NAME_LENGTH - 4].strip()
        name = wanted if len(wanted) <= limits.NAME_LENGTH else stem
        numbers = count(2)
        while fold(name) in self._taken:
            name = f"{stem} {next(numbers)}"
        if name != wanted:
            self.guesses.append(
                _(
                    "The name “{name}” was taken or too long, so that card is called “{other}”.",
                    name=stem,
                    other=name,
                )
            )
        self._taken.add(fold(name))
        return name

    def places(self, names: dict[str, str]) -> dict[str, str]:
        with speaking(self.language):
            made_up = {letter: _("Room {mark}", mark=letter) for letter, name in names.items() if not name}
        if made_up:
            self.guesses.append(
                _(
                    "These rooms are not in the legend, and are named after their letters: {names}.",
                    names=all_of(map(quoted, made_up.values())),
                )
            )
        return {letter: self.name(name) for letter, name in (names | made_up).items()}

    def people(self, found: Sequence[Person]) -> list[Person]:
        """Their numbers are then only those of their starts."""
        once: list[Person] = []
        for person in found:
            # Some list each person twice: as a player and as a card.
            twin = next((own for own in once if own.name == person.name), None)
            if twin and twin == Person(twin.name):
                once[once.index(twin)] = person
            elif not twin or person not in (twin, Person(person.name)):
                once.append(person)
        self._tell_of_too_many([person.name for person in once])
        people = [own._replace(name=self.name(own.name)) for own in once[: limits.CARDS_IN_CATEGORY]]
        people = _told_apart(_with_colors_from_numbers(people))
        if plain := [quoted(person.name) for person in people if not person.color]:
            self.guesses.append(
                _("These had no known colour, and have been given one: {names}.", names=all_of(plain))
            )
        if len(people) < MIN_SEATS:
            extras = self._examples(SUSPECTS)[len(people) :]
            self.guesses.append(
                _(
                    "Too few people were found, so these are made up: {names}.",
                    names=all_of(map(quoted, extras)),
                )
            )
            people += (Person(self.name(name)) for name in extras)
        return people

    def weapons(self, found: Sequence[str], least: int) -> list[str]:
        once = list(dict.fromkeys(found))
        self._tell_of_too_many(once)
        weapons = [self.name(name) for name in once[: limits.CARDS_IN_CATEGORY]]
        if len(weapons) < least:
            extras = self._examples(WEAPONS)[len(weapons) :]
            self.guesses.append(
                _(
                    "Too few weapons were found, so these are made up: {names}.",
                    names=all_of(map(quoted, extras)),
                )
            )
            weapons += map(self.name, extras)
        return weapons

    def _examples(self, category: str) -> list[str]:
        with speaking(self.language):
            return example_names(category)

    def _tell_of_too_many(self, names: list[str]) -> None:
        if rest := names[limits.CARDS_IN_CATEGORY :]:
            self.guesses.append(
                _(
                    "A category holds {count} cards, so these are left out: {names}.",
                    count=limits.CARDS_IN_CATEGORY,
                    names=all_of(map(quoted, rest)),
                )
            )


def _with_colors_from_numbers(people: list[Person]) -> list[Person]:
    """Red, green and blue come before the start, unless the last numbers are too large to be one."""
    by_numbers = [own.numbers for own in people if not own.color and len(own.numbers) > 2]
    comes_last = any(len(own) == 5 and max(own[3:]) >= limits.BOARD_SIDE for own in by_numbers) or all(
        len(own) == 4 and own[0] <= len(people) for own in by_numbers
    )

    def colored(person: Person) -> Person:
        numbers = person.numbers
        if person.color or len(numbers) < 3:
            return person
        channels, start = (numbers[-3:], numbers[:-3]) if comes_last else (numbers[:3], numbers[3:])
        is_color = all(0 <= own <= 255 for own in channels)
        return Person(person.name, "#" + bytes(channels).hex() if is_color else "", start)

    return list(map(colored, people))


def _told_apart(people: list[Person]) -> list[Person]:
    """Our pawns have one colour for both pink and magenta, and so on. With both, each gets its own."""

    def color(own: str) -> str:
        others = (read_color(person.color) for person in people if person.color not in ("", own))
        return css_colors().get(own, own) if own not in NAMED and read_color(own) in others else own

    return [person._replace(color=color(person.color)) for person in people]
