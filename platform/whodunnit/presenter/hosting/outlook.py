"""What a hosted table looks like at one moment: to everyone, and from one device."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.presenter.phone import Picks
from whodunnit.presenter.prompts import Over
from whodunnit.table.guest_list import Announcement, GuestList
from whodunnit.table.players import Player
from whodunnit.table.sight import Sight
from whodunnit.wording.names import Names

_NO_PICKS = Picks()


class Poster(NamedTuple):
    """What anyone with the code may know, besides the game itself. It seldom changes."""

    code: str
    edition: Edition
    rules: Rules
    # In the lobby, the people alone; the bots get their pawns at the deal.
    players: Mapping[str, Player]
    bots: tuple[str, ...]
    pace: float
    announcements: tuple[Announcement, ...]
    # Which game this is since the program started; 0 in the lobby.
    game: int = 0
    # People's seats that no device holds yet, as in a game from the terminal.
    vacant: tuple[str, ...] = ()
    # Everyone has left their seat to a bot, so the bots wait.
    is_paused: bool = False
    # Once someone has asked for a rematch: those who have not.
    rematch_awaits: tuple[str, ...] = ()
    # Where dice have decided who begins.
    opening_rolls: tuple[dict[str, int], ...] = ()


class SeatRequest(NamedTuple):
    """A latecomer asks for a seat. The number is on their screen too, so that the host can tell who asks."""

    number: int
    seat: str
    name: str
    is_refused: bool = False


class Outlook(NamedTuple):
    """All that one device may be told."""

    poster: Poster
    revision: int
    names: Names
    seat: str | None
    # Both are None in the lobby. What all pages have in common is drawn from the spectator's.
    sight: Sight | None
    spectators: Sight | None
    picks: Picks
    own_request: SeatRequest | None
    # For the host's pages.
    requests: tuple[SeatRequest, ...]
    # Once the game is over, for the seat that reads it. It takes a while.
    ending: Callable[[str | None], Over] | None


class Moment(NamedTuple):
    """A table after a change that is saved. It holds every seat's sight, so no screen gets one."""

    poster: Poster
    revision: int
    names: Names
    guests: GuestList
    # By key.
    seats: Mapping[str, str]
    sights: Mapping[str | None, Sight]
    picks: Mapping[str, Picks]
    # By the key of the device that asks.
    requests: Mapping[str, SeatRequest]
    ending: Callable[[str | None], Over] | None

    def outlook(self, key: str) -> Outlook:
        seat = self.seats.get(key)
        return Outlook(
            self.poster,
            self.revision,
            self.names,
            seat,
            self.sights.get(seat),
            self.sights.get(None),
            self.picks.get(seat or "", _NO_PICKS),
            self.requests.get(key),
            tuple([own for own in self.requests.values() if not own.is_refused]) if self.requests else (),
            self.ending,
        )
