"""People who have left their seats to bots, and when a keyboard offers the seats back."""

from whodunnit.engine.situation import Phase
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Choose, Errand, Option
from whodunnit.table.sight import Sight
from whodunnit.wording.names import Names
from whodunnit.wording.seats import describe_seat


class Absence:
    def __init__(self, sight: Sight) -> None:
        # Those who were away when the game was opened are asked once, whoever's turn it is.
        self._to_welcome = [seat for seat, player in sight.players.items() if player.is_away]
        self._left_to_the_bot_on = 0
        self._bots_may_finish = False

    def seat_to_offer(self, sight: Sight) -> str | None:
        now, players = sight.view.now, sight.players
        if welcomed := next((seat for seat in self._to_welcome if players[seat].is_away), None):
            return welcomed
        # With nobody at the keyboard, the bots would finish the game before anyone could return.
        unattended = not self._bots_may_finish and not any(player.is_present for player in players.values())
        is_new_turn = now.phase is Phase.OPENING and now.number != self._left_to_the_bot_on
        return now.turn if unattended and is_new_turn and players[now.turn].is_away else None

    def offer(self, seat: str, sight: Sight, names: Names) -> Choose:
        player = sight.players[seat]
        if seat in self._to_welcome:
            question = _("A bot plays for {player}. Take the seat back?", player=player.name)
            answers = {_("Yes"): Errand.TAKE_THE_SEAT_BACK, _("No"): Errand.LEAVE_IT_TO_THE_BOT}
        else:
            question = describe_seat(seat, player, names)
            answers = {
                _("Let the bot play this turn"): Errand.LEAVE_IT_TO_THE_BOT,
                _("Take the seat back"): Errand.TAKE_THE_SEAT_BACK,
                _("Let the bots finish the game"): Errand.LET_THE_BOTS_FINISH,
            }
        return Choose(question, tuple(Option(*answer) for answer in answers.items()), default=0)

    def answered(self, seat: str, errand: Errand, sight: Sight) -> None:
        if seat in self._to_welcome:
            self._to_welcome.remove(seat)
        else:
            self._left_to_the_bot_on = sight.view.now.number
            self._bots_may_finish = errand is Errand.LET_THE_BOTS_FINISH
