"""What a pack with doors, stairs, squares, twists and hiding places may be, and what it hands down."""

import json
import shutil
from pathlib import Path

import pytest

from helpers import HUSET, edit
from small_packs import SMALL, problems, resolved, small_pack
from whodunnit.packs.library import known_packs
from whodunnit.packs.loader import all_packs, load_edition, open_pack

TOML, PLAN = ((HUSET / name).read_text("utf-8") for name in ("edition.toml", "board.txt"))
HEIR = 'title = "Arving"\nextends = "huset"\n'
ROOMS = {"T": "Terrasse", "S": "Stue", "K": "Kjøkken", "J": "Bod", "O": "Soverom", "E": "Kontor", "B": "Bad"}


def starting(ann, bob):
    return SMALL.replace("[weapons]", f'ann.start = "{ann}"\nbob.start = "{bob}"\n[weapons]')


@pytest.fixture
def parent(home):
    return shutil.copytree(HUSET, home / "editions" / "huset")


def heir(lines, board=""):
    return load_edition(small_pack(HEIR + lines, board, "heir"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sladder =", "overraskelse ="),
        ("sladder =", "rake ="),
        ("rullebrett =", "stue ="),
        ("trappa =", "e6 ="),
        ('name = "Trappa", ', ""),
        ('["g5", "j5"]', '"G5–J5"'),
        ('["g5", "j5"]', '["b4", "c5"]'),
        ('["e6"]', '["b4", "g5", "b4"]'),
        ('doors = ["terrasse", "kjokken"]', 'passage = "terrasse"'),
        ('mark = "K"', 'mark = "K", doors = ["stue"]'),
        ('["bod", "terrasse"]', '["gang", "bod", "gang"]'),
        ('"gang" }', '"terrasse" }'),
        ('"gang" }', '"e6" }'),
        ('"peek"', '"Peek"'),
    ],
)
def test_what_the_rules_allow_loads(old, new):
    assert old in TOML and load_edition(small_pack(TOML.replace(old, new, 1), PLAN))


def test_a_house_needs_no_corridor():
    toml = starting("attic", "attic").replace('"A"}', '"A", doors = ["barn"]}')
    assert load_edition(small_pack(toml, "AB\n")).grid == ("AB",)


@pytest.mark.parametrize("name", ["twists", "squares", "stairs", "hidden_in"])
def test_a_category_may_have_the_name_of_a_later_key(cli, home, name):
    toml = SMALL + f'[categories.{name}]\nname = "More"\n[{name}]\nup.name = "Up"\ndown.name = "Down"\n'
    shutil.copytree(small_pack(toml), home / "editions" / "small")
    lines = f'title = "Heir"\nextends = "small"\nremove = ["up"]\n{name}.off = {{name = "Off", noun = "off"}}'
    assert load_edition(small_pack(lines, "", "heir")).deck[3] == ("down", "off")
    assert problems(cli, "small") == [] and cli("edition", "translate", "small", "de").status == 0
    assert f"{name}.up.phrase" in Path("small/locales/de.po").read_text("utf-8")


def as_csv(names, key):
    rows = [";".join(names.get(cell, cell).strip("#") for cell in row) for row in PLAN.split()]
    return "\n".join(["Huset!;;", *rows, ";;", *key])


KEYS = [[], ["?;Overraskelse", "*;Nøkkelhull"], ["K;Kjøkken;?;Overraskelse"], ["? = Overraskelse;"]]


@pytest.mark.parametrize(
    "board",
    [
        *(as_csv(names, key) for names in ({}, ROOMS | {"?": "'?", "*": "＊"}) for key in KEYS),
        f"*** Hvem gjorde det? ***\n{PLAN}\n? = overraskelse\n*: nøkkelhull\n",
        "\n".join(map(" ".join, PLAN.split())),
    ],
    ids=range(10),
)
def test_marks_are_found_however_the_board_is_written(board):
    assert resolved(small_pack(TOML, board)) == resolved(HUSET)


def test_a_special_squares_name_in_a_cell_is_told_its_mark(cli):
    (problem,) = problems(cli, small_pack(TOML, as_csv(ROOMS | {"?": "Overraskelse"}, [])))
    assert problem["message"].endswith("its mark: ?") and (problem["line"], problem["column"]) == (5, 4)


def test_an_heir_inherits_all_of_a_house(parent):
    assert heir("").model_dump(exclude={"id", "title"}) == load_edition("huset").model_dump(
        exclude={"id", "title"}
    )


def test_an_heir_changes_a_feature_key_by_key(parent):
    pack = heir('twists.sladder.count = 5\nsquares.nokkelhull.at = ["a5"]\nstairs.trappa.between = "a6 p5"')
    assert pack.twist_deck.count("sladder") == 5 and pack.board.stairs == (("a6", "p5"),)
    assert pack.special_at["a5"].effect == "peek" and "c5" not in pack.special_at


def test_inherited_marks_are_found_on_a_new_board(parent):
    assert heir("", PLAN.replace(".^.?.^.#", "?^...^.#")).special_at["a4"].id == "overraskelse"


def test_a_removed_room_takes_its_doors_and_its_hiding_place_along(parent):
    pack = heir('remove = ["terrasse", "nokkelhull", "klokke"]')
    assert pack.hidden_in == ("bod",) and pack.cards["stue"].doors == ("kjokken",)
    assert "c5" in pack.board.corridor and "c5" not in pack.special_at and "klokke" not in pack.twist


def test_a_heading_tells_a_twist_from_a_card_of_the_same_id(parent):
    edit(parent / "edition.toml", "sladder =", "rake =")
    pack = heir('remove = ["twists.rake"]')
    assert "rake" in pack.cards and "rake" not in pack.twist


def test_without_a_board_an_heir_drops_what_needs_one_and_is_not_asked_to_translate_it(cli, parent):
    edit(parent / "edition.toml", '["bod"', '["gang"')
    pack = heir("board = false")
    assert pack.hidden_in == ("terrasse",) and not pack.stairs + pack.squares + pack.twists
    translate(cli, "heir")
    assert problems(cli, "heir") == []


@pytest.mark.parametrize(
    ("toml", "board", "codes"),
    [
        (starting("attic", "attic"), "AA<" + "." * 5 + ">BB\n", []),
        (starting("attic", "i1"), "AA<" + "." * 5 + ".>BB\n", ["unfair-starts"]),
        (
            starting("hall", "j1") + '[spaces.hall]\nname = "Hall"\nmark = "H"\npassage = "attic"',
            "HH#AA<....\n#####.....\nBB<.......\n",
            ["unfair-starts"],
        ),
        (
            starting("a1", "k1") + '[spaces.hall]\nname = "Hall"\nmark = "H"\ndoors = ["attic"]',
            "...>HAA<...\n#####BB<###\n",
            [],
        ),
        (
            "rules.dice = 1\n" + starting("attic", "attic") + 'cave = {name = "Cave", mark = "C"}\n'
            'den = {name = "Den", mark = "D", doors = ["attic", "barn"]}',
            "AADDBB<......>CC\n",
            [],
        ),
    ],
    ids=["shared", "unfair", "by-passage", "through-a-space", "inner-doors"],
)
def test_the_warnings_know_every_way_through_a_house(cli, toml, board, codes):
    found = problems(cli, small_pack(toml, board))
    assert [problem["code"] for problem in found] == codes


def translate(cli, pack):
    """Fills in each text, and gives their keys."""
    assert cli("edition", "translate", pack, "de").status == 0
    entries = (path := Path(pack, "locales", "de.po")).read_text("utf-8").split("\n\n")
    filled = [own.replace('msgstr ""', f'msgstr "Text {n}"') if n else own for n, own in enumerate(entries)]
    path.write_text("\n\n".join(filled), "utf-8")
    return [own.partition('msgctxt "')[2].partition('"')[0] for own in entries[1:]]


def test_stairs_squares_and_twists_are_translated_and_handed_down(cli, parent):
    edit(parent / "edition.toml", '"go"', '"go", description = "Rett fram."')
    keys = [key for key in translate(cli, parent) if key.startswith(("stairs", "squares", "twists"))]
    assert len(keys) == 9 and [key for key in keys if not key.endswith(".name")] == [
        "twists.snarvei.description"
    ]
    pack = heir('twists.sladder.name = "Rykte"')
    assert all("de" in own.name.versions for own in (*pack.stairs, *pack.squares, *pack.twists[1:]))
    assert translate(cli, "heir") == ["title", "twists.sladder.name"]
    edit(parent / "edition.toml", "Trappa", "Stigen")
    edit(parent / "edition.toml", "[twists]", '[twists]\nny = {name = "Ny", effect = "go"}')
    told = {problem["code"]: problem["message"] for problem in problems(cli, parent)}
    assert "stairs.trappa.name" in told["outdated-translation"] and "twists.ny" in told["missing-translation"]


def test_a_twists_picture_is_checked_and_travels(cli):
    pictures = '"go", picture = "vei.svg"', '"wait", drawing = "villa-storslatt/rope"'
    pack = small_pack(TOML.replace('"go"', pictures[0]).replace('"wait"', pictures[1]), PLAN)
    assert [problem["code"] for problem in problems(cli, pack)] == ["missing-file"]
    Path(pack, "vei.svg").write_text("no picture")
    assert [problem["line"] for problem in problems(cli, pack)] == [
        TOML[: TOML.index("snarvei")].count("\n") + 1
    ]
    Path(pack, "vei.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    assert cli("edition", "export", pack).status == cli("edition", "install", "small.zip").status == 0
    installed = open_pack(next(Path().glob("*/editions/small")))
    assert installed.draft.pictures.keys() == {"twists.snarvei", "twists.telefon"}


def test_the_fonts_are_tried_on_the_new_texts(cli):
    toml = TOML
    for name in ("Trappa", "Rullebrett", "Snarvei"):
        toml = toml.replace(name, name + "\U0010fffd")
    assert [problem["code"] for problem in problems(cli, small_pack(toml, PLAN))] == ["no-font"] * 3


def test_the_schema_describes_every_new_key(cli):
    schema = json.loads(cli("edition", "schema").out)
    tables = {own: schema["definitions"][own] for own in ("stairs", "squares", "twists")}
    keys = {name: table["additionalProperties"]["properties"] for name, table in tables.items()}
    doors = schema["properties"]["rooms"]["additionalProperties"]["properties"]["doors"]
    described = [
        doors,
        schema["properties"]["hidden_in"],
        *(own for all in keys.values() for own in all.values()),
    ]
    assert all(own["description"] for own in described)
    assert set(keys["squares"]["effect"]["enum"]) ^ set(keys["twists"]["effect"]["enum"]) == {"draw", "clock"}
    assert (keys["stairs"]["between"]["maxItems"], tables["twists"]["maxProperties"]) == (2, 64)


def test_packs_that_share_a_parent_leave_it_and_each_other_as_they_are(cli):
    assert cli("edition", "install", HUSET).status == 0
    heirs = {
        "mindre": 'remove = ["kontor", "sladder"]\nrooms.stue.doors = ["terrasse"]\ntwists.klokke.count = 5',
        "uten": 'board = false\nsuspects.mor = {name = "Mamma", color = "black"}\nrules.hidden_cards = 2',
        "vanlig": "",
    }
    for name, lines in heirs.items():
        pack = small_pack(f'title = "{name}"\nextends = "huset"\n{lines}', "", name)
        assert cli("edition", "install", pack).status == 0
    together, alone = all_packs(), list(map(open_pack, known_packs().values()))

    def facts(pack):
        cards = [(card.values, card.doors) for card in pack.draft.cards.values()]
        return pack.edition.model_dump(), cards, [own.count for own in pack.draft.features["twists"].values()]

    assert list(map(facts, together)) == list(map(facts, alone))
