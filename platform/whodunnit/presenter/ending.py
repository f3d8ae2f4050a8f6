"""The end of a game, when nothing is secret any more."""

from dataclasses import replace

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Over
from whodunnit.table.scores import count_in
from whodunnit.table.table import Table
from whodunnit.wording.ending import last_scene, solution, standings, the_hands
from whodunnit.wording.names import Names
from whodunnit.wording.narration import verdict


def people_at(table: Table) -> tuple[str, ...]:
    return tuple(seat for seat in table.now.seats if table.players[seat].name is not None)


def over(table: Table, names: Names, reader: str | None, company: tuple[str, ...] = ()) -> Over:
    """It may take seconds, the first time. See `told_review` for who reads it."""
    from whodunnit.presenter.review import told_review

    view = table.sight(None).view
    assert view.ending
    return Over(
        verdict(view.ending, view, names),
        view.ending.envelope,
        solution(view.ending.envelope, names),
        tuple(last_scene(view)),
        told_review(table, names, reader, company),
        tuple(the_hands(view, names)),
    )


def over_for_the_players(
    table: Table, names: Names, reader: str | None, company: tuple[str, ...] = ()
) -> Over:
    """With the score and a rematch, where people have played."""
    ending, people = over(table, names, reader, company), people_at(table)
    if not people:
        return ending
    try:
        score = standings(count_in(table), with_bots=len(people) < len(table.players))
    except UserError as error:
        score = _("The wins are not counted. {problem}", problem=error)
    return replace(ending, score=score, may_rematch=True)
