"""All the tables of one host: opened, found by code, closed, and there again after a restart."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.hosting import limits
from whodunnit.presenter.hosting.follower import Follower
from whodunnit.presenter.hosting.hosted_table import HostedTable, thought
from whodunnit.presenter.hosting.lobby import new_guest_list
from whodunnit.presenter.hosting.party import Party, StoreAt
from whodunnit.presenter.hosting.refusals import RefusedError, Why, no_table
from whodunnit.presenter.hosting.shelf import Shelf
from whodunnit.presenter.pace import seconds_from_afar
from whodunnit.storage.documents import damaged
from whodunnit.storage.folders import hosting_folder, latest_files
from whodunnit.table.guest_list import GuestList, Lobby, game_named, guest_list_path, read_guest_list
from whodunnit.table.hosts import check_not_hosted, claims_on_tables, hosted_elsewhere
from whodunnit.table.saves import open_game, unfinished_games
from whodunnit.table.store import SureStore
from whodunnit.table.unfinished import Unfinished

# No vowels, so that a code is never a word, and nothing that looks like a digit or another letter.
_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
CODE_LENGTH = 5
_DAY = 24 * 60 * 60
# How long a table that nobody touches keeps its code. Its saved game stays for good.
_DAYS_IN_PLAY, _DAYS_OTHERWISE = 90, 2
_GAMES_OFFERED = 12


class Venue:
    def __init__(self, tell_the_host: Callable[[str], None], store_at: StoreAt = SureStore) -> None:
        self._tell_the_host, self._store_at = tell_the_host, store_at
        self.shelf = Shelf()
        self.tables: dict[str, HostedTable] = {}
        # Two hosts may run at once, but never the same table: each would play on in its own way.
        self._claims = claims_on_tables()
        self._opening = asyncio.Lock()
        self._streams = self._spectators = 0

    def restore(self) -> None:
        for _modified, path in reversed(latest_files(hosting_folder())[: limits.TABLES]):
            try:
                if not self._claims.claim(path.stem):
                    self._tell_the_host(_("The table {code} is hosted in another window.", code=path.stem))
                elif party := self._restored(path):
                    self._add(party)
                else:
                    path.unlink()
            except (UserError, OSError) as error:
                self._tell_the_host(
                    _("The table {code} can't go on. {problem}", code=path.stem, problem=error)
                )

    def _restored(self, path: Path) -> Party | None:
        guests = read_guest_list(path)
        touched = max(
            own.stat().st_mtime for own in (path, *[guests.game_path] * bool(guests.game)) if own.exists()
        )
        if (idle_days := (time.time() - touched) / _DAY) > _DAYS_IN_PLAY:
            return None
        table = None if guests.lobby else open_game(guests.game_path, store=self._store_at)
        if idle_days > _DAYS_OTHERWISE and not (table and table.now.to_act):
            return None
        seats = table.players if table else guests.lobby.pack.suspects if guests.lobby else ()
        if not set(guests.guests) <= set(seats):
            raise damaged(path, _("The value of “{key}” is of the wrong kind.", key="guests"))
        # A crash may have come between giving a bot's seat away here, and in the saved game.
        people = {seat: own for seat, own in guests.guests.items() if not table or table.players[seat].name}
        party = Party(guests.model_copy(update={"guests": people}), table, self._store_at)
        self.shelf.look_for(party.moment().poster.edition.id)
        return party

    def _add(self, party: Party) -> HostedTable:
        table = self.tables[party.guests.code] = HostedTable(party, self._tell_the_host)
        table.go_on()
        return table

    def table(self, code: str) -> HostedTable:
        if (table := self.tables.get("".join(code.upper().split()))) is None:
            raise no_table()
        return table

    def has_seated(self, key: str) -> bool:
        return any(table.outlook(key).seat for table in self.tables.values())

    async def _new_code(self) -> str:
        if len(self.tables) >= limits.TABLES:
            done = (own for own in self.tables.values() if own.outlook().ending and not own.followers)
            if (oldest := next(done, None)) is None:
                message = _(
                    "{count} tables are open, which is the limit. Close one first.", count=limits.TABLES
                )
                raise RefusedError(Why.TOO_MANY, message)
            await self.close(oldest)
        while True:
            code = "".join(secrets.choice(_LETTERS) for _letter in range(CODE_LENGTH))
            if code not in self.tables and not guest_list_path(code).exists() and self._claims.claim(code):
                return code

    async def open(self, lobby: Lobby, pace: float | None = None) -> HostedTable:
        async with self._opening:
            guests = new_guest_list(
                await self._new_code(), lobby, seconds_from_afar() if pace is None else pace
            )
            party = Party(guests, None, self._store_at)
            await thought(lambda: party.keep(guests))
            return self._add(party)

    async def resume(self, path: Path) -> HostedTable:
        """A game that has a table already goes on there, in the same seats."""

        def opened(code: str) -> Party:
            table = open_game(path, store=self._store_at)
            table.save()
            self.shelf.look_for(table.now.edition.id)
            guests = GuestList(code=code, pace=seconds_from_afar(), game=game_named(table.store.path or path))
            (party := Party(guests, table, self._store_at)).keep(guests)
            return party

        async with self._opening:
            if known := next((table for table in self.tables.values() if table.path == path.resolve()), None):
                return known
            check_not_hosted(path, await thought(lambda: hosted_elsewhere(self._claims)))
            code = await self._new_code()
            return self._add(await thought(lambda: opened(code)))

    async def unfinished(self) -> list[Unfinished]:
        """Those that have no table."""
        hosted = {table.path for table in self.tables.values() if table.path}
        return await thought(
            lambda: unfinished_games(_GAMES_OFFERED, {*hosted, *hosted_elsewhere(self._claims)})
        )

    async def close(self, table: HostedTable) -> None:
        """The code and the seats' secrets end. The saved game stays."""
        self.tables.pop(table.code, None)
        await table.close()
        with suppress(OSError):
            guest_list_path(table.code).unlink()

    async def shut(self) -> None:
        for table in list(self.tables.values()):
            await table.close()

    @contextmanager
    def following(self, table: HostedTable, key: str) -> Iterator[Follower]:
        outlook = table.outlook(key)
        alike, is_spectator = (
            sum(own.latest.seat == outlook.seat for own in table.followers),
            not outlook.seat,
        )
        if (
            self._streams >= limits.STREAMS
            or alike >= (limits.SPECTATORS_AT_A_TABLE if is_spectator else limits.STREAMS_OF_A_SEAT)
            or (is_spectator and self._spectators >= limits.SPECTATORS)
        ):
            raise RefusedError(Why.TOO_MANY, _("Too many streams are open. Close some, and try again."))
        table.followers.add(follower := Follower(key, outlook))
        self._streams, self._spectators = self._streams + 1, self._spectators + is_spectator
        try:
            yield follower
        finally:
            follower.end()
            table.followers.remove(follower)
            self._streams, self._spectators = self._streams - 1, self._spectators - is_spectator
