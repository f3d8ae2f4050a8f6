"""The page that asks for a table's code, and the one that says why a request was refused."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.caller import Caller, caller_of
from whodunnit.screens.web.pages.deeds import Deed, done, go_to
from whodunnit.screens.web.pages.documents import document
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.responses import STATUS, refusal_response


def _page(caller: Caller, problem: str = "", status: int = 200) -> Response:
    outlooks = (table.outlook(caller.key) for table in caller.site.venue.tables.values())
    own = [outlook for outlook in outlooks if outlook.seat and not outlook.ending]
    body = drawn("front_door", site=caller.site, problem=problem, own_tables=own, is_host=caller.is_host)
    return document(caller, "Whodunnit", body, "phone", status=status)


async def _find(deed: Deed) -> Response:
    table = deed.caller.table(deed.fields.get("code", ""))
    return go_to(f"{deed.caller.site.prefix}/t/{table.code}" + ("/screen" if deed.words else ""))


async def front_door(request: Request) -> Response:
    caller = caller_of(request)
    if request.method == "POST":
        return await done(caller, {"find": _find})
    return (
        RedirectResponse(caller.site.prefix + caller.site.first_page, 303)
        if caller.is_host
        else _page(caller)
    )


def refuse(caller: Caller, error: RefusedError) -> Response:
    request = caller.request
    is_a_page = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    if caller.is_program or not is_a_page:
        return refusal_response(error)
    if error.why in (Why.FOREIGN, Why.TOO_MANY):
        # The style sheet would be refused too.
        return Response(str(error), STATUS[error.why], media_type="text/plain")
    return _page(caller, str(error), STATUS[error.why])


ROUTES = [Route("/", front_door, methods=["GET", "POST"])]
