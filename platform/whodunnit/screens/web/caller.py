"""Who makes a request: from where, with which secrets, and in which language."""

from functools import cached_property

from starlette.requests import Request

from whodunnit.i18n.languages import Wishes, accepted_languages
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.refusals import RefusedError
from whodunnit.screens.web.addresses import is_loopback
from whodunnit.screens.web.site import Site
from whodunnit.table.keys import hashed, is_secret, new_secret

DEVICE_COOKIE, HOST_COOKIE, LANGUAGE_COOKIE = "whodunnit-device", "whodunnit-host", "whodunnit-language"


class Caller:
    """A program shows its secret in a header, and a page in cookies. A program's routes read no cookie."""

    def __init__(self, request: Request, site: Site) -> None:
        self.request, self.site = request, site
        self.headers = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in request.scope["headers"]
        }
        self.is_program = request.scope["path"].startswith("/api/")
        if self.is_program:
            scheme, _space, secret = self.headers.get("authorization", "").strip().partition(" ")
            self.secret = secret.strip() if scheme.lower() == "bearer" else ""
        else:
            # A browser gets one with its first page, so that a join whose answer is lost has still taken.
            kept = request.cookies.get(DEVICE_COOKIE, "")
            self.secret = kept if is_secret(kept) else new_secret()
        self.key = hashed(self.secret)

    @property
    def address(self) -> str:
        peer = self.request.client.host if self.request.client else ""
        if self.site.public and is_loopback(peer):
            # The last entry is the proxy's own word. Those before it are the caller's.
            return (
                ",".join(self.request.headers.getlist("x-forwarded-for")).split(",")[-1].strip()[:64] or peer
            )
        return peer

    @property
    def wishes(self) -> Wishes:
        """A chosen language that only one pack has leaves the rest to the browser's own wishes."""
        chosen = "" if self.is_program else self.request.cookies.get(LANGUAGE_COOKIE, "")
        return accepted_languages(f"{chosen[:20]},{self.headers.get('accept-language', '')[:500]}")

    @cached_property
    def is_host(self) -> bool:
        return self.site.is_host_key(
            self.secret if self.is_program else self.request.cookies.get(HOST_COOKIE, "")
        )

    @property
    def is_on_this_machine(self) -> bool:
        """A proxy is on it too, but those who come through it are not."""
        scope, public, headers = self.request.scope, self.site.public, self.headers
        is_passed_on = any(
            name in ("forwarded", "via", "x-real-ip") or name.startswith("x-forwarded-") for name in headers
        )
        is_by_the_proxy = public and any(
            public.host in headers.get(name, "").lower() for name in ("host", "origin")
        )
        peer = scope["client"][0] if scope.get("client") else ""
        return (is_loopback(peer) or peer == scope["server"][0]) and not (is_passed_on or is_by_the_proxy)

    @property
    def is_known(self) -> bool:
        return self.is_host or self.site.venue.has_seated(self.key)

    def table(self, code: str | None = None) -> HostedTable:
        try:
            return self.site.venue.table(self.request.path_params["code"] if code is None else code)
        except RefusedError:
            self.site.wrong_codes.count(self.address)
            raise


def caller_of(request: Request) -> Caller:
    caller: Caller = request.scope["caller"]
    return caller
