"""What each verb does: it gives the next situation, and adds what happened to the events."""

from whodunnit.engine import events as happened
from whodunnit.engine.actions import MOVE, SHOW
from whodunnit.engine.effects import take_effect
from whodunnit.engine.events import Event
from whodunnit.engine.legality import Words
from whodunnit.engine.passing_on import finish, next_turn, put_out
from whodunnit.engine.situation import Phase, Situation
from whodunnit.engine.state import Deal


def roll(now: Situation, _deal: Deal, faces: Words, events: list[Event]) -> Situation:
    dice = tuple(map(int, faces))
    moves = tuple(now.walker(now.turn).destinations(sum(dice)))
    events.append(happened.Rolled(now.turn, dice))
    if not moves:
        events.append(happened.Stuck(now.turn))
    owed = MOVE if moves else None
    return now._replace(
        dice=dice, rolls=now.rolls + 1, moves=moves, phase=Phase.WALKED, owed=owed, cause=None
    )


def move(now: Situation, deal: Deal, to: Words, events: list[Event]) -> Situation:
    events.append(happened.Moved(now.turn, now.pawns[now.turn], to[0]))
    now = _arrive(now, deal, to[0], events)
    if (special := now.edition.special_at.get(to[0])) is None:
        return now
    events.append(happened.Landed(now.turn, to[0], special.id))
    return take_effect(now, deal, special, events)


def take_passage(now: Situation, deal: Deal, to: Words, events: list[Event]) -> Situation:
    events.append(happened.TookPassage(now.turn, to[0]))
    return _arrive(now, deal, to[0], events)


def _come_to(place: str, pawn: str, now: Situation, deal: Deal, events: list[Event]) -> None:
    if place in deal.hidden and pawn in now.seats and pawn not in now.out:
        events.append(happened.Found(pawn, place, deal.hidden[place]))


def _arrive(now: Situation, deal: Deal, position: str, events: list[Event]) -> Situation:
    _come_to(position, now.turn, now, deal, events)
    phase = Phase.ENTERED if position in now.edition.rooms else Phase.WALKED
    return now._replace(pawns={**now.pawns, now.turn: position}, moves=(), phase=phase, owed=None)


def suggest(now: Situation, deal: Deal, cards: Words, events: list[Event]) -> Situation:
    suspect, weapon, room = cards[:3]
    pawns, weapons, summoned = now.pawns, now.weapons, now.summoned
    events.append(happened.Suggested(now.turn, cards))
    if now.edition.board:
        weapons = {**weapons, weapon: room}
        if pawns[suspect] != room:
            pawns, summoned = {**pawns, suspect: room}, summoned | {suspect}
            events.append(happened.Summoned(suspect, room))
            _come_to(room, suspect, now, deal, events)
    else:
        _come_to(room, now.turn, now, deal, events)
    now = now._replace(
        suggestion=cards, pawns=pawns, weapons=weapons, summoned=summoned, phase=Phase.ANSWERED
    )
    return _ask(now, deal, now.after(now.turn), events)


def _ask(now: Situation, deal: Deal, seats: tuple[str, ...], events: list[Event]) -> Situation:
    named = set(now.suggestion)
    for seat in seats:
        if not named.isdisjoint(deal.hands[seat]):
            return now._replace(owed=SHOW, to_act=seat)
        events.append(happened.Passed(seat))
    if not now.refuted:
        events.append(happened.Unrefuted(now.turn))
    return now._replace(owed=None, to_act=now.turn)


def show(now: Situation, deal: Deal, card: Words, events: list[Event]) -> Situation:
    assert now.to_act
    events.append(happened.Showed(now.to_act, now.turn, card[0]))
    others = now.after(now.turn)
    yet_to_answer = others[others.index(now.to_act) + 1 :] if now.rules.refuters == "all" else ()
    return _ask(now._replace(refuted=True), deal, yet_to_answer, events)


def accuse(now: Situation, deal: Deal, cards: Words, events: list[Event]) -> Situation:
    seat, correct = now.turn, cards == deal.envelope
    spared = 0 if correct else now.tries_left(seat) - 1
    events.append(happened.Accused(seat, cards, correct, None if spared else deal.envelope))
    if correct:
        return finish(now, deal, seat, events)
    now = now._replace(wrongly_accused=(*now.wrongly_accused, seat))
    if not spared:
        return put_out(now, deal, events)
    events.append(happened.Spared(seat, spared))
    return next_turn(now, events)


def end(now: Situation, _deal: Deal, _words: Words, events: list[Event]) -> Situation:
    return next_turn(now, events)
