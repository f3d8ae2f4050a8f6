"""The end of a game, when nothing is secret any more."""

from dataclasses import replace

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Over
from whodunnit.table.review import first_knowable
from whodunnit.table.scores import count_in
from whodunnit.table.table import Table
from whodunnit.wording.ending import epilogue, solution, standings
from whodunnit.wording.names import Names
from whodunnit.wording.narration import verdict


def over(table: Table, names: Names) -> Over:
    view = table.sight(None).view
    assert view.ending
    envelope, review = view.ending.envelope, epilogue(view, first_knowable(table), names)
    return Over(verdict(view.ending, view, names), envelope, solution(envelope, names), tuple(review))


def over_for_the_players(table: Table, names: Names) -> Over:
    """With the score and a rematch, where people have played."""
    ending, is_person = over(table, names), [player.name is not None for player in table.players.values()]
    if not any(is_person):
        return ending
    try:
        score = standings(count_in(table), with_bots=not all(is_person))
    except UserError as error:
        score = _("The wins are not counted. {problem}", problem=error)
    return replace(ending, score=score, may_rematch=True)
