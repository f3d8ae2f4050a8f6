"""The `easy` and `normal` bots. They differ only in what they conclude."""

from collections.abc import Sequence
from random import Random

from whodunnit.bots.detours import Detour
from whodunnit.bots.patience import Patience
from whodunnit.bots.routes import pawn_in_the_way, routes_of
from whodunnit.deduction.logician import Logician
from whodunnit.deduction.witness import Witness
from whodunnit.edition.model import ROOM
from whodunnit.edition.rules import ANYWHERE, NAMED_ROOM
from whodunnit.engine.actions import ACCUSE, END, MOVE, PASSAGE, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.events import Showed, Suggested, Unrefuted
from whodunnit.engine.reach import rooms_walled_off_by
from whodunnit.engine.view import View

Doubt = Sequence[Sequence[str]]
# What a suggestion on the way is worth, in turns of walking.
_SUGGESTION_ON_THE_WAY = 0.7


def may_accuse(view: View, cards: Sequence[str]) -> bool:
    return ACCUSE in view.legal and view.room_for(ACCUSE) in (None, cards[ROOM])


def place_to_accuse(view: View, room: str) -> str | None:
    """Where the pawn must stand to accuse this room; None if anywhere."""
    place = view.rules.accuse_from
    return None if view.edition.board is None or place == ANYWHERE else room if place == NAMED_ROOM else place


class Sleuth:
    def __init__(self) -> None:
        self._patience = Patience()

    def in_doubt(self, view: View) -> Doubt:
        """For each category, the cards that this bot thinks may be in the envelope."""
        raise NotImplementedError

    def act(self, view: View, rng: Random) -> Action:
        legal = view.legal
        if SHOW in legal:
            return Action(SHOW, (rng.choice(view.shows),))
        if legal in ((ROLL,), (END,)):
            return Action(legal[0])
        doubt = self.in_doubt(view)
        solved = all(len(cards) == 1 for cards in doubt)
        if ACCUSE in legal and solved:
            answer = tuple([rng.choice(cards) for cards in doubt])
            if may_accuse(view, answer):
                return Action(ACCUSE, answer)
        if view.edition.board is None:
            return (
                Action(END)
                if END in legal
                else Action(SUGGEST, tuple([rng.choice(cards) for cards in doubt]))
            )
        goals = self._goals(view, doubt, solved)
        if self._patience.has_run_out(view):
            return self._change_course(view, doubt, goals, rng)
        if MOVE in legal:
            return Action(MOVE, (self._destination(view, goals, solved, rng),))
        if SUGGEST in legal and (ROLL not in legal or view.now.here in goals or pawn_in_the_way(view, goals)):
            cards = [rng.choice(cards) for cards in doubt]
            cards[0] = pawn_in_the_way(view, goals) or cards[0]
            cards[ROOM] = str(view.now.here)
            return Action(SUGGEST, tuple(cards))
        return self._set_out(view, goals) if ROLL in legal else Action(END)

    def _change_course(self, view: View, doubt: Doubt, goals: Sequence[str], rng: Random) -> Action:
        legal, here = view.legal, str(view.now.here)
        cards = [rng.choice(cards) for cards in doubt]
        if rooms_walled_off_by(view.now):
            # Nobody will ever learn more, so only a guess can end the game.
            cards[ROOM] = view.room_for(ACCUSE) or cards[ROOM]
            if ACCUSE in legal:
                return Action(ACCUSE, tuple(cards))
            goals = [place_to_accuse(view, cards[ROOM]) or cards[ROOM]]
        detour = Detour(view, goals)
        if MOVE in legal:
            return Action(MOVE, (detour.destination(rng),))
        if SUGGEST in legal and (ROLL not in legal or here in goals or detour.in_the_way):
            # A suggestion in passing must not drag a rival back, or two bots could do so for ever.
            cards[0] = detour.in_the_way or (cards[0] if here in goals else view.now.turn)
            cards[ROOM] = here
            return Action(SUGGEST, tuple(cards))
        return detour.setting_out(rng) if ROLL in legal else Action(END)

    def _goals(self, view: View, doubt: Doubt, solved: bool) -> Sequence[str]:
        if solved:
            return [place_to_accuse(view, doubt[ROOM][0]) or doubt[ROOM][0]]
        if len(doubt[ROOM]) > 1:
            return doubt[ROOM]
        # With the room known, any room that nobody can show serves to ask about the rest.
        return [room for room in view.edition.rooms if room in (*doubt[ROOM], *view.hand, *view.face_up)]

    def _destination(self, view: View, goals: Sequence[str], solved: bool, rng: Random) -> str:
        if arrived := [move for move in view.moves if move in goals]:
            return rng.choice(arrived)
        routes, rooms = routes_of(view), view.edition.rooms
        in_rooms = [move for move in view.moves if move in rooms]
        if in_rooms and pawn_in_the_way(view, goals):
            return rng.choice(in_rooms)
        bonus = 0 if solved else _SUGGESTION_ON_THE_WAY
        return min(
            view.moves, key=lambda move: routes.to_any(move, goals) - (bonus if move in in_rooms else 0)
        )

    def _set_out(self, view: View, goals: Sequence[str]) -> Action:
        if PASSAGE not in view.legal:
            return Action(ROLL)
        routes, walker = routes_of(view), view.now.walker(view.now.turn)
        after = {end: 0 if end in goals else routes.to_any(end, goals) for end in view.passages}
        end = min(after, key=after.__getitem__)
        shortest = 1 + after[end] <= routes.to_any(str(view.now.here), goals) + 0.05
        if shortest or not walker.destinations(view.rules.dice):
            return Action(PASSAGE, (end,))
        return Action(ROLL)


class Easy(Sleuth):
    """Crosses off its own cards and those it is shown, and sees it when nobody can refute it."""

    def in_doubt(self, view: View) -> Doubt:
        seen = {*view.hand, *view.face_up}
        unrefuted: set[str] = set()
        suggestion: tuple[str, ...] = ()
        for event in view.events:
            if type(event) is Suggested:
                suggestion = event.cards
            elif type(event) is Showed and event.card:
                seen.add(event.card)
            elif type(event) is Unrefuted and event.seat == view.seat:
                unrefuted.update(suggestion)
        unseen = [[card for card in cards if card not in seen] for cards in view.deck]
        return [[card for card in cards if card in unrefuted] or cards for cards in unseen]


class Normal(Sleuth):
    """An exact logician, which names cards that are still in doubt."""

    def __init__(self) -> None:
        super().__init__()
        self._witness, self._logician = Witness(), Logician()

    def in_doubt(self, view: View) -> Doubt:
        return self._logician.in_doubt(self._witness.case(view))
