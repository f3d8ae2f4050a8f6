"""Plays one numbered bot game. The number alone decides the deal, the pawns and the dice."""

from typing import NamedTuple

from whodunnit.edition.model import ROOM, Edition
from whodunnit.edition.rules import Rules
from whodunnit.engine.actions import ROLL
from whodunnit.engine.events import (
    Accused,
    ClockStruck,
    Drew,
    Event,
    Found,
    Landed,
    Moved,
    Suggested,
    TookPassage,
    Waited,
)
from whodunnit.engine.situation import Situation
from whodunnit.engine.view import View
from whodunnit.simulation.totals import Totals
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.chance import draw, shuffled
from whodunnit.table.game import Game
from whodunnit.table.players import Player, Wish
from whodunnit.table.store import Store
from whodunnit.table.table import Table

# A game that goes on longer than this, as with a plug-in that never accuses, counts as unsolved.
MAX_ROUNDS = 1000


class Plan(NamedTuple):
    edition: Edition
    rules: Rules
    bots: tuple[str, ...]
    seed: int

    @property
    def hidden(self) -> dict[str, int]:
        return self.edition.hidden_counts(self.rules.hidden_cards)


def what_decides(edition: Edition) -> object:
    """All that the bots' games depend on. Names, stories, colours and pictures are not among it."""
    cards = [(own.id, own.start, own.mark, own.passage, own.doors) for own in edition.cards.values()]
    return (
        (edition.deck, cards, edition.rules, edition.hidden_in, edition.grid),
        [own.between for own in edition.stairs],
        [(own.id, own.effect, own.at) for own in edition.squares],
        [(own.id, own.effect, own.count) for own in edition.twists],
    )


def play_game(plan: Plan, number: int, totals: Totals) -> View:
    """Adds the game to the totals, and gives a spectator's view of its end."""
    edition, count = plan.edition, len(plan.bots)
    seed = draw(plan.seed, "game", number)
    pawns = sorted(shuffled(seed, "pawns", edition.suspects)[:count], key=edition.suspects.index)
    bot_in = {pawn: (index + number) % count for index, pawn in enumerate(pawns)}
    seated = {pawn: Wish(Player(bot=plan.bots[bot])) for pawn, bot in bot_in.items()}
    table = Table(Game.deal(edition, plan.rules, seated, seed), Store())
    bots = BotRunner(table)
    seats, rounds = table.now.seats, 1
    while (before := table.now).to_act and rounds <= MAX_ROUNDS:
        action = bots.step()
        now = table.now
        if action and action.verb == ROLL:
            totals.turns_blocked += lost_to_a_blocked_door(now)
        elif now.number != before.number and seats.index(now.turn) <= seats.index(before.turn):
            rounds += 1
    events = (end := table.sight(None).view).events
    if edition.squares or plan.rules.hidden_cards:
        _count_turns_of_fate(events, totals)
    for event in events:
        if isinstance(event, Moved | TookPassage) and event.to in edition.rooms:
            totals.visits[event.to] += 1
        elif type(event) is Moved:
            totals.stops[event.to] += 1
        elif type(event) is Suggested and edition.board is None:
            totals.visits[event.cards[ROOM]] += 1
        elif type(event) is Accused and not event.correct:
            totals.wrong_accusations[bot_in[event.seat]] += 1
    totals.games += 1
    totals.turns += table.now.number
    totals.games_by_rounds[rounds] += 1
    totals.games_by_pawn.update(seats)
    if winner := table.now.winner:
        totals.wins[bot_in[winner]] += 1
        totals.wins_by_seat[seats.index(winner)] += 1
        totals.wins_by_pawn[winner] += 1
    else:
        totals.unsolved += 1
    return end


def _count_turns_of_fate(events: tuple[Event, ...], totals: Totals) -> None:
    totals.landings.update(event.special for event in events if type(event) is Landed)
    totals.twists.update(event.twist for event in events if type(event) is Drew)
    totals.searches.update(place for _seat, place in {event[:2] for event in events if type(event) is Found})
    totals.turns_missed += sum(type(event) is Waited for event in events)
    totals.out_by_clock += sum(type(event) is ClockStruck and not event.left for event in events)


def lost_to_a_blocked_door(now: Situation) -> bool:
    """The roll reaches no room, but would have without the pawns on the doorsteps."""
    rooms = now.edition.rooms
    if any(room in now.moves for room in rooms):
        return False
    blockers = set(now.blocked_doors().values()) - {now.turn}
    cleared = now._replace(
        pawns={pawn: position for pawn, position in now.pawns.items() if pawn not in blockers}
    )
    return bool(blockers) and any(
        move in rooms for move in cleared.walker(now.turn).destinations(sum(now.dice))
    )
