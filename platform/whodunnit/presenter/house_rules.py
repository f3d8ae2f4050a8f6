"""What a menu of house rules holds, and what it proposes."""

from typing import NamedTuple

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import Rules
from whodunnit.i18n import _

# What a family is likeliest to look for.
_FIRST = ("accusations", "hidden_cards")
_HIDDEN_FOR_TWO = 4


class Proposal(NamedTuple):
    reason: str
    button: str
    switch: str
    value: int


def switches_in_a_menu(edition: Edition) -> list[str]:
    return sorted(edition.switches, key=lambda name: name not in _FIRST)


def values_in_a_menu(switch: str, edition: Edition, rules: Rules) -> list[object]:
    """Not so many hidden cards that no table could be dealt, unless that is how it stands."""
    values = edition.switches[switch].choices(edition.space_ids)
    most = max(edition.most_hidden_cards(MIN_SEATS), rules.hidden_cards)
    return [value for value in values if switch != "hidden_cards" or value <= most]


def proposal_for(edition: Edition, rules: Rules, seats: int) -> Proposal | None:
    if seats != MIN_SEATS or rules.hidden_cards or edition.most_hidden_cards(seats) < _HIDDEN_FOR_TWO:
        return None
    reason = _("With only two players, the game is better with four cards hidden in the rooms.")
    return Proposal(reason, _("Hide four cards"), "hidden_cards", _HIDDEN_FOR_TWO)
