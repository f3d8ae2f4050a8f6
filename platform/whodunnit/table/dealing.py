"""From a set-up to a table with its cards dealt."""

from whodunnit.table.company import remember_company
from whodunnit.table.game import Game, new_seed
from whodunnit.table.players import Wish, seat_players
from whodunnit.table.saves import new_save_path
from whodunnit.table.setup import Setup, house_rules
from whodunnit.table.store import FileStore, Store
from whodunnit.table.table import Table


def deal(setup: Setup, wishes: list[Wish]) -> Table:
    assert setup.edition
    edition, seed = setup.edition, new_seed() if setup.seed is None else setup.seed
    game = Game.deal(edition, house_rules(edition, setup.rules), seat_players(edition, wishes), seed)
    # Nobody would come back to a game of bots alone.
    watched = all(player.name is None for player in game.players.values())
    path = setup.path or (None if watched else new_save_path(edition.id))
    table = Table(game, FileStore(path) if path else Store())
    remember_company(table)
    return table


def deal_again(table: Table) -> Table:
    """The same players, pawns and rules, in a new game and a new file."""
    wishes = [Wish(player, seat, table.sight(seat).notes.habits()) for seat, player in table.players.items()]
    return deal(Setup(table.now.edition, rules=table.now.rules.model_dump()), wishes)
