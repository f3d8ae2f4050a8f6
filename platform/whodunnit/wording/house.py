"""An edition's doors between rooms, stairs, starts, special squares and twists, a sentence for each."""

from collections.abc import Mapping

from whodunnit.edition.model import Edition
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.wording.board_key import about_an_inner_door, about_stairs, lettered_stairs
from whodunnit.wording.effects import effect_sentence, titled
from whodunnit.wording.names import Names, local


def door_sentences(edition: Edition, names: Names) -> list[str]:
    doors = edition.board.inner_doors if edition.board else ()
    return [about_an_inner_door(door.places, names) for door in doors]


def stairs_by_their_letters(edition: Edition) -> list[str]:
    """A drawn board marks the ends, and has no names on its squares."""
    return [
        _("Stairs join the two squares that are marked {letter}.", letter=letter)
        for letter in lettered_stairs(edition)
    ]


def stairs_sentences(edition: Edition) -> list[str]:
    return [about_stairs(*own) for own in lettered_stairs(edition).items()]


def start_sentences(edition: Edition, names: Names) -> list[str]:
    sentences = []
    for place in edition.places:
        pawns = [pawn for pawn in edition.suspects if edition.cards[pawn].start == place]
        if len(pawns) == len(edition.suspects):
            sentences.append(_("All the pawns start {in_room}.", in_room=names.phrase(place)))
        elif pawns:
            sentences.append(
                ngettext(
                    "{pawns} starts {in_room}.",
                    "{pawns} start {in_room}.",
                    len(pawns),
                    pawns=names.all_nouns(pawns),
                    in_room=names.phrase(place),
                )
            )
    return list(map(capitalized, sentences))


def square_sentences(edition: Edition, with_places: bool = False) -> list[str]:
    return [
        titled(
            f"{local(own.name)} ({', '.join(own.at)})" if with_places else local(own.name),
            effect_sentence(own.effect),
        )
        for own in edition.squares
    ]


def twist_sentences(edition: Edition) -> list[str]:
    """Those with the same effect are told together."""
    by_effect: dict[str, list[str]] = {}
    for own in edition.twists:
        name = local(own.name)
        label = _("{name} ({count} of them)", name=name, count=own.count) if own.count > 1 else name
        by_effect.setdefault(effect_sentence(own.effect), []).append(label)
    return [titled(all_of(names), sentence) for sentence, names in by_effect.items()]


def how_to_hide(hidden: Mapping[str, int], names: Names) -> list[str]:
    return [
        ngettext(
            "Lay {count} card from the pile face down {in_room}, unseen.",
            "Lay {count} cards from the pile face down {in_room}, unseen.",
            count,
            in_room=names.phrase(place),
        )
        for place, count in hidden.items()
    ]
