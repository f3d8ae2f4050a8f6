"""A game that is being set up. The flags settle some of it, and a screen asks for the rest."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from whodunnit.bots.roster import NORMAL
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import Rules
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, current_language
from whodunnit.i18n.matching import did_you_mean, matches, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.i18n.tags import are_kin
from whodunnit.packs.switches import overridden
from whodunnit.storage.settings import setting
from whodunnit.table.company import last_company
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish, check_hidden_cards, seat_players

USUAL_SEATS = 3


@dataclass
class Setup:
    """None means not yet settled."""

    edition: Edition | None = None
    # Each person's name, with the pawn as it was typed.
    people: list[tuple[str, str]] | None = None
    bots: list[str] | None = None
    rules: dict[str, object] = field(default_factory=dict)
    seed: int | None = None
    path: Path | None = None

    @property
    def is_complete(self) -> bool:
        return self.edition is not None and self.people is not None and self.bots is not None

    def wishes(self) -> list[Wish]:
        """Someone who played last time keeps their habits."""
        assert self.edition
        habits = {same_case(player.name or ""): notes for player, _pawn, notes in last_company(self.edition)}
        people = [
            Wish(
                Player(name=name),
                pawn_called(pawn, self.edition) if pawn else None,
                habits.get(same_case(name), Notes()),
            )
            for name, pawn in self.people or ()
        ]
        return people + [Wish(Player(bot=bot)) for bot in self.bots or ()]

    def check(self) -> None:
        """Whether what is settled so far fits the edition."""
        assert self.edition
        rules = house_rules(self.edition, self.rules)
        wishes = self.wishes() + [Wish(Player())] * (self.people is None)
        seated = seat_players(
            self.edition,
            wishes if self.is_complete else wishes + [Wish(Player())] * (MIN_SEATS - len(wishes)),
        )
        if self.is_complete or "hidden_cards" in self.rules:
            check_hidden_cards(self.edition, rules, len(seated))


def house_rules(edition: Edition, overrides: dict[str, object]) -> Rules:
    try:
        return overridden(edition.rules, overrides, edition.space_ids)
    except UserError as error:
        raise UsageError(str(error)) from error


def pawn_called(typed: str, edition: Edition) -> str:
    def spellings(pawn: str) -> list[str]:
        card = edition.cards[pawn]
        return [
            pawn,
            *(name for code in edition.languages for name in card.names_in(code)),
        ]

    found = matches(typed, {pawn: spellings(pawn) for pawn in edition.suspects})
    if len(found) != 1:
        cause = _("“{name}” is not one of this edition's pawns.", name=excerpt(typed))
        raise UsageError(f"{cause} {did_you_mean(typed, found or edition.suspects)}")
    return found[0]


def usual_bot_count(edition: Edition, people: int) -> int:
    return 0 if people >= MIN_SEATS else min(USUAL_SEATS, edition.max_seats) - people


def usual_bots(edition: Edition, people: int) -> list[str]:
    """Those of last time, if as many people played then."""
    company = last_company(edition)
    bots = [wish.player.bot for wish in company if wish.player.bot]
    fits = len(company) - len(bots) == people and len(company) >= MIN_SEATS
    return bots if fits else [NORMAL] * usual_bot_count(edition, people)


def proposed_company(setup: Setup) -> dict[str, Wish]:
    """What the flags have settled, and for the rest those who played last."""
    assert setup.edition
    edition, last = setup.edition, last_company(setup.edition)
    known = [wish for wish in last if wish.player.name]
    if setup.people is None:
        room = edition.max_seats - len(setup.bots or ())
        people = known[:room] or [Wish(Player(_("Detective")))]
    else:
        people = replace(setup, bots=[]).wishes()
    bots = usual_bots(edition, len(people)) if setup.bots is None else setup.bots
    bots = bots + [NORMAL] * (MIN_SEATS - len(people) - len(bots))
    taken = {wish.pawn for wish in people}
    pawns = iter([wish.pawn for wish in last if wish.player.bot and wish.pawn not in taken])
    return seat_players(edition, [*people, *(Wish(Player(bot=bot), next(pawns, None)) for bot in bots)])


def usual_edition(editions: list[Edition]) -> int:
    """The one last played, or else the first that was written in the chosen language."""
    last, chosen = setting("edition"), current_language()
    ranks = [(edition.id != last, not are_kin(edition.title.language, chosen)) for edition in editions]
    return ranks.index(min(ranks))
