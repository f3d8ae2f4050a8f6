"""Fetches frame after frame, shows what happened in between, and puts each prompt on the screen."""

import asyncio
from contextlib import suppress
from typing import assert_never

from rich.console import Group
from rich.text import Text

from whodunnit.engine.actions import Action
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.presenter.pace import beats_between, pause_after
from whodunnit.presenter.prompts import Choose, Frame, HandOver, Look, Over, PickCards, Wait
from whodunnit.screens.fullscreen.cards import laid_out
from whodunnit.screens.fullscreen.desk import DeskPage, dice_faces
from whodunnit.screens.fullscreen.dialogs import Curtain, Reader
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.screens.terminal.scene import scene_of

_POLL_SECONDS = 0.05


class Host:
    def __init__(self, screen: DeskPage) -> None:
        self.screen, self.keyboard, self.names = screen, screen.keyboard, screen.names
        self.skipped = asyncio.Event()

    async def run(self) -> None:
        screen = self.screen
        try:
            while True:
                frame = await asyncio.to_thread(self.keyboard.frame)
                for text in screen.sitting.take_notices():
                    screen.complain(text)
                await self._show_the_step(screen.frame, frame)
                await self._in_front()
                await self._put(frame)
                if isinstance(frame.prompt, Over):
                    return
        except UserError as error:
            screen.stage.fail(error)

    async def _in_front(self) -> None:
        """The game waits while someone reads."""
        while not self.screen.is_active:
            await asyncio.sleep(_POLL_SECONDS)

    async def _show_the_step(self, before: Frame, after: Frame) -> None:
        screen, scene = self.screen, scene_of(before.view)
        self.skipped.clear()
        screen.say("")
        for beat in beats_between(before, after):
            if self.skipped.is_set():
                break
            if beat.dice:
                screen.say(dice_faces(beat.dice))
            elif screen.board:
                screen.board.show(scene._replace(pawns={**scene.pawns, beat.pawn: beat.square}), beat.square)
            await self._pause(beat.seconds)
        screen.draw(after)
        screen.say(dice_faces(after.view.now.dice) if after.view.now.moves else "")
        await self._pause(pause_after(before, after))

    async def _put(self, frame: Frame) -> None:
        screen, keyboard = self.screen, self.keyboard
        match prompt := frame.prompt:
            case Wait():
                screen.say(Text.assemble(pawn_chip(prompt.seat, self.names), " ", prompt.text))
                await asyncio.to_thread(keyboard.go_on)
            case Choose():
                if answer := await screen.ask(prompt):
                    keyboard.answer(answer, frame.revision)
            case PickCards():
                if cards := await self._pick(prompt):
                    keyboard.answer(Action(prompt.verb, cards), frame.revision)
                else:
                    keyboard.cancel()
            case Look():
                await self._look(prompt)
                keyboard.acknowledge(frame)
            case HandOver():
                await self._hand_over(prompt, frame)
            case Over():
                screen.stage.open_ending(prompt, screen.sitting.replay())
            case _:
                assert_never(prompt)

    async def _hand_over(self, prompt: HandOver, frame: Frame) -> None:
        screen, keyboard = self.screen, self.keyboard
        way = await screen.app.push_screen_wait(Curtain(prompt, pawn_chip(prompt.seat, self.names)))
        if way == "lifted":
            keyboard.hand_over(frame)
            return
        screen.wants_a_hint = False
        keyboard.cancel()
        if way == "menu" or keyboard.frame().prompt == prompt:
            await screen.run_action("menu")

    async def _pick(self, prompt: PickCards) -> tuple[str, ...] | None:
        screen = self.screen
        if not (prompt.last_question or any(len(pile.candidates) > 1 for pile in prompt.piles)):
            return tuple(pile.candidates[0].card for pile in prompt.piles)
        picker = Picker(prompt, self.names)
        picker.lay_beside(screen.beside_the_notepad())
        return await screen.app.push_screen_wait(picker)

    async def _look(self, prompt: Look) -> None:
        screen = self.screen
        drawn, _lines = laid_out(prompt.cards, self.names, screen.gold, screen.beside_the_notepad() - 4)
        asides = (Text(aside, "italic") for aside in prompt.asides)
        reader = Reader(Group(*map(Text, prompt.lines), drawn, *asides), _("Continue"))
        reader.lay_beside(screen.beside_the_notepad())
        await screen.app.push_screen_wait(reader)

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            # Not wait_for, which swallows a cancellation when the same key both skips and quits.
            async with asyncio.timeout(seconds):
                await self.skipped.wait()
