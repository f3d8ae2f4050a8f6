"""Finds where each suspect starts: on a digit, on a square that is named, or in a place."""

from collections.abc import Callable, Mapping

from whodunnit.edition.board import CORRIDOR, Board, Square, square_named
from whodunnit.i18n import _
from whodunnit.i18n.formats import quoted, some_of
from whodunnit.packs.draft import CardDraft, Draft
from whodunnit.packs.problems import Report, Spot


class StartCheck:
    """`squares` has the board's squares by their symbols."""

    def __init__(
        self,
        draft: Draft,
        board: Board,
        squares: Mapping[str, list[Square]],
        report: Report,
        spot_of: Callable[[Square], Spot],
    ) -> None:
        self.draft, self.board, self.squares = draft, board, squares
        self.report, self._on_board = report, spot_of

    def _spot(self, suspect: CardDraft, start: str) -> Spot:
        return self.draft.document.spot(suspect.group, suspect.id, "start").on(square_named(start))

    def starts(self) -> dict[str, str]:
        """Reports what is wrong, and gives each suspect's start."""
        for digit in "123456789":
            for square in self.squares.get(digit, [])[1:]:
                message = _("The start {digit} is on the board twice. Change one of them.", digit=digit)
                plainly = _("This start is on the board twice. Take one of them away.")
                self.report.error("shared-start", self._on_board(square), message, plainly=plainly)
        owners: dict[str, str] = {}
        starts: dict[str, str] = {}
        for suspect in self._with_a_start_left():
            start = self._start_of(suspect)
            if start in owners and start in self.board.corridor:
                message = _(
                    "“{name}” starts on the same square as “{other}”. Give each a start of their own.",
                    name=self.draft.label(suspect),
                    other=self.draft.label(self.draft.cards[owners[start]]),
                )
                self.report.error("shared-start", self._spot(suspect, start), message)
            elif start is not None:
                owners[start], starts[suspect.id] = suspect.id, start
        return starts

    def _with_a_start_left(self) -> list[CardDraft]:
        """A removed room is told of once, however many started in it."""
        suspects = self.draft.suspects
        for place, name in self.draft.removed.items():
            homeless = [own for own in suspects if own.values.get("start") == place]
            if homeless and place not in self.draft.cards and place not in self.board.corridor:
                message = _(
                    "“{name}” is removed, but is the start of {names}. Keep it, or give each a new start, "
                    'like this: start = "{id}" under [{heading}]',
                    name=name,
                    names=some_of(quoted(self.draft.label(own)) for own in homeless),
                    id=next(iter(self.board.areas), self._free_start()),
                    heading=f"{homeless[0].group}.{homeless[0].id}",
                )
                plainly = _(
                    "“{name}” is removed, but is the start of {names}. Give each a new start.",
                    name=name,
                    names=some_of(quoted(self.draft.label(own)) for own in homeless),
                )
                spot = self.draft.spot_of_loss().about(homeless[0].group, homeless[0].id, "start")
                self.report.error("missing-start", spot, message, plainly=plainly)
                suspects = [own for own in suspects if own not in homeless]
        return suspects

    def _start_of(self, suspect: CardDraft) -> str | None:
        name, start = self.draft.label(suspect), suspect.values.get("start", str(suspect.digit))
        places = [place.id for place in self.draft.places]
        if start in self.board.corridor or start in places:
            return start
        if start.isdigit() and start in self.squares:
            return self.squares[start][0].name
        example = self._free_start()
        if not (start.isdigit() or square_named(start)):
            cause = _("“{name}” starts in “{id}”, which is neither a room nor a square.", name=name, id=start)
            message = f"{cause} {self.draft.id_meant_by(start, places)}"
        elif not start.isdigit():
            message = _(
                "“{name}” starts on “{square}”, which is not a corridor square. Name one, such as {example}.",
                name=name,
                square=start,
                example=example,
            )
            if (square := square_named(start)) and (room := self.board.place_at.get(square)):
                message += " " + _('To start in the room, write start = "{id}".', id=room)
        elif shared := next(
            (own for other in self.draft.suspects if (own := other.values.get("start")) in places), None
        ):
            message = _(
                '“{name}” has no start. To start with the others, write start = "{id}".', name=name, id=shared
            )
        elif len(start) == 1 and not self.draft.grid_is_inherited:
            message = _(
                "“{name}” has no start. Put the digit {digit} on a corridor square.", name=name, digit=start
            )
        else:
            message = _(
                '“{name}” has no start. Name a corridor square, like this: start = "{example}"',
                name=name,
                example=example,
            )
        if "start" not in suspect.spoilt:
            plainly = _("“{name}” has no start. Put the pawn on a corridor square, or in a room.", name=name)
            self.report.error("missing-start", self._spot(suspect, start), message, plainly=plainly)
        return None

    def _free_start(self) -> str:
        """A plain square that nobody has asked for; at a dead end, like most starts, if there is one."""
        wished = {suspect.values.get("start") for suspect in self.draft.suspects}
        free = (square.name for square in self.squares.get(CORRIDOR, ()) if square.name not in wished)
        return min(free, key=lambda name: len(self.board.neighbours[name]) or 5, default="a1")
