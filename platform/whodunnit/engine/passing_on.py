"""How a turn ends: it passes on, its seat goes out, or the game is over."""

from itertools import cycle

from whodunnit.engine import events as happened
from whodunnit.engine.events import Event
from whodunnit.engine.situation import Phase, Situation
from whodunnit.engine.state import Deal


def next_turn(now: Situation, events: list[Event]) -> Situation:
    waiting = now.waiting
    for seat in cycle((*now.after(now.turn), now.turn)):
        if seat in now.out:
            continue
        if seat not in waiting:
            break
        events.append(happened.Waited(seat))
        waiting -= {seat}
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
        hidden=now.hidden,
        wrongly_accused=now.wrongly_accused,
        waiting=waiting,
        drawn=now.drawn,
    )


def put_out(now: Situation, deal: Deal, events: list[Event]) -> Situation:
    seat, board = now.turn, now.edition.board
    now = now._replace(out=now.out | {seat}, waiting=now.waiting - {seat})
    if board and now.rules.door_blocking and (places := board.places_off(now.pawns[seat])):
        events.append(happened.SteppedAside(seat, places[0]))
        now = now._replace(pawns={**now.pawns, seat: places[0]})
    standing = [other for other in now.seats if other not in now.out]
    if not standing:
        return finish(now, deal, None, events)
    if len(standing) == 1 and now.rules.last_standing_wins:
        return finish(now, deal, standing[0], events)
    return next_turn(now, events)


def finish(now: Situation, deal: Deal, winner: str | None, events: list[Event]) -> Situation:
    if deal.hidden:
        events.append(happened.Uncovered(dict(deal.hidden)))
    events.append(happened.GameOver(winner, deal.envelope, dict(deal.hands)))
    return now._replace(phase=Phase.OVER, to_act=None, winner=winner)
