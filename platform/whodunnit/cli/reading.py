"""`rules` and `edition show`."""

from whodunnit.cli.flags import read_rules
from whodunnit.edition.model import Card, Edition, SpecialSquare, Stairs, Twist
from whodunnit.screens.plain.edition_sheet import show_sheet
from whodunnit.screens.plain.editions import read_edition
from whodunnit.screens.plain.output import say_json, show_blocks
from whodunnit.table.setup import house_rules
from whodunnit.wording.differences import differences
from whodunnit.wording.rulebook import rulebook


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
    else:
        show_sheet(edition)


def _resolved(edition: Edition) -> dict[str, object]:
    def card(own: Card) -> dict[str, object]:
        facts = own.model_dump(
            include={"id", "color", "start", "mark", "passage", "doors", "picture"}, exclude_none=True
        )
        return {**facts, "name": own.name.original}

    def feature(own: Stairs | SpecialSquare | Twist) -> dict[str, object]:
        facts = own.model_dump(exclude={"name", "description"}, exclude_none=True)
        return facts | ({"name": own.name.original} if own.name else {})

    return {
        "id": edition.id,
        "title": edition.title.original,
        "language": edition.title.language,
        "rules": edition.rules.model_dump(),
        "categories": {category.id: list(map(card, category.cards)) for category in edition.categories},
        "spaces": list(map(card, edition.spaces)),
        "board": edition.grid,
        "distances": edition.distances,
        "hidden_in": edition.hiding_places,
        "stairs": list(map(feature, edition.stairs)),
        "squares": list(map(feature, edition.squares)),
        "twists": list(map(feature, edition.twists)),
    }
