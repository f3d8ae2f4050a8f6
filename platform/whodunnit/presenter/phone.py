"""A turn on a touch screen: one question at a time, and no tap that decides nothing."""

from typing import NamedTuple

from whodunnit.engine.actions import ASK, ROLL, SUGGEST, Action
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.presenter.flow import NAMES_CARDS, Draft, frame_for
from whodunnit.presenter.looks import on_own_turn, unseen_setback
from whodunnit.presenter.options import what_to_do
from whodunnit.presenter.prompts import Candidate, Frame, Look, Option, PickCards, Wait
from whodunnit.table.sight import Sight
from whodunnit.wording.names import Names

GAP = "?"


class Picks(NamedTuple):
    """A suggestion or accusation in the making. It lasts until the game's next event."""

    events: int = 0
    # Any word but a card of its pile is a gap.
    begun: Action | None = None


class Picking(NamedTuple):
    prompt: PickCards
    chosen: tuple[Candidate | None, ...]

    @property
    def steps(self) -> list[int]:
        """The piles that leave a choice."""
        return [index for index, pile in enumerate(self.prompt.piles) if len(pile.candidates) > 1]

    @property
    def asking(self) -> int | None:
        return next((index for index, own in enumerate(self.chosen) if own is None), None)

    @property
    def question(self) -> str:
        prompt, index = self.prompt, self.asking
        if prompt.verb == ASK:
            return _("Which card do you ask for?")
        if index is None:
            return prompt.last_question or _("Make a suggestion")
        category, step, steps = prompt.piles[index].title, self.steps.index(index) + 1, len(self.steps)
        if prompt.last_question:
            return _("Accusation: {category}? ({step}/{steps})", category=category, step=step, steps=steps)
        return _("Suggestion: {category}? ({step}/{steps})", category=category, step=step, steps=steps)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(own.card if own else "" for own in self.chosen)

    @property
    def sends_at_once(self) -> bool:
        """The last card of a suggestion makes it. Only an accusation asks once more."""
        return self.chosen.count(None) == 1 and not self.prompt.last_question

    def with_card(self, pile: int, card: str = "") -> Action:
        cards = (card if index == pile else own for index, own in enumerate(self.cards))
        return Action(self.prompt.verb, tuple(own or GAP for own in cards))

    @property
    def one_step_back(self) -> Action | None:
        answered = [index for index in self.steps if self.chosen[index]]
        return self.with_card(answered[-1]) if answered else None


class PhoneFrame(NamedTuple):
    frame: Frame
    picking: Picking | None = None
    # What can be done straight from a `Look`, or instead of a suggestion that nobody asked to make.
    onward: tuple[Option, ...] = ()


def with_habits(sight: Sight) -> Sight:
    """Someone who is out has their cards shown for them, unless they have said otherwise."""
    return sight._replace(notes=sight.notes.settled(sight.view.seat in sight.view.now.out))


def question_for(sight: Sight, names: Names, picks: Picks) -> PhoneFrame | None:
    """While the game goes on. None if the phone is to wait."""
    if not sight.view.legal and unseen_setback(sight.view, sight.notes) is None:
        return None
    sight, view = with_habits(sight), sight.view
    begun = picks.begun if picks.events == len(view.events) else None
    if begun and not (begun.verb in NAMES_CARDS and begun.verb in view.legal):
        begun = None
    verb = begun.verb if begun else _obvious_verb(view)
    if (
        verb
        and unseen_setback(view, sight.notes) is None
        and _can_wait(on_own_turn(view, sight.notes, names))
    ):
        # What there is to look at waits for the turn's end, and is still there if the picking is given up.
        sight = sight._replace(notes=sight.notes._replace(looked=len(view.events)))
    frame = frame_for(sight, names, Draft(sight.revision, verb))
    prompt = frame.prompt
    if isinstance(prompt, PickCards):
        instead = what_to_do(view.now, names).options if prompt.verb == _obvious_verb(view) else ()
        others = tuple(own for own in instead if own.action != Action(prompt.verb))
        return PhoneFrame(frame, _picking(prompt, begun), others)
    if isinstance(prompt, Look) and prompt.leads_on:
        return PhoneFrame(frame, onward=what_to_do(view.now, names).options)
    return None if isinstance(prompt, Wait) else PhoneFrame(frame)


def _can_wait(look: Look | None) -> bool:
    return look is None or look.leads_on


def _obvious_verb(view: View) -> str | None:
    return SUGGEST if SUGGEST in view.legal and ROLL not in view.legal else None


def _picking(prompt: PickCards, begun: Action | None) -> Picking:
    words = dict(enumerate(begun.args if begun else ()))
    chosen = (
        next(
            (own for own in pile.candidates if own.card == words.get(index) or len(pile.candidates) == 1),
            None,
        )
        for index, pile in enumerate(prompt.piles)
    )
    return Picking(prompt, tuple(chosen))
