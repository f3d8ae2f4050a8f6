"""What is wrong with a pack, and where."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from whodunnit.edition import limits
from whodunnit.edition.board import Square
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import clean_line


@dataclass(frozen=True)
class Spot:
    """A file within the pack, and a place in it."""

    file: str
    line: int | None = None
    column: int | None = None
    # The same place for a form and for a drawn board, which have no lines. The key may be missing.
    keys: tuple[str, ...] = field(default=(), compare=False)
    square: Square | None = field(default=None, compare=False)

    def on(self, square: Square | None) -> "Spot":
        return replace(self, square=square)

    def about(self, *keys: str) -> "Spot":
        return replace(self, keys=keys)

    @property
    def in_the_file(self) -> dict[str, str | int | None]:
        return {"file": self.file, "line": self.line, "column": self.column}


class Problem(NamedTuple):
    severity: Literal["error", "warning"]
    code: str
    spot: Spot
    message: str
    # For the workshop, where the message would tell of lines to write.
    plainly: str = ""

    def describe(self, pack: str) -> str:
        where = ":".join(str(part) for part in self.spot.in_the_file.values() if part is not None)
        message = self.message if self.severity == "error" else _("Warning: {problem}", problem=self.message)
        return clean_line(f"{pack.rstrip('/')}/{where}: {message}")


class TooManyProblemsError(Exception):
    """Ends the check of a pack that is beyond a list."""


class Report:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.notices: list[str] = []

    def error(self, code: str, spot: Spot, *sentences: str, plainly: str = "") -> None:
        self.problems.append(
            Problem("error", code, spot, clean_line(" ".join(sentences)), clean_line(plainly))
        )
        if len(self.errors) == limits.PROBLEMS:
            message = _(
                "The check stops after {count} errors. Fix these, and check again.", count=limits.PROBLEMS
            )
            self.problems.append(Problem("error", "too-many-problems", Spot(spot.file), message))
            raise TooManyProblemsError

    def warning(self, code: str, spot: Spot, *sentences: str, plainly: str = "") -> None:
        if len(self.problems) < limits.PROBLEMS:
            self.problems.append(
                Problem("warning", code, spot, clean_line(" ".join(sentences)), clean_line(plainly))
            )

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def in_order(self) -> list[Problem]:
        """Errors first, then as the author will meet them in the files."""
        return sorted(
            dict.fromkeys(self.problems),
            key=lambda p: (p.severity, p.spot.file != "edition.toml", p.spot.file, p.spot.line or 10**9),
        )


class Unheard(Report):
    """For reading once more what the loader tells of."""

    def error(self, code: str, spot: Spot, *sentences: str, plainly: str = "") -> None:
        pass


class PackError(UserError):
    def __init__(self, pack: str, report: Report) -> None:
        errors = [problem for problem in report.in_order() if problem.severity == "error"]
        super().__init__("\n".join(problem.describe(pack) for problem in errors))
