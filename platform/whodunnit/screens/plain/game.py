"""A game, line by line: each frame's news, and then its prompt."""

from contextlib import suppress
from typing import assert_never

from whodunnit.engine.situation import Phase
from whodunnit.i18n import _
from whodunnit.presenter.prompts import Choose, Frame, HandOver, Look, Over, PickCards, Wait
from whodunnit.presenter.sitting import Sitting
from whodunnit.presenter.watching import Watch
from whodunnit.screens.plain import display, turn
from whodunnit.screens.plain.game_commands import GameCommands, Redraw
from whodunnit.screens.plain.output import is_in_sentences, is_interactive, notice, say, show_blocks
from whodunnit.screens.plain.prompter import Back, Option, Prompter, Quit, command_words, until_answered
from whodunnit.screens.plain.scroll import Scroll
from whodunnit.screens.terminal.scene import scene_of
from whodunnit.wording.blocks import in_sections
from whodunnit.wording.refusals import explain_refusal
from whodunnit.wording.seats import describe_seat
from whodunnit.wording.story import opening_story
from whodunnit.wording.whereabouts import where_you_are


class PlainGame:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.keyboard, self.names = sitting, sitting.keyboard, sitting.keyboard.names
        self.scroll, self.prompter = Scroll(self.keyboard), Prompter()
        self.prompter.commands = GameCommands(self.keyboard, self.scroll, self.prompter).all()
        self._board_drawn_at: int | None = None

    def play(self) -> bool:
        """Whether a rematch is wanted."""
        watch = Watch(self.names)
        try:
            if self.sitting.tells_the_story:
                self._introduce()
            for sentence in self.sitting.opening_rolls():
                say(sentence)
            while not isinstance((frame := self.scroll.frame()).prompt, Over):
                if reason := watch.reason_to_stop(frame):
                    self.scroll.tell_news(frame)
                    say("", reason)
                    return False
                self._draw_and_ask(frame)
            self.scroll.tell_news(frame)
            display.show_ending(frame.prompt, self.names)
            return frame.prompt.may_rematch and self._wants_a_rematch()
        except Quit:
            return False
        finally:
            if not self.sitting.is_over:
                self.scroll.wipe()
            self._pass_on_notices()

    def _pass_on_notices(self) -> None:
        for text in self.sitting.take_notices():
            notice(text)

    def _introduce(self) -> None:
        pages = in_sections(opening_story(self.sitting.edition))
        for page in pages:
            show_blocks(page)
            say("")
            if is_interactive() and self.keyboard.has_people:
                last = page is pages[-1]
                with suppress(Back, Redraw):
                    if self.prompter.pause(
                        _("Enter begins the game.") if last else _("Enter reads on; s skips the story.")
                    ):
                        break
        for seat, player in self.keyboard.frame().players.items():
            say(describe_seat(seat, player, self.names), indent=2)
        if self.keyboard.is_shared:
            words = command_words()
            say(
                _(
                    "Everyone can watch. "
                    "On your turn, type “{notes}” to see your cards, and “{hide}” to hide them.",
                    notes=words["notes"],
                    hide=words["hide"],
                )
            )
        if self.keyboard.has_people:
            say(_("Type “{help}” at any question to see what else you can do.", help=command_words()["help"]))

    def _draw_and_ask(self, frame: Frame) -> None:
        self._pass_on_notices()
        self._draw(frame)
        try:
            self._ask(frame)
        except Redraw:
            pass
        except Back:
            self.keyboard.cancel()
            if self.keyboard.frame() == frame:
                say(_("There is nothing to go back to."))

    def _draw(self, frame: Frame) -> None:
        """The news comes after the board, so that it is still on the screen with the question."""
        view, prompt = frame.view, frame.prompt
        is_new_walk = isinstance(prompt, Choose) and prompt.reach and self._board_drawn_at != frame.revision
        if is_new_walk and not is_in_sentences():
            self._board_drawn_at = frame.revision
            display.show_floor(self.names, scene_of(view, view.now.moves))
        self.scroll.tell_news(frame)
        is_asked = isinstance(prompt, Choose) and frame.players[view.now.turn].is_present
        if is_asked and view.now.here and view.now.phase is Phase.OPENING:
            self.scroll.say_once(where_you_are(view.now, self.names))
        is_own_turn = view.seat == view.now.turn and isinstance(prompt, Choose | PickCards)
        if is_own_turn and self.scroll.hand_shown_on != view.now.number:
            self.scroll.show_hand(frame)

    def _ask(self, frame: Frame) -> None:
        keyboard, refusal = self.keyboard, None
        match prompt := frame.prompt:
            case Wait() | Over():
                keyboard.go_on()
                return
            case Look():
                # The lines stay on the terminal, so there is nothing to press until they must be hidden.
                self.scroll.say_once(*prompt.lines, *prompt.asides)
                keyboard.acknowledge(frame)
                return
            case HandOver():
                self.scroll.hand_over(frame, self.prompter)
            case Choose():
                self.scroll.say_once(prompt.remark)
                answer = turn.choose(self.prompter, prompt, frame.view.now, self.names)
                refusal = keyboard.answer(answer, frame.revision)
            case PickCards():
                self.scroll.say_once(prompt.remark)
                refusal = keyboard.answer(turn.pick(self.prompter, prompt, self.names), frame.revision)
            case _:
                assert_never(prompt)
        self.scroll.has_unread = False
        if refusal:
            say(explain_refusal(refusal, self.names))

    def _wants_a_rematch(self) -> bool:
        # Stopping comes first, so that a script that always answers 1 ends with the game.
        options = [
            Option(_("No, that's enough"), False, ["no"]),
            Option(_("Rematch"), True, [_("Yes"), "yes"]),
        ]
        say("")
        return until_answered(
            lambda: Prompter().choose(_("Another game, with the same players?"), options, 0)
        )
