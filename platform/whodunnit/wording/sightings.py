"""What is known of hidden cards, and what finds, peeks and asks have shown. A place is never a subject."""

from collections.abc import Iterable, Iterator, Sequence

from whodunnit.deduction.case import HIDDEN, Case, Note, Source
from whodunnit.deduction.notepad import Notepad
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized, one_of
from whodunnit.wording.names import Names


def is_hiding(case: Case, owner: str | None) -> bool:
    return bool(case.hidden) and (owner == HIDDEN or owner in case.hidden)


def _is_on_the_board(place: str, names: Names) -> bool:
    return names.edition is not None and place in names.edition.places


def place_name(place: str, names: Names) -> str:
    return names.name(place) if _is_on_the_board(place, names) else place


def place_spellings(place: str, names: Names) -> list[str]:
    own = names.spellings(place) if _is_on_the_board(place, names) else [place]
    return [*own, in_place(place, names)]


def in_place(place: str, names: Names) -> str:
    return names.phrase(place) if _is_on_the_board(place, names) else _("at “{name}”", name=place)


def in_any_of(places: Iterable[str], names: Names) -> str:
    return one_of(in_place(place, names) for place in places)


def so_many_in(counts: Iterable[tuple[str, int]], names: Names) -> str:
    """As in: 2 in the hall and 1 in the study."""
    return all_of(f"{count} {in_place(place, names)}" for place, count in counts)


def lies_hidden(place: str, card: str, holds: bool, names: Names) -> str:
    """`card` is in words, and may be several joined by "or"."""
    if place == HIDDEN:
        yes = _("{card} lies hidden.", card=card)
        no = _("The hidden cards don't include {card}.", card=card)
    else:
        in_room = in_place(place, names)
        yes = _("{card} lies hidden {in_room}.", card=card, in_room=in_room)
        no = _("The cards hidden {in_room} don't include {card}.", card=card, in_room=in_room)
    return yes if holds else no


def so_it_lies_hidden(place: str, card: str, holds: bool, names: Names) -> str:
    if place == HIDDEN:
        yes, no = _("So {card} lies hidden.", card=card), _("So {card} is not hidden.", card=card)
    else:
        in_room = in_place(place, names)
        yes = _("So {card} lies hidden {in_room}.", card=card, in_room=in_room)
        no = _("So {card} is not hidden {in_room}.", card=card, in_room=in_room)
    return yes if holds else no


def only_so_many(case: Case, place: str, names: Names) -> str:
    count = case.size_of(place)
    if place == HIDDEN:
        return ngettext("Only {count} card is hidden.", "Only {count} cards are hidden.", count)
    return ngettext(
        "Only {count} card is hidden {in_room}.",
        "Only {count} cards are hidden {in_room}.",
        count,
        in_room=in_place(place, names),
    )


def only_these_are_left(case: Case, place: str, names: Names) -> str:
    count = case.size_of(place)
    if place == HIDDEN:
        return ngettext(
            "{count} card is hidden, and only one is left that it can be.",
            "{count} cards are hidden, and only {count} are left that they can be.",
            count,
        )
    return ngettext(
        "{count} card is hidden {in_room}, and only one is left that it can be.",
        "{count} cards are hidden {in_room}, and only {count} are left that they can be.",
        count,
        in_room=in_place(place, names),
    )


def describe_sighting(case: Case, note: Note, names: Names) -> str:
    """A find, a peek or an ask."""
    player, card, owner = names.player(note.by), names.all_nouns(note.cards), str(note.player)
    if note.source is Source.FOUND:
        in_room = in_place(owner, names)
        if note.by == case.me:
            return _("You found {cards} hidden {in_room}.", cards=card, in_room=in_room)
        return _("{player} found {cards} hidden {in_room}.", player=player, cards=card, in_room=in_room)
    if not note.holds:
        return _("{player} asked who holds {card}, and no hand does.", player=player, card=card)
    if owner == note.by:
        return _("{player} asked who holds {card}, and turned out to be the one.", player=player, card=card)
    values = {"holder": names.player(owner), "card": card}
    if note.source is Source.ASKED:
        return _("{player} asked who holds {card}, and {holder} does.", player=player, **values)
    if note.by == case.me:
        return _("You peeked, and saw that {holder} holds {card}.", **values)
    return _("{player} peeked, and saw that {holder} holds {card}.", player=player, **values)


def hidden_in_sentences(notepad: Notepad, names: Names) -> Iterator[str]:
    case = notepad.case
    cards = [card for own in case.deck for card in own]
    for place in case.hidden:
        if there := [card for card in cards if notepad.known.get((card, place))]:
            yield ngettext(
                "{cards} lies hidden {in_room}.",
                "{cards} lie hidden {in_room}.",
                len(there),
                cards=names.all_nouns(there),
                in_room=in_place(place, names),
            )
    loose = [card for card in cards if notepad.holder(card) is None and card not in case.face_up]
    for card in (card for card in loose if notepad.known.get((card, HIDDEN))):
        yield where_it_lies(notepad, card, names)
    if unknown := [(place, count) for place in case.hidden if (count := notepad.unknown_in(place))]:
        yield _("Hidden, and not yet known: {counts}.", counts=so_many_in(unknown, names))
        if not_hidden := [card for card in loose if notepad.known.get((card, HIDDEN)) is False]:
            yield lies_hidden(HIDDEN, names.any_noun(not_hidden), False, names)


def where_it_lies(notepad: Notepad, card: str, names: Names) -> str:
    """Of a card that is known to be hidden."""
    in_room = in_any_of(notepad.places_for(card), names)
    return capitalized(_("{card} lies hidden {in_room}.", card=names.noun(card), in_room=in_room))


def advice_to_look(notepad: Notepad, in_doubt: Sequence[Sequence[str]], names: Names) -> str:
    """Where two cards of a kind are in no hand, no answer to a suggestion tells which of them lies hidden."""
    unheld = [list(filter(notepad.is_in_no_hand, cards)) for cards in in_doubt]
    cards = [card for own in unheld if len(own) > 1 for card in own]
    if not cards:
        return ""
    places = {place for card in cards for place in notepad.places_for(card)}
    somewhere = in_any_of((place for place in notepad.case.hidden if place in places), names)
    if len(cards) == sum(map(len, in_doubt)):
        return _(
            "No hand has a card that is still in doubt. "
            "What is left is to look at the cards that are hidden {somewhere}.",
            somewhere=somewhere,
        )
    return _(
        "No hand has {card}. To tell them apart, look at the cards that are hidden {somewhere}.",
        card=names.any_noun(cards),
        somewhere=somewhere,
    )
