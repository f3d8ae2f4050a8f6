"""Adding and removing, which is the same for cards and twists."""

from collections.abc import Callable

from whodunnit.authoring.editing import entries
from whodunnit.authoring.editing.change import Change, check_seen, token_of
from whodunnit.authoring.name_lists import names_in
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.screens.web.pages.deeds import Deed, not_understood
from whodunnit.screens.web.workshop.form import keys_in
from whodunnit.screens.web.workshop.work import Work


def entry_in(words: str) -> tuple[str, str]:
    if len(keys := keys_in(words)) != 2:
        raise not_understood()
    return keys[0], keys[1]


def names_typed(deed: Deed) -> list[str]:
    if not (names := names_in(deed.fields.get("names", ""))):
        raise UserError(_("Write a name first."))
    return names


def token_for_removing(work: Work, *table: str) -> str:
    return token_of(entries.fingerprint(work.now, *table))


async def remove(work: Work, deed: Deed, then: Callable[[Change], None] | None = None) -> None:
    group, own = entry_in(deed.words)

    def removed(change: Change) -> None:
        check_seen(deed.fields.get("was", ""), entries.fingerprint(change.before, group, own))
        entries.remove(change, group, own)
        if then:
            then(change)

    await work.change(_("Remove “{name}”", name=deed.label), removed)
    work.said = _("“{name}” is removed. Undo brings it back.", name=deed.label)
