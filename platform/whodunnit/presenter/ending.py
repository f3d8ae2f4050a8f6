"""The end of a game, when nothing is secret any more."""

from whodunnit.presenter.prompts import Over
from whodunnit.table.review import first_knowable
from whodunnit.table.table import Table
from whodunnit.wording.ending import epilogue, solution
from whodunnit.wording.names import Names
from whodunnit.wording.narration import verdict


def over(table: Table, names: Names) -> Over:
    view = table.sight(None).view
    assert view.ending
    envelope, review = view.ending.envelope, epilogue(view, first_knowable(table), names)
    return Over(verdict(view.ending, view, names), envelope, solution(envelope, names), tuple(review))
