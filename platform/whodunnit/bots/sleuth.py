"""The `easy` and `normal` bots. They differ only in what they conclude."""

from collections.abc import Sequence
from random import Random

from whodunnit.bots.detours import Detour
from whodunnit.bots.patience import Patience
from whodunnit.bots.recollection import (
    card_to_ask_for,
    in_no_other_hand,
    least_known_seat,
    rooms_named,
    seen_in_hands,
    unsearched,
)
from whodunnit.bots.routes import NEVER, pawn_in_the_way, routes_of
from whodunnit.bots.squares import expected
from whodunnit.deduction.logician import Logician
from whodunnit.deduction.witness import Witness
from whodunnit.edition.effects import Effect
from whodunnit.edition.model import ROOM
from whodunnit.edition.rules import ANYWHERE, NAMED_ROOM
from whodunnit.engine.actions import ACCUSE, ASK, DRAW, END, MOVE, PASSAGE, PEEK, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.reach import rooms_walled_off_by
from whodunnit.engine.view import View

Doubt = Sequence[Sequence[str]]
# What a suggestion on the way is worth, in turns of walking.
_SUGGESTION_ON_THE_WAY = 0.7
_CARD_ON_THE_WAY = 0.4
# With one of these as the only legal verb, there is nothing to choose.
FORCED = ((ROLL,), (END,), (DRAW,))


def may_accuse(view: View, cards: Sequence[str]) -> bool:
    return ACCUSE in view.legal and view.room_for(ACCUSE) in (None, cards[ROOM])


def place_to_accuse(view: View, room: str) -> str | None:
    """Where the pawn must stand to accuse this room; None if anywhere."""
    place = view.rules.accuse_from
    return None if view.edition.board is None or place == ANYWHERE else room if place == NAMED_ROOM else place


def _worth_naming(view: View, doubt: Doubt, to_search: list[str]) -> Doubt:
    """While a card may lie hidden, it is no use to name it again. The rooms become the places to go to."""
    answered, named = in_no_other_hand(view), rooms_named(view)
    fresh = [[card for card in cards if card not in answered] or cards for cards in doubt]
    rooms = [room for room in doubt[ROOM] if room not in named and len(doubt[ROOM]) > 1]
    fresh[ROOM] = list(dict.fromkeys([*to_search, *rooms])) if view.edition.board else to_search
    return fresh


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
        if legal in FORCED:
            return Action(legal[0])
        if PEEK in legal:
            return Action(PEEK, (least_known_seat(view, rng),))
        doubt = self.in_doubt(view)
        if ASK in legal:
            return Action(ASK, (card_to_ask_for(view, doubt, rng),))
        solved = all(len(cards) == 1 for cards in doubt)
        if ACCUSE in legal and solved:
            answer = tuple([rng.choice(cards) for cards in doubt])
            if may_accuse(view, answer):
                return Action(ACCUSE, answer)
        if to_search := [] if solved else unsearched(view):
            doubt = _worth_naming(view, doubt, to_search)
        if view.edition.board is None:
            return (
                Action(END)
                if END in legal
                else Action(SUGGEST, tuple([rng.choice(cards) for cards in doubt]))
            )
        goals = doubt[ROOM] if to_search else self._goals(view, doubt, solved)
        # Staying in a room finds nothing there.
        stays = view.now.here in goals and view.now.here not in to_search
        if self._patience.has_run_out(view):
            return self._change_course(view, doubt, goals, stays, rng)
        if MOVE in legal:
            return Action(MOVE, (self._destination(view, goals, solved, rng),))
        if SUGGEST in legal and (ROLL not in legal or stays or pawn_in_the_way(view, goals)):
            cards = [rng.choice(cards) for cards in doubt]
            cards[0] = pawn_in_the_way(view, goals) or cards[0]
            cards[ROOM] = str(view.now.here)
            return Action(SUGGEST, tuple(cards))
        return self._set_out(view, goals) if ROLL in legal else Action(END)

    def _change_course(
        self, view: View, doubt: Doubt, goals: Sequence[str], stays: bool, rng: Random
    ) -> Action:
        legal, here = view.legal, str(view.now.here)
        cards = [rng.choice(cards) for cards in doubt]
        if rooms_walled_off_by(view.now):
            # Nobody will ever learn more, so only a guess can end the game.
            cards = [rng.choice(cards) for cards in self.in_doubt(view)] if view.hidden else cards
            cards[ROOM] = view.room_for(ACCUSE) or cards[ROOM]
            if ACCUSE in legal:
                return Action(ACCUSE, tuple(cards))
            goals = [place_to_accuse(view, cards[ROOM]) or cards[ROOM]]
        detour = Detour(view, goals)
        if MOVE in legal:
            return Action(MOVE, (detour.destination(rng),))
        if SUGGEST in legal and (ROLL not in legal or stays or detour.in_the_way):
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
        bonus, specials = 0 if solved else _SUGGESTION_ON_THE_WAY, view.edition.special_at

        def turns_from(move: str) -> float:
            turns = routes.to_any(move, goals)
            if move not in specials:
                return turns - (bonus if move in in_rooms else 0)
            a_card = 0 if solved else _CARD_ON_THE_WAY
            after = {
                Effect.GO: min(0 if room in goals else routes.to_any(room, goals) for room in rooms),
                Effect.AGAIN: turns - 1,
                Effect.WAIT: turns + 1,
                Effect.CLOCK: NEVER**2,
                **dict.fromkeys((Effect.PEEK, Effect.ASK), turns - a_card),
            }
            return expected(view.now, move, lambda effect: after[effect] if effect else turns)

        return min(view.moves, key=turns_from)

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
    """Crosses off its own cards and those it sees, and sees it when a card can be nowhere else."""

    def in_doubt(self, view: View) -> Doubt:
        seen = {*view.hand, *view.face_up, *view.seen, *seen_in_hands(view)}
        unrefuted = set[str]() if unsearched(view) else in_no_other_hand(view)
        unseen = [[card for card in cards if card not in seen] for cards in view.deck]
        return [[card for card in cards if card in unrefuted] or cards for cards in unseen]


class Normal(Sleuth):
    """An exact logician, which names cards that are still in doubt."""

    def __init__(self) -> None:
        super().__init__()
        self._witness, self._logician = Witness(), Logician()

    def in_doubt(self, view: View) -> Doubt:
        return self._logician.in_doubt(self._witness.case(view))
