"""A seat's notepad, a part for each row, since an answer changes few of them."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from itertools import zip_longest

from markupsafe import Markup

from whodunnit.deduction.case import Case, Note
from whodunnit.deduction.notepad import FactSheet, Help, Notepad, columns_of, notepad_of
from whodunnit.deduction.witness import Witness
from whodunnit.presenter.picking import is_marked_out
from whodunnit.presenter.stage import Claim
from whodunnit.screens.web.pages.art import macro
from whodunnit.screens.web.pages.painter import Part
from whodunnit.screens.web.pages.visit import Visit
from whodunnit.table.notes import Mark, Notes
from whodunnit.table.sight import Sight
from whodunnit.wording.seats import help_levels
from whodunnit.wording.signs import Sign, key_to_the_marks, place_signs, sign_in

_NEXT_MARK: dict[Mark | None, str] = {None: "no", "no": "yes", "yes": "maybe", "maybe": "none"}


class NotepadParts:
    """For one page. It remembers how far it has read, so that an answer costs the same late in a game."""

    def __init__(self) -> None:
        self._witness = Witness()
        self._facts: FactSheet | None = None
        self._case: Case | None = None
        self._notes: Notes | None = None
        self._claim: Claim | None = None

    def of(self, visit: Visit, sight: Sight, claim: Claim | None) -> Iterator[Part]:
        # A find, a peek or an ask comes without a claim.
        only_claims_tell = not (sight.view.hidden or sight.view.edition.squares)
        if only_claims_tell and claim == self._claim and sight.notes == self._notes:
            return
        self._claim = claim
        before, case, notes = self._case, self._witness.case(sight.view), sight.notes
        is_alike, self._case, self._notes = notes == self._notes, case, notes
        # An earlier suggestion may have got more answers.
        fresh = [new for new, old in zip_longest(case.log, before.log if before else ()) if new is not old]
        if before and is_alike and (notes.help is Help.MANUAL or not fresh):
            return
        if notes.help is Help.FACTS and self._facts and is_alike:
            self._facts.take_in(fresh)
            # A find also shows which cards are not there.
            has_found = any(isinstance(entry, Note) and entry.player in case.hidden for entry in fresh)
            named = {card for entry in fresh for card in entry.cards}
            changed = sight.view.edition.category_of if has_found else named
            yield from _rows(visit, self._facts.notepad(case), notes, changed)
            return
        self._facts = FactSheet(case)
        self._facts.take_in(case.log)
        notepad = notepad_of(case, notes.help)
        level = partial(
            macro("notepad", "level"),
            visit,
            help_levels(),
            notes.help,
            key_to_the_marks(notepad, visit.names),
        )
        yield Part("level", notes.help, level)
        yield from _rows(visit, notepad, notes, sight.view.edition.category_of)


def _rows(visit: Visit, notepad: Notepad, notes: Notes, cards: Collection[str]) -> Iterator[Part]:
    case = notepad.case
    places = place_signs(case, visit.names)
    owners, may_mark = columns_of(case), case.me is not None and notes.help is not Help.FULL
    for number, card in enumerate(visit.poster.edition.category_of):
        if card not in cards:
            continue
        cells = []
        for owner in owners:
            own = notes.mark_in((card, owner)) if card in notes.marks else None
            is_open = may_mark and (card, owner) not in notepad.known
            sign = sign_in(notepad, (card, owner), own, places=places)
            cells.append((owner, sign, _NEXT_MARK[own] if is_open else ""))
        is_struck = card in notes.marks and is_marked_out(card, notepad, notes)
        fate = {True: "has", False: "lacks", None: "lacks" if is_struck else "open"}[
            notepad.known.get((card, None))
        ]
        yield Part(f"row-{number}", (fate, cells), partial(_row, visit, number, card, fate, cells))


def _row(
    visit: Visit, number: int, card: str, fate: str, cells: list[tuple[str | None, Sign, str]]
) -> Markup:
    drawn = (_cell(card, *cell, number == index == 0) for index, cell in enumerate(cells))
    return macro("notepad", "row")(
        number, visit.names.name(card), visit.art.picture(card), fate, Markup("".join(drawn))
    )


@lru_cache(maxsize=8192)
def _cell(card: str, owner: str | None, sign: Sign, mark: str, is_first: bool) -> Markup:
    """It has no words but the sign's, and so is the same in every language."""
    return macro("notepad", "cell")(card, owner, sign, mark, is_first)
