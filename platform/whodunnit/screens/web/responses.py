"""The kinds of answer: JSON, a refusal, compressed text, and a stream of events."""

import asyncio
import gzip
import json
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractContextManager

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from whodunnit.presenter.hosting.follower import Follower
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.wrong_codes import SECONDS

_STATUSES = {
    400: (Why.BAD_REQUEST,),
    401: (Why.UNAUTHORIZED,),
    403: (Why.FOREIGN, Why.NOT_TO_ACT),
    404: (Why.UNKNOWN_CODE, Why.NOT_FOUND),
    405: (Why.WRONG_METHOD,),
    409: (Why.TAKEN, Why.FULL, Why.BEGUN, Why.NOT_BEGUN, Why.TOO_FEW, Why.OLD_REVISION),
    413: (Why.TOO_LARGE,),
    422: (Why.INVALID, Why.ILLEGAL),
    429: (Why.TOO_MANY,),
    503: (Why.NOT_SAVED,),
}
STATUS = {why: status for status, reasons in _STATUSES.items() for why in reasons}
_ADVICE = {Why.UNAUTHORIZED: {"www-authenticate": "Bearer"}, Why.TOO_MANY: {"retry-after": str(SECONDS)}}
_WORTH_COMPRESSING = 1000

as_json = json.JSONEncoder(separators=(",", ":")).encode


def json_response(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(data if isinstance(data, bytes) else as_json(data), status, headers, "application/json")


def refusal_response(error: RefusedError) -> Response:
    body = {"error": error.why, "message": str(error)} | ({"rule": error.rule} if error.rule else {})
    return json_response(body, STATUS[error.why], _ADVICE.get(error.why))


def compressed(request: Request, content: str | bytes, kind: str, status: int = 200) -> Response:
    body = content.encode(errors="replace") if isinstance(content, str) else content
    headers = {"vary": "Accept-Encoding"}
    if len(body) > _WORTH_COMPRESSING and "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["content-encoding"] = gzip.compress(body, 6, mtime=0), "gzip"
    return Response(body, status, headers, kind)


async def end_when_gone(receive: Receive, follower: Follower) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    follower.end()


class EventStream(Response):
    """It ends when the table closes or the listener goes. A refusal comes before anything is sent."""

    def __init__(
        self, following: AbstractContextManager[Follower], events: Callable[[Follower], AsyncIterator[bytes]]
    ) -> None:
        self._following, self._events = following, events

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The second header tells nginx not to hold the events back.
        headers = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]
        with self._following as follower:
            watch = asyncio.create_task(end_when_gone(receive, follower))
            try:
                await send({"type": "http.response.start", "status": 200, "headers": headers})
                async for chunk in self._events(follower):
                    await scope["send_body"]({"type": "http.response.body", "body": chunk, "more_body": True})
                await send({"type": "http.response.body"})
            finally:
                watch.cancel()
