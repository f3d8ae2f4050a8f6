"""An edition at a glance: its board, cards, rules and distances."""

from rich.table import Table

from whodunnit.edition.model import Card, Edition, Twist
from whodunnit.edition.switch import as_typed
from whodunnit.i18n import _, ngettext
from whodunnit.screens.plain.display import show_floor
from whodunnit.screens.plain.output import emphasize, is_in_sentences, say, show
from whodunnit.screens.terminal.scene import opening_scene
from whodunnit.wording.board_key import (
    about_an_inner_door,
    about_squares,
    about_stairs,
    lettered_stairs,
)
from whodunnit.wording.effects import effect_label
from whodunnit.wording.names import Names, local
from whodunnit.wording.story import blurb
from whodunnit.wording.switches import rule_sentence
from whodunnit.wording.whereabouts import hiding_places


def show_sheet(edition: Edition) -> None:
    names = Names(edition)
    emphasize(local(edition.title))
    say(blurb(edition), "")
    if edition.board and not is_in_sentences():
        show_floor(names, opening_scene(edition))
    groups = [(names.category(index), cards) for index, cards in enumerate(edition.deck)]
    for heading, cards in groups + ([(_("Other places"), edition.space_ids)] if edition.spaces else []):
        say("")
        emphasize(heading)
        say(*(_describe(edition.cards[card], names) for card in cards), indent=2)
    for heading, lines in _features(edition, names).items():
        if lines:
            say("")
            emphasize(heading)
            say(*lines, indent=2)
    say("")
    emphasize(_("Rules"))
    for switch in edition.switches:
        setting = f"{switch} = {as_typed(getattr(edition.rules, switch))}"
        say(f"{setting}: {rule_sentence(switch, edition.rules, names)}", indent=2)
    if edition.board:
        say("")
        emphasize(_("Steps from room to room (* is a secret passage)"))
        show(_distance_table(edition, names))


def _features(edition: Edition, names: Names) -> dict[str, list[str]]:
    doors = edition.board.inner_doors if edition.board else []
    hiding = hiding_places(edition.hidden_counts(edition.rules.hidden_cards), names)
    if edition.hidden_in and not hiding:
        hiding = [
            _("If cards are hidden, they go in turn to {places}.", places=names.all_nouns(edition.hidden_in))
        ]
    return {
        _("Stairs"): [about_stairs(*own) for own in lettered_stairs(edition).items()],
        _("Doors between rooms"): [about_an_inner_door(door.places, names) for door in doors],
        _("Special squares"): list(map(about_squares, edition.squares)),
        _("Twists"): [_describe_twist(twist) for twist in edition.twists],
        _("Hiding places"): hiding,
    }


def _describe_twist(twist: Twist) -> str:
    details = [
        twist.id,
        ngettext("{count} card", "{count} cards", twist.count),
        *([_("picture: {file}", file=twist.picture)] if twist.picture else []),
    ]
    return f"{local(twist.name)} [{'; '.join(details)}]: {effect_label(twist.effect)}."


def _start(start: str, names: Names) -> str:
    if start in names.cards:
        return _("starts {somewhere}", somewhere=names.phrase(start))
    return _("starts on {square}", square=start)


def _describe(card: Card, names: Names) -> str:
    details = [
        card.id,
        *([names.phrase(card.id)] if card.id not in names.tags else []),
        *([_start(card.start, names)] if card.start else []),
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
