"""Where the pawns are, in sentences."""

from whodunnit.engine.situation import Situation
from whodunnit.i18n import _
from whodunnit.wording.names import Names


def blocked_doors(now: Situation, names: Names) -> list[str]:
    board = now.edition.board
    return [
        _("A door to {room} is blocked by {pawn}.", room=names.noun(place), pawn=names.noun(pawn))
        for square, pawn in now.blocked_doors().items()
        if board and pawn != now.turn
        for place in board.places_off(square)
    ]
