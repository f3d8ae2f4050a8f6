"""Small widgets that all screens use. Texts go in as text, never as markup."""

from collections.abc import Callable, Iterable

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Button, OptionList, Static

CURSOR_KEYS: list[BindingType] = [
    ("up", "step(0, -1)"),
    ("down", "step(0, 1)"),
    ("left", "step(-1, 0)"),
    ("right", "step(1, 0)"),
    ("enter,space", "choose"),
]


class Words(Static):
    def __init__(
        self, text: RenderableType = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(text, markup=False, id=id, classes=classes)


class Chip(Button):
    """A button of one line. With a `key` it shows its shortcut, and so needs no focus."""

    def __init__(
        self,
        label: str,
        pressed: Callable[[], object],
        *,
        key: str = "",
        id: str | None = None,
        main: bool = False,
    ) -> None:
        shown = Content.assemble((key, "bold $primary"), " ", label) if key else Content(label)
        super().__init__(shown, id=id, classes="key" if key else "main" if main else "", compact=True)
        self._pressed = pressed
        self.can_focus = not key
        self.active_effect_duration = 0

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self._pressed()


class Menu(OptionList):
    """The pointer moves the highlight, so that whatever follows the highlight follows the mouse too."""

    def __init__(self, labels: Iterable[Text | str] = (), *, id: str | None = None) -> None:
        super().__init__(*labels, id=id, markup=False, compact=True)

    def offer(self, labels: Iterable[Text | str], highlighted: int = 0) -> None:
        self.set_options(labels)
        self.highlighted = highlighted if self.option_count else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := event.style.meta.get("option")) is not None and index < self.option_count:
            self.highlighted = index


def with_remark(label: str, remark: str, width: int = 0) -> Text:
    return Text.assemble(label.ljust(width), "  ", (remark, "italic"))
