"""A device is all that a screen holds of a game. It gives frames and takes answers, for one seat or none."""

from collections.abc import Callable
from typing import NamedTuple

from whodunnit.deduction.notepad import Cell, Help
from whodunnit.engine.actions import Action, Refusal
from whodunnit.presenter.ending import over_for_the_players
from whodunnit.presenter.flow import NAMES_CARDS, Draft, frame_for, framed, unasked_action
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Frame, Look, Over, Wait
from whodunnit.table.handle import Handle
from whodunnit.table.notes import Mark, Notes
from whodunnit.table.sight import Sight
from whodunnit.wording.hints import hint_for


class Hint(NamedTuple):
    action: Action
    text: str


class Device:
    """A personal device, which always shows its own seat's cards; or, with None, a spectator's."""

    def __init__(self, presenter: Presenter, seat: str | None) -> None:
        self._presenter, self._seat = presenter, seat
        self._draft = Draft()
        self.names = presenter.names

    @property
    def is_shared(self) -> bool:
        return False

    @property
    def _shown(self) -> Handle:
        """The seat whose secrets may be on the screen."""
        return self._presenter.handle(self._seat)

    @property
    def _acting(self) -> Handle:
        """The seat that answers come from."""
        return self._shown

    def _sight_of(self, handle: Handle) -> Sight:
        sight = handle.sight()
        is_out = sight.view.seat in sight.view.now.out
        return sight._replace(notes=sight.notes.settled(self.is_shared or is_out))

    def _frame_of(self, handle: Handle) -> Frame:
        sight = self._sight_of(handle)
        if sight.view.ending:
            return framed(sight, self._ending(), self.names)
        return frame_for(sight, self.names, self._draft, self.is_shared)

    def _ending(self) -> Over:
        return over_for_the_players(self._presenter.table, self.names, self._seat)

    def frame(self) -> Frame:
        return self._frame_of(self._shown)

    def go_on(self) -> bool:
        """While the prompt is `Wait`: lets a bot act, or takes a step of its own seat. Whether it did."""
        acting = self._acting
        frame = self._frame_of(acting)
        if not isinstance(frame.prompt, Wait):
            return False
        if not frame.players[frame.prompt.seat].is_present:
            return self._presenter.let_a_bot_act()
        action = unasked_action(frame.view, frame.notes)
        return action is not None and acting.act(action, frame.revision) is None

    def answer(self, action: Action, revision: int) -> Refusal | None:
        """A verb that names cards may come without them. The next prompt then asks for the cards."""
        view, current, *_rest = self._acting.sight()
        if (
            action.verb in NAMES_CARDS
            and action.verb in view.legal
            and not action.args
            and revision == current
        ):
            self._draft = self._draft_at(revision)._replace(verb=action.verb)
            return None
        return self._acting.act(action, revision)

    def _draft_at(self, revision: int) -> Draft:
        return self._draft if self._draft.revision == revision else Draft(revision)

    def cancel(self) -> None:
        """Gives up picking cards."""
        self._draft = self._draft._replace(verb=None)

    def acknowledge(self, frame: Frame) -> None:
        """The frame's `Look` has been taken in."""
        shown = self._shown
        if isinstance(frame.prompt, Look) and frame.view.seat == shown.sight().view.seat:
            seen = len(frame.view.events)
            shown.change_notes(lambda notes: notes._replace(looked=max(seen, notes.looked)))

    def hint(self) -> Hint | None:
        """None unless the seat on the screen is to act."""
        shown = self._shown
        view, revision, *_rest = shown.sight()
        if not view.legal:
            return None
        hint = Hint(*hint_for(view, self.names, shown.rng()))
        self._draft = self._draft_at(revision)._replace(hinted=hint.action)
        return hint

    @property
    def notes(self) -> Notes:
        return self._sight_of(self._shown).notes

    def set_help(self, level: Help) -> None:
        self._change_habits(lambda notes: notes._replace(help=level))

    def mark(self, cell: Cell, mark: Mark | None) -> None:
        self._shown.change_notes(lambda notes: notes.marked(cell, mark))

    def show_for_me(self, wanted: bool) -> None:
        self._change_habits(lambda notes: notes._replace(shows_for_me=wanted))

    def _change_habits(self, change: Callable[[Notes], Notes]) -> None:
        self._shown.change_notes(change)
