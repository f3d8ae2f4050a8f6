"""The workshop's first page: earlier work, and the ways to begin."""

import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from starlette.responses import Response

from whodunnit.authoring import new_pack, sharing, storeys, works
from whodunnit.authoring.name_lists import lists_in
from whodunnit.edition import limits
from whodunnit.edition.model import BASIC_CATEGORIES
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language, speaking
from whodunnit.i18n.choice import own_name_of
from whodunnit.i18n.formats import long_date
from whodunnit.i18n.languages import languages_to_offer
from whodunnit.i18n.safe_text import clean_line
from whodunnit.packs.library import known_packs
from whodunnit.packs.loader import open_pack
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.workshop import name_of
from whodunnit.screens.web.caller import Caller
from whodunnit.screens.web.pages.art import art_of, macro
from whodunnit.screens.web.pages.deeds import Deed, Doer, afresh, go_to, not_understood
from whodunnit.screens.web.pages.painter import News
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.site import WORKSHOP
from whodunnit.screens.web.workshop import folders
from whodunnit.screens.web.workshop.form import CARDS
from whodunnit.screens.web.workshop.uploads import uploaded
from whodunnit.screens.web.workshop.work import sheet
from whodunnit.storage.files import write_atomically
from whodunnit.storage.names import folder_for
from whodunnit.wording.names import local


class Earlier(NamedTuple):
    name: str
    title: str
    errors: int
    changed: str
    # Only for one that lies elsewhere than among the installed.
    folder: str


def _earlier(folder: Path) -> Earlier:
    pack = open_pack(folder)
    title = local(pack.draft.texts.get("title")) if pack.draft else ""
    where = "" if works.is_installed(folder) else str(folder)
    changed = (
        f"{long_date((moment := datetime.fromtimestamp(works.last_changed(folder))).date())}, {moment:%H:%M}"
    )
    return Earlier(name_of(folder), title or folder.name, len(set(pack.report.errors)), changed, where)


def _tongues() -> dict[str, str]:
    return {
        tag: own_name_of(tag)
        for tag in sorted(languages_to_offer(), key=lambda tag: tag != current_language())
    }


def page(caller: Caller) -> News:
    site, known = caller.site, known_packs()
    boxes, _problems = site.venue.shelf.boxes()
    body = drawn(
        "workshop/start",
        site=site,
        earlier=list(map(_earlier, works.earlier_work())),
        arts=[art_of(box.edition, site) for box in boxes if box.edition.id in known],
        examples={own: "\n".join(new_pack.example_names(own)) for own in BASIC_CATEGORIES},
        tongues=_tongues(),
        floors=range(1, storeys.MAX_FLOORS + 1),
        longest=limits.NAME_LENGTH,
        may_name_a_folder=caller.is_on_this_machine,
    )
    return News(_("Workshop"), [body])


async def _opened(caller: Caller, opening: Callable[[], str]) -> Response:
    return go_to(f"{caller.site.prefix}{WORKSHOP}/{await thought(opening)}/{CARDS}")


def _outline(deed: Deed) -> new_pack.Outline:
    title, victim = (clean_line(deed.fields.get(key, "")) for key in ("title", "victim"))
    if (language := deed.fields.get("language", current_language())) not in languages_to_offer():
        raise not_understood()
    new_pack.check_length(title)
    new_pack.check_length(victim)
    with speaking(language):
        return new_pack.Outline(title or _("My mystery"), language, victim)


async def _new(deed: Deed) -> Response:
    outline, lists = _outline(deed), lists_in([deed.fields.get(own, "") for own in BASIC_CATEGORIES])
    for index, heading in enumerate((_("Suspects"), _("Weapons"), _("Rooms"))):
        with speaking(outline.language):
            lists[index] = lists[index] or new_pack.example_names(BASIC_CATEGORIES[index])
        try:
            new_pack.check_names(lists[index], [name for names in lists[:index] for name in names])
        except UserError as error:
            raise UserError(_("{name}: {sentence}", name=heading, sentence=error)) from None
    has_board = (floors := deed.fields.get("floors", "1")) != "0"
    outline = outline._replace(suspects=lists[0], weapons=lists[1], rooms=lists[2], board=has_board)
    outline = outline._replace(
        seed=secrets.randbelow(10_000), floors=new_pack.read_floors(floors) if has_board else 1
    )
    new_pack.check_floors(outline.floors, outline.rooms)
    guesses = []
    if has_board and not outline.has_board:
        outline, guesses = (
            outline._replace(floors=2),
            [_("They didn't all fit on one floor, so the house has two.")],
        )

    def write(folder: Path) -> list[str]:
        new_pack.write_new_pack(folder, outline)
        return guesses

    workshop = deed.caller.site.workshop
    return await _opened(
        deed.caller,
        lambda: workshop.begin(outline.title, write),
    )


async def _ask_about_an_heir(deed: Deed) -> Response:
    edition = (await thought(lambda: deed.caller.site.venue.shelf.box(deed.words))).edition
    return sheet(
        macro("workshop/sheets", "heir")(deed.words, local(edition.title), _tongues(), limits.NAME_LENGTH)
    )


async def _heir(deed: Deed) -> Response:
    outline, site = _outline(deed), deed.caller.site
    if deed.words not in known_packs():
        raise not_understood()
    parent = await thought(lambda: open_pack(known_packs()[deed.words]).playable())
    return await _opened(
        deed.caller,
        lambda: site.workshop.begin(
            outline.title, lambda folder: new_pack.write_extension(folder, outline, parent)
        ),
    )


async def upload(caller: Caller) -> Response:
    def unpacked() -> str:
        # Under a name of our own making, which becomes the id of a pack that has no folder in its zip.
        stem = new_pack.ids_for([called := said.rpartition(".")[0] or said])[called]
        with TemporaryDirectory() as scratch:
            write_atomically(path := Path(scratch, f"{folder_for(stem)}.zip"), content, private=True)
            return caller.site.workshop.open_or_copy(path)

    async with uploaded(caller, limits.ZIP_SIZE) as (said, content):
        return await _opened(caller, unpacked)


async def _open_folder(deed: Deed) -> Response:
    path = folders.named_in(deed)
    return await _opened(deed.caller, lambda: deed.caller.site.workshop.open_or_copy(path))


async def _ask_about_removing(deed: Deed) -> Response:
    bench = await thought(lambda: deed.caller.site.workshop.bench(deed.words))
    return sheet(macro("workshop/sheets", "put_away")(await thought(lambda: _earlier(bench.path))))


async def _put_away(deed: Deed) -> Response:
    def put_away() -> None:
        folder = workshop.bench(deed.words).path
        workshop.close(deed.words)
        if works.is_installed(folder):
            sharing.uninstall(folder.name)
        else:
            works.forget(folder)

    workshop = deed.caller.site.workshop
    await thought(put_away)
    return afresh()


DEEDS: dict[str, Doer] = {
    "new": _new,
    "ask-heir": _ask_about_an_heir,
    "heir": _heir,
    "browse": folders.browse,
    "folder": _open_folder,
    "ask-put-away": _ask_about_removing,
    "put-away": _put_away,
}
