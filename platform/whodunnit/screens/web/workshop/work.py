"""One request to an open pack, and what a section is."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from starlette.responses import Response

from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.change import Change
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.i18n.later import Later
from whodunnit.i18n.tags import for_the_web
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.caller import Caller
from whodunnit.screens.web.pages.deeds import Deed
from whodunnit.screens.web.responses import json_response
from whodunnit.screens.web.site import WORKSHOP
from whodunnit.screens.web.workshop.form import Form


class Work:
    def __init__(self, caller: Caller, name: str, bench: Bench, section: str) -> None:
        self.caller, self.name, self.bench, self.section = caller, name, bench, section
        self.site, self.query = caller.site, caller.request.query_params
        self.home = f"{self.site.prefix}{WORKSHOP}/{name}"
        # A deed sets this to have a passing word with its answer.
        self.said = ""
        # A page that waits for something sets this while it is drawn, and is then asked for news often.
        self.is_waiting = False
        # What each section is called, in their order, while the page is drawn.
        self.labels: dict[str, str] = {}

    @cached_property
    def now(self) -> Snapshot:
        """It reads the disk, so it is not for the event loop."""
        return self.bench.now()

    @property
    def tongue(self) -> str:
        """The edition's own language, as HTML spells it."""
        return for_the_web(self.now.draft.language)

    @property
    def place(self) -> str:
        """The page's address within the pack."""
        kept = "&".join(
            f"{key}={quote(own)}" for key, own in self.query.items() if key not in ("feed", "has", "upload")
        )
        return f"{self.section}?{kept}" if kept else self.section

    async def change(self, label: str, work: Callable[[Change], object], run: Hashable = None) -> None:
        """`label` completes "Undo: …". With a `run`, those in a row that have the same are undone as one."""
        await thought(lambda: self.bench.change(label, self.place, work, run))


def sheet(markup: str) -> Response:
    """An answer that opens over the page."""
    return json_response({"sheet": markup})


# With no answer of its own, it is answered with the page as it then is.
WorkDoer = Callable[[Work, Deed], Awaitable[Response | None]]
# It is given the rest of the address.
Server = Callable[[Work, str], Awaitable[Response]]


class Section(NamedTuple):
    name: str
    label: Later
    # The markup inside <main>. It runs on a thread, and only for a pack that has a draft.
    draw: Callable[[Work, Form], str]
    deeds: Mapping[str, WorkDoer] = {}
    # What is fetched at HOME/NAME/…, by name.
    files: Mapping[str, Server] = {}
