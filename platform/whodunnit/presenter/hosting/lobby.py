"""Before the deal: who may sit down, and what the host may change. Each function gives a new guest list."""

from collections.abc import Mapping, Sequence
from typing import cast

from whodunnit.bots.roster import LEVELS
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, same_case
from whodunnit.i18n.safe_text import clean_line, excerpt, is_visible
from whodunnit.packs.switches import overridden
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.table.guest_list import Announcement, Guest, GuestList, Level, Lobby
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish, check_hidden_cards, check_name, seat_players
from whodunnit.table.setup import pawn_called


def new_lobby(
    edition: Edition, bots: Sequence[str] = (), rules: Mapping[str, object] = {}, seed: int | None = None
) -> Lobby:
    lobby = Lobby(pack=edition, rules=overridden(edition.rules, rules, edition.space_ids), seed=seed)
    if len(bots) > edition.max_seats:
        raise RefusedError(Why.INVALID, _("This edition seats at most {most}.", most=edition.max_seats))
    check_hidden_cards(edition, lobby.rules, MIN_SEATS)
    return lobby.model_copy(update={"bots": _levels(bots)})


def new_guest_list(code: str, lobby: Lobby, pace: float) -> GuestList:
    told = () if lobby.seed is None else (Announcement(kind="chosen_seed"),)
    return GuestList(code=code, pace=pace, lobby=lobby, announcements=told)


def _levels(bots: Sequence[str]) -> tuple[Level, ...]:
    """From afar a bot is a level, and never a plug-in."""
    for bot in bots:
        if bot not in LEVELS:
            cause = _("There is no bot level “{name}”.", name=excerpt(bot))
            raise RefusedError(Why.INVALID, f"{cause} {did_you_mean(bot, LEVELS)}")
    return cast(tuple[Level, ...], tuple(bots))


def lobby_of(guests: GuestList) -> Lobby:
    if guests.lobby is None:
        raise RefusedError(Why.BEGUN, _("The game has begun."))
    return guests.lobby


def _changed(guests: GuestList, seated: Mapping[str, Guest], **of_the_lobby: object) -> GuestList:
    lobby = lobby_of(guests)
    lobby = lobby.model_copy(update={"revision": lobby.revision + 1, **of_the_lobby})
    if len(seated) + len(lobby.bots) > lobby.pack.max_seats:
        raise RefusedError(Why.FULL, _("The table is full."))
    return guests.model_copy(update={"guests": dict(seated), "lobby": lobby})


def free_name(typed: str, taken: Sequence[str]) -> str:
    name = clean_line(typed)
    try:
        check_name(name if is_visible(name) else "", ())
    except UserError as error:
        raise RefusedError(Why.INVALID, str(error)) from error
    if same_case(name) in map(same_case, taken):
        raise RefusedError(
            Why.TAKEN, _("Someone here is called “{name}” already. Choose another name.", name=name)
        )
    return name


def with_guest(guests: GuestList, guest: Guest, wished: str | None) -> GuestList:
    edition = lobby_of(guests).pack
    name = free_name(guest.name, [other.name for other in guests.guests.values()])
    free = [pawn for pawn in edition.suspects if pawn not in guests.guests]
    if not free:
        raise RefusedError(Why.FULL, _("The table is full."))
    pawn = wished if wished in edition.suspects else pawn_called(wished, edition) if wished else free[0]
    if pawn not in free:
        raise RefusedError(Why.TAKEN, _("That pawn is taken. Choose another."))
    return _changed(guests, {**guests.guests, pawn: guest.model_copy(update={"name": name})})


def without_guest(guests: GuestList, seat: str) -> GuestList:
    return _changed(guests, {pawn: guest for pawn, guest in guests.guests.items() if pawn != seat})


def with_bots(guests: GuestList, bots: Sequence[str]) -> GuestList:
    return _changed(guests, guests.guests, bots=_levels(bots))


def with_rules(guests: GuestList, wishes: Mapping[str, object]) -> GuestList:
    lobby = lobby_of(guests)
    return _changed(guests, guests.guests, rules=overridden(lobby.rules, wishes, lobby.pack.space_ids))


def seating(guests: GuestList, habits: Mapping[str, Notes]) -> dict[str, Wish]:
    lobby = lobby_of(guests)
    people = [
        Wish(Player(guest.name), pawn, habits.get(guest.name, Notes()))
        for pawn, guest in guests.guests.items()
    ]
    if len(people) + len(lobby.bots) < MIN_SEATS:
        raise RefusedError(Why.TOO_FEW, _("It takes at least two to play. Wait for someone, or add a bot."))
    return seat_players(lobby.pack, [*people, *(Wish(Player(bot=bot)) for bot in lobby.bots)])


def moved_to(edition: Edition, guests: GuestList, bots: Sequence[str], revision: int) -> GuestList:
    """The same people, and as many of the bots as fit. Whoever's pawn is missing gets a free one."""
    if len(guests.guests) > edition.max_seats:
        raise RefusedError(Why.FULL, _("This edition seats at most {most}.", most=edition.max_seats))
    free = (pawn for pawn in edition.suspects if pawn not in guests.guests)
    seated = {pawn if pawn in edition.suspects else next(free): own for pawn, own in guests.guests.items()}
    lobby = new_lobby(edition, bots[: edition.max_seats - len(seated)]).model_copy(
        update={"revision": revision + 1}
    )
    return GuestList(code=guests.code, pace=guests.pace, guests=seated, lobby=lobby)
