"""Who sits at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import Rules
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import clean_line
from whodunnit.table.notes import Notes

MAX_NAME_LENGTH = 40


class Player(NamedTuple):
    """A person has a name. With a name and a bot, the bot stands in while the person is away."""

    name: str | None = None
    bot: str | None = None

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
    notes: Notes = Notes()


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


def check_hidden_cards(edition: Edition, rules: Rules, seats: int) -> None:
    if rules.hidden_cards > max(0, most := edition.most_hidden_cards(seats)):
        raise UsageError(
            _(
                "With {seats} players, this edition can hide at most {most} of its cards, not {count}: "
                "someone would get no card. Hide fewer, or seat fewer players.",
                seats=seats,
                most=max(0, most),
                count=rules.hidden_cards,
            )
        )


def seat_players(edition: Edition, wishes: Sequence[Wish]) -> dict[str, Wish]:
    """Those who wish for no pawn get the first free ones."""
    check_seat_count(edition, len(wishes))
    chosen = [wish.pawn for wish in wishes if wish.pawn]
    if len(set(chosen)) < len(chosen):
        raise UsageError(_("Two players have the same pawn. Give each a pawn of their own."))
    free = (pawn for pawn in edition.suspects if pawn not in chosen)
    return {wish.pawn or next(free): wish for wish in wishes}
