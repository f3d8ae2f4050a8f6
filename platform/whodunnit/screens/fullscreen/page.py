"""What every page is built on, and what it may ask of the application."""

from typing import TYPE_CHECKING, Protocol, cast

from textual.screen import Screen

from whodunnit.errors import UserError
from whodunnit.presenter.browser import InTheBrowser

if TYPE_CHECKING:
    from whodunnit.presenter.prompts import Over
    from whodunnit.presenter.replay import Replay
    from whodunnit.presenter.sitting import Sitting
    from whodunnit.table.setup import Setup


class Stage(Protocol):
    """The pages know only this of the application, and nothing of each other."""

    setup: "Setup | None"
    sitting: "Sitting | None"
    # Each known pack's, once the packs have been read.
    pack_languages: list[tuple[str, ...]]

    def speak(self, language: str) -> None: ...
    def leave_for_the_screen_reader(self, sitting: "Sitting | None") -> None: ...
    def leave_for(self, place: InTheBrowser) -> None: ...
    def fail(self, error: UserError) -> None: ...
    def open_menu(self) -> None: ...
    def open_seating(self, setup: "Setup") -> None: ...
    def open_story(self, sitting: "Sitting") -> None: ...
    def open_table(self, sitting: "Sitting") -> None: ...
    def open_ending(self, over: "Over", replay: "Replay") -> None: ...
    def open_replay(self, replay: "Replay", seat: str | None = None, over: "Over | None" = None) -> None: ...


class Page(Screen[None]):
    @property
    def stage(self) -> Stage:
        return cast(Stage, self.app)

    @property
    def gold(self) -> str:
        return self.app.current_theme.primary

    def complain(self, problem: object) -> None:
        self.notify(str(problem), severity="error", markup=False, timeout=20)
