"""A hosted table's view, as programs get it. It is put together from pieces that are each encoded once."""

from weakref import WeakKeyDictionary

from whodunnit.engine.json_form import event_as_json, seat_as_json, status_as_json
from whodunnit.engine.view import View
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.outlook import Outlook, Poster
from whodunnit.screens.web.responses import as_json


def _members(data: object) -> bytes:
    """Without the brackets around them."""
    return as_json(data)[1:-1].encode()


class _Account:
    """What one seat is told of one game. The events only grow, so each text is the start of the next."""

    def __init__(self, view: View) -> None:
        self.of_the_seat = _members(seat_as_json(view))
        self.events, self.ends = bytearray(), [0]


class _Views:
    def __init__(self, poster: Poster) -> None:
        self.poster, self._of_the_poster = poster, _members(_about(poster))
        self._accounts: dict[str | None, _Account] = {}
        # By revision and by whether the seat is to act; and the latest events, as most seats saw them.
        self._statuses: dict[tuple[int, bool], bytes] = {}
        self._events: dict[int, tuple[object, bytes]] = {}

    def pieces(self, outlook: Outlook) -> list[bytes | bytearray]:
        if outlook.sight is None:
            return [b"{", _members(_before_the_deal(outlook)), b",", self._of_the_poster, b"}"]
        view = outlook.sight.view
        account = self._accounts.get(view.seat) or self._accounts.setdefault(view.seat, _Account(view))
        for number in range(len(account.ends) - 1, len(view.events)):
            account.events += self._event(view, number)
            account.ends.append(len(account.events))
        told = account.events[1 : account.ends[len(view.events)]]
        head = b'{"revision":%d,%b,%b,%b,"events":['
        return [
            head
            % (
                outlook.revision,
                self._status(view, outlook.revision),
                account.of_the_seat,
                self._of_the_poster,
            ),
            told,
            b"]}",
        ]

    def _status(self, view: View, revision: int) -> bytes:
        if (key := (revision, bool(view.legal))) not in self._statuses:
            self._statuses = {own: text for own, text in self._statuses.items() if own[0] == revision}
            self._statuses[key] = _members(status_as_json(view))
        return self._statuses[key]

    def _event(self, view: View, number: int) -> bytes:
        event, (known, text) = view.events[number], self._events.get(number % 16, (None, b""))
        if known is not event:
            text = b"," + as_json(event_as_json(event)).encode()
            self._events[number % 16] = event, text
        return text


_of_tables: WeakKeyDictionary[HostedTable, _Views] = WeakKeyDictionary()


def json_view(table: HostedTable, outlook: Outlook, before: bytes = b"", after: bytes = b"") -> bytes:
    views = _of_tables.get(table)
    if views is None or views.poster != outlook.poster:
        views = _of_tables[table] = _Views(outlook.poster)
    return b"".join([before, *views.pieces(outlook), after])


def _about(poster: Poster) -> dict[str, object]:
    return {
        "begun": poster.game > 0,
        "edition": poster.edition.id,
        "rules": poster.rules.model_dump(),
        "players": {seat: player._asdict() for seat, player in poster.players.items()},
        "announcements": [announcement.model_dump() for announcement in poster.announcements],
    }


def _before_the_deal(outlook: Outlook) -> dict[str, object]:
    """The same keys, so that a program needs no other reader for the lobby."""
    return {
        **dict.fromkeys(("legal", "moves", "shows", "out", "hand", "face_up", "events"), ()),
        "revision": outlook.revision,
        "to_act": None,
        "positions": {},
        "over": False,
        "winner": None,
        "turn": 0,
        "seat": outlook.seat,
        "seats": list(outlook.poster.players),
        "hand_sizes": {},
        "deck": outlook.poster.edition.deck,
    }
