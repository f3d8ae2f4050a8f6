"""The end of a game: the envelope, the closing scene, the hands and the score."""

from collections.abc import Sequence

from whodunnit.engine.events import Uncovered
from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of
from whodunnit.table.scores import Score
from whodunnit.wording.blocks import BULLET, HEADING, PARAGRAPH, Block
from whodunnit.wording.names import Names
from whodunnit.wording.story import closing_scene


def solution(envelope: Sequence[str], names: Names) -> str:
    return _("The envelope is opened: it was {theory}.", theory=names.theory(envelope))


def last_scene(view: View) -> list[Block]:
    return [Block(PARAGRAPH, text) for text in closing_scene(view.edition, view.is_solved).split("\n\n")]


def the_hands(view: View, names: Names) -> list[Block]:
    assert view.ending
    blocks = [Block(HEADING, _("The hands"))]
    for seat, hand in view.ending.hands.items():
        blocks.append(Block(BULLET, f"{names.heading(seat)}: {all_of(map(names.name, hand))}"))
    for uncovered in (event for event in view.events[-2:] if isinstance(event, Uncovered)):
        blocks.append(Block(HEADING, _("The hidden cards")))
        for place, cards in uncovered.hidden.items():
            blocks.append(Block(BULLET, f"{names.name(place)}: {all_of(map(names.name, cards))}"))
    return blocks


def standings(score: Score, with_bots: bool) -> str:
    wins = [*score.people.items(), *([(_("the bots"), score.bots)] if with_bots or score.bots else [])]
    return ngettext(
        "Wins after {count} game: {standings}.",
        "Wins after {count} games: {standings}.",
        score.games,
        standings=all_of(f"{name} {count}" for name, count in sorted(wins, key=lambda pair: -pair[1])),
    )
