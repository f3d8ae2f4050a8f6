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
        (["Mamma", "Ola", "Per"], 30, ["Mamm", "Ola", "Per", "Br"]),
        (["Mamma"], 30, ["Mamma", "Mul"]),
        (["Marit", "Maria", "Per"], 30, ["Ma", "Mr", "Pe", "Br"]),
    ],
)
def test_the_columns_are_headed_by_the_players_own_names(people, width, heads):
    sheet, _names = sheet_for(people, width)
    assert sheet.head.plain.split() == [*heads, "✉"]
    assert {line.cell_len for line in sheet.lines} == {sheet.head.cell_len} and sheet.head.cell_len <= width


def test_a_shortened_head_is_explained():
    sheet, names = sheet_for(["Mamma", "Ola", "Per"], 30)
    assert whose_columns(sheet.heads, names) == "Mamm = Mamma, Br = Pastor Bregne, ✉ = the envelope"


def test_a_click_finds_the_column_under_its_head():
    sheet, _names = sheet_for(["Mamma", "Jo", "Per"], 79)
    for owner, head in sheet.heads.items():
        assert sheet.cell_at(sheet.head.plain.index(head), 0) == ("rose", owner)
    assert sheet.cell_at(0, 0) == ("rose", None)
