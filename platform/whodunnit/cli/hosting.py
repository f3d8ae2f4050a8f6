"""`host` and `workshop`: each starts the server, says where it is, and opens the host's page."""

import os
import sys
import threading
import webbrowser
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.lobby import new_lobby
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.screens.plain.editions import read_pack, tell_of_stale_copies
from whodunnit.screens.plain.invitation import invite, invite_to_the_workshop
from whodunnit.screens.plain.output import notice, say_json
from whodunnit.screens.plain.progress import pictures_progress
from whodunnit.screens.web.addresses import LOOPBACK, PublicUrl, read_url
from whodunnit.screens.web.server import listen, serve
from whodunnit.screens.web.site import WORKSHOP, Site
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
    elif not file:
        tell_of_stale_copies()

    async def announce(site: Site) -> str:
        table = await venue.resume(file) if file else await _lobby_for(edition, venue) if edition else None
        link = _hosts_link(site, f"/t/{table.code}/screen" if table else "/host")
        if not as_json:
            invite(site.join_url(table.code) if table else site.url, link, site.reaches_phones)
        elif table:
            notice(_("The table's code is {code}.", code=table.code))
        return link

    _run(venue, _Listening(_told(bind) or "0.0.0.0", port, public), announce, opens_browser, as_json)
    if not as_json:
        notice("\n" + _("The games are saved. When you host again, everyone gets their seat back."))


def workshop(
    folder: Path | None = None,
    port: int | None = None,
    bind: str | None = None,
    opens_browser: bool = True,
    as_json: bool = False,
) -> None:
    async def announce(site: Site) -> str:
        site.first_page = WORKSHOP
        name = site.workshop.open_or_begin_in(folder) if folder else ""
        link = _hosts_link(site, f"{WORKSHOP}/{name}/cards" if name else WORKSHOP)
        if not as_json:
            invite_to_the_workshop(link)
        return link

    listening = _Listening(_told(bind) or LOOPBACK, port, may_open_up=not _told(bind))
    _run(Venue(notice), listening, announce, opens_browser, as_json)
    if not as_json:
        notice("\n" + _("All your work is saved."))


class _Listening(NamedTuple):
    bind: str
    port: int | None
    public: PublicUrl | None = None
    may_open_up: bool = False


def _told(bind: str | None) -> str | None:
    return bind or os.environ.get("WHODUNNIT_BIND")


def _hosts_link(site: Site, page: str) -> str:
    return f"{site.own_url}{site.prefix}{page}#key={site.host_pass}"


def _run(
    venue: Venue,
    listening: _Listening,
    announce: Callable[[Site], Awaitable[str]],
    opens_browser: bool,
    as_json: bool,
) -> None:
    """`announce` gives the link to open."""

    async def when_ready() -> None:
        link = await announce(site)
        if as_json:
            say_json({"url": site.url, "host_key": site.host_key})
        sys.stdout.flush()
        if opens_browser and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with listen(listening.bind, USUAL_PORT if listening.port is None else listening.port) as listener:
        bind, port = listener.getsockname()[:2]
        site = Site(venue, bind, port, listening.public)
        serve(site, listener, when_ready, listening.may_open_up)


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
