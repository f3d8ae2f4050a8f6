"""Asks a new notebook how many cards are hidden, and where."""

from collections import Counter
from itertools import cycle, islice

from whodunnit.deduction.case_checks import check_places
from whodunnit.edition.model import Edition
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.matching import matches
from whodunnit.screens.plain.output import say
from whodunnit.screens.plain.prompter import Prompter, pick
from whodunnit.wording.names import Names
from whodunnit.wording.sightings import so_many_in


def ask_how_many(prompter: Prompter, most: int, proposal: int) -> int:
    def count(line: str) -> int:
        if not (line.isdecimal() and len(line) < 4 and int(line) <= most):
            raise UserError(_("Type a number from 0 to {most}.", most=most))
        return int(line)

    return prompter.ask(_("How many cards are hidden?"), count, str(min(most, proposal)))


def ask_where(prompter: Prompter, edition: Edition, players: tuple[str, ...], cards: int) -> dict[str, int]:
    names, usual = Names(edition), edition.hidden_counts(cards)

    def counts(line: str) -> dict[str, int]:
        hidden = _read_places(line, edition, cards) if line else usual
        check_places(players, hidden)
        return hidden

    say(_("By the rules they lie like this: {counts}.", counts=so_many_in(usual.items(), names)))
    hidden = prompter.ask(
        _(
            "Where do they lie? Press Enter to follow the rules, or name the places with commas between, "
            "as in “{text}”.",
            text=", ".join(f"{count} {names.name(place)}" for place, count in list(usual.items())[:2]),
        ),
        counts,
    )
    if hidden != usual:
        say(so_many_in(hidden.items(), names), indent=2)
    return hidden


def _read_places(line: str, edition: Edition, cards: int) -> dict[str, int]:
    """Where no place has a number, the cards go round them one at a time."""
    names = Names(edition)
    places = {place: names.spellings(place) for place in edition.places_to_come_to}
    listed: list[str] = []
    has_numbers = False
    for part in filter(None, map(str.split, line.replace(";", ",").split(","))):
        count = 1
        # A number may also be a part of the name.
        if part[1:] and not matches(" ".join(part), places):
            for end in (0, -1):
                if part[end].isdecimal() and len(part[end]) < 4:
                    count, has_numbers = int(part.pop(end)), True
                    break
        listed += [pick(" ".join(part), places, names.name)] * count
    if not listed or len(listed) > cards or (has_numbers and len(listed) < cards):
        raise UserError(
            _("The places must have {total} in all, and these have {count}.", total=cards, count=len(listed))
        )
    return dict(Counter(islice(cycle(listed), cards)))
