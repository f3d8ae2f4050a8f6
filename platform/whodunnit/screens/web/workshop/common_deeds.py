"""What can be done from every page of an open pack: typing in a field, undoing, and letting a phone in."""

from collections.abc import Callable

from starlette.responses import Response

from whodunnit.authoring.editing.change import Change, ChangedElsewhereError, check_seen, token_of
from whodunnit.authoring.editing.fields import set_field
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.workshop import INVITATION_MINUTES
from whodunnit.screens.web.bodies import whole_number
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.deeds import Deed, hosts_only, let_phones_in
from whodunnit.screens.web.pages.shell import drawn_qr_code
from whodunnit.screens.web.site import WORKSHOP
from whodunnit.screens.web.workshop.form import keys_in
from whodunnit.screens.web.workshop.work import Work, WorkDoer, sheet


async def typed(
    work: Work, deed: Deed, shown: Callable[[Change], str], put: Callable[[Change, str], object]
) -> Response | None:
    """Saves a field. If another has changed it meanwhile, the author is asked which is to stay."""
    value, theirs = deed.fields.get("value", ""), list[str]()

    def save(change: Change) -> None:
        if deed.fields.get("was") != token_of(now := shown(change)) and now != value:
            theirs.append(now)
        else:
            put(change, value)

    await work.change(_("Change “{name}”", name=deed.label), save, run=deed.fields["do"])
    if not theirs:
        return None
    return sheet(macro("workshop/sheets", "conflict")(deed.fields, theirs[0], token_of(theirs[0])))


async def _set(work: Work, deed: Deed) -> Response | None:
    keys = keys_in(deed.words)
    return await typed(
        work,
        deed,
        lambda change: change.before.shown(keys),
        lambda change, value: set_field(change, keys, value),
    )


async def _line(work: Work, deed: Deed) -> None:
    hosts_only(deed.caller)  # A line can make the pack extend, and so show, any other.
    number = whole_number(deed.words, "line")

    def mend(change: Change) -> None:
        if not 0 < number <= len(change.manifest.text):
            raise ChangedElsewhereError
        check_seen(deed.fields.get("was", ""), change.manifest.text.line(number))
        change.manifest.replace_line(number, clean(deed.fields.get("value", "")).replace("\n", " "))

    await work.change(_("Fix line {line}", line=number), mend)


async def _undo(work: Work, deed: Deed) -> None:
    step = await thought(lambda: work.bench.undo(whole_number(deed.words, "step")))
    if step.place != work.place:
        work.said = _("Undone, on another page: {change}", change=step.label)


async def _redo(work: Work, deed: Deed) -> None:
    step = await thought(lambda: work.bench.redo(whole_number(deed.words, "step")))
    if step.place != work.place:
        work.said = _("Done again, on another page: {change}", change=step.label)


async def _phone(work: Work, deed: Deed) -> Response:
    hosts_only(deed.caller)
    site = work.site
    await thought(site.look_for_addresses)
    link = f"{site.url}{WORKSHOP}/{work.name}/cards#pass={site.workshop.invite(work.name)}"
    guests = site.workshop.guests_of(work.name)
    return sheet(
        macro("workshop/sheets", "phone")(site, drawn_qr_code(link), link, INVITATION_MINUTES, guests)
    )


async def _let_phones_in(work: Work, deed: Deed) -> Response:
    hosts_only(deed.caller)
    await let_phones_in(deed)
    return await _phone(work, deed)


async def _shut_out(work: Work, deed: Deed) -> None:
    hosts_only(deed.caller)
    work.site.workshop.shut_out(work.name)


async def _noted(work: Work, _deed: Deed) -> None:
    work.site.workshop.guesses.pop(work.name, None)
    work.bench.is_changed_from_outside = False


COMMON_DEEDS: dict[str, WorkDoer] = {
    "set": _set,
    "line": _line,
    "undo": _undo,
    "redo": _redo,
    "phone": _phone,
    "let-phones-in": _let_phones_in,
    "shut-out": _shut_out,
    "noted": _noted,
}
