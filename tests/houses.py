"""A game in the two-storey house with a known deal, and what a record of it comes to."""

from helpers import HUSET, edition, family
from whodunnit.engine.actions import Action
from whodunnit.engine.match import Match
from whodunnit.engine.state import Deal, opening_state
from whodunnit.table.game import Game
from whodunnit.table.notes import Notes
from whodunnit.table.store import Store
from whodunnit.table.table import Table

SEATS = ("mor", "far", "tante")
ENVELOPE = ("nabo", "rake", "bad")
HANDS = {
    "mor": ("mor", "kjevle", "terrasse", "soverom"),
    "far": ("far", "paraply", "stue", "kontor"),
    "tante": ("tante", "gitar", "kjokken", "bod"),
}
HIDDEN = {"bod": ("soverom", "kontor"), "terrasse": ("bod",)}
# One step from a square that draws a twist.
AT_THE_TWISTS = {"mor": "d5", "far": "m5"}
# A seed for the stormy night: the first pawn rolls a 4, which reaches h22, and draws the parrot, which asks.
PARROT = 43


def house(**changes):
    """A copy, since what an edition has worked out would outlast a change."""
    own = edition(str(HUSET))
    return type(own)(**dict(own) | changes)


def match_of(actions="", positions=None, pack=None, hides=False, **switches):
    """The actions are a record's, with commas between them."""
    pack = pack or edition(str(HUSET))
    rules = pack.rules.model_copy(update=switches | {"hidden_cards": 3 * hides})
    hands = {seat: hand[:3] if hides else hand for seat, hand in HANDS.items()}
    match = Match(
        opening_state(pack, rules, SEATS, Deal(ENVELOPE, hands, (), HIDDEN if hides else {}), positions or {})
    )
    for action in filter(None, actions.split(", ")):
        assert match.play(Action.parse(action)) is None, action
    return match


def table_after(actions="", positions=None, people=3, store=None, seed=1, **rest):
    players = dict(zip(SEATS, family(people, 3 - people), strict=True))
    return Table(
        Game(match_of(actions, positions, **rest), seed, players, dict.fromkeys(SEATS, Notes())),
        store or Store(),
    )
