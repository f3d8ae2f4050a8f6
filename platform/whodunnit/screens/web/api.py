"""The routes for programs, under /api/1. They are released: see docs/routes.md."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whodunnit.engine.actions import Action
from whodunnit.i18n import _
from whodunnit.presenter.hosting import duties, errands
from whodunnit.presenter.hosting.follower import Follower
from whodunnit.presenter.hosting.hosted_table import HostedTable, thought
from whodunnit.presenter.hosting.lobby import new_lobby
from whodunnit.presenter.hosting.outlook import Outlook
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.bodies import json_body, whole_number
from whodunnit.screens.web.caller import Caller, caller_of
from whodunnit.screens.web.json_view import json_view
from whodunnit.screens.web.responses import EventStream, end_when_gone, json_response
from whodunnit.table.guest_list import SLOWEST_PACE
from whodunnit.table.keys import hashed, new_secret

LONGEST_WAIT = 25


class _Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class _NewTable(_Body):
    edition: str
    bots: list[str] | None = None
    rules: dict[str, Any] | None = None
    seed: int | None = None
    pace: Annotated[float, Field(ge=0, le=SLOWEST_PACE)] | None = None


class _NewSeat(_Body):
    # Whoever joins has no say over anything else, so other keys are passed over.
    model_config = ConfigDict(extra="ignore")

    name: str
    pawn: Annotated[str, Field(max_length=1000)] | None = None


class _Deed(_Body):
    model_config = ConfigDict(extra="ignore")

    revision: int
    action: str


def _host(request: Request) -> Caller:
    if not (caller := caller_of(request)).is_host:
        raise RefusedError(Why.UNAUTHORIZED, _("This needs the host's key, as “Authorization: Bearer KEY”."))
    return caller


def _wrong_token() -> RefusedError:
    return RefusedError(Why.UNAUTHORIZED, _("This needs a seat's token, as “Authorization: Bearer TOKEN”."))


def _seen_by(caller: Caller, table: HostedTable) -> Outlook:
    """The host sees what a spectator does."""
    outlook = table.outlook(caller.key)
    if outlook.seat is None and "authorization" in caller.headers and not caller.is_host:
        raise _wrong_token()
    return outlook


async def open_table(request: Request) -> Response:
    site, wish = _host(request).site, await json_body(request, _NewTable)
    box = await thought(lambda: site.venue.shelf.box(wish.edition))
    table = await site.venue.open(
        new_lobby(box.edition, wish.bots or (), wish.rules or {}, wish.seed), wish.pace
    )
    return json_response({"code": table.code, "join_url": site.join_url(table.code)}, 201)


async def take_seat(request: Request) -> Response:
    table, wish = caller_of(request).table(), await json_body(request, _NewSeat)
    key = hashed(token := new_secret())
    await table.do(errands.join, key, wish.name, wish.pawn, has_page=False)
    return json_response({"seat": table.outlook(key).seat, "token": token}, 201)


async def start(request: Request) -> Response:
    table = _host(request).table()
    await table.do(duties.start)
    return json_response(json_view(table, table.outlook()))


async def view(request: Request) -> Response:
    caller = caller_of(request)
    outlook = _seen_by(caller, table := caller.table())
    after = whole_number(request.query_params.get("after", "-1"), "after")
    if outlook.revision <= after:
        with caller.site.venue.following(table, caller.key) as follower:
            watch = asyncio.create_task(end_when_gone(request.receive, follower))
            alarm = asyncio.get_running_loop().call_later(LONGEST_WAIT, follower.end)
            while follower.latest.revision <= after and not follower.has_ended:
                await follower.news()
            alarm.cancel()
            watch.cancel()
    return json_response(json_view(table, _seen_by(caller, table)))


async def stream(request: Request) -> Response:
    caller = caller_of(request)
    seat = _seen_by(caller, table := caller.table()).seat

    async def views(follower: Follower) -> AsyncIterator[bytes]:
        revision = -1
        while not follower.has_ended:
            if not (news := await follower.news()):
                yield b":\n\n"
            for outlook in news:
                if outlook.seat != seat:
                    return
                if outlook.revision != revision:
                    revision = outlook.revision
                    yield json_view(table, outlook, b"id: %d\ndata: " % revision, b"\n\n")

    return EventStream(caller.site.venue.following(table, caller.key), views)


async def act(request: Request) -> Response:
    caller = caller_of(request)
    if (table := caller.table()).outlook(caller.key).seat is None:
        raise _wrong_token()
    deed = await json_body(request, _Deed)
    await table.do(errands.act, caller.key, Action.parse(deed.action), deed.revision)
    return json_response(json_view(table, table.outlook(caller.key)))


ROUTES = [
    Route("/api/1/tables/{code}/actions", act, methods=["POST"]),
    Route("/api/1/tables/{code}/view", view),
    Route("/api/1/tables/{code}/stream", stream),
    Route("/api/1/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/1/tables/{code}/start", start, methods=["POST"]),
    Route("/api/1/tables", open_table, methods=["POST"]),
]
