"""The house rules, changed line by line."""

from contextlib import suppress

from whodunnit.edition.model import Edition
from whodunnit.edition.rules import Rules
from whodunnit.edition.switch import as_typed
from whodunnit.i18n import _
from whodunnit.presenter.house_rules import proposal_for, switches_in_a_menu, values_in_a_menu
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Back, Option, Prompter
from whodunnit.wording.names import Names
from whodunnit.wording.switches import rule_sentence, switch_label, value_label


def changed_rules(edition: Edition, rules: Rules, seats: int) -> dict[str, object]:
    """One switch with its new value; or none, if the question was cancelled."""
    names, prompter = Names(edition), Prompter()
    options: list[Option[tuple[str, object]]] = [
        Option(switch_label(name), (name, None), [name], value_label(name, rules, names))
        for name in switches_in_a_menu(edition)
    ]
    if proposal := proposal_for(edition, rules, seats):
        options.insert(
            0, Option(proposal.button, (proposal.switch, proposal.value), remark=_("for two players"))
        )
    with suppress(Back):
        switch, value = prompter.choose(_("Which house rule do you want to change?"), options)
        value = _new_value(switch, edition, rules, prompter) if value is None else value
        say(
            _(
                "House rule: {rule}",
                rule=rule_sentence(switch, rules.model_copy(update={switch: value}), names),
            )
        )
        return {switch: value}
    return {}


def _new_value(switch: str, edition: Edition, rules: Rules, prompter: Prompter) -> object:
    # Each count stands at its own number, so that "4" means four.
    values = sorted(values_in_a_menu(switch, edition, rules), key=lambda value: as_typed(value) == "0")
    options = [
        Option(
            value_label(switch, rules.model_copy(update={switch: value}), Names(edition)),
            (value,),
            [as_typed(value)],
        )
        for value in values
    ]
    none = (0,) if as_typed(values[-1]) == "0" else None
    usual = values.index(getattr(rules, switch))
    return prompter.choose(
        f"{switch_label(switch)}?", options, usual, lambda line: none if line == "0" else None
    )[0]
