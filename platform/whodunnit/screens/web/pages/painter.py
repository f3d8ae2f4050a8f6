"""Keeps one open page up to date: whole when its scene changes, and otherwise only the parts that have."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from markupsafe import Markup


class Part(NamedTuple):
    """One element, with this id. It is drawn anew when its key changes."""

    id: str
    key: object
    draw: Callable[[], Markup]


class Scene(NamedTuple):
    """One scene as it stands now."""

    title: str
    draw: Callable[[dict[str, Markup]], str]
    parts: Iterable[Part] = ()


class News(NamedTuple):
    title: str
    parts: list[str]


class Painter:
    """For one scene on one page."""

    def __init__(self) -> None:
        self._title: str | None = None
        self._sent: dict[str, object] = {}

    def news(self, scene: Scene) -> News | None:
        title, self._title, sent = self._title, scene.title, self._sent
        drawn = {}
        for name, key, draw in scene.parts:
            if sent.get(name, self) != key:
                sent[name], drawn[name] = key, draw()
        if title is None:
            return News(scene.title, [scene.draw(drawn)])
        return News(scene.title, list(drawn.values())) if drawn or title != scene.title else None
