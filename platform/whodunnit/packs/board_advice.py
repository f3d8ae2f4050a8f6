"""Warnings about a board that is sound, but may play badly."""

from collections.abc import Callable
from heapq import heappop, heappush
from statistics import median

from whodunnit.edition.board import Board, Square
from whodunnit.edition.model import ROOMS, SUSPECTS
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

    def give(self, starts: dict[str, str], shortcuts: list[str]) -> None:
        self._check_idle_pawns(starts, shortcuts)
        self._check_fairness(starts)
        self._check_remote_rooms()

    def _name(self, card: str) -> str:
        return self.draft.label(self.draft.cards[card])

    def _check_idle_pawns(self, starts: dict[str, str], shortcuts: list[str]) -> None:
        goals = [room.id for room in self.draft.group(ROOMS)] + shortcuts
        if (walled_off := walled_off_seats(self.board, Rules(**self.draft.rules), starts, goals)) is None:
            self._check_shut_in(starts)
            return
        seats, pawns = ([quoted(self._name(pawn)) for pawn in own] for own in walled_off)
        message = _(
            "Pawns that nobody plays can wall the rooms off: in a game between {names}, nobody gets past "
            "{pawns}. Move a start away from the doors and the narrow corridors.",
            names=all_of(seats),
            pawns=some_of(pawns),
        )
        pawn = (walled_off[1] or walled_off[0])[0]
        self.report.warning("walled-off", self._start_spot(pawn, starts[pawn]), message)

    def _check_shut_in(self, starts: dict[str, str]) -> None:
        free = self.board.can_set_out(list(starts.values()))
        for suspect in () if self.draft.rules.get("pass_pawns") else starts:
            if not free[starts[suspect]]:
                message = _(
                    "“{name}” is shut in by other pawns at the start, and must wait for them to move. "
                    "Move a start.",
                    name=self._name(suspect),
                )
                self.report.warning("shut-in", self._start_spot(suspect, starts[suspect]), message)

    def _start_spot(self, suspect: str, start: str) -> Spot:
        if start not in self.board.corridor and self.draft.is_own(SUSPECTS, suspect, "start"):
            return self.draft.document.spot(SUSPECTS, suspect, "start").on(self.board.square_at(start))
        return self._on_board(self.board.square_at(start))

    def _steps_to_a_room(self, origin: str, by_passage: bool) -> int | None:
        """To another than the origin, also by way of spaces. A passage is one step."""
        board, seen, edge = self.board, set(), [(0, origin)]
        while edge:
            steps, position = heappop(edge)
            if position in seen:
                continue
            seen.add(position)
            if position != origin and self.draft.cards[position].group == ROOMS:
                return steps
            ways = {place: board.steps_to(place).get(position) for place in board.areas}
            if by_passage or position != origin:
                ways |= dict.fromkeys(board.passages.get(position, ()), 1)
            for place, further in ways.items():
                if further:
                    heappush(edge, (steps + further, place))
        return None

    def _check_fairness(self, starts: dict[str, str]) -> None:
        walks = {start: self._steps_to_a_room(start, by_passage=True) for start in set(starts.values())}
        first = {suspect: walk for suspect, start in starts.items() if (walk := walks[start])}
        if not first:
            return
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
            self.report.warning("unfair-starts", self._start_spot(far, starts[far]), message)

    def _check_remote_rooms(self) -> None:
        walks = {
            room.id: self._steps_to_a_room(room.id, by_passage=False) for room in self.draft.group(ROOMS)
        }
        # Rooms that open into each other would make any walk along a corridor look long.
        nearest = {room: walk for room, walk in walks.items() if walk and walk > 1}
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
