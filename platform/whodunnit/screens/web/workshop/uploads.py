"""A file that is sent as a request's whole body. Its name is only ever said, and never used as a path."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whodunnit.i18n.safe_text import excerpt
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.bodies import whole_body
from whodunnit.screens.web.caller import Caller
from whodunnit.storage.files import too_large

# Each is held in memory.
_at_once = Semaphore(3)


@asynccontextmanager
async def uploaded(caller: Caller, limit: int) -> AsyncIterator[tuple[str, bytes]]:
    """What it is called, and its content."""
    called = excerpt(caller.request.query_params.get("name", "")) or "?"
    async with _at_once:
        try:
            content = await whole_body(caller.request, limit)
        except RefusedError as error:
            if error.why is Why.TOO_LARGE:
                raise RefusedError(Why.TOO_LARGE, too_large(called, limit)) from None
            raise
        yield called, content
