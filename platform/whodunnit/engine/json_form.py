"""Views and events as JSON. Each key is named here, so nothing goes out by accident."""

from collections.abc import Mapping

from whodunnit.engine.events import Event
from whodunnit.engine.secrecy import KINDS
from whodunnit.engine.view import View

Json = dict[str, object]


def _plain(value: object) -> object:
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def event_as_json(event: Event) -> Json:
    fields = zip(event._fields, map(_plain, event), strict=True)
    return {"kind": KINDS[type(event)].name, **dict(fields)}


def status_as_json(view: View) -> Json:
    """A line of `replay --json`, but for `seen`."""
    now = view.now
    return {
        "to_act": now.to_act,
        "legal": sorted(view.legal),
        "moves": sorted(view.moves),
        "shows": sorted(view.shows),
        "positions": dict(sorted(now.positions.items())),
        "out": sorted(now.out),
        "over": now.to_act is None,
        "winner": now.winner,
        "turn": now.number,
    }


def seat_as_json(view: View) -> Json:
    """What stays the same through a game."""
    return {
        "seat": view.seat,
        "seats": list(view.seats),
        "hand": list(view.hand),
        "hand_sizes": dict(view.hand_sizes),
        "face_up": list(view.face_up),
        "deck": _plain(view.deck),
        "hidden": dict(view.hidden),
    }


def seen_as_json(view: View) -> Json:
    return {"seen": {view.seat: list(view.seen)} if view.seat else {}}
