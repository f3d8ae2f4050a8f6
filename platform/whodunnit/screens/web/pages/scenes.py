"""Which scene a page shows: one address leads from joining, through the game, to the rematch."""

from collections.abc import Callable

from whodunnit.i18n import _
from whodunnit.presenter.house_rules import (
    proposal_for,
    rules_in_a_menu,
)
from whodunnit.screens.web.pages.painter import News, Painter, Scene
from whodunnit.screens.web.pages.phone_scene import PhoneScene
from whodunnit.screens.web.pages.public_parts import recent_announcements
from whodunnit.screens.web.pages.screen_scene import screen_scene
from whodunnit.screens.web.pages.shell import shell
from whodunnit.screens.web.pages.visit import Kind, Visit
from whodunnit.wording.story import prologue


class LivePage:
    """One open page, from scene to scene."""

    def __init__(self) -> None:
        self._key: object = None
        self._painter = Painter()
        self._scene: Callable[[Visit], Scene] = _outside_the_game

    def begins_anew(self, visit: Visit) -> bool:
        return _scene_key(visit) != self._key

    def news(self, visit: Visit) -> News | None:
        if (key := _scene_key(visit)) != self._key:
            self._key, self._painter, self._scene = key, Painter(), _scene_for(visit)
        return self._painter.news(self._scene(visit))


def _scene_key(visit: Visit) -> object:
    """All that a page is drawn from, apart from its parts."""
    outlook, requests = visit.outlook, visit.outlook.requests if visit.is_host else ()
    is_late = outlook.sight is not None and outlook.seat is None and visit.kind is Kind.PHONE
    out = outlook.sight.view.now.out if outlook.sight and is_late else None
    return (
        outlook.poster,
        outlook.seat,
        outlook.ending is None,
        outlook.own_request,
        requests,
        visit.site.address,
        out,
    )


def _scene_for(visit: Visit) -> Callable[[Visit], Scene]:
    outlook = visit.outlook
    if outlook.sight and visit.kind is Kind.SCREEN:
        return screen_scene
    if outlook.sight and (outlook.seat or visit.kind is Kind.WATCH):
        return PhoneScene()
    return _outside_the_game


def _outside_the_game(visit: Visit) -> Scene:
    outlook, poster, is_screen = visit.outlook, visit.poster, visit.kind is Kind.SCREEN
    out = outlook.sight.view.now.out if outlook.sight else frozenset()
    template = (
        "latecomer" if outlook.sight else "lobby" if is_screen else "waiting" if outlook.seat else "join"
    )

    def draw(_parts: object) -> str:
        return shell(
            template,
            visit,
            out=out,
            prologue=prologue(visit.poster.edition),
            house_rules=rules_in_a_menu(poster.edition, poster.rules, visit.names, poster.edition.switches),
            proposal=proposal_for(poster.edition, poster.rules, len(poster.players) + len(poster.bots)),
            announcements=recent_announcements(visit, 0)[:1] if not outlook.sight else (),
        )

    title = _("{title}, table {code}", title=visit.art.title, code=visit.poster.code)
    return Scene(title, draw)
