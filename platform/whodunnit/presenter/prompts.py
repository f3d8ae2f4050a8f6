"""What a screen draws: a frame, with one prompt in it. The texts are in the caller's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from whodunnit.engine.actions import Action
from whodunnit.engine.view import View
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player
from whodunnit.wording.blocks import Block

if TYPE_CHECKING:
    from whodunnit.wording.review.parts import ToldReview


class Errand(StrEnum):
    """An answer that is about the seats, and no move in the game."""

    TAKE_THE_SEAT_BACK = auto()
    LEAVE_IT_TO_THE_BOT = auto()
    LET_THE_BOTS_FINISH = auto()


@dataclass(frozen=True)
class Option:
    label: str
    action: Action | Errand
    # Where on the board it leads.
    place: str = ""
    # What may be typed for it, besides its label.
    words: tuple[str, ...] = ()
    # For a screen that draws the option's card: what the label says besides its name.
    remark: str = ""


@dataclass(frozen=True)
class Wait:
    """Nothing is asked of this device. It calls `go_on`."""

    seat: str
    text: str


@dataclass(frozen=True)
class Choose:
    question: str
    options: tuple[Option, ...]
    remark: str = ""
    # The option that a bare Enter may stand for.
    default: int | None = None
    # Every position that can be chosen on the board, and the dice that lie there. See `aiming`.
    reach: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    # Why not, by a word that someone may type for what is not offered.
    objections: Mapping[str, str] = field(default_factory=dict)
    is_private: bool = False
    # The twist that has led to the question, for a screen that draws its card. The remark tells of it.
    twist: str = ""
    # Whether the remark says more than the twist's card does.
    adds_to_the_twist: bool = False


@dataclass(frozen=True)
class Candidate:
    card: str
    label: str
    known: str
    warning: str
    words: tuple[str, ...]
    is_ruled_out: bool = False


@dataclass(frozen=True)
class Pile:
    """One category. With a single candidate, such as a fixed room, there is nothing to ask."""

    title: str
    candidates: tuple[Candidate, ...]
    start: int | None


@dataclass(frozen=True)
class PickCards:
    """Answered with the verb and one card of each pile. With `last_question`, that is asked first."""

    verb: str
    piles: tuple[Pile, ...]
    last_question: str
    may_cancel: bool
    remark: str = ""
    twist: str = ""


@dataclass(frozen=True)
class Look:
    """`lines` stand in the log too. `asides` tell what others have seen of the hand since the last turn."""

    lines: tuple[str, ...]
    asides: tuple[str, ...]
    cards: tuple[str, ...]
    heading: str = ""
    twist: str = ""
    # A wrong accusation, or the last clock.
    is_setback: bool = False
    # Whether the seat's next action will do for an acknowledgement.
    leads_on: bool = False


@dataclass(frozen=True)
class HandOver:
    """Only a shared device gets this. The frame around it is a spectator's."""

    seat: str
    title: str
    errand: str
    button: str


@dataclass(frozen=True)
class Over:
    verdict: str
    envelope: tuple[str, ...]
    solution: str
    scene: tuple[Block, ...]
    review: "ToldReview"
    hands: tuple[Block, ...]
    score: str = ""
    may_rematch: bool = False


Prompt = Wait | Choose | PickCards | Look | HandOver | Over


@dataclass(frozen=True)
class Frame:
    """All that may be on a screen at one moment."""

    view: View
    revision: int
    players: Mapping[str, Player]
    notes: Notes
    # The line on top, and the pawn that it is about.
    heading: str
    pawn: str
    prompt: Prompt


def is_private(prompt: Prompt) -> bool:
    """A kind of prompt that is not named here counts as private."""
    return prompt.is_private if isinstance(prompt, Choose) else not isinstance(prompt, Wait | HandOver | Over)
