"""Seats that change hands in mid-game. Whatever lets another see a hand is announced to all."""

import secrets
import time

from whodunnit.bots.roster import NORMAL
from whodunnit.i18n import _
from whodunnit.presenter.hosting import limits
from whodunnit.presenter.hosting.lobby import free_name
from whodunnit.presenter.hosting.outlook import SeatRequest
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.hosting.refusals import RefusedError, Why, out_of_date
from whodunnit.table.guest_list import Guest, GuestList
from whodunnit.table.keys import hashed, new_secret
from whodunnit.table.players import Player

INVITATION_MINUTES = 10


def _player(party: Party, seat: str) -> Player:
    if (player := party.playing.table.players.get(seat)) is None:
        raise out_of_date()
    return player


def _with_holder(guests: GuestList, seat: str, guest: Guest) -> GuestList:
    """A device holds one seat at a table."""
    others = {
        pawn: other.model_copy(update={"keys": tuple(key for key in other.keys if key not in guest.keys)})
        for pawn, other in guests.guests.items()
    }
    return guests.model_copy(update={"guests": {**others, seat: guest}})


def set_away(party: Party, seat: str, is_away: bool) -> None:
    player = _player(party, seat)
    if player.name is not None and player.is_away != is_away:
        party.playing.table.hand_to_bot(seat, NORMAL if is_away else None)
        party.bots_may_finish = False
        party.announce(party.guests, "bot_stands_in" if is_away else "came_back", seat)


def _name_for(party: Party, seat: str, typed: str) -> str:
    """A person's seat keeps its name. Whoever takes a bot's brings their own."""
    taken = [player.name for player in party.playing.table.players.values() if player.name]
    return _player(party, seat).name or free_name(typed, taken)


def ask_for_seat(party: Party, key: str, seat: str, name: str) -> SeatRequest:
    if party.guests.seat_of(key):
        raise RefusedError(Why.TAKEN, _("You have a seat at this table already."))
    others = {own: request for own, request in party.requests.items() if own != key}
    if len(others) >= limits.REQUESTS_FOR_SEATS:
        raise RefusedError(
            Why.TOO_MANY, _("Too many are asking for seats. Wait until the host has answered.")
        )
    numbers = set(range(100, 1000)) - {request.number for request in party.requests.values()}
    request = SeatRequest(secrets.choice(sorted(numbers)), seat, _name_for(party, seat, name))
    party.requests = {**others, key: request}
    return request


def withdraw_request(party: Party, key: str) -> None:
    party.requests.pop(key, None)


def answer_request(party: Party, number: int, agrees: bool) -> None:
    """To agree ends every key that the seat had."""
    found = [(key, request) for key, request in party.requests.items() if request.number == number]
    for key, (_number, seat, name) in found:
        del party.requests[key]
        if agrees:
            was_a_bots, table = _player(party, seat).name is None, party.playing.table
            table.hand_to(seat, Player(name := _name_for(party, seat, name)))
            guests = _with_holder(party.guests, seat, Guest(name=name, keys=(key,), has_page=True))
            party.announce(guests, "took_over" if was_a_bots else "new_device", seat)
            party.requests = {own: other for own, other in party.requests.items() if other.seat != seat}


def invite_to_own_seat(party: Party, key: str) -> str:
    """A secret that lets other devices in beside this one, for a while. An earlier one ends."""
    party.seat_of(key)
    secret = new_secret()
    others = {own: invitation for own, invitation in party.invitations.items() if invitation[0] != key}
    party.invitations = {**others, hashed(secret): (key, time.time() + 60 * INVITATION_MINUTES)}
    return secret


def accept_invitation(party: Party, key: str, secret: str) -> None:
    # It names the inviting device and no seat, so it ends when that device loses its seat.
    inviter, until = party.invitations.get(hashed(secret), ("", 0))
    seat = party.guests.seat_of(inviter)
    if seat is None or time.time() > until:
        raise RefusedError(Why.UNAUTHORIZED, _("This link has expired. Ask the player to show a new one."))
    guest = party.guests.guests[seat]
    if key not in guest.keys:
        if len(guest.keys) >= limits.DEVICES_OF_A_SEAT:
            raise RefusedError(
                Why.TOO_MANY, _("A seat can have at most {count} devices.", count=limits.DEVICES_OF_A_SEAT)
            )
        party.keep(_with_holder(party.guests, seat, guest.model_copy(update={"keys": (*guest.keys, key)})))
