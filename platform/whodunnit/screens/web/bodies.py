"""Reads a request's body, within the limit, and checks its shape."""

import json
from typing import TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel, ValidationError
from starlette.requests import Request

from whodunnit.i18n import _
from whodunnit.presenter.hosting.limits import BODY_SIZE
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.storage.documents import what_is_wrong

Model = TypeVar("Model", bound=BaseModel)


def _too_large(limit: int) -> RefusedError:
    return RefusedError(
        Why.TOO_LARGE, _("The request is larger than the limit of {count} bytes.", count=limit)
    )


def check_size(request: Request, limit: int = BODY_SIZE) -> None:
    if int(request.headers.get("content-length", "").strip().lstrip("0")[:20] or 0) > limit:
        raise _too_large(limit)


async def whole_body(request: Request, limit: int = BODY_SIZE) -> bytes:
    """One with a larger limit may take its time, as long as it keeps coming."""
    check_size(request, limit)
    body = bytearray()
    while (message := await request.receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise _too_large(limit)
        if not message.get("more_body"):
            return bytes(body)
        if limit > BODY_SIZE:
            request.scope["wait_longer"]()
    raise RefusedError(Why.BAD_REQUEST, _("The request was interrupted. Send it again."))


async def json_body(request: Request, model: type[Model]) -> Model:
    try:
        data = json.loads(await whole_body(request))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise RefusedError(Why.BAD_REQUEST, _("The body must be a JSON object."))
    try:
        return model.model_validate(data)
    except ValidationError as errors:
        raise RefusedError(Why.INVALID, what_is_wrong(errors, model)) from None


async def form_body(request: Request, limit: int = BODY_SIZE) -> dict[str, str]:
    return dict(parse_qsl((await whole_body(request, limit)).decode(errors="replace")))


def whole_number(text: str, key: str) -> int:
    if not (text.removeprefix("-").isdecimal() and len(text) < 19):
        raise RefusedError(Why.BAD_REQUEST, _("The value of “{key}” is of the wrong kind.", key=key))
    return int(text)
