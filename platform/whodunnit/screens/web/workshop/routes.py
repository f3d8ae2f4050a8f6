"""The workshop's addresses. The host reaches them all, and a phone that has been let in those of one pack."""

from functools import partial
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from whodunnit.i18n import _
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.caller import Caller, caller_of
from whodunnit.screens.web.pages.deeds import Deed, Doer, afresh, done, hosts_only
from whodunnit.screens.web.pages.documents import document, news_as_json, polled, with_device
from whodunnit.screens.web.pages.painter import News
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.responses import compressed
from whodunnit.screens.web.site import WORKSHOP
from whodunnit.screens.web.workshop import picture_deeds, pictures, start
from whodunnit.screens.web.workshop.common_deeds import COMMON_DEEDS
from whodunnit.screens.web.workshop.form import CARDS
from whodunnit.screens.web.workshop.frame import SECTIONS, page_of
from whodunnit.screens.web.workshop.work import Work, WorkDoer

# A whole board, or the longest text with every letter escaped.
_DEED_SIZE = 1_000_000
_FILES = pictures.FILES | picture_deeds.FILES
_FILES |= {name: server for section in SECTIONS.values() for name, server in section.files.items()}


def _may_work(caller: Caller, name: str) -> bool:
    return caller.is_host or caller.site.workshop.has_let_in(name, caller.key)


async def _turned_away(caller: Caller, doers: dict[str, Doer]) -> Response:
    """The page can still use a secret in its link, and says nothing of what is behind it."""
    query = caller.request.query_params
    if "feed" in query or "upload" in query:
        hosts_only(caller)
    if caller.request.method == "POST":
        try:
            return await done(caller, doers)
        except RefusedError as error:
            if error.why is Why.BAD_REQUEST:
                hosts_only(caller)
            raise
    return with_device(
        document(caller, _("Workshop"), drawn("workshop/locked"), "workshop", status=401), caller
    )


def _shown(request: Request, news: News) -> Response:
    if "feed" in request.query_params:
        return polled(request, news)
    return document(caller_of(request), news.title, news.parts[0], "workshop", "poll")


async def _start(request: Request) -> Response:
    if not (caller := caller_of(request)).is_host:
        return await _turned_away(caller, {})
    if request.method != "POST":
        return _shown(request, await thought(partial(start.page, caller)))
    if "upload" in request.query_params:
        return await start.upload(caller)
    return await done(caller, start.DEEDS)


async def _work(caller: Caller, section: str) -> Work:
    name = caller.request.path_params["pack"]
    return Work(caller, name, await thought(lambda: caller.site.workshop.bench(name)), section)


async def _section(request: Request) -> Response:
    caller, (name, section) = caller_of(request), request.path_params.values()

    async def use_pass(deed: Deed) -> Response:
        caller.site.workshop.let_in(name, deed.words, caller.key)
        return with_device(afresh(), caller)

    async def news() -> Response:
        page = await thought(partial(page_of, Work(caller, name, work.bench, section)))
        return compressed(request, news_as_json(page, work.said), "application/json")

    async def do(doer: WorkDoer, deed: Deed) -> Response:
        return await doer(work, deed) or await news()

    if not _may_work(caller, name):
        return await _turned_away(caller, {"pass": use_pass})
    if section not in SECTIONS:
        raise HTTPException(404)
    work = await _work(caller, section)
    if request.method != "POST":
        return _shown(request, await thought(partial(page_of, work)))
    if "upload" in request.query_params:
        await picture_deeds.upload(work)
        return await news()
    doers = COMMON_DEEDS | picture_deeds.DEEDS | dict(SECTIONS[section].deeds)
    return await done(
        caller, {own: partial(do, doer) for own, doer in doers.items()} | {"pass": use_pass}, limit=_DEED_SIZE
    )


async def _file(request: Request) -> Response:
    caller, (name, kind, rest) = caller_of(request), request.path_params.values()
    if not _may_work(caller, name):
        hosts_only(caller)
    if kind not in _FILES:
        raise HTTPException(404)
    return await _FILES[kind](await _work(caller, ""), rest)


async def _pack(request: Request) -> Response:
    name = quote(request.path_params["pack"], safe="")
    return RedirectResponse(f"{caller_of(request).site.prefix}{WORKSHOP}/{name}/{CARDS}", 303)


ROUTES = [
    Route(WORKSHOP, _start, methods=["GET", "POST"]),
    Route(WORKSHOP + "/{pack}", _pack),
    Route(WORKSHOP + "/{pack}/{section}", _section, methods=["GET", "POST"]),
    Route(WORKSHOP + "/{pack}/{kind}/{rest:path}", _file),
]
