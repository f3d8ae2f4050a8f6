"""Every verb, declared once. What is offered, what is accepted and what then happens all come from here."""

from collections.abc import Callable
from typing import NamedTuple

from whodunnit.engine import effects, legality, luck, turn
from whodunnit.engine.actions import (
    ACCUSE,
    ASK,
    DRAW,
    END,
    MOVE,
    PASSAGE,
    PEEK,
    ROLL,
    SHOW,
    SUGGEST,
    Action,
    Breach,
    Refusal,
)
from whodunnit.engine.events import Event
from whodunnit.engine.legality import Hand, Words
from whodunnit.engine.situation import Situation
from whodunnit.engine.state import Deal, State


class Verb(NamedTuple):
    # Why it can't be used while nothing is owed; None if it can.
    barred: Callable[[Situation], Refusal | None]
    check: Callable[[Situation, Hand, Words], Refusal | None] | None
    do: Callable[[Situation, Deal, Words, list[Event]], Situation]
    # How many words a seat gives after it, where the edition doesn't decide that.
    words: int | None = None
    # Why every other verb is refused while this one is owed.
    while_owed: Breach | None = None
    # Gives the words for the record: the seat's own, and what chance adds.
    chance: Callable[[Situation, Deal, Words, luck.Lot], Words] | None = None
    # Why chance can't have given a record's words. No seat may ask this, since it looks at the deal.
    check_luck: Callable[[Situation, Deal, Words], Refusal | None] | None = None


VERBS = {
    ROLL: Verb(legality.why_no_roll, legality.check_dice, turn.roll, 0, Breach.MUST_ROLL_AGAIN, luck.thrown),
    MOVE: Verb(legality.why_no_move, legality.check_destination, turn.move, 1, Breach.MUST_MOVE),
    PASSAGE: Verb(legality.why_no_passage, legality.check_passage, turn.take_passage, 1),
    SUGGEST: Verb(legality.why_no_suggestion, legality.check_suggestion, turn.suggest),
    SHOW: Verb(legality.why_no_showing, legality.check_shown, turn.show, 1, Breach.CARD_OWED),
    ACCUSE: Verb(legality.why_no_accusation, legality.check_accusation, turn.accuse),
    END: Verb(legality.why_no_end, None, turn.end, 0),
    DRAW: Verb(
        legality.why_no_effect, None, effects.draw, 0, Breach.MUST_DRAW, luck.top_twist, luck.check_twist
    ),
    PEEK: Verb(
        legality.why_no_effect,
        legality.check_peeked_at,
        effects.peek,
        1,
        Breach.MUST_PEEK,
        luck.glimpsed,
        luck.check_glimpse,
    ),
    ASK: Verb(legality.why_no_effect, legality.check_asked, effects.ask, 1, Breach.MUST_ASK),
}


def legal_verbs(now: Situation) -> tuple[str, ...]:
    """Those of the seat to act, in alphabetical order."""
    if now.to_act is None:
        return ()
    if now.owed:
        return (now.owed,)
    return tuple(sorted([name for name, verb in VERBS.items() if verb.barred(now) is None]))


def _verb_refusal(now: Situation, name: str) -> Refusal | None:
    if name not in VERBS:
        return Refusal(Breach.UNKNOWN_VERB)
    if now.to_act is None:
        return Refusal(Breach.GAME_OVER)
    if now.owed is None:
        return VERBS[name].barred(now)
    breach = Breach.GO_TO_A_ROOM if now.goes_anywhere else VERBS[now.owed].while_owed
    assert breach, "a verb that can be owed says why the others must wait"
    return None if name == now.owed else Refusal(breach)


def refusal(now: Situation, hand: Hand, action: Action) -> Refusal | None:
    """Why the seat to act, holding this hand, may not do this, as a record has it; None if it may."""
    name, words = action
    if refused := _verb_refusal(now, name):
        return refused
    verb = VERBS[name]
    if verb.words not in (None, len(words)) and not verb.chance:
        return Refusal(Breach.MALFORMED)
    return verb.check(now, hand, words) if verb.check else None


def with_chance(state: State, action: Action, lot: luck.Lot) -> Action | Refusal:
    """From the short form that a seat gives to the form of the record. A seat never brings its own luck."""
    verb = VERBS.get(action.verb)
    if verb is None or verb.chance is None:
        return action
    if len(action.args) != verb.words:
        return Refusal(Breach.MALFORMED)
    return _verb_refusal(state.now, action.verb) or Action(action.verb, verb.chance(*state, action.args, lot))


def apply(state: State, action: Action) -> tuple[State, list[Event]] | Refusal:
    now, deal = state
    if refused := refusal(now, deal.hands.get(now.to_act or "", ()), action):
        return refused
    verb = VERBS[action.verb]
    if verb.check_luck and (refused := verb.check_luck(now, deal, action.args)):
        return refused
    events: list[Event] = []
    return State(verb.do(now, deal, action.args, events), deal), events
