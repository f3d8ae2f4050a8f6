"""A review as one reader is told it. A screen only lays it out."""

from typing import NamedTuple

from whodunnit.table.review import Curve


class Reason(NamedTuple):
    """One step of a chain."""

    grounds: str
    conclusion: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


class Passage(NamedTuple):
    title: str
    text: str = ""
    steps: tuple[Reason, ...] = ()


class Chapter(NamedTuple):
    heading: str
    lead: str
    passages: tuple[Passage, ...]

    @property
    def length(self) -> int:
        """In characters."""
        texts = (text for own in self.passages for text in (own.title, own.text, *map(str, own.steps)))
        return len(self.lead) + sum(map(len, texts))


class Graph(NamedTuple):
    """How the doubt fell."""

    heading: str
    lead: str
    curves: tuple[Curve, ...]
    # By seat: what the player is called, and the curve as a sentence.
    labels: dict[str, str]
    in_words: dict[str, str]
    # What is estimated or left out, if anything.
    caveat: str
    # The seat that is told "you".
    reader: str | None
    # The turns that the lessons speak of, which no summary may skip.
    cited: set[int]

    @property
    def last_turn(self) -> int:
        return max(curve.last_turn for curve in self.curves)


class ToldReview(NamedTuple):
    lessons: tuple[Chapter, ...]
    solving: Chapter | None
    graph: Graph
    # Who could have known, and when.
    knowing: Chapter
