"""`rules` and `edition show`."""

from rich.table import Table

from whodunnit.cli.flags import read_edition, read_rules
from whodunnit.cli.output import emphasize, say, say_json, show, show_blocks
from whodunnit.cli.plain_screen import show_floor
from whodunnit.edition.model import Card, Edition
from whodunnit.edition.rules import as_typed
from whodunnit.i18n import _
from whodunnit.render.board_text import opening_scene
from whodunnit.render.names import Names, local
from whodunnit.render.rulebook import differences, rule_sentence, rulebook, switches_of
from whodunnit.render.story import blurb
from whodunnit.table.setup import house_rules


def show_rules(name: str | None, against: str | None, overrides: list[str] | None) -> None:
    edition = read_edition(name)
    rules = house_rules(edition, read_rules(overrides))
    if against is None:
        show_blocks(rulebook(edition, rules))
    else:
        show_blocks(differences(edition.model_copy(update={"rules": rules}), read_edition(against)))


def show_edition(name: str, as_json: bool) -> None:
    edition = read_edition(name)
    if as_json:
        say_json(_resolved(edition))
        return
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
    for switch in switches_of(edition):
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


def _distances(edition: Edition) -> dict[str, dict[str, int | None]]:
    board = edition.board
    return (
        {one: {other: board.steps_to(other).get(one) for other in edition.places} for one in edition.places}
        if board
        else {}
    )


def _distance_table(edition: Edition, names: Names) -> Table:
    assert edition.board
    table = Table("", box=None, padding=(0, 0, 0, 1))
    for place in edition.places:
        table.add_column(str(edition.cards[place].mark), justify="right", min_width=2)
    for one, row in _distances(edition).items():
        cells = [
            "*" if other in edition.board.passages[one] else str(steps or "-") for other, steps in row.items()
        ]
        table.add_row(f"{edition.cards[one].mark} {names.name(one)}", *cells)
    return table


def _resolved(edition: Edition) -> dict[str, object]:
    def card(own: Card) -> dict[str, object]:
        facts = own.model_dump(
            include={"id", "color", "start", "mark", "passage", "picture"}, exclude_none=True
        )
        return {**facts, "name": own.name.original}

    return {
        "id": edition.id,
        "title": edition.title.original,
        "language": edition.title.language,
        "rules": edition.rules.model_dump(),
        "categories": {category.id: list(map(card, category.cards)) for category in edition.categories},
        "spaces": list(map(card, edition.spaces)),
        "board": edition.grid,
        "distances": _distances(edition),
    }
