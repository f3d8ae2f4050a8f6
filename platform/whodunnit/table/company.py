"""Who played last, so that the next game can begin with the same people and bots."""

from pydantic import TypeAdapter, ValidationError

from whodunnit.bots.roster import LEVELS, NORMAL
from whodunnit.edition.model import Edition
from whodunnit.i18n.matching import same_case
from whodunnit.i18n.safe_text import clean_line
from whodunnit.storage.settings import remember, stored
from whodunnit.table.players import Player, Wish
from whodunnit.table.record import SavedPlayer
from whodunnit.table.table import Table


def remember_company(table: Table) -> None:
    """Bots that play alone leave the last company as it is."""

    def person(pawn: str, name: str) -> dict[str, object]:
        notes = table.sight(pawn).notes
        return {"name": name, "help": notes.help, "shows_for_me": notes.shows_for_me}

    seated = table.players.items()
    if any(player.name for _pawn, player in seated):
        remember(
            "company", {pawn: person(pawn, name) if name else {"bot": bot} for pawn, (name, bot) in seated}
        )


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
