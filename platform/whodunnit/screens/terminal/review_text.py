"""The review with Rich: its chapters, and the doubt as a table of players by turns."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.screens.terminal.running_text import as_rich
from whodunnit.wording.blocks import BULLET, HEADING, NOTE, PARAGRAPH, Block
from whodunnit.wording.names import Names
from whodunnit.wording.review.parts import Chapter, Graph, Passage, Reason, ToldReview

_LONGEST_NAME = 16
_MOST_COLUMNS = 12
# Without the full block, which would touch the line above.
_BARS = "▁▂▃▄▅▆▇"


def review_in_parts(
    review: ToldReview, names: Names, width: int, accent: str = "", with_bars: bool = True
) -> Iterator[RenderableType]:
    """They want a blank line between them."""
    for chapter in filter(None, (*review.lessons, review.solving)):
        yield _chapter(chapter, accent)
    graph = review.graph
    yield Group(
        as_rich([Block(HEADING, graph.heading), Block(PARAGRAPH, graph.lead)], accent),
        *([Text(), *doubt_table(graph, names, width, with_bars)] if graph.curves else []),
        *([as_rich([Block(NOTE, graph.caveat)])] if graph.caveat else []),
    )
    if review.knowing.passages:
        bullets = (Block(BULLET, passage.text) for passage in review.knowing.passages)
        yield as_rich([Block(HEADING, review.knowing.heading), *bullets], accent)


def _chapter(chapter: Chapter, accent: str) -> RenderableType:
    lead = [Text(chapter.lead)] if chapter.lead else []
    passages = (_passage(passage, accent) for passage in chapter.passages)
    return Group(as_rich([Block(HEADING, chapter.heading)], accent), *lead, *passages)


def _passage(passage: Passage, accent: str) -> RenderableType:
    body: list[RenderableType] = [
        Text(passage.title, "bold"),
        *([Text(passage.text)] if passage.text else []),
    ]
    if len(passage.steps) > 1:
        body.append(steps := Table.grid(padding=(0, 1)))
        steps.add_column(justify="right", no_wrap=True)
        for number, step in enumerate(passage.steps, 1):
            steps.add_row(Text(f"{number}.", accent), _reason(step))
    else:
        body += map(_reason, passage.steps)
    item = Table.grid(padding=(0, 1))
    item.add_row(Text("•", accent), Group(*body))
    return item


def _reason(step: Reason) -> Text:
    return Text(" ").join(text for text in (Text(step.grounds), Text(step.conclusion, "italic")) if text)


def doubt_table(graph: Graph, names: Names, width: int, with_bars: bool = False) -> list[Text]:
    """A row for each player, and a column for as many turns as fit. Each bar stands on its number."""
    corner = _("After turn")
    widest = max(cell_len(label) for label in graph.labels.values())
    margin = max(cell_len(corner), 3 + min(widest, _LONGEST_NAME, width // 4))
    most = max(curve.at(0) for curve in graph.curves)
    cell = 2 + max(len(str(most)), len(str(graph.last_turn)), cell_len(_("out")))
    turns = _turns_to_show(graph, max(2, min(_MOST_COLUMNS, (width - margin) // cell)))

    def row(head: Text, cells: Iterable[tuple[str, str]]) -> Text:
        head.truncate(margin, overflow="ellipsis", pad=True)
        line = Text.assemble(head, *((" " * (cell - cell_len(text)) + text, style) for text, style in cells))
        line.rstrip()
        line.no_wrap = True
        return line

    lines = [row(Text(corner, "bold"), ((str(turn), "bold") for turn in turns))]
    for curve in graph.curves:
        left = [None if curve.is_out and turn > curve.last_turn else curve.at(turn) for turn in turns]
        name = Text.assemble(pawn_chip(curve.seat, names), " ", clean(graph.labels[curve.seat]))
        if with_bars:
            lines.append(row(name, ((_bar(own, most) * (cell - 1), "dim") for own in left)))
        lines.append(
            row(
                Text() if with_bars else name,
                ((str(own or _("out")), "bold" if own == 1 else "") for own in left),
            )
        )
    return lines


def _turns_to_show(graph: Graph, room: int) -> list[int]:
    """First the start, the end and the turns that the review speaks of; then others, evenly between."""
    sure = sorted(curve.certain_on for curve in graph.curves if curve.certain_on)
    outs = [curve.last_turn for curve in graph.curves if curve.is_out]
    shown = list(dict.fromkeys((0, graph.last_turn, *sure, *outs, *sorted(graph.cited))))[:room]
    rest = sorted({turn for curve in graph.curves for turn, _left in curve.falls}.difference(shown))
    while rest and len(shown) < room:
        shown.append(max(rest, key=lambda turn: min(abs(turn - own) for own in shown)))
        rest.remove(shown[-1])
    return sorted(shown)


def _bar(left: int | None, most: int) -> str:
    """No doubt has no bar."""
    return _BARS[(left * len(_BARS) - 1) // most] if left and left > 1 else " "
