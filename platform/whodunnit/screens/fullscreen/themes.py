"""The dark and the light look."""

import os

from rich.terminal_theme import TerminalTheme
from textual.theme import Theme

from whodunnit.storage.settings import setting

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


THEMES = (
    _theme(DARK, "#efe4c9", "#15130f", "#201c16", "#352e23", "#e2bd62"),
    _theme(LIGHT, "#2b2318", "#faf4e4", "#f0e7cf", "#e0d2ad", "#7c4f0c"),
)


def inks(theme: str) -> TerminalTheme:
    """The named colours that the notepad shares with line-by-line play."""
    green, gold, magenta = (
        ((126, 211, 133), (226, 189, 98), (240, 150, 220))
        if theme == DARK
        else ((20, 110, 45), (124, 79, 12), (150, 30, 130))
    )
    black, white = (0, 0, 0), (255, 255, 255)
    normal = [black, (210, 31, 31), green, gold, (60, 110, 210), magenta, (40, 160, 160), white]
    return TerminalTheme(*((black, white) if theme == DARK else (white, black)), normal)


def usual_theme() -> str:
    on_light_terminal = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
    chosen = setting("theme")
    return chosen if chosen in (DARK, LIGHT) else LIGHT if on_light_terminal else DARK
