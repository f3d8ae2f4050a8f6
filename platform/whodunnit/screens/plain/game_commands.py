"""The words that can be typed at any question of a game."""

from collections.abc import Callable
from contextlib import suppress

from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.prompts import Frame, HandOver
from whodunnit.screens.plain import display
from whodunnit.screens.plain.output import is_in_sentences, say, show_blocks
from whodunnit.screens.plain.prompter import Back, Command, Option, Prompter
from whodunnit.screens.plain.screen_reader import reader_command
from whodunnit.screens.plain.scroll import Scroll
from whodunnit.screens.plain.why import explain_card
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.seats import describe_seat, help_levels, seat_change, showing_explained
from whodunnit.wording.story import biographies
from whodunnit.wording.whereabouts import where_all_are


class Redraw(Exception):
    """The question that was being asked no longer stands."""


class GameCommands:
    def __init__(self, keyboard: Keyboard, scroll: Scroll, prompter: Prompter) -> None:
        self.keyboard, self.scroll, self.prompter, self.names = keyboard, scroll, prompter, keyboard.names

    def all(self) -> dict[str, Command]:
        public, private = self._public, self._private
        why = _("Ask what is known of a card, and why. Write its name after the word.")
        return {
            "board": Command(_("See the board."), public(self._board)),
            "where": Command(_("Ask where everyone is."), public(self._where)),
            "notes": Command(_("See your cards and your notepad."), private(self._notes)),
            "hide": Command(_("Put your cards away, so that everyone can watch."), public(self._hide)),
            "log": Command(_("See all that has happened."), public(self._log)),
            "rules": Command(_("Read the rules."), public(self._rules)),
            "suspects": Command(_("Read about the suspects."), public(self._suspects)),
            "hint": Command(_("Ask what the expert would do."), private(self._hint)),
            "why": Command(why, private(self._why), takes_words=True),
            "level": Command(_("Choose how much the notepad fills in."), private(self._level)),
            "auto": Command(_("Choose whether your cards are shown for you."), private(self._showing)),
            "seats": Command(_("Let a bot take over a seat, or take it back."), public(self._seats)),
            "reader": reader_command(),
        }

    def _public(self, run: Callable[[Frame], None]) -> Callable[[str], None]:
        return lambda _words: run(self.keyboard.frame())

    def _private(self, run: Callable[[Frame, str], None]) -> Callable[[str], None]:
        """At a shared keyboard, a hand-over comes first."""

        def after_a_hand_over(words: str) -> None:
            if (frame := self.keyboard.frame()).view.seat:
                run(frame, words)
                return
            self.keyboard.ask_for_cards()
            if not isinstance((frame := self.keyboard.frame()).prompt, HandOver):
                self.keyboard.cancel()
                raise UserError(_("There is nothing to show yet."))
            try:
                run(self.scroll.hand_over(frame, self.prompter), words)
            except Back:
                self.keyboard.cancel()
            except UserError as error:
                say(str(error))
            raise Redraw

        return after_a_hand_over

    def _board(self, frame: Frame) -> None:
        display.show_board(frame.view, self.names)

    def _where(self, frame: Frame) -> None:
        say(*where_all_are(frame.view, self.names))

    def _log(self, frame: Frame) -> None:
        display.tell(frame.view, self.names)

    def _rules(self, frame: Frame) -> None:
        show_blocks(rulebook(frame.view.edition, frame.view.rules, on_paper=False))

    def _suspects(self, frame: Frame) -> None:
        if not (blocks := biographies(frame.view.edition)):
            raise UserError(_("There is nothing to show yet."))
        show_blocks(blocks)

    def _hide(self, _frame: Frame) -> None:
        self.keyboard.hide_cards()
        self.scroll.has_unread = False
        raise Redraw

    def _seats(self, frame: Frame) -> None:
        options = [Option(seat_change(player), seat) for seat, player in frame.players.items() if player.name]
        with suppress(Back):
            self.keyboard.change_seat(
                seat := self.prompter.choose(_("Who is leaving or coming back?"), options)
            )
            self.scroll.wipe()
            say(capitalized(describe_seat(seat, self.keyboard.frame().players[seat], self.names)))
            raise Redraw

    def _notes(self, frame: Frame, _words: str) -> None:
        view, names = frame.view, self.names
        notepad = notepad_of(case_of(view), frame.notes.help)
        display.show_notepad(notepad, names, map(names.category, range(len(view.deck))), frame.notes)
        if is_in_sentences():  # They have named the hand already.
            self.scroll.hand_shown_on = view.now.number
        else:
            self.scroll.show_hand(frame)

    def _hint(self, _frame: Frame, _words: str) -> None:
        if (hint := self.keyboard.hint()) is None:
            raise UserError(_("A hint is given when it is your move."))
        say(hint.text)

    def _why(self, frame: Frame, words: str) -> None:
        explain_card(notepad_of(case_of(frame.view), Help.FULL), words, self.names)

    def _level(self, _frame: Frame, _words: str) -> None:
        options = [Option(name, level, remark=summary) for level, (name, summary) in help_levels().items()]
        with suppress(Back):
            self.keyboard.set_help(self.prompter.choose(_("How much should the notepad fill in?"), options))
            raise Redraw

    def _showing(self, frame: Frame, _words: str) -> None:
        say(showing_explained(True))
        with suppress(Back):
            wanted = self.prompter.confirm(_("Show my cards for me?"), bool(frame.notes.shows_for_me))
            self.keyboard.show_for_me(wanted)
            raise Redraw
