"""Many games' totals as the lengths and labels of charts. A length is in per cent of its chart."""

from collections.abc import Collection, Hashable, Mapping
from math import ceil, sqrt
from typing import NamedTuple, TypeVar

from whodunnit.i18n import _
from whodunnit.i18n.formats import number, percent
from whodunnit.simulation.balance import fair_share, findings
from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Share, Totals
from whodunnit.wording.balance import fine_percent
from whodunnit.wording.names import Names

Key = TypeVar("Key", bound=Hashable)
_MOST_COLUMNS = 12


class Bar(NamedTuple):
    key: Hashable
    label: str
    share: str
    margin: str
    length: float
    low: float
    high: float
    # 1 or -1 for one that the verdicts find too high or too low.
    stands_out: int


class Bars(NamedTuple):
    rows: list[Bar]
    even: float
    even_share: str


class Column(NamedTuple):
    label: str
    share: str
    height: float


class Heat(NamedTuple):
    # From 0 to 1, where 1 is the busiest of its kind.
    level: float
    share: str = ""


def _bars(shares: Mapping[Key, tuple[str, Share]], even: float, outliers: Collection[Key]) -> Bars:
    scale = 100 / (1.04 * max(even, *(share.interval()[1] for _label, share in shares.values())))
    rows = []
    for key, (label, share) in shares.items():
        low, high = share.interval()
        margin = f"{number(100 * low, 1)}–{fine_percent(high)}"
        length, left, right = (round(scale * own, 1) for own in (share.value, low, high))
        stands_out = (key in outliers) * (1 if share.value > even else -1)
        rows.append(Bar(key, label, fine_percent(share.value), margin, length, left, right, stands_out))
    return Bars(rows, round(scale * even, 1), fine_percent(even))


class Charts:
    def __init__(self, plan: Plan, totals: Totals, names: Names) -> None:
        edition, found, fair = plan.edition, findings(plan, totals), fair_share(plan, totals)
        self._totals, self._edition = totals, edition
        seats = {
            seat: (_("No. {number}", number=seat + 1), Share(totals.wins_by_seat[seat], totals.games))
            for seat in range(len(plan.bots))
        }
        pawns = {
            pawn: (names.name(pawn), Share(totals.wins_by_pawn[pawn], totals.games_by_pawn[pawn]))
            for pawn in edition.suspects
        }
        rooms = {
            room: (names.name(room), Share(totals.visits[room], totals.visits.total()))
            for room in sorted(edition.rooms, key=lambda room: -totals.visits[room])
        }
        self.seats, self.pawns = _bars(seats, fair, found.seats), _bars(pawns, fair, found.pawns)
        self.rooms = _bars(rooms, 1 / len(rooms), found.quiet_rooms if edition.board else ())
        self.are_wins_even = not (found.seats or found.pawns)
        self.unsolved = percent(totals.unsolved / totals.games) if totals.unsolved else ""

    @property
    def lengths(self) -> list[Column]:
        """The longest games share the last column, or one of them would squeeze all the others."""
        games = self._totals.games_by_rounds
        rounds = sorted(games.elements())
        first, usual = rounds[0], rounds[int(0.99 * (len(rounds) - 1))]
        step = ceil((usual - first + 1) / _MOST_COLUMNS)
        counts = {}
        for start in range(first, usual + 1, step):
            is_open = start + step > usual and rounds[-1] >= start + step
            end = rounds[-1] if is_open else start + step - 1
            label = f"{start}+" if is_open else f"{start}–{end}" if step > 1 else str(start)
            counts[label] = sum(count for length, count in games.items() if start <= length <= end)
        most = max(counts.values())
        return [
            Column(label, percent(count / len(rounds)), round(100 * count / most, 1))
            for label, count in counts.items()
        ]

    @property
    def room_heat(self) -> dict[str, Heat]:
        visits = self._totals.visits
        most, total = max([1, *visits.values()]), max(1, visits.total())
        return {
            room: Heat(round(visits[room] / most, 2), percent(visits[room] / total))
            for room in self._edition.rooms
        }

    @property
    def square_heat(self) -> dict[str, Heat]:
        """A dot's radius, so that its area goes by the count."""
        corridor = self._edition.board.corridor if self._edition.board else {}
        stops = {square: count for square in corridor if (count := self._totals.stops[square])}
        most = max(stops.values(), default=1)
        return {square: Heat(round(sqrt(count / most), 2)) for square, count in stops.items()}
