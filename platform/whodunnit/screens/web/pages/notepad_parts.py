"""A seat's notepad, a part for each row, since an answer changes few of them."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.events import Accused, Passed, Showed
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.table.notes import Mark
from whodunnit.table.sight import Sight
from whodunnit.wording.seats import help_levels
from whodunnit.wording.signs import key_to_the_marks, sign_in

_NEXT_MARK: dict[Mark | None, str] = {None: "no", "no": "yes", "yes": "maybe", "maybe": "none"}


def notepad_parts(visit: Visit, sight: Sight, sent: dict[str, object]) -> Iterator[Part]:
    view, notes = sight.view, sight.notes
    answers = (
        i for i in range(len(view.events) - 1, 0, -1) if isinstance(view.events[i], Passed | Showed | Accused)
    )
    basis = (next(answers, 0), notes.help, notes.marks)
    if sent.get("notepad") == basis:
        return
    sent["notepad"] = basis
    notepad, owners = notepad_of(case_of(view), notes.help), (*view.seats, None)
    key = key_to_the_marks(notepad)
    yield Part("level", notes.help, lambda: macro("notepad", "level")(visit, help_levels(), notes.help, key))
    may_mark = view.seat is not None and notes.help is not Help.FULL
    for number, card in enumerate(view.edition.category_of):
        cells = []
        for owner in owners:
            own = notes.mark_in((card, owner)) if card in notes.marks else None
            is_open = may_mark and (card, owner) not in notepad.known
            cells.append((owner, sign_in(notepad, (card, owner), own), _NEXT_MARK[own] if is_open else ""))
        yield Part(f"row-{number}", cells, partial(_row, visit, number, card, cells))


def _row(visit: Visit, number: int, card: str, cells: object) -> Markup:
    return macro("notepad", "row")(number, card, visit.names.name(card), cells)
