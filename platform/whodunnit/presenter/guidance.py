"""A line for each step of someone's first game."""

from whodunnit.engine.actions import ACCUSE, ROLL, SUGGEST
from whodunnit.engine.events import Asked
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Choose, Frame, Look, PickCards


def guidance_while_waiting(view: View) -> str:
    if view.seat and view.seat in view.now.out:
        if view.now.tries_left(view.seat):
            return _("You must still show cards when you are asked.")
        return _("You are out, but your cards still answer the others. Keep the secret!")
    return _("Keep your cards hidden. None of them is in the envelope.") if view.seat else ""


def guidance(frame: Frame) -> str:
    view = frame.view
    match frame.prompt:
        case Look(is_setback=True, cards=cards) if cards:
            return _("Keep the solution secret. You must still show cards when you are asked.")
        case Look(is_setback=True) if view.seat in view.now.out:
            return _("You must still show cards when you are asked.")
        case Look(is_setback=True):
            return _("At least one of the cards that you named is not in the envelope.")
        case Look(leads_on=False, cards=cards) if cards:
            return _("A hidden card is not in the envelope. It stays there for others to find.")
        case Look() if isinstance(answer := view.events[-1], Asked) and answer.holder is None:
            if view.hidden or view.face_up:
                return _("A card that nobody holds is in the envelope, unless it lies hidden or face up.")
            return _("A card that nobody holds is in the envelope!")
        case Look(cards=cards) if view.now.cause and not view.now.suggestion:
            return _("A card that someone holds is not in the envelope.") if cards else ""
        case Choose(remark=remark) | PickCards(remark=remark) if remark and view.now.cause:
            return ""
        case Choose(is_private=True):
            return _("Tap the card to show. Only the one who asked will see it.")
        case Choose(reach=reach) if reach:
            return _("Tap a lit room or square, or use the list. In a room you get to ask the others.")
        case Choose() if SUGGEST in view.legal:
            return _("You may make a suggestion where you stand, or move on.")
        case Choose() if ROLL in view.legal:
            return _("Roll, and head for a room. Accuse only when you know the answer.")
        case PickCards(verb=verb) if verb == ACCUSE and view.now.tries_left(view.now.turn) > 1:
            return _("Name the cards that you think are in the envelope.")
        case PickCards(verb=verb) if verb == ACCUSE:
            return _("Name the cards that you think are in the envelope. You get one try.")
        case PickCards():
            return _("Name cards that you are unsure about. A player who holds one must show you.")
        case Look(cards=cards) if cards:
            return _("A card that you are shown is not in the envelope.")
        case Look(lines=lines) if lines and view.hidden:
            return _("None of the others holds any of those cards. They may be the answer, or lie hidden.")
        case Look(lines=lines) if lines:
            return _(
                "None of the others holds any of those cards. Any that you don't hold may be the answer!"
            )
    return _("End your turn, unless you know the answer and want to accuse.") if ACCUSE in view.legal else ""
