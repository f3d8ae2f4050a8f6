"""What the host alone may do at a table. None of it shows a hand."""

from collections.abc import Mapping, Sequence

from whodunnit.edition.model import Edition
from whodunnit.presenter.hosting import lobby
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.hosting.seats import answer_request, ask_for_seat


def start(party: Party) -> None:
    party.start()


def rematch(party: Party) -> None:
    party.rematch()


def change_edition(party: Party, edition: Edition) -> None:
    party.change_edition(edition)


def remove(party: Party, seat: str) -> None:
    party.keep(lobby.without_guest(party.guests, seat))


def set_bots(party: Party, bots: Sequence[str]) -> None:
    party.keep(lobby.with_bots(party.guests, bots))


def set_rules(party: Party, wishes: Mapping[str, object]) -> None:
    party.keep(lobby.with_rules(party.guests, wishes))


def set_pace(party: Party, seconds: float) -> None:
    party.keep(party.guests.model_copy(update={"pace": seconds}))


def let_the_bots_finish(party: Party) -> None:
    party.let_the_bots_finish()


def take_seat(party: Party, key: str, seat: str, name: str) -> None:
    """The host need not ask, but is announced like anyone else."""
    answer_request(party, ask_for_seat(party, key, seat, name).number, agrees=True)
