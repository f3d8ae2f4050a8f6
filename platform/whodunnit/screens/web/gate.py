"""What every request passes first: its host, origin and size are checked, and its language is set."""

from collections.abc import Callable
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whodunnit.errors import NotSavedError, UserError
from whodunnit.i18n import _, set_language
from whodunnit.i18n.languages import SOURCE_LANGUAGE
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.addresses import is_ip, own_names
from whodunnit.screens.web.bodies import check_size
from whodunnit.screens.web.caller import Caller
from whodunnit.screens.web.site import WORKSHOP, Site

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Each holds unless an answer has its own.
_HEADERS = {
    b"content-security-policy": _POLICY,
    b"cache-control": b"no-store",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
}


class Gate:
    def __init__(self, app: ASGIApp, site: Site, refuse: Callable[[Caller, RefusedError], Response]) -> None:
        self._app, self._site, self._refuse = app, site, refuse
        self._is_our_host = lru_cache(maxsize=64)(self._names_us)
        self._names = own_names() | ({site.public.host} if site.public else set())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _value in message["headers"]}
                message["headers"] = [*message["headers"], *(h for h in _HEADERS.items() if h[0] not in own)]
            await send(message)

        # A proxy may pass its path on, or leave it out.
        if (prefix := self._site.prefix) and f"{scope['path']}/".startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix)
        scope["path"] = scope["path"].rstrip("/") or "/"
        scope["app"], scope["caller"] = self, (caller := Caller(Request(scope, receive), self._site))
        # A stream's events need none of the wrappers on the way here.
        scope["send_body"] = send
        try:
            set_language(*caller.wishes)
        except UserError:
            set_language(SOURCE_LANGUAGE)
        try:
            self._check(caller)
            await self._app(scope, receive, send_guarded)
        except (UserError, HTTPException) as error:
            await self._refuse(caller, _as_refusal(error))(scope, receive, send_guarded)

    def _check(self, caller: Caller) -> None:
        headers = caller.headers
        if not self._is_our_host(headers.get("host", "")):
            message = _("This server does not answer to that name. The host can allow it with --url.")
            raise RefusedError(Why.FOREIGN, message)
        if not self._is_our_origin(headers):
            raise RefusedError(Why.FOREIGN, _("Pages from other sites may not use this server."))
        if self._site.wrong_codes and self._site.wrong_codes.bars(caller.address) and not caller.is_known:
            raise RefusedError(Why.TOO_MANY, _("Too many wrong codes have come from here. Wait a minute."))
        # The workshop has larger limits, for those that it has let in.
        if not caller.request.scope["path"].startswith(WORKSHOP):
            check_size(caller.request)

    def _names_us(self, header: str) -> bool:
        """Another site can point a name of its own at this machine, but can't own a bare address."""
        try:
            host = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        return "@" not in header and (host in self._names or is_ip(host))

    def _is_our_origin(self, headers: dict[str, str]) -> bool:
        public = self._site.public
        return headers.get("origin") in (None, f"http://{headers['host'].lower()}", public and public.origin)


def _as_refusal(error: UserError | HTTPException) -> RefusedError:
    if isinstance(error, RefusedError):
        return error
    if isinstance(error, NotSavedError):
        # The reason names the host's files, and goes to the host's terminal.
        message = _("The game can't be saved, so nothing was done. The host's terminal says why.")
        return RefusedError(Why.NOT_SAVED, message)
    if isinstance(error, UserError):
        return RefusedError(Why.INVALID, str(error))
    if error.status_code == 405:
        return RefusedError(Why.WRONG_METHOD, _("This address does not take that kind of request."))
    return RefusedError(Why.NOT_FOUND, _("There is nothing at this address."))
