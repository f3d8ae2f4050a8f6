"""What it would mean to go to a position that someone points at, or types."""

from typing import NamedTuple

from whodunnit.engine.actions import MOVE, Action, Breach
from whodunnit.engine.situation import Situation
from whodunnit.engine.verbs import refusal
from whodunnit.presenter.destinations import best_square_toward
from whodunnit.wording.causes import about_the_square
from whodunnit.wording.names import Names
from whodunnit.wording.refusals import explain_refusal


class Aim(NamedTuple):
    """Either an action with its path, or an objection."""

    action: Action | None = None
    path: tuple[str, ...] = ()
    objection: str = ""
    # For a room that is merely too far away: the move toward it.
    onward: Action | None = None
    # What a special square does.
    remark: str = ""


def aim_at(position: str, now: Situation, names: Names) -> Aim:
    action = Action(MOVE, (position,))
    if (refused := refusal(now, (), action)) is None:
        path = () if now.goes_anywhere else now.walker(now.turn).path(position, sum(now.dice))
        return Aim(action, tuple(path), remark=about_the_square(position, now, names))
    is_far_place = refused.breach is Breach.TOO_FAR and position in now.edition.places
    square = best_square_toward(now, position) if is_far_place else None
    return Aim(objection=explain_refusal(refused, names), onward=Action(MOVE, (square,)) if square else None)
