"""A page's fields, each with its value and its problems. What no field claims is told at the top."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from whodunnit.authoring.editing.change import token_of
from whodunnit.authoring.editing.fields import is_a_field, longest
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.i18n import _
from whodunnit.packs.draft import SPACES, SQUARES, STAIRS, TWISTS
from whodunnit.packs.problems import Problem
from whodunnit.packs.toml_reader import Keys, Unreadable

CARDS, BOARD, STORY, RULES, TRANSLATE = "cards", "board", "story", "rules", "translate"
_ON_THE_BOARD = ("mark", "passage", "doors", "start")
_BY_HEADING = {
    **dict.fromkeys(("title", "language", "story"), STORY),
    **dict.fromkeys(("rules", "hidden_in"), RULES),
    **dict.fromkeys(("board", STAIRS, SQUARES), BOARD),
    **dict.fromkeys(("categories", SPACES), CARDS),
    TWISTS: TWISTS,
}
# No field can mend these, only the line itself.
_OF_A_LINE = (
    "syntax",
    "unknown-key",
    "duplicate-key",
    "wrong-type",
    "bad-id",
    "duplicate-id",
    "unknown-parent",
    "extends-loop",
)


def words_for(keys: Keys) -> str:
    """For a deed and for an element's id. In a broken pack, a key may hold anything."""
    return "/".join(quote(key, safe="") for key in keys)


def keys_in(words: str) -> Keys:
    return tuple(map(unquote, words.split("/")))


class Field(NamedTuple):
    id: str
    # It is posted with the typed `value`, and with `was`: the token of what the page was showing.
    deed: str
    value: str
    problems: Sequence["Remark"] = ()
    longest: int | None = None

    @property
    def was(self) -> str:
        return token_of(self.value)


class Remark(NamedTuple):
    is_error: bool
    text: str
    # The file's own line, to be mended by hand.
    line: Field | None = None
    # A field that only needs to be saved as it is shown.
    unreadable: Field | None = None


class Form:
    def __init__(self, now: Snapshot) -> None:
        self.now = now
        self._left = {problem: now.keys_of(problem) for problem in now.problems}
        self._sections = {problem: self._section_of(problem, keys) for problem, keys in self._left.items()}

    def _section_of(self, problem: Problem, keys: Keys) -> str:
        """Nothing, for one that is told on every page."""
        now, spot = self.now, problem.spot
        if now.pack.draft is None:
            return ""
        if spot.file.lower().startswith("locales") or spot.file.lower().endswith(".po"):
            return TRANSLATE
        if spot.square or (now.manifest and spot.file != now.manifest.name):
            return BOARD
        if not keys or (problem.code in _OF_A_LINE and not is_a_field(keys, now)):
            return ""
        if keys[2:3] and keys[2] in _ON_THE_BOARD and keys[0] != "categories":
            return BOARD
        if keys == ("story", "house_rules"):
            return RULES
        return CARDS if keys[0] in now.draft.categories else _BY_HEADING.get(keys[0], "")

    def errors_by_section(self) -> Counter[str]:
        return Counter(own for problem, own in self._sections.items() if problem.severity == "error")

    def problems_in(self, section: str) -> list[Problem]:
        """Claimed or not."""
        return [problem for problem, own in self._sections.items() if own == section]

    def claim(self, is_wanted: Callable[[Problem, Keys], bool], with_lines: bool = False) -> list[Remark]:
        """Each problem is told once."""
        claimed = {problem: keys for problem, keys in self._left.items() if is_wanted(problem, keys)}
        self._left = {problem: keys for problem, keys in self._left.items() if problem not in claimed}
        return [
            Remark(
                problem.severity == "error",
                problem.plainly or problem.message,
                self._line_of(problem, keys) if with_lines else None,
            )
            for problem, keys in claimed.items()
        ]

    def _line_of(self, problem: Problem, keys: Keys) -> Field | None:
        now, number = self.now, problem.spot.line
        if not (now.pack.draft and now.manifest and problem.spot.file == now.manifest.name and number):
            return None
        is_written = problem.code in _OF_A_LINE or (keys and now.draft.is_own(*keys) and not problem.plainly)
        if problem.spot.square or not is_written or number > len(now.lines):
            return None
        return Field(f"line-{number}-{token_of(problem.message)}", f"line {number}", now.lines.line(number))

    def field(self, *keys: str) -> Field:
        problems = self.claim(lambda problem, own: own == keys and not problem.spot.square)
        words = words_for(keys)
        field = Field(f"f/{words}", f"set {words}", self.now.shown(keys), problems, longest(keys, self.now))
        if problems and isinstance(self.now.draft.document.value(*keys), Unreadable):
            text = _("This is written wrongly in the file. Correct it here, or keep it as it is shown.")
            return field._replace(problems=[Remark(True, text, unreadable=field)])
        return field

    def under(self, section: str, *keys: str) -> list[Remark]:
        """Of a table, after its fields have had theirs."""
        return self.claim(
            lambda problem, own: own[: len(keys)] == keys and self._sections[problem] == section,
            with_lines=True,
        )

    def rest(self, section: str) -> list[Remark]:
        return self.claim(lambda problem, _keys: self._sections[problem] in ("", section), with_lines=True)
