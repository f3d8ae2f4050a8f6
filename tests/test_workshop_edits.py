"""What the workshop's pages do to a pack's folder."""

import shutil

import pytest

from benches import Page, Tab, bytes_in
from helpers import DATA, HUSET, edition
from photos import BLUE, RED, color_at, halves, saved
from whodunnit.packs.loader import open_pack
from whodunnit.screens.web.workshop.frame import SECTIONS

HEIR = ['title = "Min"', 'language = "nb"', 'extends = "villa-storslatt"']
HYTTA = (DATA / "packs" / "good" / "hytta" / "edition.toml").read_text("utf-8")


@pytest.fixture
def tab(workshop, hytta):
    return Tab(workshop, hytta)


@pytest.fixture
def heir(workshop, tmp_path):
    (tmp_path / "min").mkdir()
    (tmp_path / "min" / "edition.toml").write_text("\n".join([*HEIR, ""]), "utf-8")
    return Tab(workshop, tmp_path / "min")


def broken(workshop, hytta, *replacements):
    text = HYTTA
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    (hytta / "edition.toml").write_text(text, "utf-8")
    return Tab(workshop, hytta)


def test_every_good_and_bad_pack_opens_on_every_page_and_no_byte_changes(workshop, tmp_path):
    packs = [own.parent for own in sorted(DATA.rglob("edition.toml")) if "frozen" not in own.parts]
    assert len(packs) > 15
    client = workshop.browser(is_host=True)
    for number, pack in enumerate(packs):
        before = bytes_in(folder := shutil.copytree(pack, tmp_path / str(number) / pack.name))
        tab = Tab(workshop, folder, client=client)
        answers = [client.get(f"{tab.home}/{section}") for section in SECTIONS]
        assert {own.status_code for own in answers} == {200}
        assert any('class="problem error' in own.text for own in answers) == bool(
            open_pack(folder).report.errors
        ), pack
        assert bytes_in(folder) == before


@pytest.mark.parametrize(
    "text",
    [
        "",
        "format = 99",
        'title = "T"\nextends = "borte"\nremove = ["a"]\n[rooms.a]\nphrase = "i a"',
        'title = 1\nsuspects = 3\nrules = "x"\nstory = []\ntwists = 1\nremove = [',
        '[categories.x]\n[x."a b/c"]\n[categories.twists]\nname = "T"\n[twists.t]\n[spaces.s]\n[stairs.s]',
        'title = "T"\nlanguage = "de"\nboard = false\n[twists.t]\neffect = "?"\n[rules]\nhidden_cards = 12',
        "?\n" * 200,
    ],
    ids=range(7),
)
def test_a_hopeless_pack_opens_and_no_deed_ends_in_a_traceback(workshop, hytta, text):
    (hytta / "edition.toml").write_text(text, "utf-8")
    tab = Tab(workshop, hytta)
    assert any(tab.go(section).page.problems for section in SECTIONS)
    for section in SECTIONS:
        for deed in {own.partition(" ")[0]: own for own in tab.go(section).page.deeds}.values():
            if not deed.startswith(("language", "phone", "undo", "redo")):
                assert tab.send(deed, names="Ny", effect="go", value="#").status_code < 500, deed


def test_a_pack_that_is_deleted_while_it_is_open_is_not_made_again(tab):
    shutil.rmtree(tab.folder)
    assert "can't be opened" in tab.send("set title", value="Ny").json()["message"]
    assert tab.go().page.problems and not tab.folder.exists()


def test_a_typed_phrase_is_saved_and_said_in_a_sentence(tab):
    tab.type("weapons/vedkubbe/phrase", "  med  <b>vedkubben</b> ")
    assert tab.edition.cards["vedkubbe"].phrase.original == "med <b>vedkubben</b>"
    assert "Jeg påstår at det var" in tab.page.markup
    assert "<mark>med &lt;b&gt;vedkubben&lt;/b&gt;</mark>" in tab.page.markup


def test_a_line_break_in_a_box_is_not_lost(tab):
    tab.go("story").type("story/intro", "En\r\nTo")
    tab.type("story/dedication", "Til mor\nfra oss")
    tab.go("rules").type("story/house_rules", "Husk:\n- kakao\nFerdig")
    told = {key: own.original for key, own in tab.edition.story.items()}
    assert (told["intro"], told["dedication"]) == ("En\n\nTo", "Til mor\nfra oss")
    assert told["house_rules"] == "Husk:\n- kakao\n\nFerdig"


def test_a_word_is_undone_as_one_and_can_be_redone(tab):
    before = bytes_in(tab.folder)
    for text in ("B", "Bu", "Bua"):
        tab.type("rooms/bod/name", text)
    after = bytes_in(tab.folder)
    tab.undo()
    assert bytes_in(tab.folder) == before and tab.page.value("rooms/bod/name") == "Bod"
    tab.do(tab.page.deed("redo "))
    assert bytes_in(tab.folder) == after != before


def test_undo_says_what_it_has_done_on_another_page(tab):
    tab.go("rules").type("rules/dice", "2")
    assert "on another page" in tab.go("cards").undo().json()["said"] and tab.edition.rules.dice == 1


def test_a_sentence_that_looks_stale_or_bare_gets_a_hint(tab):
    assert "nudge" not in tab.page.markup
    tab.type("rooms/bod/name", "Anneks")
    assert "still right" in tab.page.markup
    tab.type("rooms/bod/phrase", "annekset")
    assert "a word in front" in tab.page.markup
    tab.type("rooms/bod/phrase", "i annekset")
    assert "nudge" not in tab.page.markup


def test_a_removed_persons_name_is_in_no_file(tab):
    tab.go("translate?into=en")
    tab.do(
        deed := next(own for own in tab.page.fields if own.endswith("aase.name")),
        value="Aunt Åse",
        was=tab.page.fields[deed][1],
    )
    assert "Undo brings it back" in tab.go("cards").do("remove suspects/aase").json()["said"]
    files = bytes_in(tab.folder)
    assert len(files) == 3 and not any("Åse".encode() in own for own in files.values())


def test_a_whole_class_gets_no_warning_about_colours_that_it_did_not_choose(heir):
    heir.do("add suspects", names="\n".join(f"Elev {number}" for number in range(14)))
    assert len(heir.edition.suspects) == 20 and not heir.page.problems


def test_a_board_with_anyones_work_in_it_is_not_replaced_without_a_question(tab):
    assert {"generate", "empty"}.isdisjoint(tab.go("board").page.deeds)
    tab.do("generate", floors="1", was=Page(tab.do("ask generate").json()["sheet"]).deeds["generate"])
    assert {"generate", "empty"} <= tab.page.deeds.keys()


def test_cards_are_added_from_a_list_moved_and_removed_in_any_category(tab):
    tab.do("add-category", names="Motiv")
    assert "too few" in tab.page.problems["group/motiv"]
    tab.do("add motiv", names="Arv\nSjalusi\nHevn")
    tab.do("move motiv/hevn earlier")
    tab.do("remove motiv/arv")
    assert tab.edition.deck[3] == ("hevn", "sjalusi") and "order" not in tab.text
    tab.do("remove-category motiv")
    assert tab.text == HYTTA


def test_a_removed_room_is_taken_out_of_all_that_names_it(workshop, tmp_path):
    tab = Tab(workshop, shutil.copytree(HUSET, tmp_path / "huset"))
    for place in tab.edition.places:
        tab.do(tab.page.deed((f"remove rooms/{place}", f"remove spaces/{place}")))
        assert "unknown-id" not in [own.code for own in open_pack(tab.folder).report.problems]
        tab.undo()


def test_a_photo_is_cropped_round_its_focus_and_undone_with_its_file(tab):
    def middle_of_the_card():
        address = tab.page.markup.partition(f'src="{tab.home}/pictures/')[2].partition('"')[0]
        return color_at(tab.client.get(f"{tab.home}/pictures/{address}").content, 0.5, 0.5)

    before = bytes_in(tab.folder)
    assert tab.upload("suspects/aase", saved(halves((300, 100)))).status_code == 200
    tab.type("suspects/aase/focus", "0.1, 0.5")
    assert middle_of_the_card() == RED
    tab.type("suspects/aase/focus", "0.9, 0.5")
    assert middle_of_the_card() == BLUE
    tab.undo(), tab.undo()
    assert bytes_in(tab.folder) == before and not (tab.folder / "pictures").exists()


def test_a_drawing_takes_the_place_of_a_photo_whose_file_stays(tab):
    tab.upload("weapons/skistav", photo := saved(halves()))
    tab.do("drawing weapons/skistav villa-storslatt/rope", was=tab.page.deeds["drawings weapons/skistav"])
    assert tab.edition.cards["skistav"].picture == "villa-storslatt/rope"
    tab.do("no-picture weapons/skistav")
    assert tab.edition.cards["skistav"].picture is None and photo in bytes_in(tab.folder).values()


def test_every_drawing_that_is_offered_can_be_fetched(tab):
    offered = tab.do("drawings story").json()["sheet"].split('<img src="')[1:]
    assert len(offered) > 80
    assert {tab.client.get(own.partition('"')[0]).status_code for own in offered} == {200}


def test_the_first_twist_brings_squares_to_draw_it_on_and_the_last_takes_them_along(tab):
    tab.go("twists").do("add", names="Strømmen går", effect="wait")
    assert "wait" in tab.edition.effects and "Strømmen går: Du" in tab.page.markup
    tab.do("remove twists/strommen-gar")
    assert tab.text == HYTTA


def test_an_heir_holds_only_its_differences(heir):
    villa = edition("villa-storslatt")
    first, second = villa.weapons[:2]
    heir.type(f"weapons/{first}/name", "Ski")
    assert heir.statements == [*HEIR, f"[weapons.{first}]", 'name = "Ski"']
    assert heir.page.value(f"weapons/{first}/phrase") == ""
    heir.type(f"weapons/{first}/name", villa.cards[first].name.original)
    assert heir.page.value(f"weapons/{first}/phrase") == villa.cards[first].phrase.original
    heir.do(f"move weapons/{first} later")
    assert heir.edition.weapons[:2] == (second, first)
    heir.do(f"move weapons/{first} earlier")
    heir.do(f"remove weapons/{second}")
    assert heir.statements == [*HEIR, f'remove = ["{second}"]']
    heir.do(f"bring-back {second}")
    heir.do(f"remove weapons/{second}")
    heir.do("add weapons", names=villa.cards[second].name.original.upper())
    heir.go("rules").type("rules/refuters", "all")
    heir.type("rules/refuters", villa.rules.refuters)
    assert heir.statements == HEIR


def test_an_heir_can_do_without_what_it_inherits(heir):
    weapon = heir.edition.weapons[0]
    heir.do(f"no-picture weapons/{weapon}")
    heir.go("story").type("story/intro", "")
    assert heir.edition.cards[weapon].picture is None and "intro" not in heir.edition.story


def test_problems_stand_beside_their_fields_and_are_mended_there(workshop, hytta):
    tab = broken(
        workshop,
        hytta,
        ('name = "Skistav"', "name = Skistav"),
        ('name = "Vedkubbe"', 'picture = "borte.jpg"'),
        ('color = "purple"', 'initials = "ABC"'),
    )
    assert list(tab.page.problems) == [
        "suspects/bestemor/initials",
        "weapons/skistav/name",
        "weapons/vedkubbe/name",
        "weapons/vedkubbe/focus",
    ]
    assert not any("=" in own for own in tab.page.problems.values())
    assert [tab.page.value(own) for own in list(tab.page.problems)[:3]] == ["ABC", "Skistav", ""]
    tab.type("suspects/bestemor/initials", "AB")
    tab.do("set weapons/skistav/name", value="Skistav")
    tab.type("weapons/vedkubbe/name", "Ved")
    tab.do("no-picture weapons/vedkubbe")
    assert not tab.page.problems and tab.edition


def test_a_line_that_no_field_has_is_mended_as_a_line(workshop, hytta):
    tab = broken(workshop, hytta, ("[rules]", "[rules"), ("[story]", "[story]\nhusk kakao"))
    tab.do("line 6", value="")
    tab.do("line 9", value="[rules]")
    assert tab.text == HYTTA


def test_what_another_program_has_written_is_shown_and_stays(tab):
    (tab.folder / "edition.toml").write_text(tab.text.replace('"Stue"', '"Storstue" # ny'), "utf-8")
    assert "Another program has changed" in tab.client.get(tab.address, params={"feed": "poll"}).text
    tab.type("rooms/bod/name", "Bua")
    assert 'name = "Storstue" # ny' in tab.text and tab.page.value("rooms/stue/name") == "Storstue"


def test_nothing_is_replaced_that_the_page_has_not_shown(workshop, tab):
    other = Tab(workshop, tab.folder)
    other.type("weapons/skistav/name", "Stav")
    other.upload("weapons/skistav", saved(halves()))
    before = bytes_in(tab.folder)
    asked = tab.type("weapons/skistav/name", "Pinne").json()["sheet"]
    assert "Stav" in asked and "Pinne" in asked
    assert tab.send("remove weapons/skistav").status_code == 422
    assert tab.upload("weapons/skistav", saved(halves((10, 10)))).status_code == 422
    assert bytes_in(tab.folder) == before


def test_undo_never_takes_back_what_another_has_done_since(workshop, tab):
    tab.type("rooms/bod/name", "Bua")
    Tab(workshop, tab.folder).type("rooms/stue/name", "Stua")
    assert tab.undo().status_code == 422 and "Stua" in tab.text
    (tab.go().folder / "edition.toml").write_text(tab.text + "# for hånd\n", "utf-8")
    assert "another program" in tab.undo().json()["message"]
    assert tab.text.endswith("# for hånd\n") and "Stua" in tab.text
