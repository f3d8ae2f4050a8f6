"""The application: the way from screen to screen. Each is imported when it is needed."""

from typing import TYPE_CHECKING, ClassVar

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.css.query import NoMatches
from textual.screen import Screen
from textual.worker import WorkerFailed

from whodunnit.errors import UserError
from whodunnit.i18n import current_wishes, set_language
from whodunnit.i18n.languages import wishes_after_choosing
from whodunnit.presenter.browser import InTheBrowser
from whodunnit.screens.fullscreen.hangup import ending_with_the_terminal
from whodunnit.screens.fullscreen.themes import DARK, LIGHT, THEMES, inks, usual_theme
from whodunnit.storage.settings import remember

if TYPE_CHECKING:
    from whodunnit.presenter.prompts import Over
    from whodunnit.presenter.replay import Replay
    from whodunnit.presenter.sitting import Sitting
    from whodunnit.table.setup import Setup


class WhodunnitApp(App[None]):
    """It is the `Stage` of every page."""

    CSS_PATH = "whodunnit.tcss"
    TITLE = "Whodunnit"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True), ("q", "quit")]

    def __init__(
        self,
        *,
        setup: "Setup | None" = None,
        sitting: "Sitting | None" = None,
        replay: "Replay | None" = None,
        seat: str | None = None,
    ) -> None:
        super().__init__()
        self.setup, self.sitting = setup, sitting
        self.pack_languages: list[tuple[str, ...]] = []
        self._replay, self._seat = replay, seat
        self.goes_on_in_sentences = False
        self.goes_on_to: InTheBrowser | None = None
        self._voice = set_language(*current_wishes())
        self._failure: BaseException | None = None
        self._is_leaving = False
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = usual_theme()
        self.ansi_theme_dark, self.ansi_theme_light = inks(DARK), inks(LIGHT)

    def play(self) -> "Sitting | None":
        """Gives the game that was last played."""
        with ending_with_the_terminal():
            self.run()
        if self._failure:
            raise self._failure
        if self.return_code:
            raise SystemExit(self.return_code)
        return self.sitting

    def speak(self, language: str) -> None:
        self._voice.change_to(wishes_after_choosing(language))
        self.clear_notifications()
        remember("language", language)

    def leave_for_the_screen_reader(self, sitting: "Sitting | None") -> None:
        """For good. This game, or else the opening, goes on line by line."""
        remember("screen_reader", True)
        if sitting:
            sitting.keyboard.hide_cards()
        self.sitting, self.goes_on_in_sentences = sitting, True
        self.exit()

    def leave_for(self, place: InTheBrowser) -> None:
        self.goes_on_to = place
        self.exit()

    def fail(self, error: UserError) -> None:
        self._failure = error
        self.exit()

    async def on_event(self, event: events.Event) -> None:
        """With Caps Lock on, a key means what it always does; but a name is typed as it is."""
        if isinstance(event, events.Key) and event.key.isupper() and not event.is_forwarded:
            is_typed = self.focused and self.focused.check_consume_key(event.key, event.character)
            event = event if is_typed else events.Key(event.key.lower(), event.key.lower())
        await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print each frame's variables, and so perhaps a hand. `play` raises it plainly."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        if self._is_leaving and isinstance(cause, NoMatches):
            return  # On the way out, Textual leaves a screen half built, or half taken down.
        self._failure = self._failure or cause
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def on_mount(self) -> None:
        if self._replay:
            self.open_replay(self._replay, self._seat)
        elif self.sitting:
            self.open_table(self.sitting)
        elif self.setup and self.setup.edition:
            self.open_seating(self.setup)
        else:
            self.open_menu()

    def exit(self, result: None = None, return_code: int = 0, message: RenderableType | None = None) -> None:
        """A worker must not go on drawing on a screen that is being taken down."""
        self._is_leaving = True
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
        if setup.is_complete:
            from whodunnit.presenter.sitting import Sitting

            self.open_story(Sitting.deal(setup))
        else:
            from whodunnit.screens.fullscreen.seating import SeatingScreen

            self._go_to(SeatingScreen(setup))

    def open_story(self, sitting: "Sitting") -> None:
        from whodunnit.screens.fullscreen.story import StoryScreen

        # The flags were for this game; the next one starts afresh.
        self.setup, self.sitting = None, sitting
        self._go_to(StoryScreen(sitting))

    def open_table(self, sitting: "Sitting") -> None:
        from whodunnit.screens.fullscreen.playing import PlayScreen

        self.sitting = sitting
        self._go_to(PlayScreen(sitting))

    def open_ending(self, over: "Over", replay: "Replay") -> None:
        from whodunnit.screens.fullscreen.ending import EndingScreen

        self._go_to(EndingScreen(over, replay))

    def open_replay(self, replay: "Replay", seat: str | None = None, over: "Over | None" = None) -> None:
        from whodunnit.screens.fullscreen.replay import ReplayScreen

        self._go_to(ReplayScreen(replay, seat, over))
