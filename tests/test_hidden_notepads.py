"""The hidden cards' column, in the terminal and in sentences."""

from hidden_cases import UNHELD, finds, kari_knows
from whodunnit.deduction.case import HIDDEN
from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.presenter.picking import is_marked_out
from whodunnit.screens.terminal.notepad_text import draw_notepad, whose_columns
from whodunnit.table.notes import Notes
from whodunnit.wording.notepad import notepad_in_sentences
from whodunnit.wording.signs import key_to_the_marks

MARKED = Notes().marked(("peacock", HIDDEN), "yes")


def test_one_column_says_where_a_card_is_hidden_and_takes_marks():
    case, names = kari_knows(*finds("study", "green", "hall"))
    notepad = notepad_of(case, Help.FACTS)
    sheet = draw_notepad(notepad, names, 30, notes=MARKED)
    rows = {card: line.plain.split()[-2:] for card, line in zip(sheet.cards, sheet.lines, strict=True)}
    assert [rows[card] for card in ("green", "peacock", "plum")] == [["St", "×"], ["✓", "·"], ["·", "·"]]
    assert sheet.head.cell_len <= 30 and sheet.cell_at(sheet.left_of(HIDDEN), 0) == ("scarlet", HIDDEN)
    assert whose_columns(sheet.heads, names).endswith("⌂ = the hidden cards, ✉ = the envelope")
    assert key_to_the_marks(notepad, names).endswith("St = Study (2), Ha = Hall (1).")


def test_a_screen_reader_is_told_what_is_hidden_and_what_is_left_to_find():
    case, names = kari_knows(*finds("study", "green", "hall"), UNHELD)
    assert notepad_in_sentences(notepad_of(case, Help.FACTS), names, "abc", MARKED)[4:] == [
        "No hand has Professor Plum.",
        "Mr. Green and the hall lie hidden in the study.",
        "Hidden, and not yet known: 1 in the hall.",
        "You have marked: Mrs. Peacock lies hidden.",
    ]


def test_a_card_that_is_marked_as_hidden_is_ruled_out():
    assert is_marked_out("peacock", notepad_of(kari_knows()[0], Help.MANUAL), MARKED)
