"""What a seat may do next, labelled and ordered alike for both screens."""

from typing import NamedTuple

from whodunnit.deduction.notepad import Notepad
from whodunnit.deduction.questions import shown_to
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import ACCUSE, END, MOVE, PASSAGE, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.events import Suggested
from whodunnit.engine.view import View
from whodunnit.i18n import _, ngettext
from whodunnit.i18n.formats import all_of, capitalized, percent
from whodunnit.wording.names import Names


class Choice(NamedTuple):
    """A suggestion or an accusation has no cards yet. `goal` is the place that a move is about."""

    label: str
    action: Action
    goal: str = ""


def forced_action(view: View) -> Action | None:
    """A step that leaves nothing to choose takes no question."""
    if view.legal in ((ROLL,), (END,)):
        return Action(view.legal[0])
    if len(only := view.shows or view.moves) == 1:
        return Action(view.legal[0], only)
    return None


def turn_choices(view: View, names: Names) -> list[Choice]:
    """The accusation comes last, so that it is never chosen by habit."""
    offered = [
        Choice(_("Make a suggestion"), Action(SUGGEST)),
        Choice(ngettext("Roll the die", "Roll the dice", view.rules.dice), Action(ROLL)),
        *(
            Choice(_("Take the secret passage to {room}", room=names.noun(end)), Action(PASSAGE, (end,)), end)
            for end in view.passages
        ),
        Choice(_("End the turn"), Action(END)),
        Choice(_("Accuse"), Action(ACCUSE)),
    ]
    return [choice for choice in offered if choice.action.verb in view.legal]


def move_choices(view: View, names: Names) -> list[Choice]:
    """The places in reach, and then the best square on the way to each of the others."""
    board = view.edition.board
    assert board
    squares = [move for move in view.moves if move in board.corridor]
    reached, onward = [], []
    for place in view.edition.places:
        steps = board.steps_to(place)
        if place in view.moves:
            reached.append(Choice(names.name(place), Action(MOVE, (place,)), place))
        elif best := min(
            (square for square in squares if square in steps), key=steps.__getitem__, default=None
        ):
            label = _("Toward {room} ({steps} left)", room=names.noun(place), steps=steps[best])
            onward.append(
                ((place == view.now.here, steps[best]), Choice(label, Action(MOVE, (best,)), place))
            )
    return reached + [choice for _rank, choice in sorted(onward, key=lambda pair: pair[0])]


def blocked_doors(view: View, names: Names) -> list[str]:
    board = view.edition.board
    return [
        _("A door to {room} is blocked by {pawn}.", room=names.noun(place), pawn=names.noun(pawn))
        for square, pawn in view.now.blocked_doors().items()
        if board and pawn != view.now.turn
        for place in board.places_off(square)
    ]


def last_suggestion(view: View) -> tuple[str, ...]:
    own = (e.cards for e in reversed(view.events) if isinstance(e, Suggested) and e.seat == view.seat)
    return next(own, ())


def what_is_known(card: str, notepad: Notepad, names: Names) -> str:
    """A few words to stand beside a card that is being chosen."""
    holder = notepad.holder(card)
    if card in notepad.case.face_up:
        return _("face up")
    if holder is not None:
        return _("yours") if holder == notepad.case.me else _("held by {player}", player=names.player(holder))
    if (in_envelope := notepad.known.get((card, None))) is not None:
        return _("in the envelope") if in_envelope else _("ruled out")
    return percent(notepad.odds.envelope[card]) if notepad.odds else ""


def show_choices(view: View, names: Names) -> list[Choice]:
    def label(card: str) -> str:
        seen_by = all_of(map(names.player, shown_to(case_of(view), card)))
        remark = _("shown before to {players}", players=seen_by) if seen_by else _("never shown")
        return f"{names.name(card)} – {remark}"

    return [Choice(label(card), Action(SHOW, (card,))) for card in view.shows]


def show_question(view: View, names: Names) -> str:
    return capitalized(_("Which card do you show {player}?", player=names.player(view.now.turn)))
