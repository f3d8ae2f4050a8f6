"""Twists, and the squares that they are drawn on: neither is of any use without the other."""

from collections.abc import Sequence

from whodunnit.authoring.editing import entries
from whodunnit.authoring.editing.change import Change
from whodunnit.authoring.editing.painting.layout import Layout
from whodunnit.authoring.editing.painting.placing import spread
from whodunnit.edition.effects import Effect
from whodunnit.i18n import _, speaking
from whodunnit.packs.draft import SQUARES, TWISTS

# As in the shipped edition that has twists, where about four are drawn in a game.
_SQUARES_TO_EACH = 9


def _drawing_squares(change: Change) -> list[str]:
    return [own.id for own in change.before.draft.features[SQUARES].values() if own.effect is Effect.DRAW]


def add(change: Change, names: Sequence[str], effect: str) -> None:
    entries.add(change, TWISTS, names, effect=effect)
    if _drawing_squares(change) or change.before.draft.grid is None:
        return
    if squares := [own.name for own in spread(Layout(change.before), _SQUARES_TO_EACH)]:
        with speaking(change.before.draft.language):
            name = _("Twist")
        entries.add(change, SQUARES, [name], effect=Effect.DRAW.value, at=squares)


def after_removing(change: Change) -> None:
    if len(change.before.draft.features[TWISTS]) == 1:
        for square in _drawing_squares(change):
            entries.remove(change, SQUARES, square)
