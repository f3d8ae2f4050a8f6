"""A hosted table's view, as programs get it. It is put together from pieces that are each encoded once."""

from weakref import WeakKeyDictionary

from whodunnit.engine.events import Event
from whodunnit.engine.json_form import event_as_json, seat_as_json, seen_as_json, status_as_json
from whodunnit.engine.view import View
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.outlook import Outlook, Poster
from whodunnit.screens.web.responses import as_json


def _members(data: object) -> bytes:
    """Without the brackets around them."""
    return as_json(data)[1:-1].encode()


class _Account:
    """What one seat is told of one game. The events only grow, so each text is the start of the next."""

    def __init__(self, view: View, poster: Poster) -> None:
        self.text = bytearray(b',%b,%b,"events":[' % (_members(seat_as_json(view)), _members(_about(poster))))
        # By the number of events.
        self.lengths = [len(self.text)]
        self._seen: tuple[str, ...] | None = None
        self._seen_text = b""

    def seen(self, view: View) -> bytes:
        if (cards := view.seen) != self._seen:
            self._seen, self._seen_text = cards, b"," + _members(seen_as_json(view))
        return self._seen_text


class _Views:
    def __init__(self, poster: Poster) -> None:
        self.poster = poster
        self.accounts: dict[str | None, _Account] = {}
        # At one revision: by whether the seat is to act, and by the event as a seat has seen it.
        self.revision = -1
        self.statuses: dict[bool, bytes] = {}
        self.events: dict[int, tuple[Event, bytes]] = {}


_of_tables: WeakKeyDictionary[HostedTable, _Views] = WeakKeyDictionary()


def json_view(table: HostedTable, outlook: Outlook, before: bytes = b"", after: bytes = b"") -> bytes:
    poster, revision, sight = outlook.poster, outlook.revision, outlook.sight
    if sight is None:
        return before + as_json(_before_the_deal(outlook) | _about(poster)).encode() + after
    views, view = _of_tables.get(table), sight.view
    if views is None or views.poster is not poster:
        views = _of_tables[table] = _Views(poster)
    if views.revision != revision:
        views.revision, views.statuses, views.events = revision, {}, {}
    if (status := views.statuses.get(is_asked := bool(view.legal))) is None:
        status = views.statuses[is_asked] = b'{"revision":%d,%b' % (revision, _members(status_as_json(view)))
    account = views.accounts.get(view.seat) or views.accounts.setdefault(view.seat, _Account(view, poster))
    text, lengths = account.text, account.lengths
    for number in range(len(lengths) - 1, len(view.events)):
        event, known = view.events[number], views.events.get(number)
        if known is None or known[0] is not event:
            known = views.events[number] = (
                event,
                b"," * bool(number) + as_json(event_as_json(event)).encode(),
            )
        text += known[1]
        lengths.append(len(text))
    told = memoryview(text)[: lengths[len(view.events)]]
    return b"".join((before, status, account.seen(view), told, b"]}", after))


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
        "hidden": {},
        "seen": {outlook.seat: []} if outlook.seat else {},
        "deck": outlook.poster.edition.deck,
    }
