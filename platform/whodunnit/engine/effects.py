"""What special squares and twists do, and the three verbs that only they call for."""

from whodunnit.edition.effects import ROLLS_A_TURN, Effect
from whodunnit.edition.model import SpecialSquare, Twist
from whodunnit.engine import events as happened
from whodunnit.engine.actions import ASK, DRAW, MOVE, PEEK, ROLL
from whodunnit.engine.events import Event
from whodunnit.engine.legality import Words
from whodunnit.engine.passing_on import put_out
from whodunnit.engine.situation import Situation
from whodunnit.engine.state import Deal

_OWES = {Effect.DRAW: DRAW, Effect.PEEK: PEEK, Effect.ASK: ASK, Effect.AGAIN: ROLL}


def take_effect(now: Situation, deal: Deal, cause: SpecialSquare | Twist, events: list[Event]) -> Situation:
    now = now._replace(cause=cause, owed=None)
    match cause.effect:
        case Effect.GO:
            return now._replace(owed=MOVE, dice=(), moves=tuple(sorted(now.edition.rooms)))
        case Effect.WAIT:
            return now._replace(waiting=now.waiting | {now.turn})
        case Effect.CLOCK:
            left = now.clocks_left
            events.append(happened.ClockStruck(now.turn, left))
            return now if left else put_out(now, deal, events)
        case Effect.AGAIN if now.rolls >= ROLLS_A_TURN:
            events.append(happened.OutOfRolls(now.turn))
            return now
    return now._replace(owed=_OWES[cause.effect])


def draw(now: Situation, deal: Deal, twist: Words, events: list[Event]) -> Situation:
    drawn = now.drawn
    if len(drawn) == len(now.edition.twist_deck):
        events.append(happened.Reshuffled(now.turn))
        drawn = ()
    events.append(happened.Drew(now.turn, twist[0]))
    return take_effect(now._replace(drawn=(*drawn, twist[0])), deal, now.edition.twist[twist[0]], events)


def peek(now: Situation, _deal: Deal, seat_and_card: Words, events: list[Event]) -> Situation:
    events.append(happened.Peeked(now.turn, seat_and_card[0], seat_and_card[1]))
    return now._replace(owed=None)


def ask(now: Situation, deal: Deal, card: Words, events: list[Event]) -> Situation:
    holder = next((seat for seat, hand in deal.hands.items() if card[0] in hand), None)
    events.append(happened.Asked(now.turn, card[0], holder))
    return now._replace(owed=None)
