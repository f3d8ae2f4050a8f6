"""Checks that every pawn can get everywhere."""

from collections.abc import Callable
from itertools import count

from whodunnit.edition.board import CORRIDOR, Board, Square
from whodunnit.edition.model import MIN_SEATS
from whodunnit.edition.rules import ANYWHERE, Rules
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, quoted, some_of
from whodunnit.packs.draft import STAIRS, Draft
from whodunnit.packs.house_checks import nearest
from whodunnit.packs.problems import Report, Spot


class ReachCheck:
    def __init__(self, draft: Draft, board: Board, report: Report, spot_of: Callable[[Square], Spot]) -> None:
        self.draft, self.board, self.report, self._on_board = draft, board, report, spot_of

    def _name(self, card: str) -> str:
        return self.draft.label(self.draft.cards[card])

    def _pieces(self, positions: list[str]) -> dict[str, str]:
        """Each position that is joined to one of these, with the first that it is joined to."""
        board = self.board
        links = {square: list(near) for square, near in board.neighbours.items()}
        for place, steps in board.doorsteps.items():
            links[place] = [*steps, *board.passages[place], *board.next_door[place]]
            for step in steps:
                links[step].append(place)
        piece_of: dict[str, str] = {}
        for first in positions:
            edge = [first]
            while edge:
                if (position := edge.pop()) not in piece_of:
                    piece_of[position] = first
                    edge += links[position]
        return piece_of

    def check_joined(self, starts: dict[str, str]) -> None:
        """All ways work both ways, so all must lie in one piece: the one with the most in it."""
        board = self.board
        places = [place for place, area in board.areas.items() if area and board.has_way_in(place)]
        wanted = places + [start for start in starts.values() if start in board.corridor or start in places]
        piece_of = self._pieces(wanted)
        pieces = [piece_of[position] for position in wanted]
        main = max(pieces, key=pieces.count, default="")
        apart: dict[str, list[str]] = {}
        for place in places:
            if piece_of[place] != main:
                apart.setdefault(piece_of[place], []).append(place)
        ids = (f"flight-{number}" if number > 1 else "main" for number in count(1))
        free_ids = (own for own in ids if own not in self.draft.features[STAIRS])
        for piece, cut_off in apart.items():
            here, there = (self._landings(own, piece_of) for own in (main, piece))
            self._out_of_reach(cut_off, here, there, f"{STAIRS}.{next(free_ids)}")
        for suspect, start in starts.items():
            if start in board.corridor and piece_of[start] not in (main, *apart):
                message = _(
                    "The start of “{name}” is walled in. Draw a corridor from it.", name=self._name(suspect)
                )
                self.report.error("out-of-reach", self._on_board(board.corridor[start]), message)

    def _landings(self, piece: str, piece_of: dict[str, str]) -> list[Square]:
        """Where stairs could end."""
        squares = [square for name, square in self.board.corridor.items() if piece_of.get(name) == piece]
        return [square for square in squares if self.board.symbol(square) == CORRIDOR] or squares

    def _out_of_reach(self, places: list[str], here: list[Square], there: list[Square], heading: str) -> None:
        board, names = self.board, [self._name(place) for place in places]
        sentences = [
            _("{rooms} are out of reach. Draw a corridor to them.", rooms=some_of(map(quoted, names)))
            if names[1:]
            else _("“{name}” is out of reach. Draw a corridor to its door.", name=names[0])
        ]
        plainly = sentences[0]
        if here and there:
            plainly += " " + _("If that is another floor, add stairs.")
            foot = nearest(there[len(there) // 2], here)
            sentences.append(
                _(
                    "If that is another floor, add stairs: "
                    '[{heading}] with between = ["{square}", "{example}"]',
                    heading=heading,
                    square=foot.name,
                    example=nearest(foot, there).name,
                )
            )
        steps = [board.corridor[step] for place in places for step in board.doorsteps[place]]
        spot = self._on_board((steps or board.areas[places[0]])[0])
        self.report.error("out-of-reach", spot, *sentences, plainly=plainly)

    def check_boxed_in(self, starts: dict[str, str], shortcuts: list[str]) -> None:
        """A pawn that nobody plays moves only when someone gets to a room and names it."""
        if self.draft.rules.get("pass_pawns") or self.draft.rules.get("accuse_from") == ANYWHERE:
            return
        free = self.board.can_set_out(list(starts.values()))
        boxed = [suspect for suspect, start in starts.items() if not free[start]]
        if len(boxed) < MIN_SEATS:
            return
        from whodunnit.engine.reach import walled_off_seats

        if walled_off_seats(self.board, Rules(**self.draft.rules), starts, [*self.board.areas, *shortcuts]):
            message = _(
                "Nobody can ever win a game between {names}: other pawns shut them in. "
                "Spread the starts, or set pass_pawns = true.",
                names=all_of(quoted(self._name(suspect)) for suspect in boxed),
            )
            plainly = _(
                "Nobody can ever win a game between {names}: other pawns shut them in. Spread the starts.",
                names=all_of(quoted(self._name(suspect)) for suspect in boxed),
            )
            spot = self._on_board(self.board.corridor[starts[boxed[0]]])
            self.report.error("unwinnable", spot, message, plainly=plainly)
