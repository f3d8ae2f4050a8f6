"""The events of hidden cards, special squares and twists, as one seat would tell them."""

from whodunnit.edition.effects import Effect
from whodunnit.engine import events as happened
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import capitalized
from whodunnit.wording.names import Names, local

TurnOfFate = (
    happened.Found
    | happened.Landed
    | happened.Reshuffled
    | happened.Drew
    | happened.Peeked
    | happened.Asked
    | happened.OutOfRolls
    | happened.Waited
    | happened.ClockStruck
)


def fate_sentence(event: TurnOfFate, me: str | None, hidden: int, names: Names) -> str:
    """`hidden` is how many cards there are to find."""
    player = names.player(event.seat)
    match event:
        case happened.Found(place=place, cards=None):
            return ngettext(
                "{player} looks at the card that is hidden {in_room}.",
                "{player} looks at the {count} cards that are hidden {in_room}.",
                hidden,
                player=player,
                in_room=names.phrase(place),
            )
        case happened.Found(place=place, cards=cards):
            return _(
                "You find {cards} hidden {in_room}.",
                cards=names.all_nouns(cards or ()),
                in_room=names.phrase(place),
            )
        case happened.Landed(square=square):
            assert names.edition
            landed = _("{player} lands on “{name}”.", player=player, name=names.special(square))
            return " ".join([landed, *_what_it_costs(names.edition.special_at[square].effect, player)])
        case happened.Reshuffled():
            return _("The twists are used up, and are all shuffled back into the deck.")
        case happened.Drew(twist=twist):
            assert names.edition
            drawn = _("{player} draws the twist “{name}”.", player=player, name=names.twist(twist))
            own = names.edition.twist[twist]
            return " ".join([drawn, *local(own.description).split(), *_what_it_costs(own.effect, player)])
        case happened.Peeked():
            return _peeking(event, me, names)
        case happened.Asked():
            return _asking(event, names)
        case happened.OutOfRolls():
            return _("{player} has rolled ten times in this turn, and that is enough.", player=player)
        case happened.Waited():
            return _("{player} misses a turn.", player=player)
        case happened.ClockStruck(left=0):
            return _("That was the last clock, and {player} is out.", player=player)
        case happened.ClockStruck(left=left):
            return clocks_left(left)


def _what_it_costs(effect: Effect, player: str) -> list[str]:
    """Every other effect shows in the next line."""
    return (
        [capitalized(_("{player} must miss the next turn.", player=player))] if effect is Effect.WAIT else []
    )


def clocks_left(count: int) -> str:
    return ngettext(
        "{count} clock is left in the deck, and whoever draws it is out.",
        "{count} clocks are left in the deck, and whoever draws the last is out.",
        count,
    )


def _peeking(event: happened.Peeked, me: str | None, names: Names) -> str:
    player, other = names.player(event.seat), names.player(event.at)
    if event.card is None:
        return _("{player} peeks at a card that {holder} holds.", player=player, holder=other)
    if me == event.seat:
        return _("You peek, and see that {holder} holds {card}.", holder=other, card=names.noun(event.card))
    return _("{player} peeks, and sees that you hold {card}.", player=player, card=names.noun(event.card))


def _asking(event: happened.Asked, names: Names) -> str:
    player, card = names.player(event.seat), names.noun(event.card)
    if event.holder is None:
        return _("{player} asks who holds {card}, and nobody does.", player=player, card=card)
    if event.holder == event.seat:
        return _("{player} asks who holds {card}, and turns out to be the one.", player=player, card=card)
    return _(
        "{player} asks who holds {card}, and {holder} does.",
        player=player,
        card=card,
        holder=names.player(event.holder),
    )
