"""The signs and colours of stairs, special squares and hidden cards in the terminal."""

from whodunnit.edition.effects import Effect
from whodunnit.edition.model import Edition
from whodunnit.wording.board_key import HIDDEN, STAIRS, stairs_at
from whodunnit.wording.effects import signs_of

STAIRS_SIGN, HIDDEN_SIGN = "≡", "■"
GROUNDS: dict[str, str] = {
    Effect.DRAW: "#a8402f",
    Effect.PEEK: "#1f6f78",
    Effect.ASK: "#35589a",
    Effect.GO: "#6f4690",
    Effect.AGAIN: "#566b1f",
    Effect.WAIT: "#55606b",
    STAIRS: "#6b4720",
    HIDDEN: "#17302b",
}


def sign_style(kind: str) -> str:
    return f"#ffffff bold on {GROUNDS[kind]}"


def kinds_at(edition: Edition) -> dict[str, list[tuple[str, str]]]:
    """What is marked on each square that has anything: its kind, and its sign or letter."""
    signs = signs_of(edition)
    marks = {square: [(str(own.effect), signs[own.id])] for square, own in edition.special_at.items()}
    for square, letters in stairs_at(edition).items():
        marks.setdefault(square, []).extend((STAIRS, letter) for letter in letters)
    return marks


def signs_within(marks: list[tuple[str, str]], width: int) -> str:
    """The stairs' own sign goes first when they don't all fit, since a letter alone can only be stairs."""
    special = "".join(sign for kind, sign in marks if kind != STAIRS)
    letters = "".join(sign for kind, sign in marks if kind == STAIRS)
    whole = special + (letters and STAIRS_SIGN + letters)
    return whole if len(whole) <= width else (special + letters)[: max(0, width)]
