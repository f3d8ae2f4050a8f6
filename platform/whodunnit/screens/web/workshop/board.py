"""The board: generated, or painted stroke by stroke."""

import re
import secrets
from collections.abc import Callable

from starlette.responses import Response

from whodunnit.authoring.editing import board_upkeep, entries
from whodunnit.authoring.editing.change import Change, ChangedElsewhereError, check_seen
from whodunnit.authoring.editing.leaving_out import ids_in_use
from whodunnit.authoring.editing.painting import generating, no_board, strokes
from whodunnit.authoring.editing.painting.board_file import has_board
from whodunnit.authoring.editing.painting.layout import Layout, Shift, rectangle
from whodunnit.authoring.editing.painting.mends import mend_for
from whodunnit.authoring.editing.painting.saving import too_large
from whodunnit.authoring.editing.painting.shared_sheet import Frame, Painter, fingerprint_of, sheet_of
from whodunnit.authoring.new_pack import read_floors
from whodunnit.authoring.storeys import MAX_FLOORS
from whodunnit.edition import limits
from whodunnit.edition.board import Square, apart
from whodunnit.edition.effects import SQUARE_EFFECTS, Effect
from whodunnit.edition.model import ROOMS
from whodunnit.errors import UserError
from whodunnit.i18n import _, speaking
from whodunnit.i18n.formats import some_of
from whodunnit.i18n.later import Later
from whodunnit.packs.draft import SQUARES, TWISTS
from whodunnit.packs.workbook import is_workbook
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.deeds import Deed, not_understood
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop import entry_deeds
from whodunnit.screens.web.workshop.board_drawing import SheetDrawing
from whodunnit.screens.web.workshop.board_problems import listed_problems, token_of_problem
from whodunnit.screens.web.workshop.form import BOARD, Form, keys_in, words_for
from whodunnit.screens.web.workshop.pictures import art_of
from whodunnit.screens.web.workshop.work import Section, Work, sheet
from whodunnit.wording.effects import effect_label, effect_sentence

_SQUARE = re.compile(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})")
_COUNTS = re.compile(r"(\w{1,40}) ([0-9]{1,9}) ([0-9]{1,30}) (\w{0,40}) (\S+)")


def _draw(work: Work, form: Form) -> str:
    now = work.now
    frame = sheet_of(work.bench).frame(work.bench, now)
    floors = generating.floors_to_choose(now)
    if not has_board(now):
        return drawn(
            "workshop/no_board", frame=frame, floors=floors, can_come_back=no_board.can_come_back(now)
        )
    problems, file = listed_problems(form, frame.layout), frame.layout.file
    with speaking(now.draft.language):
        art = art_of(work)
        pawns = {own.id: (art.piece(own.id), art.pawn(own.id)) for own in now.draft.suspects}
    # The first is chosen for a new kind, and should need nothing more.
    effects = sorted(SQUARE_EFFECTS, key=lambda own: own is Effect.DRAW and not now.draft.features[TWISTS])
    return drawn(
        "workshop/board",
        work=work,
        form=form,
        frame=frame,
        floors=floors,
        draft=now.draft,
        layout=frame.layout,
        plan=SheetDrawing(frame, problems),
        problems=problems,
        problems_of=lambda entry: [own for own in problems if (entry.group, entry.id) in own.about],
        is_replaceable=_is_replaceable(work, frame.layout),
        storeys=_storeys(frame.layout),
        unused_workbook=next((own.name for own in now.pack.files.all() if is_workbook(own.name)), ""),
        pawns=pawns,
        workbook=file.name if file and is_workbook(file.name) else "",
        effects={effect.value: effect_label(effect) for effect in effects},
        effect_sentence=effect_sentence,
        token=lambda *table: entry_deeds.token_for_removing(work, *table),
        words_for=words_for,
    )


def _is_replaceable(work: Work, layout: Layout) -> bool:
    """Without a question: nobody's work is in it. Undo would not outlast the day."""
    steps = work.bench.done
    is_new = (
        bool(steps) and steps[-1].label == _("Generate a board") and not work.bench.is_changed_from_outside
    )
    return is_new or not layout.ground


def _storeys(layout: Layout) -> int:
    return min(len(layout.stairs) + 1, MAX_FLOORS)


async def _ask(work: Work, deed: Deed) -> Response:
    def markup() -> str:
        frame = sheet_of(work.bench).frame(work.bench, work.now)
        floors = generating.floors_to_choose(work.now) if deed.words == "generate" else ()
        return macro("workshop/board_tools", "instead")(floors, _storeys(frame.layout), frame.token)

    return sheet(await thought(markup))


def _square_in(text: str) -> Square:
    if not (found := _SQUARE.fullmatch(text)):
        raise not_understood()
    return Square(int(found[1]), int(found[2]))


def _stroke_in(deed: Deed) -> strokes.Stroke:
    tool, _space, subject = deed.words.partition(" ")
    names = deed.fields.get("squares", "").split()
    if len(names) > limits.BOARD_SIDE**2:
        raise too_large()
    squares = [_square_in(name) for name in names]
    if deed.fields.get("shape") == "rectangle" and len(squares) == 2:
        if apart(*squares) > 4 * limits.BOARD_SIDE:
            raise too_large()
        squares = rectangle(*squares)
    if not (squares and (stroke := strokes.Stroke(tool, squares, keys_in(subject)[0])).is_well_formed):
        raise not_understood()
    return stroke


async def _paint(work: Work, deed: Deed) -> None:
    if not (found := _COUNTS.fullmatch(deed.fields.get("painter", ""))):
        raise not_understood()
    painter = Painter(found[1], int(found[2]), int(found[3]), found[4], Shift(*_square_in(found[5])))
    stroke = _stroke_in(deed)
    label = deed.label if stroke.tool == "clear" else _("Paint “{name}”", name=deed.label)
    await thought(lambda: sheet_of(work.bench).paint(work.bench, label, work.place, stroke, painter))


async def _anew(work: Work, deed: Deed, label: str, make: Callable[[Change], None]) -> None:
    def made(change: Change) -> None:
        check_seen(deed.fields.get("was", ""), fingerprint_of(Layout(change.before)))
        make(change)

    await work.change(label, made)


async def _generate(work: Work, deed: Deed) -> None:
    floors, seed = read_floors(deed.fields.get("floors", "")), secrets.randbits(64)
    await _anew(work, deed, _("Generate a board"), lambda change: generating.generate(change, floors, seed))


async def _empty(work: Work, deed: Deed) -> None:
    await _anew(work, deed, _("Start on an empty sheet"), generating.clear_the_sheet)


async def _without(work: Work, _deed: Deed) -> None:
    await work.change(_("Play without a board"), no_board.put_away)


async def _back(work: Work, _deed: Deed) -> None:
    await work.change(_("Bring the board back"), board_upkeep.bring_the_board_back)


async def _repaint(work: Work, label: str, make: Callable[[Change, Frame], Layout]) -> None:
    await thought(lambda: sheet_of(work.bench).change(work.bench, label, work.place, make))


async def _mend(work: Work, deed: Deed) -> None:
    def mended(change: Change, frame: Frame) -> Layout:
        problem = next((own for own in change.before.problems if token_of_problem(own) == deed.words), None)
        if not (problem and (mend := mend_for(problem, frame.layout, ids_in_use(change)))):
            raise ChangedElsewhereError
        if (layout := mend.work()) is None:
            raise UserError(_("No good place was found. Paint some more corridor, and try again."))
        return layout

    await _repaint(work, deed.label, mended)


async def _part(work: Work, deed: Deed) -> None:
    """Takes away a secret passage, a door between two rooms, or stairs."""

    def parted(_change: Change, frame: Frame) -> Layout:
        layout = frame.layout.copy()
        match keys_in(deed.words):
            case ("passage", one, other):
                strokes.remove_passage(layout, one, other)
            case ("inner-door", one, other):
                strokes.remove_inner_door(layout, one, other)
            case ("stairs", flight):
                check_seen(deed.fields.get("was", ""), entries.fingerprint(layout.now, "stairs", flight))
                layout.stairs.pop(flight, None)
            case _:
                raise not_understood()
        return layout

    await _repaint(work, _("Remove “{name}”", name=deed.label), parted)


async def _add_room(work: Work, deed: Deed) -> None:
    names = entry_deeds.names_typed(deed)
    label = _("Add {names}", names=some_of(names))
    await work.change(label, lambda change: entries.add_unplaced(change, ROOMS, names))


async def _add_kind(work: Work, deed: Deed) -> None:
    names, effect = entry_deeds.names_typed(deed), deed.fields.get("effect", "")

    def add(change: Change) -> None:
        if effect not in SQUARE_EFFECTS or SQUARES in change.before.draft.categories:
            raise not_understood()
        entries.add(change, SQUARES, names, effect=effect)

    await work.change(_("Add {names}", names=some_of(names)), add)


async def _look(work: Work, _deed: Deed) -> Response:
    def markup() -> str:
        if (edition := work.now.pack.edition) is None or edition.board is None:
            raise ChangedElsewhereError
        with speaking(work.now.draft.language):
            art = art_of(work, with_board=True)
            assert art.plan
            spots = art.plan.spots({pawn: str(edition.cards[pawn].start) for pawn in edition.suspects})
            board = macro("workshop/board_sheet", "as_played")(art, spots, work.tongue)
        return macro("workshop/board_sheet", "look")(board)

    return sheet(await thought(markup))


SECTION = Section(
    BOARD,
    Later("Board"),
    _draw,
    {
        "paint": _paint,
        "generate": _generate,
        "empty": _empty,
        "ask": _ask,
        "without": _without,
        "back": _back,
        "mend": _mend,
        "part": _part,
        "add-room": _add_room,
        "add-kind": _add_kind,
        "remove": entry_deeds.remove,
        "look": _look,
    },
)
