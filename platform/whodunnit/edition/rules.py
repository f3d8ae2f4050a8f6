"""The rule switches, with their defaults."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean, same_case, yes_or_no
from whodunnit.i18n.safe_text import excerpt

NAMED_ROOM = "named-room"
ANYWHERE = "anywhere"


def _truth(value: object) -> object:
    answer = yes_or_no(value) if isinstance(value, str) else None
    return value if answer is None else answer


def _word(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = same_case(value)
    dashed = word.replace("_", "-").replace(" ", "-")
    return dashed if dashed in (NAMED_ROOM, "face-up", "first-pawn", "highest-roll") else word


def _not_a_truth(value: object) -> object:
    return None if isinstance(value, bool) else value


Switch = Annotated[bool, BeforeValidator(_truth)]
_Word = BeforeValidator(_word)


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    dice: Annotated[int, Field(ge=1, le=3), BeforeValidator(_not_a_truth)] = 2
    pass_pawns: Switch = False
    door_blocking: Switch = True
    short_moves: Switch = False
    must_suggest: Switch = True
    summoned_may_suggest: Switch = True
    stay_and_suggest: Switch = False
    accuse_from: Annotated[str, _Word] = NAMED_ROOM
    accuse_after_refuted: Switch = False
    refuters: Annotated[Literal["first", "all"], _Word] = "first"
    leftovers: Annotated[Literal["deal", "face-up"], _Word] = "deal"
    first: Annotated[Literal["first-pawn", "highest-roll", "random"], _Word] = "first-pawn"
    last_standing_wins: Switch = False


SWITCHES = tuple(Rules.model_fields)
BOARDLESS_SWITCHES = ("accuse_after_refuted", "refuters", "leftovers", "first", "last_standing_wins")


def choices(switch: str, spaces: Iterable[str] = ()) -> list[Any]:
    """Every value that the switch can take."""
    if switch == "dice":
        return [1, 2, 3]
    if switch == "accuse_from":
        return [NAMED_ROOM, ANYWHERE, *spaces]
    return list(get_args(Rules.model_fields[switch].annotation)) or [True, False]


def as_typed(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_switch(name: str, value: object, spaces: Iterable[str]) -> tuple[str, Any]:
    """The switch and value that a user's spelling means."""
    switch = same_case(name).replace("-", "_")
    if switch not in SWITCHES:
        raise UserError(
            _("There is no rule “{name}”.", name=excerpt(name)) + " " + did_you_mean(name, SWITCHES)
        )
    allowed = choices(switch, spaces)
    try:
        read = getattr(Rules.model_validate({switch: value}), switch)
    except ValidationError:
        read = None
    if read not in allowed:
        typed = excerpt(as_typed(value))
        cause = _("The rule “{name}” can't be “{value}”.", name=switch, value=typed)
        raise UserError(cause + " " + did_you_mean(typed, map(as_typed, allowed)))
    return switch, read


def overridden(rules: Rules, overrides: Mapping[str, object], spaces: Iterable[str]) -> Rules:
    return rules.model_copy(update=dict(read_switch(*item, spaces) for item in overrides.items()))
