"""The print options, and a preview that follows them."""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.responses import Response

from whodunnit.drawing.order import Order
from whodunnit.drawing.printing import advice_on, check_hands, check_typst
from whodunnit.edition.model import Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _, speaking
from whodunnit.i18n.languages import is_spoken
from whodunnit.packs.pictures.picture import Rendition
from whodunnit.screens.web.assets import picture_response
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.deeds import Deed, not_understood
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.press import Wanted
from whodunnit.screens.web.workshop.finish.file_names import pdf_name
from whodunnit.screens.web.workshop.finish.options import FULL_TABLE, YES, Options
from whodunnit.screens.web.workshop.work import Work, WorkDoer, sheet
from whodunnit.wording.story import other_language


def wanted_of(work: Work, edition: Edition) -> Wanted:
    """Refuses what can't be printed."""
    check_typst()
    options = Options(work, edition)
    if not (parts := tuple(part for part in options.parts if options[part] == YES)):
        raise UserError(_("Choose at least one thing to print."))
    players = None if options["players"] == FULL_TABLE else int(options["players"])
    order = Order(edition, edition.rules, parts, options["paper"], options["ink-saver"] == YES, players)
    check_hands(order)
    return Wanted(work.name, order, dict(work.now.draft.pictures), options["language"])


def _on_language(wanted: Wanted) -> list[str]:
    with speaking(wanted.language):
        is_mixed = other_language(wanted.order.edition)
    if not is_spoken(wanted.language):
        return [_("Whodunnit itself lacks this language, so the rules and the captions are in English.")]
    return [_("Some texts are not translated, so the pages mix two languages.")] if is_mixed else []


def draw(work: Work, edition: Edition) -> str:
    section = partial(drawn, "workshop/finish/printing", work=work, options=Options(work, edition))
    try:
        wanted = wanted_of(work, edition)
    except UserError as error:
        return section(refusal=str(error))
    own = work.site.press.printing(wanted)
    is_busy = own is None or (own.job.is_running and not own.preview)
    work.is_waiting |= is_busy
    # The last preview stays until the next has come, so that the page doesn't jump.
    earlier = (other for other in work.site.press.of_pack(work.name) if other.preview)
    return section(
        is_busy=is_busy,
        shown=next(earlier, None) if is_busy else own,
        failure=own.job.failure if own and not is_busy and not own.preview else "",
        warnings=[*_on_language(wanted), *(own.printed.warnings if own and own.printed else ())],
        advice=[_("Print it at 100%, not scaled to fit."), *advice_on(wanted.order)],
        name=pdf_name(wanted),
    )


def _jpeg(work: Work, address: str) -> bytes | None:
    key, _slash, number = address.partition("/")
    for own in work.site.press.of_pack(work.name):
        if own.key == key and own.preview:
            return next(
                (page.jpeg for at, page in enumerate(own.preview.pages, 1) if str(at) == number), None
            )
    return None


async def page_picture(work: Work, address: str) -> Response:
    if (jpeg := _jpeg(work, address)) is None:
        raise HTTPException(404)
    return picture_response(work.caller.request, Rendition(jpeg), may_be_kept=True)


async def _enlarge(work: Work, deed: Deed) -> Response:
    if _jpeg(work, deed.words) is None:
        raise not_understood()
    address, number = f"{work.home}/preview/{deed.words}", deed.words.partition("/")[2]
    return sheet(macro("workshop/finish/parts", "enlarged")(address, number))


async def _try_again(work: Work, _deed: Deed) -> None:
    work.site.press.forget_failures(work.name)


DEEDS: dict[str, WorkDoer] = {"enlarge": _enlarge, "print-again": _try_again}
