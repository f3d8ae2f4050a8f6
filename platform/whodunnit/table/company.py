"""Who played last, so that the next game can begin with the same people and bots."""

from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError

from whodunnit.bots.roster import LEVELS, NORMAL
from whodunnit.edition.model import Edition
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import clean_line
from whodunnit.storage.settings import remember, stored
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish
from whodunnit.table.record import SavedPlayer


def remember_company(players: Mapping[str, Player], notes: Mapping[str, Notes]) -> None:
    company = {
        pawn: {"name": player.name, "help": notes[pawn].help, "shows_for_me": notes[pawn].shows_for_me}
        if player.name
        else {"bot": player.bot}
        for pawn, player in players.items()
    }
    remember("company", company)


def last_company(edition: Edition) -> list[Wish]:
    """People first, and as many as the edition seats. A pawn that it doesn't have is left open."""
    try:
        company = TypeAdapter(dict[str, SavedPlayer]).validate_python(stored("company"))
    except ValidationError:
        return []
    people: dict[str, Wish] = {}
    bots = []
    for pawn, saved in company.items():
        own = pawn if pawn in edition.suspects else None
        if name := clean_line(saved.name or ""):
            people[same_case(name)] = Wish(Player(name), own, saved.parted()[1].habits())
        else:
            # Only the command line loads a plug-in.
            bots.append(Wish(Player(bot=saved.bot if saved.bot in LEVELS else NORMAL), own))
    return [*people.values(), *bots][: edition.max_seats] if people else []
