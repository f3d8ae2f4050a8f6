"""The letters on a card that has no picture."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain, count

from whodunnit.wording.names import Names


def card_letters(names: Names, pawns: Mapping[str, str]) -> dict[str, str]:
    """By card: a pawn's own, or the name's first letter, with a second where another card has that too."""
    assert names.edition
    spelt = {card: _letters(names.name(card)) for cards in names.edition.deck[1:] for card in cards}
    firsts = Counter(letters[0] for letters in spelt.values())
    found, used = dict(pawns), {own.casefold() for own in pawns.values()}
    for card, (first, *rest) in spelt.items():
        seconds = chain([""] if firsts[first] == 1 else [], rest, map(str, count(1)))
        found[card] = next(own for second in seconds if (own := first + second).casefold() not in used)
        used.add(found[card].casefold())
    return found


def _letters(name: str) -> list[str]:
    first, *rest = [letter for letter in name if letter.isalnum()] or [name[0]]
    return [first.upper()[0], *map(str.lower, rest)]
