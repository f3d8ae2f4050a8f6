"""A game, line by line: whose turn it is, who may see the screen, and the commands."""

from contextlib import suppress

from whodunnit.deduction.notepad import Help, Notepad, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import SHOW
from whodunnit.engine.view import View
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.formats import capitalized
from whodunnit.screens.plain import display
from whodunnit.screens.plain.output import clear_screen, emphasize, is_interactive, say, show_blocks
from whodunnit.screens.plain.prompter import (
    Back,
    Command,
    Option,
    Prompter,
    Quit,
    command_words,
    until_answered,
)
from whodunnit.screens.plain.turn import TurnQuestions
from whodunnit.screens.plain.why import explain_card
from whodunnit.table.keyboard import Keyboard
from whodunnit.table.table import Table
from whodunnit.wording import choices
from whodunnit.wording.blocks import in_sections
from whodunnit.wording.ending import epilogue, solution
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names
from whodunnit.wording.narration import narrate, opening_rolls, since_last_turn
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.seats import describe_seat, help_levels, seat_change, while_away
from whodunnit.wording.story import biographies, opening_story


class _SeatsChanged(Exception):
    """The question that was being asked no longer stands."""


class PlainGame:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.names = Names.at_table(table.now.edition, table.players)
        self.keyboard = Keyboard(table)
        self.told = {seat: since_last_turn(table.view(seat)) for seat in table.players}
        self.told_to_all = 0
        self.board_shown = 0
        self.prompter = Prompter()
        self.prompter.commands = self._commands()

    @property
    def view(self) -> View:
        return self.keyboard.view

    def play(self, is_new: bool) -> None:
        try:
            if is_new:
                self._introduce()
            else:
                self._welcome_back()
            while self.table.now.to_act:
                with suppress(_SeatsChanged):
                    self._next_action(self.table.now.to_act)
        except Quit:
            return
        finally:
            if self.keyboard.is_shared and self.keyboard.holder and self.table.now.to_act:
                clear_screen()
        self._catch_up()
        say("")
        emphasize(solution(self.table, self.names))
        show_blocks(epilogue(self.table, self.names))

    def _introduce(self) -> None:
        pages = in_sections(opening_story(self.table.now.edition))
        for page in pages:
            show_blocks(page)
            say("")
            if is_interactive() and self.table.people:
                last = page is pages[-1]
                with suppress(Back, _SeatsChanged):
                    if self.prompter.pause(
                        _("Enter begins the game.") if last else _("Enter reads on; s skips the story.")
                    ):
                        break
        for seat, player in self.table.players.items():
            say(describe_seat(seat, player, self.names), indent=2)
        say(*opening_rolls(self.table.opening_rolls(), self.names))
        if self.table.people:
            say(
                _("Type “{help}” at any question to see what else you can do.", help=command_words()["help"]),
                "",
            )

    def _welcome_back(self) -> None:
        for seat, player in self.table.players.items():
            if player.is_away and self.table.now.to_act:
                with suppress(Back, _SeatsChanged):
                    if self.prompter.confirm(
                        _("A bot plays for {player}. Take the seat back?", player=player.name), True
                    ):
                        self.keyboard.change_seat(seat)

    def _next_action(self, seat: str) -> None:
        table = self.table
        if table.players[seat].bot:
            if self.keyboard.should_offer_back(seat):
                self._offer_back(seat)
            table.act_for_bot(table.bot_choice())
            if not self.keyboard.is_shared and table.now.out.issuperset(table.people):
                self._catch_up()
            return
        # Even for a lone card to show: to skip it would tell everyone that the card was alone.
        self._hand_over(seat)
        if (action := choices.forced_action(view := self.view)) is None:
            self._present(view)
            action = until_answered(TurnQuestions(self.prompter, view, self.names, self._notepad()).action)
        refusal = table.act(action)
        assert refusal is None, "only offered actions come here"

    def _offer_back(self, seat: str) -> None:
        question = describe_seat(seat, self.table.players[seat], self.names)
        options = [Option(label, answer) for answer, label in while_away().items()]
        answer = until_answered(lambda: self.prompter.choose(question, options, 0))
        self.keyboard.bots_may_finish = answer == "finish"
        if answer == "back":
            self.keyboard.change_seat(seat)
            raise _SeatsChanged

    def _hand_over(self, seat: str) -> None:
        if self.keyboard.holder == seat:
            return
        if self.keyboard.holder is not None:
            self._catch_up()
            until_answered(lambda: self.prompter.pause(_("Press Enter to hide your cards.")))
            self.keyboard.holder = None
            clear_screen()
        question = _("Hand over to {player}, and press Enter.", player=self.names.player(seat))
        until_answered(lambda: self.prompter.pause(question))
        clear_screen()
        self.keyboard.holder, self.board_shown = seat, 0

    def _present(self, view: View) -> None:
        """The news comes after the board, so that it is still on the screen with the question."""
        if self.board_shown != view.now.number and SHOW not in view.legal:
            self.board_shown = view.now.number
            say("")
            if view.edition.board:
                display.show_board(view, self.names)
            self._catch_up()
            display.show_hand(view, self.names)
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        view = self.view
        since = self.told[self.keyboard.holder] if self.keyboard.holder else self.told_to_all
        display.tell(narrate(view, self.names, since))
        self.told_to_all = len(view.events)
        if self.keyboard.holder:
            self.told[self.keyboard.holder] = len(view.events)

    def _notepad(self, level: Help | None = None) -> Notepad:
        own = self.table.players[self.keyboard.holder].help if self.keyboard.holder else Help.FACTS
        return notepad_of(case_of(self.view), level or own)

    def _commands(self) -> dict[str, Command]:
        edition, names = self.table.now.edition, self.names
        return {
            "board": Command(_("See the board."), lambda _words: display.show_board(self.view, names)),
            "notes": Command(_("See your cards and your notepad."), self._notes),
            "log": Command(
                _("See all that has happened."), lambda _words: display.tell(narrate(self.view, names))
            ),
            "rules": Command(
                _("Read the rules."), lambda _words: show_blocks(rulebook(edition, self.view.rules))
            ),
            "suspects": Command(_("Read about the suspects."), self._suspects),
            "hint": Command(_("Ask what the expert would do."), self._hint),
            "why": Command(
                _("Ask what is known of a card, and why. Write its name after the word."),
                lambda words: explain_card(self._notepad(Help.FULL), words, names),
                takes_words=True,
            ),
            "level": Command(_("Choose how much the notepad fills in."), self._level),
            "seats": Command(_("Let a bot take over a seat, or take it back."), self._seats),
        }

    def _notes(self, _words: str) -> None:
        categories = map(self.names.category, range(len(self.view.deck)))
        owner = self.table.players.get(self.keyboard.holder or "")
        display.show_notepad(self._notepad(), self.names, categories, owner)
        display.show_hand(self.view, self.names)

    def _suspects(self, _words: str) -> None:
        if not (blocks := biographies(self.view.edition)):
            raise UserError(_("There is nothing to show yet."))
        show_blocks(blocks)

    def _hint(self, _words: str) -> None:
        if not self.view.legal:
            raise UserError(_("A hint is given when it is your move."))
        say(hint_for(self.view, self.names, self.table.rng())[1])

    def _level(self, _words: str) -> None:
        if self.keyboard.holder is None:
            raise UserError(_("There is nothing to show yet."))
        options = [Option(name, level, remark=summary) for level, (name, summary) in help_levels().items()]
        with suppress(Back):
            self.table.set_help(
                self.keyboard.holder, self.prompter.choose(_("How much should the notepad fill in?"), options)
            )

    def _seats(self, _words: str) -> None:
        table = self.table
        options = [Option(seat_change(player), seat) for seat, player in table.players.items() if player.name]
        with suppress(Back):
            seat = self.prompter.choose(_("Who comes or goes?"), options)
            holder = self.keyboard.holder
            self.keyboard.change_seat(seat)
            if (
                holder not in (None, self.keyboard.holder)
                and sum(bool(p.name) for p in table.players.values()) > 1
            ):
                clear_screen()
            say(capitalized(describe_seat(seat, table.players[seat], self.names)))
            raise _SeatsChanged
