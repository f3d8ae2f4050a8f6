"""What line-by-line play prints: the board, the hand, the notepad and the news."""

from collections.abc import Iterable

from rich.text import Text

from whodunnit.deduction.notepad import Notepad
from whodunnit.engine.events import GameOver, TurnBegan
from whodunnit.engine.view import View
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.presenter.prompts import Over
from whodunnit.screens.plain.output import (
    emphasize,
    has_color,
    is_in_sentences,
    say,
    show,
    show_blocks,
    width,
)
from whodunnit.screens.terminal.board_text import draw_board, with_coordinates
from whodunnit.screens.terminal.canvas import Scale
from whodunnit.screens.terminal.key_text import as_keyed, full_key, in_lines
from whodunnit.screens.terminal.notepad_text import draw_notepad, whose_columns
from whodunnit.screens.terminal.pawns import pawn_chip
from whodunnit.screens.terminal.scene import Scene, scene_of
from whodunnit.table.notes import Notes
from whodunnit.wording.board_key import key_in_sentences
from whodunnit.wording.names import Names
from whodunnit.wording.narration import Line, narrate
from whodunnit.wording.notepad import notepad_in_sentences
from whodunnit.wording.signs import key_to_the_marks
from whodunnit.wording.whereabouts import blocked_doors, hidden_in_brief, where_all_are


def show_floor(names: Names, scene: Scene) -> None:
    assert names.edition and names.edition.board
    columns = names.edition.board.width
    scale = Scale(3 if 3 * columns + 4 <= width() else 2, 1)
    show(*with_coordinates(draw_board(names, scene, scale, has_color()), columns, scale.width))
    key = [
        Text.assemble(pawn_chip(pawn, names), " ", names.heading(pawn).replace(" ", "\xa0"))
        for pawn in scene.pawns
    ]
    lines = [Text()]
    for entry in key:
        if lines[-1].cell_len + entry.cell_len + 2 > width():
            lines.append(Text())
        lines[-1].append(entry).append("  ")
    show(*lines, *in_lines(full_key(names, as_keyed(scene, scale), has_color()), width()))


def show_board(view: View, names: Names) -> None:
    if view.edition.board is None or is_in_sentences():
        say(*where_all_are(view, names), *key_in_sentences(names))
        return
    show_floor(names, scene_of(view, view.moves))
    for sentence in blocked_doors(view.now, names):
        say(sentence)


def show_hand(view: View, names: Names) -> None:
    if view.hand:
        say(_("Your cards: {cards}.", cards=all_of(map(names.name, view.hand))))
    if view.face_up:
        say(_("Face up: {cards}.", cards=all_of(map(names.name, view.face_up))))
    if view.hidden and view.edition.board is None:
        say(f"{_('Hidden cards:')} {hidden_in_brief(view.hidden, names)}")


def show_notepad(
    notepad: Notepad, names: Names, categories: Iterable[str], notes: Notes | None = None
) -> None:
    if is_in_sentences():
        say(*notepad_in_sentences(notepad, names, list(categories), notes))
        return
    sheet = draw_notepad(notepad, names, width() - 1, categories=list(categories), notes=notes)
    show(sheet.head, *sheet.lines)
    say(whose_columns(sheet.heads, names), key_to_the_marks(notepad, names))


def tell(view: View, names: Names, since: int = 0) -> list[Line]:
    lines = list(narrate(view, names, since, spoken=is_in_sentences()))
    for line in lines:
        if isinstance(line.event, TurnBegan | GameOver):
            emphasize(line.text)
        else:
            say(line.text, indent=2)
    return lines


def show_ending(over: Over, names: Names) -> None:
    from whodunnit.screens.plain.review import show_review

    say("")
    emphasize(over.solution)
    show_blocks(list(over.scene))
    show_review(over.review, names)
    say("")
    show_blocks(list(over.hands))
    if over.score:
        say("", over.score)
