"""A page posts a deed: a name, its words, and its form's fields. Here are those of every page."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import NamedTuple

from starlette.responses import Response

from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.i18n.tags import language_tag
from whodunnit.presenter.hosting.limits import BODY_SIZE
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.screens.web.bodies import form_body, whole_number
from whodunnit.screens.web.caller import HOST_COOKIE, LANGUAGE_COOKIE, Caller
from whodunnit.screens.web.pages.documents import with_cookie
from whodunnit.screens.web.responses import json_response


class Deed(NamedTuple):
    caller: Caller
    words: str
    fields: Mapping[str, str]

    @property
    def revision(self) -> int:
        return whole_number(self.fields.get("revision", ""), "revision")

    @property
    def label(self) -> str:
        """What the page calls the thing that it is about."""
        return excerpt(self.fields.get("label", "")) or "…"

    def one_of(self, choices: Collection[str]) -> str:
        if self.words not in choices:
            raise not_understood()
        return self.words


Doer = Callable[[Deed], Awaitable[Response | None]]


def not_understood() -> RefusedError:
    return RefusedError(Why.BAD_REQUEST, _("The page is out of date. Load it again."))


def hosts_only(caller: Caller) -> None:
    if not caller.is_host:
        raise RefusedError(Why.UNAUTHORIZED, _("Only the host can do that."))


def go_to(address: str) -> Response:
    return json_response({"go": address})


def afresh() -> Response:
    """The page is to fetch itself anew, since its cookies have changed."""
    return json_response({"afresh": True})


def as_host(caller: Caller) -> Response:
    return with_cookie(afresh(), caller, HOST_COOKIE, caller.site.host_key)


async def _language(deed: Deed) -> Response:
    if (tag := language_tag(deed.words)) is None:
        raise not_understood()
    return with_cookie(afresh(), deed.caller, LANGUAGE_COOKIE, tag)


async def _key(deed: Deed) -> Response | None:
    if deed.caller.site.lets_the_host_in((deed.words or deed.fields.get("key", "")).strip()):
        return as_host(deed.caller)
    if deed.caller.is_host:
        return None
    raise RefusedError(
        Why.UNAUTHORIZED, _("That is not the host's key. Use the link that the terminal shows.")
    )


async def let_phones_in(deed: Deed) -> Response:
    if open_up := deed.caller.site.let_phones_in:
        await open_up()
    return afresh()


async def done(
    caller: Caller, doers: Mapping[str, Doer], of_the_host: Mapping[str, Doer] = {}, limit: int = BODY_SIZE
) -> Response:
    fields = await form_body(caller.request, limit)
    name, _space, words = fields.get("do", "").partition(" ")
    if name in of_the_host:
        hosts_only(caller)
    doer = of_the_host.get(name) or doers.get(name) or {"language": _language, "key": _key}.get(name)
    if doer is None:
        raise not_understood()
    return await doer(Deed(caller, words, fields)) or json_response({})
