"""The host's first page: the editions, the open tables and the unfinished games."""

from functools import partial

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whodunnit.bots.roster import NORMAL
from whodunnit.i18n import _
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.hosting.lobby import new_lobby
from whodunnit.screens.web.caller import Caller, caller_of
from whodunnit.screens.web.pages.art import art_of
from whodunnit.screens.web.pages.deeds import Deed, done, go_to, hosts_only, not_understood
from whodunnit.screens.web.pages.documents import document, polled
from whodunnit.screens.web.pages.painter import News
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.table.setup import usual_bot_count
from whodunnit.wording.names import local
from whodunnit.wording.seats import describe_game


async def _open(deed: Deed, alone: bool = False) -> Response:
    site = deed.caller.site
    edition = (await thought(lambda: site.venue.shelf.box(deed.words))).edition
    table = await site.venue.open(new_lobby(edition, [NORMAL] * usual_bot_count(edition, 1) if alone else ()))
    return go_to(f"{site.prefix}/t/{table.code}" + ("" if alone else "/screen"))


async def _resume(deed: Deed) -> Response:
    """Only a game that the page offers: no request names a path."""
    venue = deed.caller.site.venue
    hosted = [table.path for table in venue.tables.values() if table.path]
    offered = [*hosted, *(game.path for game in await venue.unfinished())]
    if (path := next((own for own in offered if own.name == deed.words), None)) is None:
        raise not_understood()
    return go_to(f"{deed.caller.site.prefix}/t/{(await venue.resume(path)).code}/screen")


def _tables(caller: Caller) -> str:
    outlooks = [table.outlook() for table in reversed(caller.site.venue.tables.values())]
    return drawn("host_tables", site=caller.site, outlooks=outlooks, local=local)


async def host_home(request: Request) -> Response:
    caller, title = caller_of(request), _("Host a game")
    site = caller.site
    if request.method == "POST":
        return await done(
            caller, {}, {"open": _open, "play-here": partial(_open, alone=True), "resume": _resume}
        )
    if "feed" in request.query_params:
        hosts_only(caller)
        return polled(request, News(title, [_tables(caller)]))
    if not caller.is_host:
        return document(caller, title, drawn("host_key", site=site), "phone", status=401)
    games, tables = await site.venue.unfinished(), Markup(_tables(caller))

    def body() -> str:
        boxes, problems = site.venue.shelf.boxes()
        arts = [art_of(box.edition, site) for box in boxes]
        described = {game.path.name: describe_game(game) for game in games}
        return drawn("host_home", site=site, arts=arts, problems=problems, games=described, tables=tables)

    return document(caller, title, await thought(body), "screen", "poll")


ROUTES = [Route("/host", host_home, methods=["GET", "POST"])]
