"""A table's pages. Each address gives the page, its news as a stream or when polled, and takes its deeds."""

from collections.abc import AsyncIterator
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whodunnit.deduction.notepad import Help
from whodunnit.presenter.hosting.follower import Follower
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.hosting.outlook import Outlook
from whodunnit.screens.web.caller import caller_of
from whodunnit.screens.web.pages.deeds import done
from whodunnit.screens.web.pages.documents import document, news_as_json, polled, with_device
from whodunnit.screens.web.pages.host_deeds import HOST_DEEDS
from whodunnit.screens.web.pages.player_deeds import PLAYER_DEEDS
from whodunnit.screens.web.pages.scenes import LivePage
from whodunnit.screens.web.pages.sheets import PUBLIC_SHEETS, SEAT_SHEETS
from whodunnit.screens.web.pages.visit import Kind, Visit, commons_of
from whodunnit.screens.web.responses import EventStream

_ON_A_PHONE = PUBLIC_SHEETS | SEAT_SHEETS | PLAYER_DEEDS


def _takes_thought(page: LivePage, visit: Visit) -> bool:
    """An ordinary step is painted in less time than it takes to hand it to a thread."""
    sight = visit.outlook.sight
    return (sight is not None and sight.notes.help is Help.FULL) or page.begins_anew(visit)


async def _page(kind: Kind, request: Request) -> Response:
    caller = caller_of(request)
    table, feed = caller.table(), request.query_params.get("feed")
    if request.method == "POST":
        return await done(caller, _ON_A_PHONE if kind is Kind.PHONE else PUBLIC_SHEETS, HOST_DEEDS)
    # Only the phone's page is ever drawn for a seat, also where the host plays in the TV's own browser.
    key, page = caller.key if kind is Kind.PHONE else "", LivePage()

    def visit_with(outlook: Outlook) -> Visit:
        commons = commons_of(table, outlook.poster.edition, caller.site)
        return Visit(caller.site, kind, caller.is_host, commons, commons.art, outlook)

    async def events(follower: Follower) -> AsyncIterator[bytes]:
        while not follower.has_ended:
            if not (outlooks := await follower.news()):
                yield b"data: {}\n\n"
                continue
            visit = visit_with(outlooks[-1])
            news = (
                await thought(partial(page.news, visit)) if _takes_thought(page, visit) else page.news(visit)
            )
            if news:
                yield b"data: %b\n\n" % news_as_json(news)

    if feed == "stream":
        return EventStream(caller.site.venue.following(table, key), events)
    if feed is None and kind is Kind.SCREEN and caller.is_host:
        await thought(caller.site.look_for_addresses)
    whole = await thought(partial(page.news, visit_with(table.outlook(key))))
    assert whole
    if feed == "poll":
        return polled(request, whole)
    look = "screen" if kind is Kind.SCREEN else "phone"
    return with_device(document(caller, whole.title, whole.parts[0], look, "stream"), caller)


ROUTES = [
    Route("/t/{code}" + end, partial(_page, kind), methods=["GET", "POST"])
    for kind, end in ((Kind.PHONE, ""), (Kind.WATCH, "/watch"), (Kind.SCREEN, "/screen"))
]
