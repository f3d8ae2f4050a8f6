"""Warnings about a board that is sound, but may play badly."""

from collections.abc import Callable
from statistics import median

from whodunnit.edition.board import Board, Square
from whodunnit.edition.model import ROOMS
from whodunnit.edition.rules import Rules
from whodunnit.engine.reach import walled_off_seats
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, quoted, some_of
from whodunnit.packs.draft import Draft
from whodunnit.packs.problems import Report, Spot

UNFAIR_STEPS = 4


class BoardAdvice:
    def __init__(self, draft: Draft, board: Board, report: Report, spot_of: Callable[[Square], Spot]) -> None:
        self.draft, self.board, self.report, self._on_board = draft, board, report, spot_of

    def give(self, starts: dict[str, str]) -> None:
        self._check_idle_pawns(starts)
        self._check_fairness(starts)
        self._check_remote_rooms()

    def _name(self, card: str) -> str:
        return self.draft.label(self.draft.cards[card])

    def _check_idle_pawns(self, starts: dict[str, str]) -> None:
        rooms = [room.id for room in self.draft.group(ROOMS)]
        if (walled_off := walled_off_seats(self.board, Rules(**self.draft.rules), starts, rooms)) is None:
            return
        seats, pawns = ([quoted(self._name(pawn)) for pawn in own] for own in walled_off)
        message = _(
            "Pawns that nobody plays can wall the rooms off: in a game between {names}, nobody gets past "
            "{pawns}. Move a start away from the doors and the narrow corridors.",
            names=all_of(seats),
            pawns=some_of(pawns),
        )
        start = starts[(walled_off[1] or walled_off[0])[0]]
        self.report.warning("walled-off", self._on_board(self.board.square_at(start)), message)

    def _check_fairness(self, starts: dict[str, str]) -> None:
        rooms = [self.board.steps_to(room.id) for room in self.draft.group(ROOMS)]
        first = {
            suspect: min((steps[start] for steps in rooms if steps.get(start)), default=0)
            for suspect, start in starts.items()
        }
        near, far = min(first, key=first.__getitem__), max(first, key=first.__getitem__)
        if first[far] - first[near] >= UNFAIR_STEPS:
            message = _(
                "The starts are unfair: “{far}” needs {most} steps to reach a room, and “{near}” only "
                "{least}. "
                "Move one of them.",
                far=self._name(far),
                most=first[far],
                near=self._name(near),
                least=first[near],
            )
            self.report.warning("unfair-starts", self._on_board(self.board.square_at(starts[far])), message)

    def _check_remote_rooms(self) -> None:
        rooms = [room.id for room in self.draft.group(ROOMS)]
        nearest = {}
        for room in rooms:
            steps = self.board.steps_to(room)
            if walks := [steps[other] for other in rooms if other != room and other in steps]:
                nearest[room] = min(walks)
        best_roll = 6 * self.draft.rules.get("dice", 2)
        for room, walk in nearest.items():
            remote = walk > 2 * best_roll or walk > max(best_roll, 2 * median(nearest.values()))
            if remote and not self.board.passages[room]:
                message = _(
                    "“{name}” is {steps} steps from the nearest room. "
                    "Give it a secret passage, or a nearer door.",
                    name=self._name(room),
                    steps=walk,
                )
                self.report.warning("remote-room", self._on_board(self.board.areas[room][0]), message)
