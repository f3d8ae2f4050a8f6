"""The board's problems, numbered: for the list, for their squares and for the palette."""

from typing import NamedTuple

from whodunnit.authoring.editing.change import token_of
from whodunnit.authoring.editing.painting.layout import Layout
from whodunnit.authoring.editing.painting.mends import mend_for
from whodunnit.edition.board import Square
from whodunnit.packs.problems import Problem
from whodunnit.screens.web.workshop.form import BOARD, Form


class Listed(NamedTuple):
    number: int
    is_error: bool
    text: str
    square: Square | None
    # The group and the id of what it is about, if it has no square.
    about: tuple[str, ...]
    token: str
    # What its button says, if it has one.
    mend: str


def token_of_problem(problem: Problem) -> str:
    return token_of((problem.code, problem.message, problem.spot.square))


def listed_problems(form: Form, layout: Layout) -> list[Listed]:
    """A line of the file that only typing can mend is left to the form."""
    manifest = form.now.manifest
    found = [
        own
        for own in form.problems_in(BOARD)
        if own.plainly or own.spot.square or not manifest or own.spot.file != manifest.name
    ]
    form.claim(lambda problem, _keys: problem in found)
    return [
        Listed(
            number,
            own.severity == "error",
            own.plainly or own.message,
            own.spot.square,
            () if own.spot.square else own.spot.keys[:2],
            token_of_problem(own),
            mend.label if (mend := mend_for(own, layout, set())) else "",
        )
        for number, own in enumerate(found, 1)
    ]
