"""`host`: starts the server, says where it is, and opens the host's page."""

import os
import sys
import threading
import webbrowser
from pathlib import Path

from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.lobby import new_lobby
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.screens.plain.editions import read_pack
from whodunnit.screens.plain.invitation import invite
from whodunnit.screens.plain.output import notice, say_json
from whodunnit.screens.plain.progress import pictures_progress
from whodunnit.screens.web.addresses import read_url
from whodunnit.screens.web.server import listen, serve
from whodunnit.screens.web.site import Site
from whodunnit.table.saves import open_game

USUAL_PORT = 1926


def host(
    file: Path | None = None,
    edition: str | None = None,
    port: int | None = None,
    bind: str | None = None,
    url: str | None = None,
    opens_browser: bool = True,
    as_json: bool = False,
) -> None:
    if file and edition:
        raise UsageError(_("A saved game has its edition in it. Leave out --edition."))
    public, venue = read_url(url) if url else None, Venue(notice)
    if file:
        open_game(file)  # One that is refused must leave no key or table behind.
    if edition:
        pack = read_pack(edition)
        edition = pack.playable().id
        venue.shelf.named[edition] = pack.files.path
        with pictures_progress() as progress:
            faults = venue.shelf.box(edition, progress).pictures.faults
        for fault in faults.values():
            notice(_("Warning: {problem}", problem=fault.message))
    bind = bind or os.environ.get("WHODUNNIT_BIND") or "0.0.0.0"

    async def when_ready() -> None:
        table = await venue.resume(file) if file else await _lobby_for(edition, venue) if edition else None
        page = f"/t/{table.code}/screen" if table else "/host"
        link = f"{site.own_url}{site.prefix}{page}#key={site.host_pass}"
        if as_json:
            if table:
                notice(_("The table's code is {code}.", code=table.code))
            say_json({"url": site.url, "host_key": site.host_key})
        else:
            invite(site.join_url(table.code) if table else site.url, link, site.reaches_phones)
        sys.stdout.flush()
        if opens_browser and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with listen(bind, USUAL_PORT if port is None else port) as listener:
        bind, port = listener.getsockname()[:2]
        site = Site(venue, bind, port, public)
        serve(site, listener, when_ready)
    if not as_json:
        notice("\n" + _("The games are saved. Host again, and everyone goes on in the same seat."))


async def _lobby_for(edition_id: str, venue: Venue) -> HostedTable:
    """After a restart, the lobby that was open."""
    edition = venue.shelf.box(edition_id).edition
    for table in venue.tables.values():
        if (
            poster := table.outlook().poster
        ).game == 0 and poster.edition.model_dump() == edition.model_dump():
            return table
    return await venue.open(new_lobby(edition))


def _has_a_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
