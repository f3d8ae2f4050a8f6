"""What every request shares: the tables, the host's key, and the addresses that are in use."""

from collections.abc import Awaitable, Callable
from hmac import compare_digest
from urllib.parse import quote

from whodunnit.presenter.finishing.trial import Trials
from whodunnit.presenter.finishing.try_outs import TryOuts
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.presenter.workshop import Workshop
from whodunnit.screens.web.addresses import (
    EVERYWHERE,
    LOOPBACK,
    PublicUrl,
    addresses_of,
    is_loopback,
    origin_at,
)
from whodunnit.screens.web.press import Press
from whodunnit.screens.web.wrong_codes import WrongCodes
from whodunnit.storage.settings import remember, setting
from whodunnit.table.keys import hashed, lasting_host_key, new_secret

WORKSHOP = "/workshop"


class Site:
    def __init__(self, venue: Venue, bind: str, port: int, public: PublicUrl | None) -> None:
        self.venue, self.public, self._bind, self._port = venue, public, bind, port
        self.prefix = public.prefix if public else ""
        self.host_key = lasting_host_key()
        # A link gets into histories and logs, so it has this for the key, which ends with the run.
        self.host_pass = new_secret()
        self.wrong_codes = WrongCodes()
        self.workshop = Workshop()
        self.trials, self.press, self.try_outs = Trials(), Press(), TryOuts(venue)
        venue.shelf.find_unlisted = self.workshop.folder_of
        # What works on this machine, whichever network it is on.
        self.own_url = origin_at(LOOPBACK if bind in EVERYWHERE else bind, port)
        # Where the host lands.
        self.first_page = "/host"
        # Set while the server is on loopback only because nobody has said otherwise.
        self.let_phones_in: Callable[[], Awaitable[None]] | None = None
        self.look_for_addresses()

    def look_for_addresses(self) -> None:
        """A laptop changes networks. The one that the host has picked is used while it is there."""
        self.addresses, picked = addresses_of(self._bind), setting("address")
        self.address = next((own for own in self.addresses if own.ip == picked), self.addresses[0])

    def now_also_at(self, bind: str, port: int) -> None:
        self._bind, self._port = bind, port
        self.look_for_addresses()

    def pick_address(self, ip: str) -> None:
        if picked := next((own for own in self.addresses if own.ip == ip), None):
            self.address = picked
            remember("address", ip)

    @property
    def url(self) -> str:
        """What others use."""
        return self.public.origin + self.prefix if self.public else origin_at(self.address.ip, self._port)

    @property
    def reaches_phones(self) -> bool:
        return bool(self.public) or not is_loopback(self.address.ip)

    def join_url(self, code: str) -> str:
        return f"{self.url}/t/{code}"

    def pictures_of(self, edition_id: str, version: str) -> str:
        """A path that can't be guessed: a family's photos are for those who have seen a page with them."""
        return f"{self.prefix}/pictures/{self.seal_of(edition_id)}/{quote(edition_id, safe='')}/{version}"

    def seal_of(self, edition_id: str) -> str:
        return hashed(f"{edition_id}/{self.host_key}")[:32]

    def is_host_key(self, secret: str) -> bool:
        return compare_digest(hashed(secret), hashed(self.host_key))

    def lets_the_host_in(self, secret: str) -> bool:
        return self.is_host_key(secret) or compare_digest(hashed(secret), hashed(self.host_pass))
