"""A table's pages. Each address gives the page, its news as a stream or when polled, and takes its deeds."""

from collections.abc import AsyncIterator
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whodunnit.deduction.notepad import Help
from whodunnit.presenter.hosting.hosted_table import Follower, HostedTable, thought
from whodunnit.presenter.hosting.outlook import Outlook
from whodunnit.screens.web.caller import Caller, caller_of
from whodunnit.screens.web.pages.art import art_at
from whodunnit.screens.web.pages.deeds import done
from whodunnit.screens.web.pages.documents import document, news_as_json, polled, with_device
from whodunnit.screens.web.pages.host_deeds import HOST_DEEDS
from whodunnit.screens.web.pages.painter import News, Painter
from whodunnit.screens.web.pages.player_deeds import PLAYER_DEEDS
from whodunnit.screens.web.pages.scenes import scene_for
from whodunnit.screens.web.pages.sheets import PUBLIC_SHEETS, SEAT_SHEETS
from whodunnit.screens.web.pages.visit import Kind, Visit
from whodunnit.screens.web.responses import HEARTBEAT_SECONDS, EventStream

_ON_A_PHONE = PUBLIC_SHEETS | SEAT_SHEETS | PLAYER_DEEDS


async def _news(
    painter: Painter, caller: Caller, table: HostedTable, kind: Kind, outlook: Outlook
) -> News | None:
    visit = Visit(caller.site, kind, caller.is_host, art_at(table, caller.site), outlook)

    def paint() -> News | None:
        return painter.news(scene_for(visit), visit)

    # An ordinary step is painted in less time than it takes to hand it to a thread.
    deduces = outlook.sight is not None and outlook.sight.notes.help is Help.FULL
    return await thought(paint) if deduces or outlook.ending or not painter.has_painted else paint()


async def _page(kind: Kind, request: Request) -> Response:
    caller = caller_of(request)
    table, feed = caller.table(), request.query_params.get("feed")
    if request.method == "POST":
        return await done(caller, _ON_A_PHONE if kind is Kind.PHONE else PUBLIC_SHEETS, HOST_DEEDS)
    # Only the phone's page is ever drawn for a seat, also where the host plays in the TV's own browser.
    key, painter = caller.key if kind is Kind.PHONE else "", Painter()

    async def events(follower: Follower) -> AsyncIterator[bytes]:
        while not follower.has_ended:
            if not (outlooks := await follower.news(HEARTBEAT_SECONDS)):
                yield b"data: {}\n\n"
            elif news := await _news(painter, caller, table, kind, outlooks[-1]):
                yield b"data: %b\n\n" % news_as_json(news)

    if feed == "stream":
        return EventStream(caller.site.venue.following(table, key), events)
    if feed is None and kind is Kind.SCREEN and caller.is_host:
        await thought(caller.site.look_for_addresses)
    whole = await _news(painter, caller, table, kind, table.outlook(key))
    assert whole
    if feed == "poll":
        return polled(request, whole)
    look = "screen" if kind is Kind.SCREEN else "phone"
    return with_device(document(caller, whole.title, whole.parts[0], look, "stream"), caller)


ROUTES = [
    Route("/t/{code}" + end, partial(_page, kind), methods=["GET", "POST"])
    for kind, end in ((Kind.PHONE, ""), (Kind.WATCH, "/watch"), (Kind.SCREEN, "/screen"))
]
