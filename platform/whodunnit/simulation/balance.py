"""What is out of balance. Each finding must be both large and clear of chance."""

from typing import NamedTuple

from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Share, Totals

ENOUGH_GAMES = 200
# Stricter than 95%, since a dozen shares are looked at in one report.
_Z = 3.0
_UNFAIR = 0.15
_MANY_BLOCKED = 0.05
_LONG_GAME = 30
# Of the games, for a kind of special square; and of the seats, for a hiding place and for the last clock.
_SELDOM_LANDED_ON = 0.1
_SELDOM_SEARCHED = 0.1
_OFTEN_OUT = 0.1


class Findings(NamedTuple):
    seats: dict[int, Share]
    pawns: dict[str, Share]
    quiet_rooms: dict[str, Share]
    often_blocked: bool
    long_games: bool
    idle_squares: list[str]
    idle_hiding_places: list[str]
    harsh_clock: bool


def _stands_out(share: Share, fair: float) -> bool:
    low, high = share.interval(_Z)
    return not low <= fair <= high and abs(share.value - fair) > _UNFAIR * fair


def fair_share(plan: Plan, totals: Totals) -> float:
    return (totals.games - totals.unsolved) / max(1, totals.games) / len(plan.bots)


def findings(plan: Plan, totals: Totals) -> Findings:
    fair = fair_share(plan, totals)
    seats = {seat: Share(totals.wins_by_seat[seat], totals.games) for seat in range(len(plan.bots))}
    pawns = {
        pawn: Share(totals.wins_by_pawn[pawn], totals.games_by_pawn[pawn]) for pawn in plan.edition.suspects
    }
    rooms = {room: Share(totals.visits[room], totals.visits.total()) for room in plan.edition.rooms}
    players = totals.games * len(plan.bots)

    def is_under(limit: float, part: int, of: int) -> bool:
        return Share(min(part, of), of).interval(_Z)[1] < limit

    return Findings(
        {seat: share for seat, share in seats.items() if _stands_out(share, fair)},
        {pawn: share for pawn, share in pawns.items() if _stands_out(share, fair)},
        {room: share for room, share in rooms.items() if share.interval(_Z)[1] < 0.5 / len(rooms)},
        Share(totals.turns_blocked, totals.turns).interval()[0] > _MANY_BLOCKED,
        totals.mean_rounds - totals.rounds_margin > _LONG_GAME,
        [
            own.id
            for own in plan.edition.squares
            if is_under(_SELDOM_LANDED_ON, totals.landings[own.id], totals.games)
        ],
        [place for place in plan.hidden if is_under(_SELDOM_SEARCHED, totals.searches[place], players)],
        Share(totals.out_by_clock, players).interval(_Z)[0] > _OFTEN_OUT,
    )
