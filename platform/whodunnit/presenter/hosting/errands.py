"""What a device may ask for the seat that its key opens. None of it can name another seat."""

from typing import get_args

from whodunnit.deduction.notepad import Cell, Help, columns_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import Action
from whodunnit.presenter.hosting import lobby, seats
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.hosting.refusals import by_the_rules, out_of_date
from whodunnit.presenter.phone import Picks
from whodunnit.table.guest_list import Guest
from whodunnit.table.handle import Handle
from whodunnit.table.notes import Mark

MARKS: tuple[Mark, ...] = get_args(Mark)


def _handle(party: Party, key: str) -> Handle:
    seat = party.seat_of(key)
    return party.playing.handle(seat)


def join(party: Party, key: str, name: str, pawn: str | None, has_page: bool) -> None:
    """To join twice is to join once."""
    if not party.has_seated(key):
        party.keep(lobby.with_guest(party.guests, Guest(name=name, keys=(key,), has_page=has_page), pawn))


def leave(party: Party, key: str) -> None:
    party.keep(lobby.without_guest(party.guests, party.seat_of(key)))


def act(party: Party, key: str, action: Action, revision: int) -> None:
    handle = _handle(party, key)
    # While a bot stands in, the seat is the bot's, and the person is as a spectator.
    is_present = party.playing.table.players[party.seat_of(key)].is_present
    if refusal := (handle if is_present else party.playing.handle(None)).act(action, revision):
        raise by_the_rules(refusal, party.playing.names)


def pick(party: Party, key: str, begun: Action | None, revision: int) -> None:
    sight = _handle(party, key).sight()
    if revision != sight.revision:
        raise out_of_date()
    party.picks[party.seat_of(key)] = Picks(len(sight.view.events), begun)


def acknowledge(party: Party, key: str, events: int) -> None:
    handle = _handle(party, key)
    seen = min(events, len(handle.sight().view.events))
    handle.change_notes(lambda notes: notes._replace(looked=max(seen, notes.looked)))


def mark(party: Party, key: str, cell: Cell, own: Mark | None) -> None:
    handle = _handle(party, key)
    view = handle.sight().view
    if cell[0] not in view.edition.category_of or cell[1] not in columns_of(case_of(view)):
        raise out_of_date()
    handle.change_notes(lambda notes: notes.marked(cell, own))


def set_help(party: Party, key: str, level: Help) -> None:
    _handle(party, key).change_notes(lambda notes: notes._replace(help=level))


def show_for_me(party: Party, key: str, wanted: bool) -> None:
    _handle(party, key).change_notes(lambda notes: notes._replace(shows_for_me=wanted))


def be_away(party: Party, key: str, is_away: bool) -> None:
    seats.set_away(party, party.seat_of(key), is_away)


def let_the_bots_finish(party: Party, key: str) -> None:
    party.seat_of(key)
    party.let_the_bots_finish()


def wish_a_rematch(party: Party, key: str) -> None:
    """It begins when all have asked, so that nobody is torn from the review."""
    seat = party.seat_of(key)
    if party.playing.table.now.to_act is None:
        party.wish_a_rematch.add(seat)
        if not party.rematch_awaits:
            party.rematch()
