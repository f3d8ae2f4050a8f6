"""Keeps one open page up to date: whole when its scene changes, and otherwise only the parts that have."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from markupsafe import Markup

from whodunnit.screens.web.pages.visit import Visit


class Part(NamedTuple):
    """One element, with this id. It is drawn anew when its key changes."""

    id: str
    key: object
    draw: Callable[[], Markup]
    # The same for all who have this key, so it is drawn once for the table.
    is_shared: bool = False
    # Of parts that come and go, only the latest is kept for the others.
    family: str = ""


class Scene(NamedTuple):
    title: str
    # All that the page is drawn from, apart from its parts.
    key: object
    draw: Callable[[dict[str, Markup]], str]
    # Given the keys of what the page has, it may leave out what can't have changed.
    parts: Callable[[dict[str, object]], Iterable[Part]] = lambda _sent: ()


class News(NamedTuple):
    title: str
    parts: list[str]


class Painter:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._sent: dict[str, object] = {}

    @property
    def has_painted(self) -> bool:
        return self._scene is not None

    def news(self, scene: Scene, visit: Visit) -> News | None:
        before, self._scene = self._scene, scene
        is_whole = before is None or before.key != scene.key
        if is_whole:
            self._sent = {}
        drawn = {}
        for part in scene.parts(self._sent):
            if self._sent.get(part.id, self) != part.key:
                self._sent[part.id], drawn[part.id] = part.key, _drawn(part, visit)
        if is_whole:
            return News(scene.title, [scene.draw(drawn)])
        return (
            News(scene.title, list(drawn.values()))
            if drawn or (before and before.title != scene.title)
            else None
        )


def _drawn(part: Part, visit: Visit) -> Markup:
    if not part.is_shared:
        return part.draw()
    key, place = (part.id, part.key, visit.poster), part.family or part.id
    latest = visit.art.shared.get(place)
    if latest is None or latest[0] != key:
        latest = visit.art.shared[place] = (key, part.draw())
    return latest[1]
