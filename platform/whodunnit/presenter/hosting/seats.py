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
from whodunnit.table.guest_list import Guest, GuestList, Happening
from whodunnit.table.keys import hashed, new_secret
from whodunnit.table.players import Player

INVITATION_MINUTES = 10


def _player(party: Party, seat: str) -> Player:
    if (player := party.playing.table.players.get(seat)) is None:
        raise out_of_date()
    return player


def _with_holder(guests: GuestList, seat: str, guest: Guest) -> GuestList:
    return guests.model_copy(update={"guests": {**guests.guests, seat: guest}})


def _check_unseated(party: Party, key: str) -> None:
    if party.has_seated(key):
        raise RefusedError(Why.TAKEN, _("You have a seat at this table already."))


def set_away(party: Party, seat: str, is_away: bool) -> None:
    player = _player(party, seat)
    if player.name is not None and player.is_away != is_away:
        changed = player._replace(bot=NORMAL if is_away else None)
        party.hand_over(seat, changed, party.guests, "bot_stands_in" if is_away else "came_back")


def _name_for(party: Party, seat: str, typed: str) -> str:
    """A person's seat keeps its name. Whoever takes a bot's brings their own."""
    taken = [player.name for player in party.playing.table.players.values() if player.name]
    return _player(party, seat).name or free_name(typed, taken)


def ask_for_seat(party: Party, key: str, seat: str, name: str) -> SeatRequest:
    _check_unseated(party, key)
    # The oldest give way, so that forgotten requests never keep a new one out.
    others = dict(
        [pair for pair in party.requests.items() if pair[0] != key][1 - limits.REQUESTS_FOR_SEATS :]
    )
    numbers = set(range(100, 1000)) - {request.number for request in party.requests.values()}
    request = SeatRequest(secrets.choice(sorted(numbers)), seat, _name_for(party, seat, name))
    party.requests = {**others, key: request}
    return request


def withdraw_request(party: Party, key: str) -> None:
    party.requests.pop(key, None)


def answer_request(party: Party, number: int, agrees: bool) -> None:
    """To agree ends every key that the seat had."""
    found = [
        (key, request)
        for key, request in party.requests.items()
        if request.number == number and not request.is_refused
    ]
    for key, request in found:
        seat = request.seat
        if agrees:
            kind: Happening = "new_device" if _player(party, seat).name else "took_over"
            guest = Guest(name=_name_for(party, seat, request.name), keys=(key,), has_page=True)
            party.hand_over(seat, Player(guest.name), _with_holder(party.guests, seat, guest), kind)
            withdraw_request(party, key)
        # Whoever else has asked for a seat that is now given is refused.
        for own, other in party.requests.items():
            if own == key or (agrees and other.seat == seat):
                party.requests[own] = other._replace(is_refused=True)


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
    if not party.has_seated(inviter) or time.time() > until:
        raise RefusedError(Why.UNAUTHORIZED, _("This link has expired. Ask the player to show a new one."))
    guest = party.guests.guests[seat := party.seat_of(inviter)]
    if key not in guest.keys:
        _check_unseated(party, key)
        withdraw_request(party, key)
        if len(guest.keys) >= limits.DEVICES_OF_A_SEAT:
            raise RefusedError(
                Why.TOO_MANY, _("A seat can have at most {count} devices.", count=limits.DEVICES_OF_A_SEAT)
            )
        party.keep(_with_holder(party.guests, seat, guest.model_copy(update={"keys": (*guest.keys, key)})))
