"""Games in which the first seat reads the table."""

from functools import cache
from typing import NamedTuple

from helpers import bot_table, view_of
from strength import edition_of
from whodunnit.bots.roster import named_on_the_command_line
from whodunnit.deduction.witness import case_of
from whodunnit.engine.view import View
from whodunnit.table.bot_runner import BotRunner

NO_BOARD, VILLA = "boddy-mansion-", "villa-storslatt"


class Position(NamedTuple):
    """Every seat's view, as the first seat is about to suggest."""

    views: list[View]
    envelope: tuple[str, ...]

    @property
    def view(self):
        return self.views[0]

    @property
    def case(self):
        return case_of(self.view)


@cache
def positions(style, table=NO_BOARD, seats=3, games=12):
    """From games of `normal` against rivals of this style. The first round is left out."""
    found, rival = [], named_on_the_command_line(f"rivals:{style}")
    for seed in range(games):
        game = bot_table(edition_of(table), ["normal", *[rival] * (seats - 1)], seed)
        bots, me, by_turn = BotRunner(game), game.now.seats[0], {}
        while game.now.to_act:
            if game.now.to_act == me and game.now.number > seats and "suggest" in view_of(game, me).legal:
                by_turn[game.now.number] = [view_of(game, seat) for seat in game.now.seats]
            bots.step()
        found += [Position(views, view_of(game, None).ending.envelope) for views in by_turn.values()]
    return found
