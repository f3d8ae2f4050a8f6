"""What is said at a hosted table, besides the game's own events."""

from whodunnit.engine.actions import SHOW
from whodunnit.engine.situation import Situation
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.table.guest_list import Announcement
from whodunnit.wording.names import Names


def announced(news: Announcement, names: Names) -> str:
    player = news.name or ""
    match news.kind:
        case "chosen_seed":
            return _("The host has chosen this game's seed, and so could know every card.")
        case "bot_stands_in":
            return _("A bot plays for {player}.", player=player)
        case "came_back":
            return _("{player} is back in the game.", player=player)
        case "new_device":
            return _("The host has let a new device play as {player}.", player=player)
        case "took_over":
            return _(
                "{player} takes over {pawn} from a bot.", player=player, pawn=names.noun(news.seat or "")
            )


def waiting_for(now: Situation, is_a_bot: bool, names: Names) -> str:
    player = names.player(now.to_act or "")
    if now.owed == SHOW:
        return capitalized(_("{player} must show a card …", player=player))
    if is_a_bot:
        return capitalized(_("{player} is thinking …", player=player))
    return _("Waiting for {player} …", player=player)
