"""The key to a board in the terminal, as full as its lines allow."""

from collections.abc import Callable, Iterable

from rich.text import Text

from whodunnit.screens.terminal.canvas import Scale
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.screens.terminal.scene import Scene
from whodunnit.screens.terminal.square_signs import HIDDEN_SIGN, STAIRS_SIGN, kinds_at, sign_style
from whodunnit.wording.board_key import HIDDEN, STAIRS, KeyEntry, board_key
from whodunnit.wording.names import Names


def in_lines(entries: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """No entry is divided."""
    lines: list[Text] = []
    for entry in entries:
        if lines and lines[-1].cell_len + len(gap) + entry.cell_len <= width:
            lines[-1].append(gap).append(entry)
        else:
            lines.append(entry.copy())
    return lines


def as_keyed(scene: Scene, scale: Scale) -> Scene:
    """In a small square a pawn hides the sign that it stands on, and only then does the key show the pawn."""
    return scene if scale.width <= 2 else scene._replace(pawns={})


def full_key(names: Names, scene: Scene, color: bool) -> list[Text]:
    return _entries(names, scene, color, lambda entry: f"{entry.name}: {entry.label}")


def key_within(names: Names, scene: Scene, color: bool, width: int, height: int) -> list[Text]:
    """The names go first, and then what the squares do. At last, the end is cut."""
    ways: list[Callable[[KeyEntry], str]] = [
        lambda entry: f"{entry.name}: {entry.label}",
        lambda entry: entry.name if entry.kind in (STAIRS, HIDDEN) else entry.label,
        lambda entry: entry.name,
    ]
    for words in ways:
        lines = in_lines(_entries(names, scene, color, words), width)
        if len(lines) <= height and all(line.cell_len <= width for line in lines):
            return lines
    # A short name for each is better than a whole one for a few.
    for longest in range(min(width, 24), 5, -1):
        entries = _entries(names, scene, color, ways[-1], longest)
        if len(lines := in_lines(entries, width, " ")) <= height:
            break
    lines[height - 1 :] = [Text(" ").join(lines[height - 1 :])]
    for line in lines:
        line.truncate(width, overflow="ellipsis")
    return lines


def _entries(
    names: Names, scene: Scene, color: bool, words: Callable[[KeyEntry], str], longest: int = 1000
) -> list[Text]:
    assert names.edition
    entries, kinds = [], kinds_at(names.edition)
    for entry in board_key(names.edition, scene.hidden):
        if entry.kind == HIDDEN:
            where = (f"{names.name(place)} {count}" for place, count in scene.hidden.items())
            entry = entry._replace(label=", ".join(where))
        sign = " ".join(STAIRS_SIGN * (entry.kind == STAIRS) + own for own in entry.signs) or HIDDEN_SIGN
        text, said = Text.assemble((sign, sign_style(entry.kind) if color else "")), Text(words(entry))
        said.truncate(longest, overflow="ellipsis")
        for pawn, position in scene.pawns.items():
            if any(kind == entry.kind and own in entry.signs for kind, own in kinds.get(position, ())):
                text = pawn_chip(pawn, names).append(text)
        entries.append(text.append(" ").append(said))
    return entries
