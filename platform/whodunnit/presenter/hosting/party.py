"""One hosted table, from its lobby through its games. Each change is saved, or else it has not happened.

It is not safe for two threads at once: `HostedTable` gives it one change at a time.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.errors import NotSavedError
from whodunnit.i18n import _
from whodunnit.presenter.ending import over_for_the_players
from whodunnit.presenter.hosting import limits, lobby
from whodunnit.presenter.hosting.outlook import Moment, Poster, SeatRequest
from whodunnit.presenter.hosting.refusals import RefusedError, Why, no_seat
from whodunnit.presenter.phone import Picks
from whodunnit.presenter.presenter import Presenter
from whodunnit.table.game import Game, new_seed
from whodunnit.table.guest_list import Announcement, GuestList, Happening, game_named, write_guest_list
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish
from whodunnit.table.saves import new_save_path
from whodunnit.table.store import Store
from whodunnit.table.table import Table
from whodunnit.wording.names import Names

StoreAt = Callable[[Path], Store]


class Party:
    def __init__(self, guests: GuestList, table: Table | None, store_at: StoreAt) -> None:
        self._store_at = store_at
        self._take(guests)
        self.presenter = Presenter(table) if table else None
        self._games = int(table is not None)
        # None of these is saved: whoever began on one does so again.
        self.picks: dict[str, Picks] = {}
        self.requests: dict[str, SeatRequest] = {}
        self.invitations: dict[str, tuple[str, float]] = {}
        self.wish_a_rematch: set[str] = set()
        self.bots_may_finish = False
        self._poster: Poster | None = None
        # By name, from the game before.
        self._habits: dict[str, Notes] = {}
        # Known for a game that is dealt here: a record's seats may not follow from its seed.
        self._opening_rolls: tuple[dict[str, int], ...] = ()

    @property
    def playing(self) -> Presenter:
        if self.presenter is None:
            raise RefusedError(Why.NOT_BEGUN, _("The game has not begun."))
        return self.presenter

    def has_seated(self, key: str) -> bool:
        return key in self._seats

    def seat_of(self, key: str) -> str:
        if (seat := self._seats.get(key)) is None:
            raise no_seat()
        return seat

    def keep(self, guests: GuestList) -> None:
        write_guest_list(guests)
        self._take(guests)

    def _take(self, guests: GuestList) -> None:
        self.guests = guests
        self._seats = {key: seat for seat, guest in guests.guests.items() for key in guest.keys}

    def hand_over(self, seat: str, player: Player, guests: GuestList, kind: Happening) -> None:
        """The news is kept first: whatever happens between the two files, no seat changes hands untold."""
        table, before = self.playing.table, self.guests
        news = Announcement(kind=kind, seat=seat, name=player.name, events=len(table.sight(None).view.events))
        told = (*guests.announcements, news)
        # The first may be the seed's, which must not be crowded out.
        self.keep(guests.model_copy(update={"announcements": told[:1] + told[1:][-limits.ANNOUNCEMENTS :]}))
        try:
            table.hand_to(seat, player)
        except NotSavedError:
            self._take(before)
            write_guest_list(before)
            raise
        self.bots_may_finish = False

    def start(self) -> None:
        waiting = lobby.lobby_of(self.guests)
        seated = lobby.seating(self.guests, self._habits)
        self._deal(waiting.pack, waiting.rules, seated, waiting.seed, waiting.revision)

    def rematch(self) -> None:
        table = self.playing.table
        if table.now.to_act is None:
            seated = {
                seat: Wish(player, seat, table.sight(seat).notes.habits())
                for seat, player in table.players.items()
            }
            self._deal(table.now.edition, table.now.rules, seated, None, table.sight(None).revision)

    def change_edition(self, edition: Edition) -> None:
        """In the lobby, or once a game is over."""
        moment = self.moment()
        if self.presenter and not moment.ending:
            raise RefusedError(Why.BEGUN, _("The game has begun."))
        bots = [
            *moment.poster.bots,
            *(own.bot for own in moment.poster.players.values() if own.bot and not own.name),
        ]
        self.keep(lobby.moved_to(edition, self.guests, bots, moment.revision))
        self._habits |= {
            moment.names.people[seat]: own.notes.habits() for seat, own in moment.sights.items() if seat
        }
        self.presenter, self.requests = None, {}

    def _deal(
        self, edition: Edition, rules: Rules, seated: Mapping[str, Wish], seed: int | None, revision: int
    ) -> None:
        game = Game.deal(edition, rules, seated, new_seed() if seed is None else seed)
        # What was chosen before the deal must never count after it.
        game.revision = revision + 1
        table = Table(game, self._store_at(path := new_save_path(edition.id)))
        table.save()
        told = () if seed is None else self.guests.announcements
        try:
            self.keep(
                self.guests.model_copy(
                    update={"lobby": None, "game": game_named(path), "announcements": told}
                )
            )
        except NotSavedError:
            path.unlink(missing_ok=True)
            raise
        self.presenter, self._games = Presenter(table), self._games + 1
        self.picks, self.wish_a_rematch, self.bots_may_finish = {}, set(), False
        self._opening_rolls = tuple(table.opening_rolls())

    def follow_the_file(self) -> list[str]:
        """If the game has gone on in a terminal, the store has moved to a new file. Gives its notices."""
        store = self.presenter.table.store if self.presenter else None
        if not (store and store.notices and store.path):
            return []
        try:
            self.keep(self.guests.model_copy(update={"game": game_named(store.path)}))
        except NotSavedError as error:
            # The game itself is saved, so the change stands. The next one tries again.
            return [str(error)]
        return [store.notices.pop(0) for _notice in store.notices[:]]

    @property
    def is_paused(self) -> bool:
        """With nobody there, the bots would finish the game before anyone could return."""
        people = [player for player in self.playing.table.players.values() if player.name]
        return bool(people) and not self.bots_may_finish and not any(player.is_present for player in people)

    def let_the_bots_finish(self) -> None:
        self.bots_may_finish = self.bots_may_finish or self.is_paused

    @property
    def rematch_awaits(self) -> tuple[str, ...]:
        players = self.playing.table.players
        asked = (
            seat for seat, guest in self.guests.guests.items() if guest.has_page and players[seat].is_present
        )
        return tuple(seat for seat in asked if seat not in self.wish_a_rematch)

    def moment(self) -> Moment:
        guests, requests = self.guests, dict(self.requests)
        if self.presenter is None:
            waiting = lobby.lobby_of(guests)
            people = {seat: Player(guest.name) for seat, guest in guests.guests.items()}
            poster = Poster(
                guests.code,
                waiting.pack,
                waiting.rules,
                people,
                waiting.bots,
                guests.pace,
                guests.announcements,
            )
            return Moment(
                poster,
                waiting.revision,
                Names.at_table(waiting.pack, people),
                guests,
                self._seats,
                {},
                {},
                {},
                None,
            )
        table, names = self.presenter.table, self.presenter.names
        sights = table.sights((None, *guests.guests))
        view, revision, players, _notes = sights[None]
        poster = Poster(
            guests.code,
            view.edition,
            view.rules,
            players,
            (),
            guests.pace,
            guests.announcements,
            self._games,
            tuple(seat for seat, player in players.items() if player.name and seat not in guests.guests),
            self.is_paused and not view.ending,
            self.rematch_awaits if self.wish_a_rematch else (),
            self._opening_rolls,
        )
        # The same one for as long as it holds, so that all who compare it are done at once.
        poster = self._poster = self._poster if self._poster and poster == self._poster else poster
        ending = partial(over_for_the_players, table, names) if view.ending else None
        return Moment(
            poster, revision, names, guests, self._seats, sights, dict(self.picks), requests, ending
        )
