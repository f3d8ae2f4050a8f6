"""Reads the values of flags that several commands share."""

import os
from pathlib import Path

from whodunnit.bots.roster import NORMAL, named_on_the_command_line
from whodunnit.edition import limits
from whodunnit.edition.model import MIN_SEATS
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt
from whodunnit.screens.plain.editions import read_edition
from whodunnit.table.players import read_people
from whodunnit.table.saves import check_unused
from whodunnit.table.setup import Setup, usual_bot_count


def read_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 - leaves an unknown "~name" alone


def read_rules(pairs: list[str] | None) -> dict[str, object]:
    rules: dict[str, object] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise UsageError(
                _("“{rule}” has no value. Write a rule as NAME=VALUE, such as dice=1.", rule=excerpt(pair))
            )
        rules[name] = value.strip()
    return rules


def read_bots(text: str) -> list[str]:
    if text.strip().isdecimal():
        if len(text) > 9 or int(text) > limits.CARDS_IN_CATEGORY:
            raise UsageError(_("No edition seats more than {most}.", most=limits.CARDS_IN_CATEGORY))
        return [NORMAL] * int(text)
    return [named_on_the_command_line(name.strip()) for name in text.split(",") if name.strip()]


def read_setup(
    edition: str | None,
    players: str | None,
    bots: str | None,
    watch: bool,
    rules: list[str] | None,
    seed: int | None,
    save: str | None,
) -> Setup:
    if watch and players:
        raise UsageError(_("With --watch, bots play alone. Leave out --players."))
    setup = Setup(rules=read_rules(rules), seed=seed, path=read_path(save) if save else None)
    setup.people = [] if watch else None if players is None else read_people(players)
    setup.bots = None if bots is None else read_bots(bots)
    if setup.bots is None and len(setup.people or ()) >= MIN_SEATS:
        setup.bots = []
    if edition is not None or watch:
        setup.edition = read_edition(edition)
        if setup.bots is None and watch:
            setup.bots = [NORMAL] * usual_bot_count(setup.edition, 0)
        setup.check()
    if setup.path:
        check_unused(setup.path)
    return setup
