"""Leads the game on the screen: asks each seat in turn, draws the curtain, and shows what happens."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from rich.console import Group
from rich.text import Text

from whodunnit.engine.actions import ACCUSE, END, MOVE, ROLL, SHOW, SUGGEST, Action
from whodunnit.engine.events import Accused, Showed, Summoned
from whodunnit.engine.situation import Phase
from whodunnit.engine.view import View
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.screens.fullscreen.cards import laid_out
from whodunnit.screens.fullscreen.dialogs import Curtain, Question, Reader
from whodunnit.screens.fullscreen.pace import seconds_a_step
from whodunnit.screens.fullscreen.picker import Picker
from whodunnit.screens.terminal.board_text import pawn_chip, scene_of
from whodunnit.wording import choices
from whodunnit.wording.narration import narrate
from whodunnit.wording.seats import describe_seat, while_away

if TYPE_CHECKING:
    from whodunnit.screens.fullscreen.playing import PlayScreen

_FRAME = 0.05


def _dice(faces: tuple[int, ...]) -> Text:
    return Text(" ").join(Text(f" {face} ", "bold #15130f on #f6ecd2") for face in faces)


class Host:
    def __init__(self, screen: "PlayScreen") -> None:
        self.screen, self.table, self.names = screen, screen.table, screen.names
        self.keyboard = screen.keyboard
        self.answer_seen_on = 0

    async def run(self) -> None:
        table, screen = self.table, self.screen
        try:
            while seat := table.now.to_act:
                screen.skipped.clear()
                await self._in_front()
                if self.keyboard.should_offer_back(seat):
                    await self._offer_back(seat)
                if table.players[seat].bot:
                    await self._let_the_bot_act(seat)
                else:
                    await self._let_the_person_act(seat)
        except UserError as error:
            screen.whodunnit.fail(error)
            return
        await self._in_front()
        screen.whodunnit.open_ending(table)

    async def _in_front(self) -> None:
        """The game waits while someone reads."""
        while not self.screen.is_active:
            await asyncio.sleep(_FRAME)

    def _look_from(self, seat: str | None) -> View:
        self.keyboard.holder = seat
        self.screen.present(view := self.keyboard.view)
        return view

    async def _offer_back(self, seat: str) -> None:
        answers = while_away()
        question = Question(describe_seat(seat, self.table.players[seat], self.names), list(answers.values()))
        chosen: int | None = await self.screen.app.push_screen_wait(question)
        answer = list(answers)[chosen or 0]
        self.keyboard.bots_may_finish = answer == "finish"
        if answer == "back":
            self.keyboard.change_seat(seat)

    async def _let_the_bot_act(self, seat: str) -> None:
        screen, table = self.screen, self.table
        if self.keyboard.is_shared and screen.view.seat not in (None, table.now.turn):
            self._look_from(None)
        screen.say(
            Text.assemble(
                pawn_chip(seat, self.names),
                " ",
                capitalized(_("{player} is thinking …", player=self.names.player(seat))),
            )
        )
        action = await asyncio.to_thread(table.bot_choice)
        await self._in_front()
        before = screen.view
        table.act_for_bot(action)
        await self._perform(action, before)
        if action.verb not in (END, ROLL):
            await self._pause(seconds_a_step() * (2 if action.verb in (SUGGEST, ACCUSE) else 1))

    async def _let_the_person_act(self, seat: str) -> None:
        await self._bring_to_the_screen(seat)
        view = self._look_from(seat)
        if view.now.phase is Phase.ANSWERED and not view.now.owed and self.answer_seen_on != view.now.number:
            self.answer_seen_on = view.now.number
            await self._reveal(view)
        action = choices.forced_action(view)
        # At a shared keyboard, the cards go away when their owner says so.
        if action is None or (self.keyboard.is_shared and action.verb in (END, SHOW)):
            action = await self._ask(view)
        self.screen.hinted = None
        refusal = self.table.act(action)
        assert refusal is None, "only offered actions come here"
        await self._perform(action, view)
        if action.verb == ACCUSE and not self.screen.view.ending:
            await self._reveal(self.screen.view, view.now.number)
        elif action.verb == SHOW:
            await self._pause(seconds_a_step() * (not self.keyboard.is_shared))

    async def _bring_to_the_screen(self, seat: str) -> None:
        if self.keyboard.holder != seat:
            self._look_from(None)
            self.screen.say("")
            owes = self.table.now.owed == SHOW
            errand = _("You have a card to show.") if owes else _("It is your turn.")
            await self._in_front()
            curtain = Curtain(self.names.heading(seat), pawn_chip(seat, self.names), errand)
            await self.screen.app.push_screen_wait(curtain)

    async def _ask(self, view: View) -> Action:
        screen, names = self.screen, self.names
        if MOVE in view.legal:
            screen.say(Text.assemble(_dice(view.now.dice), " ", _("Where do you go?")))
            return await screen.ask(choices.move_choices(view, names))
        if SHOW in view.legal:
            screen.say(choices.show_question(view, names))
            return await screen.ask(choices.show_choices(view, names))
        while True:
            screen.say(
                _("What do you do?"),
                " ".join(choices.blocked_doors(view, names)) if ROLL in view.legal else "",
            )
            action = await screen.ask(choices.turn_choices(view, names))
            if action.verb not in (SUGGEST, ACCUSE):
                return action
            start = choices.last_suggestion(view) if action.verb == ACCUSE else ()
            if screen.hinted and screen.hinted.verb == action.verb:
                start = screen.hinted.args
            picker = Picker(action.verb, view, names, screen.notepad.notepad, start)
            picker.lay_beside(screen.beside_the_notepad())
            if cards := await screen.app.push_screen_wait(picker):
                return Action(action.verb, cards)

    async def _reveal(self, view: View, turn: int | None = None) -> None:
        """What came of the seat's own suggestion or accusation stays until it has been read."""
        lines = [
            line
            for line in narrate(view, self.names)
            if line.cards and line.turn == (turn or view.now.number)
        ]
        cards = [line.event.card for line in lines if isinstance(line.event, Showed) and line.event.card]
        cards += [
            card for line in lines if isinstance(line.event, Accused) for card in line.event.envelope or ()
        ]
        told = [Text(line.text) for line in lines if not isinstance(line.event, Summoned)]
        drawn, _lines = laid_out(cards, self.names, self.screen.gold, self.screen.beside_the_notepad() - 4)
        self.screen.say("")
        reader = Reader(Group(*told, drawn), _("Go on"))
        reader.lay_beside(self.screen.beside_the_notepad())
        await self._in_front()
        await self.screen.app.push_screen_wait(reader)

    async def _perform(self, action: Action, before: View) -> None:
        screen, now = self.screen, self.table.now
        screen.skipped.clear()
        screen.remark("")
        if seconds_a_step() and action.verb == ROLL:
            for frame in range(6):
                screen.say(
                    _dice(tuple((5 * frame + 3 * die + face) % 6 + 1 for die, face in enumerate(now.dice)))
                )
                await self._pause(_FRAME)
        elif seconds_a_step() and action.verb == MOVE and screen.board:
            pawn, scene = before.now.turn, scene_of(before)._replace(reach=())
            for square in before.now.walker(pawn).path(action.args[0], sum(before.now.dice)):
                if not screen.skipped.is_set():
                    screen.board.show(scene._replace(pawns={**scene.pawns, pawn: square}), square)
                await self._pause(_FRAME)
        screen.say(_dice(now.dice) if action.verb == ROLL else "")
        self._look_from(screen.view.seat)

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            # Not wait_for, which swallows a cancellation when the same key both skips and quits.
            async with asyncio.timeout(seconds):
                await self.screen.skipped.wait()
