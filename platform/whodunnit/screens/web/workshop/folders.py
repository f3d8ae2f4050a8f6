"""Finding a folder on the host's machine. No other browser may name one, or see what is there."""

import os
from contextlib import suppress
from pathlib import Path

from starlette.responses import Response

from whodunnit.authoring.works import holds_a_pack
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold
from whodunnit.i18n.safe_text import excerpt
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.deeds import Deed
from whodunnit.screens.web.workshop.work import sheet

_MOST_LISTED = 300


def named_in(deed: Deed) -> Path:
    if not deed.caller.is_on_this_machine:
        raise RefusedError(
            Why.FOREIGN, _("A folder can be opened only on the host's own machine. Use a zip.")
        )
    # Windows' "Copy as path" adds the quotes.
    typed = (deed.words or deed.fields.get("path", "")).strip().strip("\"'").replace("\0", "")
    path = Path(os.path.abspath(os.path.expanduser(typed or "~")))  # noqa: PTH100, PTH111 - never raise
    if not os.path.lexists(path):
        raise UserError(f"{excerpt(typed)}: " + _("There is no such file or folder. Check the path."))
    return path


def _inside(folder: Path) -> dict[Path, bool]:
    """Whether each holds a pack."""
    found: list[Path] = []
    with suppress(OSError):
        found = [own for own in folder.iterdir() if not own.name.startswith(".") and os.path.isdir(own)]  # noqa: PTH112
    return {own: holds_a_pack(own) for own in sorted(found, key=lambda own: fold(own.name))[:_MOST_LISTED]}


async def browse(deed: Deed) -> Response:
    folder = named_in(deed)
    return sheet(macro("workshop/sheets", "folders")(folder, await thought(lambda: _inside(folder))))
