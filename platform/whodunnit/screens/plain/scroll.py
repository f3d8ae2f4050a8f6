"""What has been printed of a game. A terminal keeps its lines, so secrets must be wiped off it again."""

from time import monotonic

from whodunnit.engine.events import Suggested, TurnBegan
from whodunnit.i18n import _
from whodunnit.presenter import pace
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.prompts import Frame, HandOver, Over
from whodunnit.screens.plain import display
from whodunnit.screens.plain.output import clear_screen, emphasize, is_interactive, say
from whodunnit.screens.plain.prompter import Option, Prompter, until_answered
from whodunnit.wording.narration import since_last_turn


class Scroll:
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard, self._names = keyboard, keyboard.names
        first = keyboard.frame()
        self._told = since_last_turn(first.view) if keyboard.has_people else 0
        self._said_this_turn: set[str] = set()
        # Whose cards are on the terminal, and the first event that the others have missed meanwhile.
        self._open_for: str | None = None
        self._missed_from = 0
        self.has_unread = False
        self.hand_shown_on = 0

    def frame(self) -> Frame:
        """The next frame, on a terminal that holds nothing that the frame may not."""
        frame = self._keyboard.frame()
        if self._open_for not in (None, frame.view.seat) and not isinstance(frame.prompt, Over):
            if self.has_unread:
                until_answered(lambda: Prompter().pause(_("Press Enter to hide your cards.")))
            self.wipe()
        if frame.view.seat and not self._open_for and self._keyboard.has_company:
            self._note_the_opening(frame.view.seat, frame)
        return frame

    def wipe(self) -> None:
        if self._open_for:
            clear_screen()
            self._open_for, self._told, self.has_unread = None, self._missed_from, False
            self._said_this_turn.clear()
            self.hand_shown_on = 0

    def hand_over(self, frame: Frame, prompter: Prompter) -> Frame:
        """Nothing that was typed ahead may show a hand: not a bare Enter, and at a terminal no answer."""
        prompt = frame.prompt
        assert isinstance(prompt, HandOver)
        name = self._names.heading(prompt.seat)
        advice = _("{player}: type 1 or your name.", player=name)
        while True:
            asked = monotonic()
            it_is_me = Option(prompt.button, True, [name])
            prompter.choose(f"{prompt.title}. {prompt.errand}", [it_is_me], advice=advice)
            if not is_interactive() or monotonic() - asked >= pace.CALM_SECONDS:
                break
            say(_("That came too soon, and may have been meant for the question before."))
        self._keyboard.hand_over(frame)
        self._note_the_opening(prompt.seat, frame)
        opened = self._keyboard.frame()
        emphasize(opened.heading)
        return opened

    def _note_the_opening(self, seat: str, frame: Frame) -> None:
        """An answer is retold with its suggestion."""
        events = frame.view.events
        last = max(index for index, event in enumerate(events) if isinstance(event, TurnBegan | Suggested))
        self._open_for = seat
        self._missed_from = last if isinstance(events[last], Suggested) else len(events)

    def tell_news(self, frame: Frame) -> None:
        lines = display.tell(frame.view, self._names, self._told)
        self._told = max(self._told, len(frame.view.events))
        for line in lines:
            if isinstance(line.event, TurnBegan):
                self._said_this_turn.clear()
            self._said_this_turn.add(line.text)
        self.has_unread |= bool(lines)

    def show_hand(self, frame: Frame) -> None:
        display.show_hand(frame.view, self._names)
        self.hand_shown_on = frame.view.now.number

    def say_once(self, *sentences: str) -> None:
        for sentence in sentences:
            if sentence and sentence not in self._said_this_turn:
                say(sentence, indent=2)
                self._said_this_turn.add(sentence)
                self.has_unread = True
