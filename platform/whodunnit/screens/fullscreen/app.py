"""The application: its look, and the way from screen to screen. Each is imported when it is needed."""

import os
from typing import TYPE_CHECKING, ClassVar

from rich.console import RenderableType
from rich.terminal_theme import TerminalTheme
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

from whodunnit.errors import UserError
from whodunnit.i18n import current_language, set_language
from whodunnit.storage.settings import remember, setting

if TYPE_CHECKING:
    from whodunnit.table.keyboard import Keyboard
    from whodunnit.table.setup import Setup
    from whodunnit.table.table import Table

DARK, LIGHT = "dark", "light"


def _theme(name: str, ink: str, paper: str, surface: str, panel: str, gold: str) -> Theme:
    cursor = {
        "block-cursor-foreground": paper,
        "block-cursor-background": gold,
        "block-cursor-text-style": "bold",
    }
    return Theme(
        name,
        primary=gold,
        accent=gold,
        foreground=ink,
        background=paper,
        surface=surface,
        panel=panel,
        dark=name == DARK,
        variables=cursor,
    )


def _inks(theme: str) -> TerminalTheme:
    """The named colours that the notepad shares with line-by-line play."""
    green, gold, magenta = (
        ((126, 211, 133), (226, 189, 98), (240, 150, 220))
        if theme == DARK
        else ((20, 110, 45), (124, 79, 12), (150, 30, 130))
    )
    black, white = (0, 0, 0), (255, 255, 255)
    normal = [black, (210, 31, 31), green, gold, (60, 110, 210), magenta, (40, 160, 160), white]
    return TerminalTheme(*((black, white) if theme == DARK else (white, black)), normal)


def _usual_theme() -> str:
    on_light_terminal = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
    chosen = setting("theme")
    return chosen if chosen in (DARK, LIGHT) else LIGHT if on_light_terminal else DARK


class WhodunnitApp(App[None]):
    CSS_PATH = "whodunnit.tcss"
    TITLE = "Whodunnit"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True), ("q", "quit")]

    def __init__(
        self,
        *,
        setup: "Setup | None" = None,
        table: "Table | None" = None,
        replay: bool = False,
        seat: str | None = None,
    ) -> None:
        super().__init__()
        self.setup, self.table = setup, table
        self._replay, self._seat = replay, seat
        self._voice = set_language(current_language())
        self._failure: UserError | None = None
        self.register_theme(_theme(DARK, "#efe4c9", "#15130f", "#201c16", "#352e23", "#e2bd62"))
        self.register_theme(_theme(LIGHT, "#2b2318", "#faf4e4", "#f0e7cf", "#e0d2ad", "#7c4f0c"))
        self.theme = _usual_theme()
        self.ansi_theme_dark, self.ansi_theme_light = _inks(DARK), _inks(LIGHT)

    def play(self) -> "Table | None":
        """Gives the table that was last played at."""
        self.run()
        if self._failure:
            raise self._failure
        if self.return_code:
            raise SystemExit(self.return_code)
        return self.table

    def speak(self, language: str) -> None:
        self._voice.change_to(language)
        remember("language", language)

    def fail(self, error: UserError) -> None:
        self._failure = error
        self.exit()

    def on_mount(self) -> None:
        if self.table and self._replay:
            self.open_replay(self.table, self._seat)
        elif self.table:
            self.open_table(self.table)
        elif self.setup and self.setup.edition:
            self.open_seating(self.setup)
        else:
            self.open_menu()

    def exit(self, result: None = None, return_code: int = 0, message: RenderableType | None = None) -> None:
        """A worker must not go on drawing on a screen that is being taken down."""
        self.workers.cancel_all()
        super().exit(result, return_code, message)

    def _go_to(self, screen: Screen[None]) -> None:
        self.workers.cancel_all()
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def open_menu(self) -> None:
        from whodunnit.screens.fullscreen.opening import OpeningScreen

        self._go_to(OpeningScreen())

    def open_seating(self, setup: "Setup") -> None:
        from whodunnit.screens.fullscreen.seating import SeatingScreen

        if setup.is_complete:
            self.open_story(setup.deal())
        else:
            self._go_to(SeatingScreen(setup))

    def open_story(self, table: "Table") -> None:
        from whodunnit.screens.fullscreen.story import StoryScreen

        # The flags were for this game; the next one starts afresh.
        self.setup, self.table = None, table
        table.save()
        self._go_to(StoryScreen(table))

    def open_table(self, table: "Table", keyboard: "Keyboard | None" = None) -> None:
        from whodunnit.screens.fullscreen.playing import PlayScreen
        from whodunnit.table.keyboard import Keyboard

        self.table = table
        self._go_to(PlayScreen(keyboard or Keyboard(table)))

    def open_ending(self, table: "Table") -> None:
        from whodunnit.screens.fullscreen.ending import EndingScreen

        self._go_to(EndingScreen(table))

    def open_replay(self, table: "Table", seat: str | None = None) -> None:
        from whodunnit.screens.fullscreen.replay import ReplayScreen

        self._go_to(ReplayScreen(table, seat))
