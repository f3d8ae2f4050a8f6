"""What each verb does: it gives the next situation, and adds what happened to the events."""

from whodunnit.engine import events as happened
from whodunnit.engine.actions import MOVE, SHOW
from whodunnit.engine.events import Event
from whodunnit.engine.legality import Words
from whodunnit.engine.situation import Phase, Situation
from whodunnit.engine.state import Deal


def roll(now: Situation, _deal: Deal, faces: Words, events: list[Event]) -> Situation:
    dice = tuple(map(int, faces))
    moves = tuple(now.walker(now.turn).destinations(sum(dice)))
    events.append(happened.Rolled(now.turn, dice))
    if not moves:
        events.append(happened.Stuck(now.turn))
    owed = MOVE if moves else None
    return now._replace(dice=dice, rolls=now.rolls + 1, moves=moves, phase=Phase.WALKED, owed=owed)


def move(now: Situation, _deal: Deal, to: Words, events: list[Event]) -> Situation:
    events.append(happened.Moved(now.turn, now.pawns[now.turn], to[0]))
    return _arrive(now, to[0])


def take_passage(now: Situation, _deal: Deal, to: Words, events: list[Event]) -> Situation:
    events.append(happened.TookPassage(now.turn, to[0]))
    return _arrive(now, to[0])


def _arrive(now: Situation, position: str) -> Situation:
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
    events.append(happened.Accused(seat, cards, correct, deal.envelope))
    if correct:
        return _finish(now, deal, seat, events)
    now = now._replace(out=now.out | {seat})
    board = now.edition.board
    if board and now.rules.door_blocking and (places := board.places_off(now.pawns[seat])):
        events.append(happened.SteppedAside(seat, places[0]))
        now = now._replace(pawns={**now.pawns, seat: places[0]})
    standing = [other for other in now.seats if other not in now.out]
    if not standing:
        return _finish(now, deal, None, events)
    if len(standing) == 1 and now.rules.last_standing_wins:
        return _finish(now, deal, standing[0], events)
    return _next_turn(now, events)


def end(now: Situation, _deal: Deal, _words: Words, events: list[Event]) -> Situation:
    return _next_turn(now, events)


def _finish(now: Situation, deal: Deal, winner: str | None, events: list[Event]) -> Situation:
    events.append(happened.GameOver(winner, deal.envelope, dict(deal.hands)))
    return now._replace(phase=Phase.OVER, to_act=None, winner=winner)


def _next_turn(now: Situation, events: list[Event]) -> Situation:
    seat = next(seat for seat in (*now.after(now.turn), now.turn) if seat not in now.out)
    events.append(happened.TurnBegan(seat, now.number + 1))
    # What is not carried over here belongs to a turn, and starts afresh.
    return Situation(
        now.edition,
        now.rules,
        now.seats,
        now.pawns,
        now.weapons,
        turn=seat,
        to_act=seat,
        number=now.number + 1,
        summoned=now.summoned - {now.turn},
        out=now.out,
    )
