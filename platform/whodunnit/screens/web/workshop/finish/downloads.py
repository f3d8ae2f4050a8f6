"""The PDF and the zip. Nothing is sent until all of it is made, so a failure gives a message and no file."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.workshop.finish.file_names import pdf_name, zip_name
from whodunnit.screens.web.workshop.finish.options import playable
from whodunnit.screens.web.workshop.finish.printing import wanted_of
from whodunnit.screens.web.workshop.work import Work

Result = TypeVar("Result")
_SECONDS_BETWEEN_LOOKS = 0.05


async def _awaited(work: Work, look: Callable[[], Result | None]) -> Result:
    """No thread is kept waiting, and nor is a server that wants to end."""
    while not (result := look()):
        if work.site.press.is_shut:
            raise UserError(_("The work was interrupted. Try again."))
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
    return result


async def _pdf(work: Work) -> Response:
    press, wanted = work.site.press, await thought(lambda: wanted_of(work, playable(work)))
    press.forget_failures(work.name)
    own = await _awaited(work, lambda: press.printing(wanted, is_awaited=True))
    await _awaited(work, lambda: own.printed or not own.job.is_running)
    if own.printed is None:
        raise UserError(own.job.failure)
    return _attached(own.printed.pdf, pdf_name(wanted), "application/pdf")


async def _zip(work: Work) -> Response:
    await thought(lambda: playable(work))
    own = await _awaited(work, lambda: work.site.press.zipping(work.bench.path))
    await _awaited(work, lambda: not own.job.is_running)
    if not own.zipped:
        raise UserError(own.job.failure)
    return _attached(own.zipped[0], zip_name(work.now.pack), "application/zip")


def _attached(content: bytes, name: str, kind: str) -> Response:
    return Response(
        content, 200, {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}"}, kind
    )


async def download(work: Work, kind: str) -> Response:
    if (make := {"pdf": _pdf, "zip": _zip}.get(kind)) is None:
        raise HTTPException(404)
    return await make(work)
