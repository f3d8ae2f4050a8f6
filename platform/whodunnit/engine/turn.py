"""What each action does."""

from whodunnit.engine import events as happened
from whodunnit.engine.actions import ACCUSE, MOVE, PASSAGE, ROLL, SHOW, SUGGEST, Action, Refusal
from whodunnit.engine.events import Event
from whodunnit.engine.legality import refusal
from whodunnit.engine.situation import Phase, Situation
from whodunnit.engine.state import Deal, State


def apply(state: State, action: Action) -> tuple[State, list[Event]] | Refusal:
    now, deal = state
    if refused := refusal(now, deal.hands.get(now.to_act or "", ()), action):
        return refused
    verb, args = action
    events: list[Event] = []
    if verb == ROLL:
        now = _roll(now, tuple(map(int, args)), events)
    elif verb in (MOVE, PASSAGE):
        now = _go(now, verb, args[0], events)
    elif verb == SUGGEST:
        now = _suggest(now, deal, args, events)
    elif verb == SHOW:
        now = _show(now, deal, args[0], events)
    elif verb == ACCUSE:
        now = _accuse(now, deal, args, events)
    else:
        now = _next_turn(now, events)
    return State(now, deal), events


def _roll(now: Situation, dice: tuple[int, ...], events: list[Event]) -> Situation:
    moves = tuple(now.walker(now.turn).destinations(sum(dice)))
    events.append(happened.Rolled(now.turn, dice))
    if not moves:
        events.append(happened.Stuck(now.turn))
    return now._replace(dice=dice, moves=moves, phase=Phase.ROLLED if moves else Phase.WALKED)


def _go(now: Situation, verb: str, to: str, events: list[Event]) -> Situation:
    origin = now.pawns[now.turn]
    events.append(
        happened.Moved(now.turn, origin, to) if verb == MOVE else happened.TookPassage(now.turn, to)
    )
    phase = Phase.ENTERED if to in now.edition.rooms else Phase.WALKED
    return now._replace(pawns={**now.pawns, now.turn: to}, moves=(), phase=phase)


def _suggest(now: Situation, deal: Deal, cards: tuple[str, ...], events: list[Event]) -> Situation:
    suspect, weapon, room = cards[:3]
    pawns, weapons, summoned = now.pawns, now.weapons, now.summoned
    events.append(happened.Suggested(now.turn, cards))
    if now.edition.board:
        weapons = {**weapons, weapon: room}
        if pawns[suspect] != room:
            pawns, summoned = {**pawns, suspect: room}, summoned | {suspect}
            events.append(happened.Summoned(suspect, room))
    now = now._replace(suggestion=cards, pawns=pawns, weapons=weapons, summoned=summoned)
    return _ask(now, deal, now.after(now.turn), events)


def _ask(now: Situation, deal: Deal, seats: tuple[str, ...], events: list[Event]) -> Situation:
    named = set(now.suggestion)
    for seat in seats:
        if not named.isdisjoint(deal.hands[seat]):
            return now._replace(phase=Phase.ANSWERING, to_act=seat)
        events.append(happened.Passed(seat))
    if not now.refuted:
        events.append(happened.Unrefuted(now.turn))
    return now._replace(phase=Phase.ANSWERED, to_act=now.turn)


def _show(now: Situation, deal: Deal, card: str, events: list[Event]) -> Situation:
    assert now.to_act
    events.append(happened.Showed(now.to_act, now.turn, card))
    others = now.after(now.turn)
    yet_to_answer = others[others.index(now.to_act) + 1 :] if now.rules.refuters == "all" else ()
    return _ask(now._replace(refuted=True), deal, yet_to_answer, events)


def _accuse(now: Situation, deal: Deal, cards: tuple[str, ...], events: list[Event]) -> Situation:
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


def _finish(now: Situation, deal: Deal, winner: str | None, events: list[Event]) -> Situation:
    events.append(happened.GameOver(winner, deal.envelope, dict(deal.hands)))
    return now._replace(phase=Phase.OVER, to_act=None, winner=winner)


def _next_turn(now: Situation, events: list[Event]) -> Situation:
    seat = next(seat for seat in (*now.after(now.turn), now.turn) if seat not in now.out)
    events.append(happened.TurnBegan(seat, now.number + 1))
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
