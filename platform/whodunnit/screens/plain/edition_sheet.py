"""An edition at a glance: its board, cards, rules and distances."""

from rich.table import Table

from whodunnit.edition.model import Card, Edition
from whodunnit.edition.switch import as_typed
from whodunnit.i18n import _
from whodunnit.screens.plain.display import show_floor
from whodunnit.screens.plain.output import emphasize, say, show
from whodunnit.screens.terminal.scene import opening_scene
from whodunnit.wording.names import Names, local
from whodunnit.wording.story import blurb
from whodunnit.wording.switches import rule_sentence


def show_sheet(edition: Edition) -> None:
    names = Names(edition)
    emphasize(local(edition.title))
    say(blurb(edition), "")
    if edition.board:
        show_floor(names, opening_scene(edition))
    groups = [(names.category(index), cards) for index, cards in enumerate(edition.deck)]
    for heading, cards in groups + ([(_("Other places"), edition.space_ids)] if edition.spaces else []):
        say("")
        emphasize(heading)
        say(*(_describe(edition.cards[card], names) for card in cards), indent=2)
    say("")
    emphasize(_("Rules"))
    for switch in edition.switches:
        setting = f"{switch} = {as_typed(getattr(edition.rules, switch))}"
        say(f"{setting}: {rule_sentence(switch, edition.rules, names)}", indent=2)
    if edition.board:
        say("")
        emphasize(_("Steps from room to room (* is a secret passage)"))
        show(_distance_table(edition, names))


def _describe(card: Card, names: Names) -> str:
    details = [
        card.id,
        *([names.phrase(card.id)] if card.id not in names.tags else []),
        *([_("starts on {square}", square=card.start)] if card.start else []),
        *([_("picture: {file}", file=card.picture)] if card.picture else []),
    ]
    return f"{names.name(card.id)} [{'; '.join(details)}]"


def _distance_table(edition: Edition, names: Names) -> Table:
    assert edition.board
    table = Table("", box=None, padding=(0, 0, 0, 1))
    for place in edition.places:
        table.add_column(str(edition.cards[place].mark), justify="right", min_width=2)
    for one, row in edition.distances.items():
        cells = [
            "*" if other in edition.board.passages[one] else str(steps or "-") for other, steps in row.items()
        ]
        table.add_row(f"{edition.cards[one].mark} {names.name(one)}", *cells)
    return table
