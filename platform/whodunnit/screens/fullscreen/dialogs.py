"""What is laid over the table: a text to read, a choice, and the curtain."""

from collections.abc import Sequence
from time import monotonic
from typing import ClassVar, Literal, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widgets import OptionList

from whodunnit.i18n import _, pgettext
from whodunnit.presenter import pace
from whodunnit.presenter.prompts import HandOver
from whodunnit.screens.fullscreen.parts import Chip, Menu, Words

Result = TypeVar("Result")


class Dialog(ModalScreen[Result | None]):
    """Escape gives None, and changes nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "answer(None)"), ("q", "app.quit")]

    def lay_beside(self, width: int) -> None:
        """In the left of the screen, which keeps the notepad in sight."""
        self.add_class("beside")
        self._box_width = width

    def on_mount(self) -> None:
        if self.has_class("beside"):
            self.query_one(".box").styles.width = self._box_width

    def action_answer(self, result: Result | None) -> None:
        # A second key may be on its way before the dialog has gone.
        if self.is_active:
            self.dismiss(result)


class Reader(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("enter,space", "answer(None)")]

    def __init__(self, body: RenderableType, button: str = "") -> None:
        super().__init__()
        self.body, self.button = body, button or _("Close")

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            with VerticalScroll():
                yield Words(self.body)
            with Horizontal(classes="buttons"):
                yield Chip(self.button, lambda: self.action_answer(None), id="close", main=True)


class Question(Dialog[int]):
    """Gives the number of the answer."""

    def __init__(
        self, question: RenderableType, answers: Sequence[Text | str], default: int = 0, classes: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self.question, self.answers, self.default = question, answers, default

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            with VerticalScroll(can_focus=False):
                yield Words(self.question, classes="question")
            yield Menu(id="answers")

    def on_mount(self) -> None:
        self.query_one(Menu).offer(self.answers, self.default)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(event.option_index)


def screen_reader_question() -> Question:
    """It is for good, so it is asked once more. The first answer is yes."""
    way_back = _(
        "To get the full screen back, type “{reader}” at any question.", reader=pgettext("command", "reader")
    )
    question = _("From now on, play in sentences alone, for a screen reader?")
    return Question(f"{question} {way_back}", [_("Yes"), _("No")])


class Curtain(Screen[Literal["lifted", "left", "menu"]]):
    """The menu is in reach, so that a bot can take over from someone who has gone home."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "leave('left')"), ("m", "leave('menu')")]

    def __init__(self, prompt: HandOver, pawn: Text) -> None:
        super().__init__()
        self.prompt, self.pawn = prompt, pawn
        self._last_press = monotonic()

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Words(Text.assemble(self.pawn, " ", self.prompt.title), classes="title")
            yield Words(self.prompt.errand, classes="centred")
            with Horizontal(classes="buttons"):
                yield Chip(self.prompt.button, self._lift, id="lift", main=True)
                yield Chip(_("Menu"), lambda: self.action_leave("menu"), key="m", id="menu")

    def _lift(self) -> None:
        before, self._last_press = self._last_press, monotonic()
        if self.is_active and self._last_press - before >= pace.CALM_SECONDS:
            self.dismiss("lifted")

    def action_leave(self, way: Literal["left", "menu"]) -> None:
        if self.is_active:
            self.dismiss(way)
