"""A turn's flow, written once: from what a seat knows to what it is asked. It needs no history."""

from typing import NamedTuple

from whodunnit.deduction.questions import safest_to_show
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import ACCUSE, ASK, END, MOVE, PEEK, SHOW, SUGGEST, Action
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.presenter.destinations import where_to_go
from whodunnit.presenter.looks import at_the_setback, on_own_turn, unseen_setback
from whodunnit.presenter.options import what_to_do, whose_card
from whodunnit.presenter.picking import card_to_ask_for, pick_cards, which_to_show
from whodunnit.presenter.prompts import Frame, Prompt, Wait
from whodunnit.table.notes import Notes
from whodunnit.table.sight import Sight
from whodunnit.wording.causes import only_happens
from whodunnit.wording.names import Names
from whodunnit.wording.narration import turn_heading

NAMES_CARDS = (SUGGEST, ACCUSE)


class Draft(NamedTuple):
    """What a device has begun on, at one revision. Losing it loses nothing of the game."""

    revision: int = -1
    # The verb that has been chosen, and whose cards are now to be picked.
    verb: str | None = None
    hinted: Action | None = None


def unasked_action(view: View, notes: Notes) -> Action | None:
    """A step that leaves nothing to choose takes no question. But a person rolls their own dice,
    draws their own twist, and reads what it has cost them before the turn passes on.
    """
    if view.shows and notes.shows_for_me:
        return Action(SHOW, (safest_to_show(case_of(view), view.now.turn, view.shows),))
    if view.legal == (END,):
        return None if only_happens(view.now) else Action(END)
    return Action(MOVE, view.moves) if len(view.moves) == 1 else None


def framed(sight: Sight, prompt: Prompt, names: Names) -> Frame:
    pawn, heading = turn_heading(sight.view, names)
    return Frame(*sight, heading, pawn, prompt)


def frame_for(sight: Sight, names: Names, draft: Draft, is_shared: bool = False) -> Frame:
    """While the game goes on."""
    if (setback := unseen_setback(sight.view, sight.notes, is_shared)) is not None:
        until_then, look = at_the_setback(sight.view, setback, sight.notes, names)
        return framed(sight._replace(view=until_then), look, names)
    draft = draft if draft.revision == sight.revision else Draft()
    return framed(sight, _prompt(sight, names, draft, is_shared), names)


def _prompt(sight: Sight, names: Names, draft: Draft, is_shared: bool) -> Prompt:
    view, players = sight.view, sight.players
    seat = view.now.to_act
    assert seat
    if view.legal and players[seat].is_present and (prompt := _question(sight, names, draft, is_shared)):
        return prompt
    return Wait(seat, capitalized(_("{player} is thinking …", player=names.player(seat))))


def _question(sight: Sight, names: Names, draft: Draft, is_shared: bool) -> Prompt | None:
    view, notes = sight.view, sight.notes
    if look := on_own_turn(view, notes, names, is_shared):
        return look
    if unasked_action(view, notes):
        return None
    if view.now.owed == SHOW:
        return which_to_show(view, names)
    if view.now.owed == MOVE:
        return where_to_go(view.now, names)
    if view.now.owed == PEEK:
        return whose_card(view.now, names)
    verb = view.legal[0] if len(view.legal) == 1 else draft.verb
    hinted = draft.hinted.args if draft.hinted and draft.hinted.verb == verb else ()
    if verb == ASK:
        return card_to_ask_for(view, notes, names, hinted)
    if verb in NAMES_CARDS:
        return pick_cards(verb, view, notes, names, hinted)
    return what_to_do(view.now, names)
