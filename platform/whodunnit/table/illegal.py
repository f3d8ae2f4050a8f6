"""An action in a record, or from a bot, that the rules refuse."""

from whodunnit.edition.model import Edition
from whodunnit.engine.actions import Refusal
from whodunnit.errors import UserError


class IllegalActionError(UserError):
    """Carries the refusal as data; the command line puts it into words."""

    def __init__(self, culprit: str, refusal: Refusal, edition: Edition) -> None:
        super().__init__(culprit, refusal, edition)
        self.culprit, self.refusal, self.edition = culprit, refusal, edition
