"""Secrecy is the default: a field of an event is hidden unless it is declared open, and an event that is
not declared at all can't be told to anyone.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Told = TypeVar("Told", bound=tuple[Any, ...])


class Kind(NamedTuple):
    name: str
    hidden: dict[str, None]
    # The fields that name the seats that see it all.
    witnesses: tuple[str, ...]


KINDS: dict[type, Kind] = {}


def event(name: str, *, all_see: str, the_rest_is_for: str = "") -> Callable[[type[Told]], type[Told]]:
    """Declares a named tuple as a kind of event. Both texts list its fields."""

    def declare(kind: Any) -> Any:
        hidden = dict.fromkeys(field for field in kind._fields if field not in all_see.split())
        KINDS[kind] = Kind(name, hidden, tuple(the_rest_is_for.split()))
        # Bots unpack and compare events as tuples, so they stay tuples; but two kinds are never equal.
        kind.__eq__, kind.__ne__ = _equal, object.__ne__
        return kind

    return declare


def _equal(one: tuple[object, ...], other: object) -> bool:
    alike = type(other) is type(one) or type(other) not in KINDS
    return alike and tuple.__eq__(one, other)


def as_seen_by(happened: Told, seat: str | None) -> Told:
    """A hidden field is None. A spectator, who is None, witnesses nothing."""
    _name, hidden, witnesses = KINDS[type(happened)]
    if not hidden or (seat is not None and seat in [getattr(happened, field) for field in witnesses]):
        return happened
    told: Told = happened._replace(**hidden)  # type: ignore[attr-defined]
    return told


def is_private(seen: tuple[Any, ...]) -> bool:
    """Whether the event, as a seat has seen it, holds more than a spectator gets."""
    return any(getattr(seen, field) is not None for field in KINDS[type(seen)].hidden)
