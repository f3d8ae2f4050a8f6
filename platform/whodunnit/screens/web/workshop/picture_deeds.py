"""Choosing a picture: a photo that is uploaded, a shipped drawing, or none; and where its focus is."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.responses import Response

from whodunnit.authoring.editing import picturing
from whodunnit.authoring.editing.change import Change, check_seen, token_of
from whodunnit.edition import limits
from whodunnit.edition.model import BASIC_CATEGORIES, Text, twist_picture_key
from whodunnit.i18n import _
from whodunnit.packs.draft import COVER, TWISTS
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import open_pack
from whodunnit.packs.pictures.finding import shipped_drawing
from whodunnit.packs.pictures.picture import Rendition
from whodunnit.packs.toml_reader import Keys
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.assets import picture_response
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.deeds import Deed
from whodunnit.screens.web.workshop.form import STORY, Field, Form, Remark, keys_in, words_for
from whodunnit.screens.web.workshop.pictures import uncropped_address
from whodunnit.screens.web.workshop.uploads import uploaded
from whodunnit.screens.web.workshop.work import Server, Work, WorkDoer, sheet
from whodunnit.wording.names import local

_OTHERS = "others"


class Chooser(NamedTuple):
    """What the page needs for one picture."""

    words: str
    was: str
    has_one: bool
    # Of a photo of the pack's own, which is cropped.
    uncropped: str
    usual_focus: tuple[float, float]
    focus: Field
    problems: list[Remark]


def chooser(work: Work, form: Form, *table: str) -> Chooser:
    now, picture = work.now, work.now.picture(table)
    is_a_twist = table[0] == TWISTS and TWISTS not in now.draft.categories
    key = COVER if table == picturing.STORY else twist_picture_key(table[1]) if is_a_twist else table[1]
    is_a_photo = picture and (picture.focus or not picture.file.name.lower().endswith(".svg"))
    is_a_photo = is_a_photo and picture and not shipped_drawing(picture.file.name)
    about_it = [picturing.picture_key(table), (*table, "drawing")]
    problems = form.claim(lambda _problem, keys: keys in about_it)
    return Chooser(
        words_for(table),
        token_of(now.value(about_it[0])),
        bool(picture or problems),
        uncropped_address(work, key, picture) if picture and is_a_photo and not problems else "",
        picture.usual_focus if picture else (0, 0),
        form.field(*table, "focus"),
        problems,
    )


async def _replace(work: Work, words: str, was: str, how: Callable[[Change, Keys], None]) -> None:
    table = keys_in(words)

    def replace(change: Change) -> None:
        check_seen(was, change.before.value(picturing.picture_key(table)))
        how(change, table)

    await work.change(_("Change a picture"), replace)


async def upload(work: Work) -> None:
    async with uploaded(work.caller, limits.PICTURE_SIZE) as (called, content):
        await thought(lambda: picturing.check_photo(content, called))
        words, was = work.query["upload"], work.query.get("was", "")
        await _replace(work, words, was, lambda change, table: picturing.set_photo(change, table, content))


async def _no_picture(work: Work, deed: Deed) -> None:
    await _replace(work, deed.words, deed.fields.get("was", ""), picturing.set_no_picture)


async def _drawing(work: Work, deed: Deed) -> None:
    words, _space, name = deed.words.partition(" ")
    was = deed.fields.get("was", "")
    await _replace(work, words, was, lambda change, table: picturing.set_drawing(change, table, name))


@cache
def _all_drawings() -> dict[str, dict[str, Text]]:
    """By kind: each drawing once, with the name of what it shows."""
    kinds: dict[str, dict[str, Text]] = {own: {} for own in (*BASIC_CATEGORIES, TWISTS, _OTHERS, STORY)}
    seen: set[bytes] = set()
    for pack_id, path in shipped_packs().items():
        draft = open_pack(path).draft
        assert draft
        named = [(STORY, draft.cover, draft.texts["title"])] + [
            (own.group, own.picture, draft.texts[f"{own.group}.{own.id}.name"])
            for own in draft.entries
            if own.picture
        ]
        for kind, picture, name in named:
            if picture and (content := picture.file.read()) not in seen:
                seen.add(content)
                stem = picture.file.name.rpartition("/")[2].removesuffix(".svg")
                kinds.get(kind, kinds[_OTHERS])[f"{pack_id}/{stem}"] = name
    return kinds


async def _drawings(work: Work, deed: Deed) -> Response:
    kinds, own_kind = await thought(_all_drawings), keys_in(deed.words)[0]
    headings = dict(
        zip(
            kinds,
            (_("Suspects"), _("Weapons"), _("Rooms"), _("Twists"), _("Others"), _("Covers")),
            strict=True,
        )
    )
    groups = [
        (headings[kind], {name: local(text) for name, text in kinds[kind].items()})
        for kind in sorted(kinds, key=lambda kind: kind != (own_kind if own_kind in kinds else _OTHERS))
    ]
    return sheet(
        macro("workshop/sheets", "drawings")(work.home, deed.words, deed.fields.get("was", ""), groups)
    )


async def _drawing_file(work: Work, name: str) -> Response:
    if (file := await thought(lambda: shipped_drawing(name))) is None:
        raise HTTPException(404)
    return picture_response(work.caller.request, Rendition(await thought(file.read)), may_be_kept=True)


DEEDS: dict[str, WorkDoer] = {"no-picture": _no_picture, "drawings": _drawings, "drawing": _drawing}
FILES: dict[str, Server] = {"drawings": _drawing_file}
