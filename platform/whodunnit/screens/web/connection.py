"""uvicorn's fast HTTP, with the limits that it lacks: on a head's size, and on a request's time."""

import asyncio
import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from whodunnit.presenter.hosting import limits

_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
# Java's client offers HTTP/2 with every request, and the parser would drop the body of such a one.
_OFFER = re.compile(rb"(?<=\r\n)Upgrade(?=: h2c\r\n)", re.IGNORECASE)


class Connection(HttpToolsProtocol):
    # How much has come of a head that is not yet whole; None while a body is due.
    _head: int | None = 0
    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._patience = self.loop.call_later(limits.SECONDS_TO_SEND, transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            end = data.find(b"\r\n\r\n")
            self._head += len(data) if end < 0 else end
            if self._head > limits.BODY_SIZE:
                self.transport.write(_TOO_LARGE)
                self.transport.close()
                return
            data = _OFFER.sub(b"Offered", data, 1) if b"h2c" in data else data
        super().data_received(data)
        if self._head != 0 and self._patience is None:
            self._patience = self.loop.call_later(limits.SECONDS_TO_SEND, self.transport.abort)

    def on_headers_complete(self) -> None:
        self._head = None
        self.scope["wait_longer"] = self._wait_longer  # type: ignore[typeddict-unknown-key]
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        self._stop_waiting()
        super().on_message_complete()

    def _wait_longer(self) -> None:
        """For an upload that is welcome, each time that more of it has come."""
        if self._patience:
            self._patience.cancel()
            self._patience = self.loop.call_later(limits.SECONDS_TO_SEND, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None
