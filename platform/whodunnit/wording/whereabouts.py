"""Where the pawns are, in sentences."""

from collections.abc import Mapping

from whodunnit.engine.situation import Situation
from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import capitalized
from whodunnit.wording.names import Names


def blocked_doors(now: Situation, names: Names) -> list[str]:
    board = now.edition.board
    return [
        _("A door to {room} is blocked by {pawn}.", room=names.noun(place), pawn=names.noun(pawn))
        for square, pawn in now.blocked_doors().items()
        if board and pawn != now.turn
        for place in board.places_off(square)
    ]


def _on_the_board(position: str, now: Situation, names: Names) -> str:
    """Fits after "is": in a room, or in the corridor so far from the nearest."""
    board = now.edition.board
    assert board
    if position in now.edition.places:
        return names.phrase(position)
    steps = {room: board.steps_to(room).get(position, 0) for room in now.edition.rooms}
    nearest = min(steps, key=lambda room: (not steps[room], steps[room]))
    if not steps[nearest]:
        return _("in the corridor on square {square}", square=position)
    return ngettext(
        "in the corridor on square {square}, {count} step from {room}",
        "in the corridor on square {square}, {count} steps from {room}",
        steps[nearest],
        square=position,
        room=names.noun(nearest),
    )


def where_you_are(now: Situation, names: Names) -> str:
    """To the person whose turn it is."""
    return _("You are {somewhere}.", somewhere=_on_the_board(now.pawns[now.turn], now, names))


def where_all_are(view: View, names: Names) -> list[str]:
    """The players first, and then the pawns that nobody plays."""
    now = view.now
    if now.edition.board is None:
        return [_("This edition has no board, so nobody rolls or moves."), *hiding_places(now.hidden, names)]
    sentences = [
        _(
            "{player} is {somewhere}.",
            player=names.player(pawn),
            somewhere=_on_the_board(now.pawns[pawn], now, names),
        )
        for pawn in dict.fromkeys((*now.seats, *now.pawns))
    ]
    sentences += [
        _("{player} misses a turn.", player=names.player(seat)) for seat in now.seats if seat in now.waiting
    ]
    return [*map(capitalized, sentences), *blocked_doors(now, names), *hiding_places(now.hidden, names)]


def hidden_in_brief(hidden: Mapping[str, int], names: Names) -> str:
    """For a game with no board to mark them on."""
    return ", ".join(f"{names.name(place)} ({count})" for place, count in hidden.items())


def hiding_places(hidden: Mapping[str, int], names: Names) -> list[str]:
    return [
        ngettext(
            "{count} card lies hidden {in_room}.",
            "{count} cards lie hidden {in_room}.",
            count,
            in_room=names.phrase(place),
        )
        for place, count in hidden.items()
    ]
