"""Why a hosted table turns a request down."""

from enum import StrEnum, auto

from whodunnit.engine.actions import Breach, Refusal
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.wording.names import Names
from whodunnit.wording.refusals import explain_refusal


class Why(StrEnum):
    """Programs get these as an error's code."""

    BAD_REQUEST = auto()
    UNAUTHORIZED = auto()
    FOREIGN = auto()
    NOT_TO_ACT = auto()
    UNKNOWN_CODE = auto()
    NOT_FOUND = auto()
    WRONG_METHOD = auto()
    TAKEN = auto()
    FULL = auto()
    BEGUN = auto()
    NOT_BEGUN = auto()
    TOO_FEW = auto()
    OLD_REVISION = auto()
    TOO_LARGE = auto()
    INVALID = auto()
    ILLEGAL = auto()
    TOO_MANY = auto()
    NOT_SAVED = auto()


class RefusedError(UserError):
    def __init__(self, why: Why, message: str, rule: Breach | None = None) -> None:
        super().__init__(message)
        self.why, self.rule = why, rule


def by_the_rules(refusal: Refusal, names: Names) -> RefusedError:
    message = explain_refusal(refusal, names)
    why = {Breach.TOO_LATE: Why.OLD_REVISION, Breach.NOT_TO_ACT: Why.NOT_TO_ACT}.get(refusal.breach)
    return RefusedError(why, message) if why else RefusedError(Why.ILLEGAL, message, refusal.breach)


def no_seat() -> RefusedError:
    return RefusedError(Why.UNAUTHORIZED, _("You have no seat at this table."))


def no_table() -> RefusedError:
    return RefusedError(Why.UNKNOWN_CODE, _("No table has that code. Check it against the host's screen."))


def out_of_date() -> RefusedError:
    return RefusedError(Why.OLD_REVISION, explain_refusal(Refusal(Breach.TOO_LATE), Names(None)))
