"""What a board's stairs, special squares and hidden cards mean: as a key, and in sentences."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

from whodunnit.edition.model import Edition, SpecialSquare, Stairs
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.wording.effects import effect_label, key_to_the_squares
from whodunnit.wording.names import Names, local

# The kinds of mark that are no effect.
STAIRS, HIDDEN = "stairs", "hidden"


class KeyEntry(NamedTuple):
    """`signs` has the flights' letters, or the squares' signs in a terminal."""

    kind: str
    signs: str
    name: str
    label: str


def lettered_stairs(edition: Edition) -> dict[str, Stairs]:
    """Both ends of a flight bear its letter. A number would look like a count of cards."""
    return dict(zip(ascii_uppercase, edition.stairs, strict=False))


def stairs_at(edition: Edition) -> dict[str, str]:
    """The letters of the flights that end on each square."""
    letters: dict[str, str] = {}
    for letter, stairs in lettered_stairs(edition).items():
        for end in stairs.between:
            letters[end] = letters.get(end, "") + letter
    return letters


def board_key(edition: Edition, hidden: Mapping[str, int]) -> list[KeyEntry]:
    """Squares with one effect share an entry, and so do flights with one name."""
    squares, entries = key_to_the_squares(edition), []
    for effect in dict.fromkeys(line.effect for line in squares):
        signs, names = zip(*((own.sign, own.name) for own in squares if own.effect is effect), strict=True)
        name = " / ".join(dict.fromkeys(names))
        entries.append(KeyEntry(effect, "".join(dict.fromkeys(signs)), name, effect_label(effect)))
    flights: dict[str, str] = {}
    for letter, stairs in lettered_stairs(edition).items():
        flights[_name_of(stairs)] = flights.get(_name_of(stairs), "") + letter
    entries += [KeyEntry(STAIRS, own, name, _("One step to the other end")) for name, own in flights.items()]
    if hidden:
        entries.append(KeyEntry(HIDDEN, "", _("Hidden cards"), _("Go in to see them")))
    return entries


def _name_of(stairs: Stairs) -> str:
    return local(stairs.name) or _("Stairs")


def about_stairs(letter: str, stairs: Stairs) -> str:
    return _(
        "{stairs} ({letter}): one step between {squares}.",
        stairs=_name_of(stairs),
        letter=letter,
        squares=all_of(stairs.between),
    )


def about_squares(special: SpecialSquare) -> str:
    return _(
        "{special}, on {squares}: {effect}.",
        special=local(special.name),
        squares=all_of(special.at),
        effect=effect_label(special.effect),
    )


def about_a_square(square: str, edition: Edition) -> str:
    """Its name, and all that is marked on it."""
    sentences = [_("Square {square}", square=square)]
    if special := edition.special_at.get(square):
        sentences.append(f"{local(special.name)}: {effect_label(special.effect)}")
    flights = lettered_stairs(edition).items()
    return ". ".join(
        sentences + [about_stairs(*own).rstrip(".") for own in flights if square in own[1].between]
    )


def about_an_inner_door(places: tuple[str, str], names: Names) -> str:
    return _("A door joins {rooms}.", rooms=names.all_nouns(places))


def key_in_sentences(names: Names) -> list[str]:
    """For those who can't see the board."""
    edition = names.edition
    assert edition
    doors = edition.board.inner_doors if edition.board else []
    return [
        *(about_stairs(*own) for own in lettered_stairs(edition).items()),
        *(about_an_inner_door(door.places, names) for door in doors),
        *map(about_squares, edition.squares),
    ]
