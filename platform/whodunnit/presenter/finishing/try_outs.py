"""The tables that are opened from the workshop."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from whodunnit.bots.roster import NORMAL
from whodunnit.presenter.hosting.hosted_table import HostedTable, thought
from whodunnit.presenter.hosting.lobby import new_lobby
from whodunnit.presenter.hosting.shelf import Box
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.table.setup import usual_bot_count


class _TryOut(NamedTuple):
    pack: str
    is_alone: bool
    box: Box


class TryOuts:
    def __init__(self, venue: Venue) -> None:
        self._venue, self._opening = venue, asyncio.Lock()
        self._by_code: dict[str, _TryOut] = {}

    def pack_at(self, code: str) -> str:
        """The workshop's name for the pack that the table was opened from, if any."""
        return own.pack if (own := self._by_code.get(code)) else ""

    async def open(self, pack: str, folder: Path, is_alone: bool) -> HostedTable:
        """A lobby of the pack as it is now. Going to and fro leaves no heap of empty ones."""
        venue = self._venue
        box = await thought(lambda: venue.shelf.box(venue.shelf.id_of(folder) or pack))
        lobby = new_lobby(box.edition, [NORMAL] * usual_bot_count(box.edition, 1) if is_alone else ())
        async with self._opening:
            self._by_code = {code: own for code, own in self._by_code.items() if code in venue.tables}
            for code, own in list(self._by_code.items()):
                table = venue.tables.get(code)
                if not table or own[:2] != (pack, is_alone) or (poster := table.outlook().poster).game:
                    continue
                if (
                    poster.edition.model_dump() == box.edition.model_dump()
                    and own.box.pictures is box.pictures
                ):
                    return table
                if not poster.players:
                    await venue.close(table)
            table = await venue.open(lobby)
            self._by_code[table.code] = _TryOut(pack, is_alone, box)
            return table
