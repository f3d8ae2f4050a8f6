"""Reads the values of flags that several commands share."""

import os
from pathlib import Path

from whodunnit.bots.roster import NORMAL, named_on_the_command_line
from whodunnit.cli.output import notice
from whodunnit.edition import limits
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean_line, excerpt
from whodunnit.packs.library import known_packs, locate
from whodunnit.packs.loader import Pack, open_pack
from whodunnit.table.players import check_name
from whodunnit.table.saves import check_unused
from whodunnit.table.setup import Setup, usual_bot_count


def read_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 - leaves an unknown "~name" alone


def read_pack(name: str | None, thorough: bool = False) -> Pack:
    """Without a name, the first in the list."""
    pack = open_pack(next(iter(known_packs().values())) if name is None else locate(name), thorough=thorough)
    for text in pack.report.notices:
        notice(text)
    return pack


def read_edition(name: str | None) -> Edition:
    return read_pack(name).playable()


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


def read_people(text: str) -> list[tuple[str, str]]:
    people: list[tuple[str, str]] = []
    for wish in filter(str.strip, text.split(",")):
        name, _equals, pawn = map(clean_line, wish.partition("="))
        check_name(name, [taken for taken, _pawn in people])
        people.append((name, pawn))
    return people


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
