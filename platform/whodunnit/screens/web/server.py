"""Listens on a port, and serves the routes and pages until it is told to stop."""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from types import FrameType

import uvicorn
from starlette.routing import Router

from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.presenter.hosting import limits
from whodunnit.screens.web import api, assets
from whodunnit.screens.web.addresses import LOOPBACK, is_ip
from whodunnit.screens.web.connection import Connection
from whodunnit.screens.web.gate import Gate
from whodunnit.screens.web.pages import front_door, host_home, table_routes
from whodunnit.screens.web.site import Site
from whodunnit.screens.web.workshop import routes as workshop_routes

# How long a thread that thinks may keep the others waiting. Python's 5 ms would be paid at every send.
_SWITCH_SECONDS = 0.0002
_LAST_WORDS_SECONDS = 1
_FOR_PHONES = "0.0.0.0"


def listen(bind: str, port: int) -> socket.socket:
    bind = LOOPBACK if bind == "localhost" else bind
    if not is_ip(bind):
        raise UsageError(
            _("“{address}” is not an IP address. Write one such as 127.0.0.1.", address=excerpt(bind))
        )
    if not 0 <= port < 2**16:
        raise UsageError(_("A port is a number from 0 to 65535."))
    try:
        family = socket.AF_INET6 if ":" in bind else socket.AF_INET
        listener = socket.create_server((bind, port), family=family, dualstack_ipv6=bind == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port {port} is in use. If Whodunnit is hosting in another window, go on there; "
                "or else choose another port with --port.",
                port=port,
            )
        elif error.errno == errno.EADDRNOTAVAIL:
            message = _(
                "This machine has no address {address}. Leave out --bind to use them all.", address=bind
            )
        else:
            message = _("Port {port} can't be used. Choose one above 1023 with --port.", port=port)
        raise UserError(message) from error
    # Without this, which connections inherit, an answer's second packet waits 40 ms for the first's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_a_file_for_each_stream() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.STREAMS if hard == resource.RLIM_INFINITY else min(2 * limits.STREAMS, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Server(uvicorn.Server):
    def __init__(self, site: Site, when_ready: Callable[[], Awaitable[None]], may_open_up: bool) -> None:
        pages = (api, table_routes, assets, host_home, front_door, workshop_routes)
        routes = [route for own in pages for route in own.ROUTES]
        app = Gate(Router(routes, redirect_slashes=False), site, front_door.refuse)
        # No request is logged, and the gate alone decides whether to believe a proxy.
        super().__init__(
            uvicorn.Config(
                app,
                http=Connection,
                ws="none",
                lifespan="off",
                proxy_headers=False,
                timeout_keep_alive=75,
                log_config=None,
                log_level="error",
                access_log=False,
                server_header=False,
            )
        )
        self._site, self._when_ready = site, when_ready
        site.let_phones_in = self._let_phones_in if may_open_up else None

    async def _let_phones_in(self) -> None:
        """On the next port, since a second socket can't have all addresses at the first one's."""
        try:
            listener = listen(_FOR_PHONES, self.servers[0].sockets[0].getsockname()[1] + 1)
        except UserError:
            listener = listen(_FOR_PHONES, 0)
        self._site.let_phones_in = None
        connect = partial(Connection, self.config, self.server_state, {})
        self.servers.append(await asyncio.get_running_loop().create_server(connect, sock=listener))
        self._site.now_also_at(*listener.getsockname())

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.venue.restore()
        await self._when_ready()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Open streams, and phones that have stopped reading, would keep it waiting for good."""
        self._site.press.shut()
        await self._site.venue.shut()
        asyncio.get_running_loop().call_later(_LAST_WORDS_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C would cut requests off with a traceback, to save less than a second."""
        self.should_exit = True

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def serve(
    site: Site, listener: socket.socket, when_ready: Callable[[], Awaitable[None]], may_open_up: bool
) -> None:
    """Until Ctrl-C. With `may_open_up`, the host can let phones in later."""
    _allow_a_file_for_each_stream()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with suppress(KeyboardInterrupt):
        Server(site, when_ready, may_open_up).run([listener])
