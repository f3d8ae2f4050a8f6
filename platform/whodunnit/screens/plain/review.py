"""The review, line by line."""

import sys
from collections.abc import Iterator

from whodunnit.screens.plain.output import is_in_sentences, say, show, width
from whodunnit.screens.terminal.review_text import doubt_table, review_in_parts
from whodunnit.wording.names import Names
from whodunnit.wording.review.parts import Chapter, ToldReview


def show_review(review: ToldReview, names: Names) -> None:
    if sys.stdout.isatty() and not is_in_sentences():
        for part in review_in_parts(review, names, width() - 1, with_bars=_has_blocks()):
            show("", part)
        return
    for chapter in filter(None, (*review.lessons, review.solving)):
        say(*_in_lines(chapter))
    graph = review.graph
    say("", graph.heading, graph.lead)
    if is_in_sentences():
        say(*graph.in_words.values())
    elif graph.curves:
        say(*(line.plain for line in doubt_table(graph, names, width() - 1)))
    if graph.caveat:
        say(graph.caveat)
    if review.knowing.passages:
        say(*_in_lines(review.knowing))


def _has_blocks() -> bool:
    return sys.stdout.encoding.lower().startswith("utf")


def _in_lines(chapter: Chapter) -> Iterator[str]:
    """For programs and screen readers: nothing is wrapped."""
    bullet, indent = ("", "") if is_in_sentences() else ("- ", "  ")
    yield from ("", chapter.heading, *([chapter.lead] if chapter.lead else []))
    for passage in chapter.passages:
        first, *rest = filter(None, (passage.title, passage.text, *map(str, passage.steps)))
        yield from (bullet + first, *(indent + line for line in rest))
