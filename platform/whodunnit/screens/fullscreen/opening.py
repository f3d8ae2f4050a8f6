"""The first screen: the language, the editions, and the unfinished games.

It is drawn before any pack is read, since pydantic alone takes as long to import as the screen to appear.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList

from whodunnit.errors import UserError
from whodunnit.i18n import _
from whodunnit.i18n.choice import chosen_among, fallback_notice, language_after, own_name_of
from whodunnit.i18n.languages import languages_to_offer
from whodunnit.screens.fullscreen.background import begin
from whodunnit.screens.fullscreen.page import Page
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words
from whodunnit.storage.settings import remember

if TYPE_CHECKING:
    from whodunnit.screens.fullscreen.shelf import Shelf

_LANGUAGES_AT_ONCE = 3
_SIGN = """\
╻ ╻╻ ╻┏━┓╺┳┓╻ ╻┏┓╻┏┓╻╻╺┳╸┏━┓
┃╻┃┣━┫┃ ┃ ┃┃┃ ┃┃┗┫┃┗┫┃ ┃  ╺┛
┗┻┛╹ ╹┗━┛╺┻┛┗━┛╹ ╹╹ ╹╹ ╹  ╹ """


class OpeningScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("right,l", "language"),
        ("left", "language(-1)"),
        ("s", "screen_reader"),
    ]
    AUTO_FOCUS = "#shelf"
    shelf: "Shelf | None" = None

    def compose(self) -> ComposeResult:
        yield Words(_SIGN, id="sign")
        yield Horizontal(*self._language_chips(), classes="buttons", id="languages")
        with Horizontal(id="choice"):
            yield Menu(id="shelf")
            with VerticalScroll(id="preview", can_focus=False):
                yield Words(id="about")
        with Horizontal(classes="bar"):
            yield Words(_("↑↓ edition   ←→ language   Enter chooses"), classes="grow")
            yield Chip(_("Screen reader"), self.action_screen_reader, key="s", id="screen-reader")
            yield Chip(_("Quit"), self.app.exit, key="q")

    @property
    def _languages(self) -> list[str]:
        return languages_to_offer(self.stage.pack_languages)

    def _language_chips(self) -> Iterator[Chip]:
        chosen = chosen_among(languages := self._languages)
        first = max(0, min(languages.index(chosen) - 1, len(languages) - _LANGUAGES_AT_ONCE))
        for code in languages[first : first + _LANGUAGES_AT_ONCE]:
            label = ("● " if code == chosen else "○ ") + own_name_of(code)
            yield Chip(label, partial(self._speak, code), id=f"language-{code}", main=code == chosen)
        if len(languages) > _LANGUAGES_AT_ONCE:
            yield Chip("▸", self.action_language, id="next-language")

    def on_mount(self) -> None:
        self.call_after_refresh(begin, self, self._stock)

    async def _stock(self) -> None:
        def load() -> "Shelf":
            from whodunnit.screens.fullscreen.shelf import Shelf

            return Shelf(with_games=self.stage.setup is None)

        self.shelf = await asyncio.to_thread(load)
        self.shelf.fill(self.query_one(Menu))
        shown, self.stage.pack_languages = self._languages, self.shelf.languages
        if self._languages != shown:
            row = self.query_one("#languages")
            await row.remove_children()
            await row.mount_all(self._language_chips())
        if notice := fallback_notice({tag for own in self.shelf.languages for tag in own}):
            self.notify(notice, markup=False)

    def action_screen_reader(self) -> None:
        begin(self, self._offer_sentences)

    async def _offer_sentences(self) -> None:
        from whodunnit.screens.fullscreen.dialogs import screen_reader_question

        if await self.app.push_screen_wait(screen_reader_question()) == 0:
            self.stage.leave_for_the_screen_reader(None)

    def action_language(self, step: int = 1) -> None:
        self._speak(language_after(self._languages, step))

    def _speak(self, code: str) -> None:
        try:
            self.stage.speak(code)
        except UserError as error:
            self.complain(error)
            return
        self.stage.open_menu()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self.shelf:
            room = self.query_one("#preview").size
            about = self.shelf.preview(
                event.option_index, room.width, room.height, self.gold, not self.app.no_color
            )
            self.query_one("#about", Words).update(about)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        from whodunnit.presenter.browser import InTheBrowser
        from whodunnit.presenter.sitting import Sitting
        from whodunnit.table.setup import Setup
        from whodunnit.table.unfinished import Unfinished

        item = self.shelf.items[event.option_index] if self.shelf else None
        try:
            if isinstance(item, InTheBrowser):
                self.stage.leave_for(item)
            elif isinstance(item, Unfinished):
                self.stage.open_table(Sitting.resume(item.path))
            elif item and not isinstance(item, str):
                setup = replace(self.stage.setup or Setup(), edition=item)
                setup.check()
                remember("edition", item.id)
                self.stage.open_seating(setup)
        except UserError as error:
            self.complain(error)
