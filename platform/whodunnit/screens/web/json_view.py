"""A hosted table's view, as programs get it."""

from weakref import WeakKeyDictionary

from whodunnit.engine.events import Event
from whodunnit.engine.json_form import event_as_json, view_as_json
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.outlook import Outlook, Poster
from whodunnit.screens.web.responses import as_json


class JsonView:
    """For one seat. Events only grow, so each is put into JSON once."""

    def __init__(self) -> None:
        self._poster: Poster | None = None
        self._of_the_poster = self._events = b""
        self._told = 0

    def of(self, outlook: Outlook) -> bytes:
        poster, view = outlook.poster, outlook.sight.view if outlook.sight else None
        if poster != self._poster:
            self._poster, self._of_the_poster = poster, as_json(_about(poster))[1:-1].encode()
            self._events, self._told = b"", 0
        own = view_as_json(view._replace(events=())) if view else _before_the_deal(outlook)
        del own["events"]
        head = as_json({"revision": outlook.revision, **own})[:-1].encode()
        return b'%b,%b,"events":[%b]}' % (head, self._of_the_poster, self._with(view.events if view else ()))

    def _with(self, events: tuple[Event, ...]) -> bytes:
        if fresh := events[self._told :]:
            self._events += b"," * bool(self._told) + as_json(list(map(event_as_json, fresh)))[1:-1].encode()
            self._told = len(events)
        return self._events


_by_seat: WeakKeyDictionary[HostedTable, dict[str | None, JsonView]] = WeakKeyDictionary()


def latest_view(table: HostedTable, outlook: Outlook) -> bytes:
    """For the table's latest outlook alone. A stream may lag behind, and has a `JsonView` of its own."""
    return _by_seat.setdefault(table, {}).setdefault(outlook.seat, JsonView()).of(outlook)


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
