"""What happens at the table, as one seat would tell it."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from whodunnit.engine import events as happened
from whodunnit.engine.actions import ACCUSE, ASK
from whodunnit.engine.events import Event
from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.wording.names import Names
from whodunnit.wording.turns_of_fate import TurnOfFate, fate_sentence


class Line(NamedTuple):
    turn: int
    event: Event
    text: str
    # The suggestion or accusation that the line belongs to, or the cards that it uncovers; and
    # the seats that take part in the line.
    cards: tuple[str, ...]
    seats: tuple[str, ...]

    @property
    def is_evidence(self) -> bool:
        return bool(self.cards) and not isinstance(self.event, happened.Summoned)


def narrate(view: View, names: Names, since: int = 0, spoken: bool = False) -> Iterator[Line]:
    """A line for each of the view's events, from number `since` on. Spoken lines have no symbols."""
    turn, asker, cards = 0, "", tuple[str, ...]()
    began = view.turn_began(since)
    for index, event in enumerate(view.events[began:], began):
        if isinstance(event, happened.TurnBegan):
            turn, asker, cards = event.number, event.seat, ()
        elif isinstance(event, happened.Suggested | happened.Accused):
            cards = event.cards
        if index >= since:
            seats = (asker, getattr(event, "at", None) or getattr(event, "seat", asker))
            about = _cards_in(event) if isinstance(event, TurnOfFate | happened.Uncovered) else cards
            yield Line(turn, event, capitalized(_sentence(event, view, names, spoken)), about, seats)


def _cards_in(event: Event) -> tuple[str, ...]:
    return (event.card,) if isinstance(event, happened.Asked) else happened.cards_seen_in(event)


def since_last_turn(view: View) -> int:
    """The number of the event with which the seat's latest finished turn began.

    A spectator goes by the seat whose turn it is.
    """
    seat = view.seat or view.now.turn
    latest_first = zip(range(len(view.events) - 1, -1, -1), reversed(view.events), strict=True)
    own = (i for i, e in latest_first if isinstance(e, happened.TurnBegan) and e.seat == seat)
    return next(islice(own, int(view.now.turn == seat), None), 0)


def turn_heading(view: View, names: Names) -> tuple[str, str]:
    """The seat whose turn the view ends in, and the line that says so."""
    began = next(event for event in reversed(view.events) if isinstance(event, happened.TurnBegan))
    return began.seat, _sentence(began, view, names)


def as_spoken(verb: str, cards: Sequence[str], names: Names) -> str:
    """An empty card is a gap."""
    if verb == ASK:
        return _("Who holds {card}?", card=names.noun(cards[0]) if cards[0] else "___")
    return accusation_words(cards, names) if verb == ACCUSE else suggestion_words(cards, names)


def suggestion_words(cards: Sequence[str], names: Names) -> str:
    return _("I suggest it was {theory}.", theory=names.theory(cards))


def accusation_words(cards: Sequence[str], names: Names) -> str:
    return _("I accuse {theory}!", theory=names.charge(cards))


def opening_rolls(rounds: list[dict[str, int]], names: Names) -> list[str]:
    def roll(seat: str, total: int) -> str:
        return _("{player} got {total}", player=names.player(seat), total=total)

    return [
        _("The highest roll begins: {rolls}.", rolls=all_of(roll(*pair) for pair in rolls.items()))
        for rolls in rounds
    ]


def verdict(ending: happened.GameOver, view: View, names: Names) -> str:
    if ending.winner is None and any(map(view.now.tries_left, view.seats)):
        return _("Everyone is out. The case is unsolved.")
    if ending.winner is None:
        return _("Everyone has accused wrongly. The case is unsolved.")
    if view.is_solved:
        return capitalized(_("{player} solves the case, and wins!", player=names.player(ending.winner)))
    return capitalized(_("{player} is the last one left, and wins!", player=names.player(ending.winner)))


def _throw(dice: tuple[int, ...], spoken: bool) -> str:
    if len(dice) == 1:
        return str(dice[0])
    if spoken:
        return _("{dice}, {total} in all", dice=all_of(map(str, dice)), total=sum(dice))
    return f"{' + '.join(map(str, dice))} = {sum(dice)}"


def _sentence(event: Event, view: View, names: Names, spoken: bool = False) -> str:
    if isinstance(event, happened.GameOver):
        return verdict(event, view, names)
    if isinstance(event, happened.Summoned):
        return _("{pawn} is summoned to {room}.", pawn=names.noun(event.pawn), room=names.noun(event.to))
    if isinstance(event, happened.Uncovered):
        return _("The hidden cards are turned over.")
    if isinstance(event, TurnOfFate):
        return fate_sentence(event, view.seat, view.hidden.get(getattr(event, "place", ""), 0), names)
    player = names.player(event.seat)
    match event:
        case happened.TurnBegan(seat, number):
            return _("Turn {number}: {player}", number=number, player=names.heading(seat))
        case happened.Rolled(_seat, dice):
            return _("{player} rolls {dice}.", player=player, dice=_throw(dice, spoken))
        case happened.Stuck():
            return _("{player} is boxed in, and can't move.", player=player)
        case happened.Moved(to=to) if to in names.cards:
            return _("{player} goes to {room}.", player=player, room=names.noun(to))
        case happened.Moved(to=to):
            return _("{player} walks to square {square}.", player=player, square=to)
        case happened.TookPassage(to=to):
            return _("{player} takes the secret passage to {room}.", player=player, room=names.noun(to))
        case happened.Suggested(cards=cards):
            return _("{player}: “{words}”", player=player, words=suggestion_words(cards, names))
        case happened.Passed():
            return _("{player} passes.", player=player)
        case happened.Showed():
            return _showing(event, view.seat, names)
        case happened.Unrefuted():
            return _("Nobody can refute it.")
        case happened.Accused():
            return _accusing(event, view, names)
        case happened.Spared(tries_left=left):
            return ngettext(
                "{player} stays in the game, with {count} try left.",
                "{player} stays in the game, with {count} tries left.",
                left,
                player=player,
            )
        case happened.SteppedAside(to=to):
            return _("{player} steps out of the doorway, to {room}.", player=player, room=names.noun(to))


def _showing(event: happened.Showed, me: str | None, names: Names) -> str:
    player, asker = names.player(event.seat), names.player(event.to)
    if event.card is None:
        return _("{player} shows {asker} a card.", player=player, asker=asker)
    if me == event.to:
        return _("{player} shows you {card}.", player=player, card=names.noun(event.card))
    return _("You show {card} to {asker}.", asker=asker, card=names.noun(event.card))


def _accusing(event: happened.Accused, view: View, names: Names) -> str:
    player = names.player(event.seat)
    said = [_("{player}: “{words}”", player=player, words=accusation_words(event.cards, names))]
    if not event.correct and _is_spared(event, view):
        said.append(_("That is wrong."))
    elif not event.correct:
        said.append(_("That is wrong, and {player} is out.", player=player))
        if event.envelope:
            said.append(
                _("Only you see that the envelope holds {cards}.", cards=names.all_nouns(event.envelope))
            )
    return " ".join(said)


def _is_spared(accused: happened.Accused, view: View) -> bool:
    pairs = pairwise(view.events) if view.rules.accusations > 1 else ()
    return any(event is accused and isinstance(after, happened.Spared) for event, after in pairs)
