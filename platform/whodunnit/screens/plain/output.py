"""Writes to the terminal, whatever its encoding. Rich is imported only when something needs it."""

import codecs
import io
import json
import os
import shutil
import sys
import textwrap
import unicodedata
from contextvars import ContextVar
from typing import TYPE_CHECKING

from whodunnit.i18n.safe_text import clean

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from whodunnit.wording.blocks import Block

MAX_WIDTH = 100
_in_sentences = ContextVar("in_sentences", default=False)
_PLAINER = "whodunnit-plainer"
# One character for one, which keeps boards and tables in line.
_LOOKALIKES = {
    **dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬†✓", "+"),
    **dict.fromkeys("“”«»", '"'),
    "■": "#",
    **dict.fromkeys("↖↑↗←→↙↓↘›▸", ">"),
    **dict(zip("│║─═≡–—━·•∘◉▴▾◂×…’‘øØæÆ█✉⌂±−", "||-==--=.*o@^v<x.''oOeE#EH~-", strict=True)),
}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    bare = (
        _LOOKALIKES.get(c) or unicodedata.normalize("NFKD", c)[0]
        for c in error.object[error.start : error.end]
    )
    return "".join(c if c.isascii() else "?" for c in bare), error.end


def prepare_streams() -> None:
    codecs.register_error(_PLAINER, _plainer)
    # A stream that was closed, or that Windows' pythonw never had, takes what is said and drops it.
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r" if name == "stdin" else "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINER)
    if isinstance(sys.stdin, io.TextIOWrapper):
        # An ASCII stream has no other letters to misread, so those that come are taken as UTF-8.
        narrow = codecs.lookup(sys.stdin.encoding).name == "ascii"
        sys.stdin.reconfigure(encoding="utf-8" if narrow else None, errors="replace")


def speak_in_sentences(wanted: bool) -> None:
    """For a screen reader: nothing is drawn, and no symbol stands for a word."""
    _in_sentences.set(wanted)


def is_in_sentences() -> bool:
    return _in_sentences.get()


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def width() -> int:
    return min(MAX_WIDTH, shutil.get_terminal_size().columns) if sys.stdout.isatty() else MAX_WIDTH


def _is_laid_out() -> bool:
    return sys.stdout.isatty() and not is_in_sentences()


def say(*lines: str, indent: int = 0) -> None:
    """For programs and screen readers, a sentence stays on one line."""
    for line in "\n".join(lines).split("\n"):
        text = " " * indent + clean(line)
        if _is_laid_out() and len(text) >= width():
            hanging = " " * (len(text) - len(text.lstrip()))
            text = textwrap.fill(text, width() - 1, subsequent_indent=hanging, break_on_hyphens=False)
        print(text)


def notice(text: str) -> None:
    sys.stdout.flush()
    print(clean(text), file=sys.stderr)


def say_json(data: object) -> None:
    print(json.dumps(data))


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, stderr=stderr, width=width())


def show(*parts: "RenderableType") -> None:
    out = console()
    for part in parts:
        out.print(part, crop=False, soft_wrap=bool(getattr(part, "no_wrap", False)))


def emphasize(text: str) -> None:
    from rich.text import Text

    console().print(Text(clean(text), "bold"), soft_wrap=not _is_laid_out())


def has_color() -> bool:
    out = console()
    return out.color_system is not None and not out.no_color


def show_blocks(blocks: "list[Block]") -> None:
    from whodunnit.screens.terminal.running_text import as_rich
    from whodunnit.wording.blocks import as_lines

    if is_in_sentences():
        say(*(block.text for block in blocks))
    elif sys.stdout.isatty():
        show(as_rich(blocks))
    else:
        say(*as_lines(blocks))


def clear_screen() -> None:
    """The scrollback too. Where nobody is at a terminal, there is no screen to clear."""
    if sys.stdout.isatty() or sys.stdin.isatty():
        if console().legacy_windows:
            os.system("cls")
        else:
            print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)
