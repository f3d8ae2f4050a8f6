"""The end of a game: the envelope, the hands, the closing scene, and who could have known when."""

from collections.abc import Mapping, Sequence

from whodunnit.engine.events import Uncovered
from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.table.scores import Score
from whodunnit.wording.blocks import BULLET, HEADING, PARAGRAPH, Block
from whodunnit.wording.names import Names
from whodunnit.wording.story import closing_scene


def solution(envelope: Sequence[str], names: Names) -> str:
    return _("The envelope is opened: it was {theory}.", theory=names.theory(envelope))


def epilogue(view: View, first_knowable: Mapping[str, int | None], names: Names) -> list[Block]:
    assert view.ending
    blocks = [Block(PARAGRAPH, text) for text in closing_scene(view.edition, view.is_solved).split("\n\n")]
    blocks.append(Block(HEADING, _("The hands")))
    for seat, hand in view.ending.hands.items():
        blocks.append(Block(BULLET, f"{names.heading(seat)}: {all_of(map(names.name, hand))}"))
    for uncovered in (event for event in view.events[-2:] if isinstance(event, Uncovered)):
        blocks.append(Block(HEADING, _("The hidden cards")))
        for place, cards in uncovered.hidden.items():
            blocks.append(Block(BULLET, f"{names.name(place)}: {all_of(map(names.name, cards))}"))
    blocks.append(Block(HEADING, _("Who could have known, and when")))
    reviews = (_review(names.player(seat), turn) for seat, turn in first_knowable.items())
    return blocks + [Block(BULLET, capitalized(review)) for review in reviews]


def _review(player: str, turn: int | None) -> str:
    if turn is None:
        return _("{player} never saw enough to be sure.", player=player)
    if turn == 0:
        return _("{player} could have known from the deal.", player=player)
    return _("{player} could first have known on turn {turn}.", player=player, turn=turn)


def standings(score: Score, with_bots: bool) -> str:
    wins = [*score.people.items(), *([(_("the bots"), score.bots)] if with_bots or score.bots else [])]
    return ngettext(
        "Wins after {count} game: {standings}.",
        "Wins after {count} games: {standings}.",
        score.games,
        standings=all_of(f"{name} {count}" for name, count in sorted(wins, key=lambda pair: -pair[1])),
    )
