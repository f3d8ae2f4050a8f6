"""A switch in words: for menus, and for the rulebook."""

from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.i18n import _, translated
from whodunnit.i18n.formats import capitalized
from whodunnit.wording.names import Names


def switch_label(name: str) -> str:
    return translated(SWITCHES[name].label)


def value_label(name: str, rules: Rules, names: Names) -> str:
    switch, value = SWITCHES[name], getattr(rules, name)
    if value not in switch.values:
        return names.name(value)
    if label := switch.values[value].label:
        return translated(label)
    return (_("Yes") if value else _("No")) if isinstance(value, bool) else str(value)


def rule_sentence(name: str, rules: Rules, names: Names) -> str:
    """What the switch, as it is set, means at the table."""
    switch, value = SWITCHES[name], getattr(rules, name)
    if switch.for_a_space and value not in switch.values:
        return translated(switch.for_a_space, place=names.noun(value))
    first_pawn = names.noun(names.edition.suspects[0]) if names.edition and names.edition.suspects else ""
    count = value if switch.kind is int else 1
    return capitalized(translated(switch.values[value].sentence, count, pawn=first_pawn))


def goes_without_saying(name: str, rules: Rules) -> bool:
    value = SWITCHES[name].values.get(getattr(rules, name))
    return value is not None and value.goes_without_saying
