"""The menu at the table, and the help."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from whodunnit.deduction.notepad import Help
from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.choice import chosen_among, fallback_notice, language_after, own_name_of
from whodunnit.i18n.languages import languages_to_offer
from whodunnit.presenter.pace import choose_next_pace, pace_name
from whodunnit.screens.fullscreen.desk import DeskPage
from whodunnit.screens.fullscreen.dialogs import Question, Reader, screen_reader_question
from whodunnit.screens.fullscreen.help import help_page
from whodunnit.screens.fullscreen.themes import DARK, LIGHT
from whodunnit.screens.terminal.running_text import as_rich
from whodunnit.storage.settings import remember
from whodunnit.wording.blocks import Block
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.seats import help_levels, seat_change, showing_explained
from whodunnit.wording.story import biographies, opening_story


class GameMenu:
    def __init__(self, screen: DeskPage) -> None:
        self.screen, self.app, self.stage = screen, screen.app, screen.stage
        self.sitting, self.keyboard = screen.sitting, screen.keyboard
        self._languages = languages_to_offer([self.sitting.edition.languages])

    def _entries(self) -> list[tuple[str, Callable[[], object]]]:
        view = self.screen.view
        level = help_levels()[self.screen.notes.help][0].lower()
        saved = self.sitting.path and not self.sitting.save_error
        people = [(seat, player) for seat, player in self.screen.frame.players.items() if player.name]
        showing = _(
            "Show my cards for me: {answer}",
            answer=(_("Yes") if self.screen.notes.shows_for_me else _("No")).lower(),
        )
        own = [(_("Notes: {level}", level=level), self._choose_level), (showing, self._switch_showing)]
        return [
            (_("Back to the game"), lambda: None),
            (_("The rules"), lambda: self._read(rulebook(view.edition, view.rules, on_paper=False))),
            (
                _("The story and the suspects"),
                lambda: self._read(opening_story(view.edition) + biographies(view.edition)),
            ),
            *(own if view.seat else []),
            (_("The bots' pace: {pace}", pace=pace_name()), self._next_pace),
            (
                _("Language: {language}", language=own_name_of(chosen_among(self._languages))),
                self._next_language,
            ),
            (
                _("Switch to light colours") if self.app.theme == DARK else _("Switch to dark colours"),
                self._other_theme,
            ),
            (_("Screen reader"), self._offer_sentences),
            *((seat_change(player), partial(self._change_seat, seat)) for seat, player in people),
            (_("Another game (this one is saved)") if saved else _("New game"), self.stage.open_menu),
            (_("Quit (the game is saved)") if saved else _("Quit"), self.app.exit),
        ]

    def open(self, highlighted: int = 0) -> None:
        entries = self._entries()

        def chosen(index: int | None) -> None:
            if index is not None:
                self.chosen = index
                entries[index][1]()

        self.app.push_screen(
            Question(_("Menu"), [label for label, _run in entries], highlighted, "narrow"), chosen
        )

    def _read(self, blocks: list[Block]) -> None:
        self.app.push_screen(Reader(as_rich(blocks, self.screen.gold)))

    def _set_level(self, level: Help) -> None:
        self.keyboard.set_help(level)
        self.screen.take_in_notes()

    def _switch_showing(self) -> None:
        self.keyboard.show_for_me(wanted := not self.screen.notes.shows_for_me)
        self.app.notify(showing_explained(wanted), markup=False)
        self._lay_the_table_anew()

    def next_level(self) -> None:
        levels = list(Help)
        self._set_level(levels[(levels.index(self.screen.notes.help) + 1) % len(levels)])

    def _choose_level(self) -> None:
        levels = help_levels()
        labels = [Text.assemble((name, "bold"), ": ", about) for name, about in levels.values()]
        question = Question(
            _("How much should the notepad fill in?"), labels, list(levels).index(self.screen.notes.help)
        )
        self.app.push_screen(
            question, lambda index: None if index is None else self._set_level(list(levels)[index])
        )

    def _next_pace(self) -> None:
        choose_next_pace()
        self.open(self.chosen)

    def _lay_the_table_anew(self) -> None:
        self.stage.open_table(self.sitting)

    def _next_language(self) -> None:
        try:
            self.stage.speak(language_after(self._languages))
            if notice := fallback_notice(self.sitting.edition.languages):
                self.app.notify(notice, markup=False)
        except UserError as error:
            self.screen.complain(error)
        self._lay_the_table_anew()

    def _other_theme(self) -> None:
        self.app.theme = LIGHT if self.app.theme == DARK else DARK
        remember("theme", self.app.theme)
        self._lay_the_table_anew()

    def _offer_sentences(self) -> None:
        self.app.push_screen(
            screen_reader_question(),
            lambda answer: self.stage.leave_for_the_screen_reader(self.sitting) if answer == 0 else None,
        )

    def _change_seat(self, seat: str) -> None:
        self.keyboard.change_seat(seat)
        self._lay_the_table_anew()

    def help(self) -> None:
        self._read(
            help_page(
                self.screen.frame,
                self.screen.notepad.notepad,
                {} if self.screen.roster else self.screen.notepad.heads,
                self.screen.names,
                self.keyboard.is_shared,
            )
        )
