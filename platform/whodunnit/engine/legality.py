"""Which actions the rules allow. What is offered and what is accepted both come from here."""

from collections.abc import Collection

from whodunnit.edition.model import ROOM
from whodunnit.edition.rules import ANYWHERE, NAMED_ROOM
from whodunnit.engine.actions import (
    ACCUSE,
    END,
    MOVE,
    PASSAGE,
    ROLL,
    SHOW,
    SUGGEST,
    VERBS,
    Action,
    Refusal,
    Rule,
)
from whodunnit.engine.situation import Phase, Situation
from whodunnit.engine.walking import Walker

_FACES = frozenset("123456")
_ARGUMENTS = {MOVE: 1, PASSAGE: 1, SHOW: 1, END: 0}
_WORTH_ASKING = {
    Phase.OPENING: (ACCUSE, PASSAGE, ROLL, SUGGEST),
    Phase.ROLLED: (MOVE,),
    Phase.ENTERED: (ACCUSE, END, SUGGEST),
    Phase.WALKED: (ACCUSE, END),
    Phase.ANSWERING: (SHOW,),
    Phase.ANSWERED: (ACCUSE, END),
    Phase.OVER: (),
}


def legal_verbs(now: Situation) -> tuple[str, ...]:
    return tuple([verb for verb in _WORTH_ASKING[now.phase] if verb_refusal(now, verb) is None])


def verb_refusal(now: Situation, verb: str) -> Refusal | None:
    phase = now.phase
    if verb not in VERBS:
        return Refusal(Rule.UNKNOWN_VERB)
    if phase is Phase.OVER:
        return Refusal(Rule.GAME_OVER)
    if phase is Phase.ANSWERING:
        return None if verb == SHOW else Refusal(Rule.CARD_OWED)
    if verb == SHOW:
        return Refusal(Rule.NO_CARD_OWED)
    if phase is Phase.ROLLED:
        return None if verb == MOVE else Refusal(Rule.MUST_MOVE)
    if verb == SUGGEST:
        return _why_no_suggestion(now)
    if verb == ACCUSE:
        return _why_no_accusation(now)
    if verb == END:
        return _why_no_end(now)
    return _why_no_movement(now, verb)


def _why_no_movement(now: Situation, verb: str) -> Refusal | None:
    if now.edition.board is None:
        return Refusal(Rule.NO_BOARD)
    if now.phase is not Phase.OPENING:
        return Refusal(Rule.ALREADY_MOVED)
    if verb == MOVE:
        return Refusal(Rule.MUST_ROLL)
    if verb == PASSAGE and not now.edition.board.passages.get(now.pawns[now.turn]):
        return Refusal(Rule.NO_PASSAGE)
    return None


def _why_no_suggestion(now: Situation) -> Refusal | None:
    if now.phase is Phase.ANSWERED:
        return Refusal(Rule.ONE_SUGGESTION)
    if now.here is None:
        return None
    if now.here not in now.edition.rooms:
        return Refusal(Rule.NOT_IN_A_ROOM)
    may_stay = now.rules.stay_and_suggest or (now.rules.summoned_may_suggest and now.turn in now.summoned)
    if now.phase is Phase.ENTERED or (now.phase is Phase.OPENING and may_stay):
        return None
    return Refusal(Rule.NOT_JUST_ENTERED)


def _why_no_accusation(now: Situation) -> Refusal | None:
    if now.refuted and not now.rules.accuse_after_refuted:
        return Refusal(Rule.ACCUSE_AFTER_REFUTED)
    place = now.rules.accuse_from
    if now.here is None or place == ANYWHERE:
        return None
    if place == NAMED_ROOM:
        return None if now.here in now.edition.rooms else Refusal(Rule.ACCUSE_IN_ROOM)
    return None if now.here == place else Refusal(Rule.ACCUSE_IN_SPACE, (place,))


def _why_no_end(now: Situation) -> Refusal | None:
    if now.phase is Phase.OPENING:
        return Refusal(Rule.MUST_OPEN)
    if now.phase is Phase.ENTERED and now.rules.must_suggest:
        return Refusal(Rule.MUST_SUGGEST)
    return None


def fixed_room(now: Situation, verb: str) -> str | None:
    """The room that a suggestion or accusation must name now, if the choice is not free."""
    return now.here if verb == SUGGEST or now.rules.accuse_from == NAMED_ROOM else None


def refusal(now: Situation, hand: Collection[str], action: Action) -> Refusal | None:
    """Why the seat to act, holding this hand, may not do this; None if it may."""
    verb, args = action
    if refused := verb_refusal(now, verb):
        return refused
    if len(args) != _ARGUMENTS.get(verb, len(args)):
        return Refusal(Rule.MALFORMED)
    if verb == ROLL and (len(args) != now.rules.dice or not _FACES.issuperset(args)):
        return Refusal(Rule.WRONG_DICE, number=now.rules.dice)
    if verb == MOVE and args[0] not in now.moves:
        return _why_not_there(now, args[0])
    if (
        verb == PASSAGE
        and now.edition.board
        and args[0] not in now.edition.board.passages[now.pawns[now.turn]]
    ):
        return Refusal(Rule.NO_PASSAGE, args)
    if verb == SHOW and args[0] not in now.suggestion:
        return Refusal(Rule.NOT_SUGGESTED)
    if verb == SHOW and args[0] not in hand:
        return Refusal(Rule.NOT_HELD)
    if verb in (SUGGEST, ACCUSE):
        if list(map(now.edition.category_of.get, args)) != list(range(len(now.edition.deck))):
            return Refusal(Rule.ONE_OF_EACH)
        if (room := fixed_room(now, verb)) and args[ROOM] != room:
            return Refusal(Rule.SUGGEST_THIS_ROOM if verb == SUGGEST else Rule.ACCUSE_IN_ROOM, (room,))
    return None


def _why_not_there(now: Situation, to: str) -> Refusal:
    board, origin, roll = now.edition.board, now.pawns[now.turn], sum(now.dice)
    assert board
    if to not in board.corridor and to not in board.areas:
        return Refusal(Rule.NO_SUCH_POSITION)
    if to == origin:
        return Refusal(Rule.SAME_ROOM if to in board.areas else Rule.WHOLE_ROLL, number=roll)
    others = {pawn: position for pawn, position in now.pawns.items() if pawn != now.turn}
    if to in board.corridor and (standing := [pawn for pawn, square in others.items() if square == to]):
        return Refusal(Rule.SQUARE_TAKEN, tuple(standing))

    def steps_among(pawns: list[str]) -> float:
        present = {pawn: others[pawn] for pawn in pawns} | {now.turn: origin}
        return Walker(board, now.rules, present, now.turn).steps_to(to) or float("inf")

    steps, unhindered = steps_among(list(others)), steps_among([])
    if steps <= roll:
        return Refusal(Rule.WHOLE_ROLL, number=roll)
    doorsteps = [*board.doorsteps.get(to, ()), *board.doorsteps.get(origin, ())]
    at_doors = [pawn for pawn, square in others.items() if square in doorsteps and now.rules.door_blocking]
    if unhindered > roll and steps != float("inf"):
        return Refusal(Rule.TOO_FAR, number=int(steps))
    rest = [pawn for pawn in others if pawn not in at_doors]
    if at_doors and steps_among(rest) < steps:
        guilty = [pawn for pawn in at_doors if steps_among([p for p in others if p != pawn]) < steps]
        return Refusal(Rule.DOOR_BLOCKED, tuple(guilty or at_doors))
    return Refusal(Rule.WAY_BLOCKED)
