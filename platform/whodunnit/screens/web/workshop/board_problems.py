"""The board's problems, numbered: for the list, for their squares and for the palette."""

from typing import NamedTuple

from whodunnit.authoring.editing.change import token_of
from whodunnit.authoring.editing.painting.layout import Layout
from whodunnit.authoring.editing.painting.mends import mend_for
from whodunnit.edition.board import Square
from whodunnit.i18n import _
from whodunnit.i18n.formats import quoted, some_of
from whodunnit.packs.problems import Problem
from whodunnit.screens.web.workshop.form import BOARD, Form

_NOT_PAINTED = {"room-without-squares": "rooms", "bad-mark": "rooms", "missing-start": "starts"}
_LATER = {"room-without-squares": 0, "bad-mark": 0, "missing-start": 2}


class Listed(NamedTuple):
    number: int
    is_error: bool
    text: str
    square: Square | None
    # The group and the id of each that it is about, if it has no square.
    about: list[tuple[str, ...]]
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
    # In the order that a house is painted in; and what is merely not painted yet is told once for its kind.
    painted = layout.areas()
    groups: dict[object, list[Problem]] = {}
    for own in sorted(found, key=lambda own: (own.severity, _LATER.get(own.code, 1))):
        is_not_painted = own.code in _NOT_PAINTED and not own.spot.square and len(own.spot.keys) == 3
        is_not_painted = is_not_painted and own.spot.keys[1] not in painted
        groups.setdefault(_NOT_PAINTED[own.code] if is_not_painted else own, []).append(own)
    return [_listed(number, group, layout) for number, group in enumerate(groups.values(), 1)]


def _listed(number: int, group: list[Problem], layout: Layout) -> Listed:
    first, about = group[0], [own.spot.keys[:2] for own in group if not own.spot.square]
    text = first.plainly or first.message
    if len(group) > 1:
        names = some_of(quoted(layout.name_of(own)) for _group, own in about)
        if first.code == "missing-start":
            text = _("Finally, give {names} a start each, on the corridor or in a room.", names=names)
        else:
            text = _(
                "Paint {names}. For another floor, leave a gap, and join the two with stairs.", names=names
            )
    mend = mend_for(first, layout, set())
    return Listed(
        number,
        first.severity == "error",
        text,
        first.spot.square,
        about,
        token_of_problem(first),
        mend.label if mend else "",
    )
