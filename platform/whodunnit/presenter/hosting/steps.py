"""What the server does at a table unasked: the bots' steps, and those that a page has left to it."""

from collections.abc import Callable
from typing import NamedTuple

from whodunnit.engine.actions import END, Action
from whodunnit.presenter.flow import unasked_action
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.looks import on_own_turn
from whodunnit.presenter.pace import reading_time
from whodunnit.presenter.phone import with_habits

# However fast the table, choosing among cards must not be seen to take longer than having one.
_QUICKEST_SHOWING = 0.2


class Step(NamedTuple):
    seat: str
    revision: int
    # Counted from the last public change, and not from when the choice is made: it gives nothing away.
    seconds: float
    choose: Callable[[], Action]


def next_step(party: Party) -> Step | None:
    presenter, pace = party.presenter, party.guests.pace
    if presenter is None or (seat := presenter.table.now.to_act) is None:
        return None
    guest = party.guests.guests.get(seat)
    if presenter.table.players[seat].is_present and not (guest and guest.has_page):
        return None
    view, revision, players, notes = with_habits(presenter.table.sight(seat))
    pace = max(pace, _QUICKEST_SHOWING) if view.shows and players[seat].name else pace
    pace *= reading_time(view.events)
    if bot := players[seat].bot:
        return (
            None if party.is_paused else Step(seat, revision, pace, lambda: presenter.bots.choice(bot, view))
        )
    if (action := unasked_action(view, notes)) is None or on_own_turn(view, notes, presenter.names):
        return None
    return Step(seat, revision, 0 if action.verb == END else pace, lambda: action)


def take_step(party: Party, step: Step, action: Action) -> None:
    """Unless the game has moved on, or the seat has changed its mind."""
    if (due := next_step(party)) and due.revision == step.revision:
        refusal = party.playing.table.act(step.seat, action, step.revision)
        assert refusal is None, "our own bots and forced steps keep the rules"
