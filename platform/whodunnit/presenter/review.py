"""Who is told what of a finished game's review."""

from whodunnit.table.review import review_of
from whodunnit.table.table import Table
from whodunnit.wording.names import Names
from whodunnit.wording.review.doubt import graph, who_could_have_known
from whodunnit.wording.review.lessons import lesson_for
from whodunnit.wording.review.parts import ToldReview
from whodunnit.wording.review.solving import how_it_was_solved


def told_review(table: Table, names: Names, reader: str | None, company: tuple[str, ...]) -> ToldReview:
    """The `reader` is "you". Without one, each seat of the `company` gets its lesson by name."""
    seats = (reader,) if reader else company
    review, view = review_of(table, seats), table.sight(None).view
    lessons = tuple(lesson_for(review.lessons[seat], names, by_name=not reader) for seat in seats)
    solving = how_it_was_solved(review.solving, view, names, reader) if review.solving else None
    return ToldReview(
        lessons,
        solving,
        graph(review, names, reader, seats),
        who_could_have_known(review, view, names, reader),
    )
