"""The players, their seats and their unfinished games, worded alike for both screens."""

from whodunnit.bots.roster import level_name
from whodunnit.deduction.notepad import Help
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of, long_date
from whodunnit.table.players import Player
from whodunnit.table.unfinished import Unfinished
from whodunnit.wording.names import Names, local


def help_levels() -> dict[Help, tuple[str, str]]:
    return {
        Help.MANUAL: (_("By hand"), _("Only your own cards are filled in.")),
        Help.FACTS: (_("Facts"), _("What you are shown, and who passed, is filled in.")),
        Help.FULL: (_("Deduction"), _("Everything that can be deduced is filled in, with the odds.")),
    }


def showing_explained(shows_for_me: bool) -> str:
    if shows_for_me:
        return _(
            "When you must show a card, the one that gives away least is picked. You are told on your turn."
        )
    return _("When you must show a card, you pick it yourself.")


def describe_seat(seat: str, player: Player, names: Names) -> str:
    if player.is_present:
        return _("{player} plays {pawn}.", player=player.name or "", pawn=names.noun(seat))
    if player.is_away:
        return _("A bot plays for {player}.", player=player.name)
    return _("A bot ({level}) plays {pawn}.", level=level_name(player.bot or ""), pawn=names.noun(seat))


def seat_change(player: Player) -> str:
    if player.is_present:
        return _("{player} leaves, and a bot takes over", player=player.name)
    return _("{player} is back", player=player.name)


def describe_game(game: Unfinished) -> str:
    now = game.view.now
    return _(
        "{title}, turn {turn}: {players} ({day})",
        title=local(now.edition.title),
        turn=now.number,
        players=all_of(player.name for player in game.players.values() if player.name) or _("bots"),
        day=long_date(game.day),
    )
