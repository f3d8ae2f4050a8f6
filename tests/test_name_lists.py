"""Names as they are typed, or pasted from a spreadsheet or a document."""

import pytest

from whodunnit.authoring.name_lists import lists_in, names_in
from whodunnit.i18n import speaking


@pytest.mark.parametrize(
    "text",
    [
        "Kari\nOla Nord\nÅse",
        "Kari, Ola Nord, Åse,",
        "Kari; Ola Nord; Åse",
        "Kari\tOla Nord\t\tÅse\r\n",
        "\ufeffKari\r\n\r\n Ola\xa0 Nord \r\nA\u030ase\r\n\t\r\n",
        "1. Kari\n2. Ola Nord\n3) Åse",
        "• Kari,\n•\tOla Nord,\n- Åse",
        "Name\nKari\nOla Nord\nÅse",
        "Kari\t\nOla\tNord\nÅse\t",
        "1\tKari\n2\tOla Nord\n3\tÅse",
        'Kari\n"Ola\nNord"\nÅse',
    ],
)
def test_a_list_reads_the_same_however_it_comes(text):
    assert names_in(text) == ["Kari", "Ola Nord", "Åse"]


def test_a_name_may_have_a_comma_quotes_or_digits_in_it():
    assert names_in('Hansen, Kari\n"Lille" Ola\n101') == ["Hansen, Kari", '"Lille" Ola', "101"]
    assert names_in("101\t102") == ["101", "102"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Kari\tSki\tStue\nOla\tØks\tBod\n\t\tHems",
        "Mistenkte\tVåpen\tRom\nKari\tSki\tStue\nOla\tØks\tBod\n\t\tHems\n",
        "Rooms\t\tSuspects\tWeapons\nStue\t\tKari\tSki\nBod\t\tOla\tØks\nHems",
    ],
)
def test_three_columns_in_one_box_fill_all_three(pasted):
    with speaking("nb"):
        assert lists_in([pasted, "", " "]) == [["Kari", "Ola"], ["Ski", "Øks"], ["Stue", "Bod", "Hems"]]
