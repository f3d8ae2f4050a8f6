"""Who sits at the table."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from whodunnit.deduction.notepad import Help
from whodunnit.edition.model import MIN_SEATS, Edition, Safe
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import clean_line

MAX_NAME_LENGTH = 40
Mark = Literal["yes", "no", "maybe"]
ENVELOPE_COLUMN = ""


class Player(BaseModel):
    """A person has a name. With a name and a bot, the bot stands in while the person is away."""

    model_config = ConfigDict(defer_build=True)

    name: Annotated[Safe, Field(max_length=MAX_NAME_LENGTH)] | None = None
    bot: Safe | None = None
    help: Help = Help.FACTS
    # The person's own marks in the notepad, by card and then by seat.
    notes: dict[str, dict[str, Mark]] = {}

    @property
    def is_present(self) -> bool:
        return self.bot is None

    @property
    def is_away(self) -> bool:
        return self.bot is not None and self.name is not None


class Wish(NamedTuple):
    """A player who wants a seat, and perhaps a certain pawn."""

    player: Player
    pawn: str | None = None


def check_name(name: str, taken: Sequence[str]) -> None:
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UsageError(_("A name has from 1 to {count} characters.", count=MAX_NAME_LENGTH))
    if same_case(name) in map(same_case, taken):
        raise UsageError(_("Two players are called “{name}”. Give each a name of their own.", name=name))


def read_people(text: str) -> list[tuple[str, str]]:
    people: list[tuple[str, str]] = []
    for wish in filter(str.strip, text.split(",")):
        name, _equals, pawn = map(clean_line, wish.partition("="))
        check_name(name, [taken for taken, _pawn in people])
        people.append((name, pawn))
    return people


def check_seat_count(edition: Edition, count: int) -> None:
    if not MIN_SEATS <= count <= edition.max_seats:
        raise UsageError(
            _(
                "This edition seats {least} to {most}, not {count}. Change the number of players or bots.",
                least=MIN_SEATS,
                most=edition.max_seats,
                count=count,
            )
        )


def seat_players(edition: Edition, wishes: Sequence[Wish]) -> dict[str, Player]:
    """Those who wish for no pawn get the first free ones."""
    check_seat_count(edition, len(wishes))
    chosen = [pawn for _player, pawn in wishes if pawn]
    if len(set(chosen)) < len(chosen):
        raise UsageError(_("Two players have the same pawn. Give each a pawn of their own."))
    free = (pawn for pawn in edition.suspects if pawn not in chosen)
    return {pawn or next(free): player for player, pawn in wishes}
