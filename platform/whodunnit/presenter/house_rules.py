"""What a menu of house rules holds, and what it proposes."""

from collections.abc import Iterable
from typing import NamedTuple

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.edition.switch import as_typed
from whodunnit.i18n import _
from whodunnit.wording.names import Names
from whodunnit.wording.switches import rule_sentence, switch_label, value_label

# What a family is likeliest to look for.
_FIRST = ("accusations", "hidden_cards")
_HIDDEN_FOR_TWO = 4


class Proposal(NamedTuple):
    reason: str
    button: str
    switch: str
    value: int


def switches_in_a_menu(edition: Edition) -> list[str]:
    return _likeliest_first(edition.switches)


def _likeliest_first(switches: Iterable[str]) -> list[str]:
    return sorted(switches, key=lambda name: name not in _FIRST)


def values_in_a_menu(switch: str, edition: Edition, rules: Rules) -> list[object]:
    """Not so many hidden cards that no table could be dealt, unless that is how it stands."""
    values = SWITCHES[switch].choices(edition.space_ids)
    most = max(edition.most_hidden_cards(MIN_SEATS), rules.hidden_cards)
    return [value for value in values if switch != "hidden_cards" or value <= most]


class HouseRule(NamedTuple):
    name: str
    label: str
    choices: dict[str, str]
    chosen: str
    sentence: str
    is_changed: bool


def rules_in_a_menu(edition: Edition, rules: Rules, names: Names, switches: Iterable[str]) -> list[HouseRule]:
    return [
        HouseRule(
            name,
            switch_label(name),
            {
                as_typed(value): value_label(name, rules.model_copy(update={name: value}), names)
                for value in values_in_a_menu(name, edition, rules)
            },
            as_typed(getattr(rules, name)),
            rule_sentence(name, rules, names),
            getattr(rules, name) != getattr(edition.rules, name),
        )
        for name in _likeliest_first(switches)
    ]


def proposal_for(edition: Edition, rules: Rules, seats: int) -> Proposal | None:
    if seats != MIN_SEATS or rules.hidden_cards or edition.most_hidden_cards(seats) < _HIDDEN_FOR_TWO:
        return None
    reason = _("With only two players, the game is better with four cards hidden in the rooms.")
    return Proposal(reason, _("Hide four cards"), "hidden_cards", _HIDDEN_FOR_TWO)
