"""What a page opens over itself when asked: the rules, the story, a reason, a hint, a QR for one's seat."""

from functools import partial

from starlette.responses import Response

from whodunnit.deduction.notepad import columns_of, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import ACCUSE
from whodunnit.i18n import _
from whodunnit.presenter.aiming import aim_at
from whodunnit.presenter.hosting import seats
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.presenter.hosting.refusals import RefusedError, Why, out_of_date
from whodunnit.screens.web.pages.art import Art, art_of, macro
from whodunnit.screens.web.pages.deeds import Deed, Doer, not_understood
from whodunnit.screens.web.pages.shell import drawn_qr_code
from whodunnit.screens.web.responses import as_json, compressed
from whodunnit.wording.names import local
from whodunnit.wording.reasons import explain_cell
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.signs import column_name
from whodunnit.wording.story import opening_story


def _sheet(deed: Deed, name: str, *values: object) -> Response:
    return compressed(
        deed.caller.request, as_json({"sheet": macro("sheets", name)(*values)}), "application/json"
    )


def _art(deed: Deed) -> Art:
    return art_of(deed.caller.table().outlook().poster.edition, deed.caller.site)


async def _rules(deed: Deed) -> Response:
    poster = deed.caller.table().outlook().poster
    return _sheet(deed, "prose", rulebook(poster.edition, poster.rules, on_paper=False))


async def _story(deed: Deed) -> Response:
    edition = (art := _art(deed)).edition
    lives = {pawn: local(edition.cards[pawn].description) for pawn in edition.suspects}
    return _sheet(
        deed, "story", art, opening_story(edition), {pawn: life for pawn, life in lives.items() if life}
    )


async def _why(deed: Deed, as_a_spectator: bool = False) -> Response:
    outlook = deed.caller.table().outlook("" if as_a_spectator else deed.caller.key)
    card, owner = (*deed.words.split(), "", "")[:2]
    sight, cell = outlook.sight, (card, owner or None)
    if not sight or card not in sight.view.edition.category_of:
        raise not_understood()
    if cell[1] not in columns_of(case := case_of(sight.view)):
        raise not_understood()
    notepad = await thought(lambda: notepad_of(case, sight.notes.help))
    reasons = await thought(lambda: explain_cell(notepad, *cell, outlook.names))
    heading = f"{outlook.names.name(card)} – {column_name(cell[1], outlook.names)}"
    may_mark = outlook.seat is not None and cell not in notepad.known
    return _sheet(deed, "why", heading, reasons, f"{card} {owner}" if may_mark else "")


async def _hint(deed: Deed) -> Response:
    table = deed.caller.table()
    revision = table.outlook().revision
    if (hint := await table.hint(deed.caller.key)) is None:
        raise RefusedError(Why.NOT_TO_ACT, _("It is not your move."))
    # An accusation is only filled in, and still asks once more.
    deed_that_follows = f"{'pick' if hint.action.verb == ACCUSE else 'act'} {hint.action}"
    return _sheet(deed, "advice", _("Hint"), hint.text, deed_that_follows, _("Follow the hint"), revision)


async def _aim(deed: Deed) -> Response:
    """A room that is out of reach says why, and offers the way toward it."""
    outlook = deed.caller.table().outlook(deed.caller.key)
    if not (outlook.sight and outlook.sight.view.moves):
        raise out_of_date()
    view, room = outlook.sight.view, deed.one_of(outlook.poster.edition.places)
    aim = aim_at(room, view.now, outlook.names)
    onward = f"act {action}" if (action := aim.action or aim.onward) else ""
    return _sheet(
        deed, "advice", outlook.names.name(room), aim.objection, onward, _("Walk toward it"), outlook.revision
    )


async def _own_seat(deed: Deed) -> Response:
    table = deed.caller.table()
    secret = await table.do(seats.invite_to_own_seat, deed.caller.key)
    link = f"{deed.caller.site.join_url(table.code)}#seat={secret}"
    return _sheet(deed, "own_seat", drawn_qr_code(link), link, seats.INVITATION_MINUTES)


async def editions_sheet(deed: Deed) -> Response:
    boxes, _problems = await thought(deed.caller.site.venue.shelf.boxes)
    return _sheet(deed, "editions", {edition.id: local(edition.title) for edition, _pictures in boxes})


PUBLIC_SHEETS: dict[str, Doer] = {"rules": _rules, "story": _story, "why": partial(_why, as_a_spectator=True)}
SEAT_SHEETS: dict[str, Doer] = {"why": _why, "hint": _hint, "aim": _aim, "own-seat": _own_seat}
