"""Says when bots that play on alone must be stopped, since nobody is asked anything who could quit."""

from whodunnit.edition.rules import ANYWHERE
from whodunnit.engine.reach import rooms_walled_off_by
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import some_of
from whodunnit.presenter.prompts import Frame
from whodunnit.simulation.games import MAX_ROUNDS
from whodunnit.wording.names import Names


class Watch:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._rounds = self._turn = self._seat = 0

    def reason_to_stop(self, frame: Frame) -> str:
        """Nothing, while the game may go on. It must be shown every turn."""
        now = frame.view.now
        if now.number == self._turn or any(
            own.is_present and seat not in now.out for seat, own in frame.players.items()
        ):
            return ""
        seat = now.seats.index(now.turn)
        self._rounds += not self._rounds or seat <= self._seat
        self._turn, self._seat = now.number, seat
        # Where anyone may accuse, the bots end such a game by guessing.
        if now.rules.accuse_from != ANYWHERE and (pawns := rooms_walled_off_by(now)):
            return ngettext(
                "The game was stopped, since no player can ever reach a room: "
                "{pawns} stands in the way, and nobody moves that pawn.",
                "The game was stopped, since no player can ever reach a room: "
                "{pawns} stand in the way, and nobody moves those pawns.",
                len(pawns),
                pawns=some_of(map(self._names.noun, pawns)),
            )
        if self._rounds > MAX_ROUNDS:
            return _(
                "The game was stopped unsolved: bots that play alone have a limit of {count} rounds.",
                count=MAX_ROUNDS,
            )
        return ""
