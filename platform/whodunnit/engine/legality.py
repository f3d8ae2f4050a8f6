"""Why a verb may not be used now, and why not with these words. `verbs` puts the two together."""

from collections.abc import Collection
from functools import cache

from whodunnit.edition.model import ROOM
from whodunnit.edition.rules import ANYWHERE, NAMED_ROOM
from whodunnit.engine.actions import ACCUSE, SUGGEST, Breach, Refusal
from whodunnit.engine.situation import Phase, Situation
from whodunnit.engine.walking import Walker

Hand = Collection[str]
Words = tuple[str, ...]
# Each verb is asked before each action, so the plain refusals are made once.
_because = cache(Refusal)
_FACES = frozenset("123456")


def why_no_roll(now: Situation) -> Refusal | None:
    if now.edition.grid is None:
        return _because(Breach.NO_BOARD)
    return None if now.phase is Phase.OPENING else _because(Breach.ALREADY_MOVED)


def why_no_move(now: Situation) -> Refusal:
    return why_no_roll(now) or _because(Breach.MUST_ROLL)


def why_no_passage(now: Situation) -> Refusal | None:
    return why_no_roll(now) or (None if now.passages else _because(Breach.NO_PASSAGE))


def why_no_showing(_now: Situation) -> Refusal:
    return _because(Breach.NO_CARD_OWED)


def why_no_effect(_now: Situation) -> Refusal:
    return _because(Breach.NO_EFFECT)


def why_no_suggestion(now: Situation) -> Refusal | None:
    if now.phase is Phase.ANSWERED:
        return _because(Breach.ONE_SUGGESTION)
    if now.here is None:
        return None
    if now.here not in now.edition.rooms:
        return _because(Breach.NOT_IN_A_ROOM)
    may_stay = now.rules.stay_and_suggest or (now.rules.summoned_may_suggest and now.turn in now.summoned)
    if now.phase is Phase.ENTERED or (now.phase is Phase.OPENING and may_stay):
        return None
    return _because(Breach.NOT_JUST_ENTERED)


def why_no_accusation(now: Situation) -> Refusal | None:
    if now.refuted and not now.rules.accuse_after_refuted:
        return _because(Breach.ACCUSE_AFTER_REFUTED)
    place = now.rules.accuse_from
    if now.here is None or place == ANYWHERE:
        return None
    if place == NAMED_ROOM:
        return None if now.here in now.edition.rooms else _because(Breach.ACCUSE_IN_ROOM)
    return None if now.here == place else Refusal(Breach.ACCUSE_IN_SPACE, (place,))


def why_no_end(now: Situation) -> Refusal | None:
    if now.phase is Phase.OPENING:
        return _because(Breach.MUST_OPEN)
    if now.phase is Phase.ENTERED and now.rules.must_suggest:
        return _because(Breach.MUST_SUGGEST)
    return None


def fixed_room(now: Situation, verb: str) -> str | None:
    """The room that a suggestion or accusation must name now, if the choice is not free."""
    return now.here if verb == SUGGEST or now.rules.accuse_from == NAMED_ROOM else None


def check_dice(now: Situation, _hand: Hand, faces: Words) -> Refusal | None:
    sound = len(faces) == now.rules.dice and _FACES.issuperset(faces)
    return None if sound else Refusal(Breach.WRONG_DICE, number=now.rules.dice)


def check_destination(now: Situation, _hand: Hand, to: Words) -> Refusal | None:
    return None if to[0] in now.moves else _why_not_there(now, to[0])


def check_passage(now: Situation, _hand: Hand, to: Words) -> Refusal | None:
    return None if to[0] in now.passages else Refusal(Breach.NO_PASSAGE, to)


def check_shown(now: Situation, hand: Hand, card: Words) -> Refusal | None:
    if card[0] not in now.suggestion:
        return Refusal(Breach.NOT_SUGGESTED)
    return None if card[0] in hand else Refusal(Breach.NOT_HELD)


def check_peeked_at(now: Situation, _hand: Hand, words: Words) -> Refusal | None:
    return None if words and words[0] in now.after(now.turn) else Refusal(Breach.PEEK_AT_ANOTHER)


def check_asked(now: Situation, _hand: Hand, card: Words) -> Refusal | None:
    return None if card[0] in now.edition.category_of else Refusal(Breach.ASK_FOR_A_CARD)


def check_suggestion(now: Situation, _hand: Hand, cards: Words) -> Refusal | None:
    return _check_theory(now, cards, fixed_room(now, SUGGEST), Breach.SUGGEST_THIS_ROOM)


def check_accusation(now: Situation, _hand: Hand, cards: Words) -> Refusal | None:
    return _check_theory(now, cards, fixed_room(now, ACCUSE), Breach.ACCUSE_IN_ROOM)


def _check_theory(now: Situation, cards: Words, room: str | None, elsewhere: Breach) -> Refusal | None:
    if list(map(now.edition.category_of.get, cards)) != list(range(len(now.edition.deck))):
        return Refusal(Breach.ONE_OF_EACH)
    return Refusal(elsewhere, (room,)) if room and cards[ROOM] != room else None


def _why_not_there(now: Situation, to: str) -> Refusal:
    board, origin, roll = now.edition.board, now.pawns[now.turn], sum(now.dice)
    assert board
    if now.goes_anywhere:
        return Refusal(Breach.GO_TO_A_ROOM)
    if to not in board.corridor and to not in board.areas:
        return Refusal(Breach.NO_SUCH_POSITION)
    if to == origin:
        return Refusal(Breach.SAME_ROOM if to in board.areas else Breach.WHOLE_ROLL, number=roll)
    others = {pawn: position for pawn, position in now.pawns.items() if pawn != now.turn}
    if to in board.corridor and (standing := [pawn for pawn, square in others.items() if square == to]):
        return Refusal(Breach.SQUARE_TAKEN, tuple(standing))

    def steps_among(pawns: list[str]) -> float:
        present = {pawn: others[pawn] for pawn in pawns} | {now.turn: origin}
        return Walker(board, now.rules, present, now.turn).steps_to(to) or float("inf")

    steps, unhindered = steps_among(list(others)), steps_among([])
    if unhindered == float("inf") and to in board.areas and (board.next_door[to] or board.passages[to]):
        return Refusal(Breach.ONE_ROOM_AT_A_TIME)
    if steps <= roll:
        return Refusal(Breach.WHOLE_ROLL, number=roll)
    doorsteps = [*board.doorsteps.get(to, ()), *board.doorsteps.get(origin, ())]
    at_doors = [pawn for pawn, square in others.items() if square in doorsteps and now.rules.door_blocking]
    if unhindered > roll and steps != float("inf"):
        return Refusal(Breach.TOO_FAR, number=int(steps))
    rest = [pawn for pawn in others if pawn not in at_doors]
    if at_doors and steps_among(rest) < steps:
        guilty = [pawn for pawn in at_doors if steps_among([p for p in others if p != pawn]) < steps]
        return Refusal(Breach.DOOR_BLOCKED, tuple(guilty or at_doors))
    return Refusal(Breach.WAY_BLOCKED)
