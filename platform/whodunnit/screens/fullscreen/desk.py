"""The table with its desk: a frame drawn, and a choice made from the list or on the board."""

import asyncio
from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.widgets import OptionList

from whodunnit.engine.actions import Action
from whodunnit.i18n import _
from whodunnit.presenter.aiming import aim_at
from whodunnit.presenter.device import Hint
from whodunnit.presenter.prompts import Choose, Errand, Frame
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.roster import roster
from whodunnit.screens.fullscreen.table_page import TablePage
from whodunnit.screens.terminal.scene import scene_of
from whodunnit.wording.causes import with_its_story


def dice_faces(faces: tuple[int, ...]) -> Text:
    return Text(" ").join(Text(f" {face} ", "bold #15130f on #f6ecd2") for face in faces)


class DeskPage(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [("left", "to_the_board(-1)"), ("right", "to_the_board(1)")]

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.keyboard = sitting, sitting.keyboard
        self.frame = self.keyboard.frame()
        super().__init__(self.keyboard.names, self.frame.view, self.frame.notes)
        self._take(self.frame)
        self.asked: Choose | None = None
        self.hinted: Hint | None = None
        # A hint that was asked for at a public table comes once the cards are open.
        self.wants_a_hint = False
        self._answer: asyncio.Future[Action | Errand | None] | None = None
        if self.board:
            self.board.pointed, self.board.chosen = self._point_at, self._go_to

    def _take(self, frame: Frame) -> None:
        self.frame, self.notes, self.pawn, self.heading = frame, frame.notes, frame.pawn, frame.heading
        is_public = frame.view.seat is None and self.keyboard.has_people
        self.roster = roster(frame.view, self.names) if is_public else None

    def draw(self, frame: Frame) -> None:
        self._take(frame)
        self.present(frame.view, frame.pawn, frame.heading)

    def take_in_notes(self) -> None:
        """After the person on the screen has changed them."""
        self.notes = self.keyboard.notes
        self.show_notes()

    def on_resize(self) -> None:
        self.call_after_refresh(self._light_the_board)

    @property
    def is_asking(self) -> bool:
        return self._answer is not None and not self._answer.done()

    @property
    def _standing_remark(self) -> str:
        return with_its_story(self.asked.remark, self.asked.twist, self.names) if self.asked else ""

    async def ask(self, prompt: Choose) -> Action | Errand | None:
        """None if the question was broken off."""
        self.asked, self._answer = prompt, asyncio.get_running_loop().create_future()
        self.say(
            Text.assemble(dice_faces(prompt.dice), " " * bool(prompt.dice), prompt.question),
            self._standing_remark,
        )
        self.choices.offer((option.label for option in prompt.options), prompt.default or 0)
        if self.board:
            self.board.can_focus = bool(prompt.reach)
        if self.roster or not self.notepad.has_focus:
            self.choices.focus()
        self._light_the_board()
        if self.wants_a_hint and self.view.seat:
            self.give_a_hint()
        try:
            return await self._answer
        finally:
            self.asked = self.hinted = None
            self.choices.offer([])
            if self.board and self.board.has_focus:
                self.choices.focus()

    def give(self, answer: Action | Errand | None) -> None:
        if self._answer and self.is_asking:
            self._answer.set_result(answer)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        with suppress(IndexError):
            self.give(self.asked.options[event.option_index].action if self.asked else None)

    def on_option_list_option_highlighted(self) -> None:
        self._light_the_board()

    def _light_the_board(self) -> None:
        index, asked = self.choices.highlighted, self.asked
        if not (self.board and asked and asked.reach):
            return
        if index is not None and index < len(asked.options):
            self._point_at(asked.options[index].place, follow=True)
        else:
            self._point_at(asked.reach[0], follow=True)

    def _point_at(self, position: str, follow: bool = False) -> None:
        if not (self.board and self.asked and self.asked.reach):
            return
        aim = aim_at(position, self.view.now, self.names)
        scene = scene_of(self.view, self.asked.reach)._replace(cursor=position, path=aim.path)
        self.board.show(scene, position if follow else None)
        if aim.objection or self.hinted is None:
            self.remark(
                aim.objection
                or aim.remark
                or self._standing_remark
                or _("Click a lit square, or use ← → to find one.")
            )

    def _go_to(self, position: str) -> None:
        if self.asked and position in self.asked.reach:
            self.give(aim_at(position, self.view.now, self.names).action)

    def action_to_the_board(self, right: int) -> None:
        if self.board and self.asked and self.asked.reach:
            self.board.focus()
            self.board.action_step(right, 0)

    def back_to_the_choices(self) -> None:
        self.choices.focus()
        self._light_the_board()

    def give_a_hint(self) -> None:
        self.wants_a_hint = False
        begin(self, self._hint, "hint")

    async def _hint(self) -> None:
        asked = self.asked
        hint = await asyncio.to_thread(self.keyboard.hint)
        if not (hint and asked and self.asked is asked):
            return
        self.hinted = hint
        self.remark(hint.text)
        meant = (hint.action, Action(hint.action.verb))
        if (
            index := next((i for i, own in enumerate(asked.options) if own.action in meant), None)
        ) is not None:
            self.choices.highlighted = index
            self.choices.focus()
        elif self.board and asked.reach:
            self.board.focus()
            self._point_at(hint.action.args[0], follow=True)
