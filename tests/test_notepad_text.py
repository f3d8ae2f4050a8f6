import pytest

from helpers import edition, table_of, view_of
from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.screens.terminal.notepad_text import draw_notepad, whose_columns
from whodunnit.table.players import Player
from whodunnit.wording.names import Names


def sheet_for(people, width):
    table = table_of("villa-storslatt", [*map(Player, people), Player(bot="easy")], 1)
    names = Names.at_table(edition("villa-storslatt"), table.players)
    return draw_notepad(notepad_of(case_of(view_of(table, "rose")), Help.FULL), names, width), names


@pytest.mark.parametrize(
    ("people", "width", "heads"),
    [
        (["Mamma", "Ola", "Per"], 79, ["Mamma", "Ola", "Per", "Bregne"]),
        (["Mamma", "Ola", "Per"], 30, ["Mam", "Ola", "Per", "Bre"]),
        (["Mari", "Marte", "Per"], 30, ["Ma", "Mr", "Pe", "Br"]),
    ],
)
def test_the_columns_are_headed_by_the_players_own_names(people, width, heads):
    sheet, _names = sheet_for(people, width)
    assert sheet.head.plain.split() == [*heads, "✉"]
    assert {line.cell_len for line in sheet.lines} == {sheet.head.cell_len} and sheet.head.cell_len <= width


def test_a_shortened_head_is_explained():
    sheet, names = sheet_for(["Mamma", "Ola", "Per"], 30)
    assert whose_columns(sheet.heads, names) == "Mam = Mamma, Bre = Pastor Bregne, ✉ = the envelope"
