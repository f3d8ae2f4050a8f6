"""What a seat can do, and why it may be refused."""

from enum import StrEnum, auto
from typing import NamedTuple

ROLL = "roll"
MOVE = "move"
PASSAGE = "passage"
SUGGEST = "suggest"
SHOW = "show"
ACCUSE = "accuse"
END = "end"
DRAW = "draw"
PEEK = "peek"
ASK = "ask"


class Action(NamedTuple):
    """A verb and its ids, as in a record: `Action("move", ("g19",))`."""

    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Action":
        verb, *args = text.lower().split() or [""]
        return cls(verb, tuple(args))

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


class Breach(StrEnum):
    """A way to break the rules."""

    TOO_LATE = auto()
    NOT_TO_ACT = auto()
    GAME_OVER = auto()
    UNKNOWN_VERB = auto()
    MALFORMED = auto()
    NO_BOARD = auto()
    CARD_OWED = auto()
    NO_CARD_OWED = auto()
    MUST_MOVE = auto()
    MUST_ROLL = auto()
    ALREADY_MOVED = auto()
    WRONG_DICE = auto()
    NO_SUCH_POSITION = auto()
    SQUARE_TAKEN = auto()
    SAME_ROOM = auto()
    DOOR_BLOCKED = auto()
    WAY_BLOCKED = auto()
    TOO_FAR = auto()
    WHOLE_ROLL = auto()
    ONE_ROOM_AT_A_TIME = auto()
    NO_PASSAGE = auto()
    NOT_IN_A_ROOM = auto()
    NOT_JUST_ENTERED = auto()
    ONE_SUGGESTION = auto()
    SUGGEST_THIS_ROOM = auto()
    ONE_OF_EACH = auto()
    NOT_SUGGESTED = auto()
    NOT_HELD = auto()
    ACCUSE_IN_ROOM = auto()
    ACCUSE_IN_SPACE = auto()
    ACCUSE_AFTER_REFUTED = auto()
    MUST_SUGGEST = auto()
    MUST_OPEN = auto()
    MUST_DRAW = auto()
    MUST_PEEK = auto()
    MUST_ASK = auto()
    MUST_ROLL_AGAIN = auto()
    GO_TO_A_ROOM = auto()
    NO_EFFECT = auto()
    NOT_IN_THE_DECK = auto()
    PEEK_AT_ANOTHER = auto()
    NOT_IN_THAT_HAND = auto()
    ASK_FOR_A_CARD = auto()


class Refusal(NamedTuple):
    """Why an action is not allowed, with the ids and the number that the reason is about."""

    breach: Breach
    ids: tuple[str, ...] = ()
    number: int = 0
