"""What a release stored opens in every later one. A sample never changes: a new format adds its own."""

import json
import shutil
import tomllib

import pytest

from helpers import DATA, act, edit, table_of
from photos import BLUE, GIFT, color_at
from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.painting import no_board
from whodunnit.authoring.works import earlier_work
from whodunnit.drawing.screen_pictures import ScreenPictures
from whodunnit.engine.actions import Action
from whodunnit.i18n import _, ngettext, set_language
from whodunnit.packs.draft import COVER
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import load_edition, open_pack
from whodunnit.packs.origins import origin_of
from whodunnit.storage.settings import setting, stored
from whodunnit.table.chance import throw
from whodunnit.table.company import last_company
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player
from whodunnit.table.saves import open_game
from whodunnit.table.scores import count_in


@pytest.fixture
def frozen(tmp_path):
    return shutil.copytree(DATA / "frozen" / "1", tmp_path / "frozen")


def test_a_saved_game_of_format_1_opens_whole(cli, frozen):
    table = open_game(frozen / "game.json")
    kari = table.sight("fox").notes
    assert (len(table.actions), table.now.edition.title.get("en")) == (12, "The Picnic")
    assert (table.players["fox"].name, kari.help, kari.marks) == (
        "Kari",
        "full",
        {"hare": {"hare": "maybe", "": "no"}},
    )
    assert "The envelope is opened" in cli("resume", frozen / "game.json", keys=["1"] * 2000).out


def test_someone_who_was_out_in_format_1_is_not_called_back_for_the_envelope(cli, frozen):
    out = cli("resume", frozen / "one-is-out.json", keys=["1"] * 12).out
    assert "Hand over to Ola" in out and "Hand over to Kari" not in out
    assert "something for you to see" not in out


def test_a_seed_of_format_1_throws_the_same_dice(frozen):
    assert [
        throw(json.loads((frozen / "game.json").read_text("utf-8"))["seed"], turn, 2) for turn in (1, 2, 3)
    ] == [(6, 5), (1, 6), (5, 6)]


def test_a_pack_of_format_1_resolves_as_it_did(frozen):
    assert load_edition(str(frozen / "picnic")) == open_game(frozen / "game.json").now.edition


def test_a_notebook_of_format_1_gives_the_same_answer(cli, frozen):
    assert json.loads(cli("solve", frozen / "notebook.json", "--json").out)["deals"] == 2454


def test_settings_of_format_1_hold(cli, frozen, home):
    home.mkdir()
    shutil.copy(frozen / "settings.json", home)
    assert "spillere" in cli("editions").out
    assert [setting(name) for name in ("pace", "theme", "edition")] == ["fast", "light", "boddy-mansion"]


@pytest.fixture
def evening(home):
    """Format 1 with its optional keys, and the scores."""
    return shutil.copytree(DATA / "frozen" / "1-evening", home)


def test_a_saved_game_keeps_its_revision_its_habits_and_a_long_seeds_dice(evening):
    table = open_game(evening / "game.json")
    sight = table.sight("hare")
    assert (sight.revision, sight.notes) == (13, Notes(shows_for_me=True, looked=8))
    for action in ("suggest fox sack glade hunger", "show fox", "end", "roll"):
        assert act(table, action) is None
    assert str(table.actions[-1]) == "roll 2"


def test_the_settings_keep_the_company_and_the_screen_reader(evening, frozen):
    company = last_company(load_edition(str(frozen / "picnic")))
    assert [(wish.player.name, wish.pawn, wish.notes.shows_for_me) for wish in company] == [
        ("Åse", "fox", None),
        ("Ola", "hare", True),
    ]
    assert stored("screen_reader") is True


def test_scores_of_format_1_are_counted_on(evening):
    table = table_of("kakemysteriet", [Player("Åse"), Player("Ola")], 1)
    while table.now.to_act:
        act(table, Action("accuse", tuple(cards[0] for cards in table.now.edition.deck)))
    assert count_in(table) == (4, {"Ola": 1, "Åse": 0}, 2)


def test_a_pack_and_a_game_with_pictures_and_initials_open_whole():
    pack, game = open_pack(GIFT), open_game(GIFT.parent / "game.json").now.edition
    assert game.cards["fox"] == pack.edition.cards["fox"] and game.cards["fox"].initials == "Å"
    assert [game.story[key].original for key in ("dedication", "house_rules")] == [
        "Til Åse",
        "Den yngste begynner.",
    ]
    pictures = ScreenPictures(pack.draft.pictures)
    assert not pictures.faults and color_at(pictures.files["fox"].content, 0.5, 0.2) == BLUE
    assert [pack.draft.pictures[key].file.name for key in (COVER, "sledge")] == [
        "nordlysekspressen/cover",
        "villa-storslatt/rope",
    ]


def test_a_house_and_a_game_with_hidden_cards_twists_and_second_chances_open_whole(tmp_path):
    houses = shutil.copytree(DATA / "frozen" / "1-houses", tmp_path / "houses")
    table = open_game(houses / "game.json")
    now = table.now
    assert now.edition == load_edition(str(houses / "huset"))
    assert (now.hidden, now.wrongly_accused, now.drawn) == (
        {"bod": 2, "terrasse": 1},
        ("mor", "tante"),
        ("sladder",),
    )
    assert table.cards_seen() == {"mor": ["mor", "nabo"], "far": ["rake"], "tante": ["mor", "nabo"]}
    assert act(table, "draw") is None
    assert str(table.actions[-1]) == "draw klokke", "a seed draws the same twists"


def test_what_the_workshop_stored_opens_whole(tmp_path, home):
    folder = shutil.copytree(DATA / "frozen" / "1-workshop", tmp_path / "workshop")
    assert load_edition(str(folder / "reordered")).suspects == ("fox", "hare", "frog", "moose")
    fenced, sheet = (load_edition(str(folder / own)).board for own in ("fenced", "sheet"))
    assert fenced.corridor == sheet.corridor and fenced.areas["badstue"] == sheet.areas["sauna"] != []
    Bench(folder / "put-away").change("", "", no_board.take_back)
    house = load_edition(str(folder / "put-away"))
    assert house.stairs and house.squares and house.twists
    home.mkdir(exist_ok=True)
    settings = (folder / "settings.json").read_text("utf-8")
    (home / "settings.json").write_text(settings.replace('"FOLDER"', json.dumps(str(folder / "sheet"))))
    assert earlier_work() == [folder / "sheet"]


SHARING = DATA / "frozen" / "1-sharing"


def test_a_shared_zip_installs_with_its_board_its_photo_and_its_translation(cli, home):
    assert cli("edition", "install", SHARING / "gaarden.zip").status == 0
    pack = open_pack(home / "editions" / "gaarden")
    farm, axe = pack.edition, pack.edition.cards["oks"]
    assert farm.deck == (("ase", "ola", "per"), ("oks", "tau", "greip"), ("fjos", "lave", "stue", "loft"))
    assert (farm.rules.dice, len(farm.board.corridor), len(farm.board.areas["fjos"])) == (1, 58, 40)
    assert color_at(ScreenPictures(pack.draft.pictures).files["ase"].content, 0.5, 0.5) == BLUE
    assert [own.get("de") for own in (farm.title, axe.name, axe.phrase)] == [
        "Mord auf dem Hof",
        "Axt",
        "mit der Axt",
    ]
    assert farm.cards["tau"].name.get("de") == "Rep", "what is marked as fuzzy stays unused"
    cli("edition", "translate", "gaarden", "de")
    catalog = (home / "editions" / "gaarden" / "locales" / "de.po").read_text("utf-8")
    assert 'msgstr "Seil"' in catalog and '#~ msgstr "Spaten"' in catalog


def test_a_users_own_language_is_spoken_and_outlives_an_update(cli, home):
    """The sample is four entries of what `language new` wrote."""
    shutil.copytree(SHARING / "locales", home / "locales")
    assert [cli("language", command, "de").status for command in ("check", "new")] == [0, 0]
    assert "# Kürzer als „Runde“." in (home / "locales" / "de.po").read_text("utf-8")
    set_language("de")
    assert _("Turn {number}: {player}", number=2, player="Åse") == "Zug 2: Åse"
    assert [ngettext("Roll the die", "Roll the dice", dice) for dice in (1, 2)] == [
        "Wirf den Würfel",
        "Wirf die Würfel",
    ]


def test_a_bare_record_of_format_1_replays(cli):
    last = json.loads(cli("replay", SHARING / "record.json", "--json").out.splitlines()[-1])
    assert (last["winner"], last["turn"], last["positions"]["rose"]) == ("rose", 13, "dining")


INSTALLED = DATA / "frozen" / "1-installed"


def test_an_installed_copy_knows_its_original_and_keeps_its_translation(cli, home, tmp_path):
    shutil.copytree(INSTALLED / "editions", home / "editions")
    original = shutil.copytree(INSTALLED / "originals" / "koia", tmp_path / "work" / "koia")
    edit(home / "editions" / "koia" / ".origin.json", '"FOLDER"', json.dumps(str(original)))
    board = load_edition("koia").board
    assert [len(board.areas[room]) for room in ("stue", "bod", "loft")] == [2, 2, 3]
    assert cli("editions").err == ""
    edit(original / "edition.toml", '"Tau"', '"Rep"')
    assert "edition update koia" in cli("editions").err
    assert cli("edition", "update", "koia").status == 0
    now = load_edition("koia")
    assert (now.cards["tau"].name.original, now.title.get("de")) == ("Rep", "Die Hütte")


def test_a_copy_of_a_shipped_edition_finds_its_original_by_its_id(home):
    shipped = shipped_packs()["boddy-mansion-white"]
    copy = shutil.copytree(shipped, home / "editions" / shipped.name)
    shutil.copy(INSTALLED / "shipped.origin.json", copy / ".origin.json")
    folder, marks = origin_of(shipped.name)
    assert (folder, marks["edition.toml"]) == (shipped, "370:b96f5c38")


def test_an_heir_keeps_what_it_removed_and_the_papers_of_its_story():
    heir = load_edition(str(INSTALLED / "originals" / "heir"))
    assert "revolver" not in heir.cards and len(heir.weapons) == 5
    story = tomllib.loads((INSTALLED / "originals" / "heir" / "edition.toml").read_text("utf-8"))["story"]
    assert {key: heir.story[key].original for key in story} == story


def test_a_notebook_with_each_players_answer_gives_the_same_answer(cli):
    """Five deals have the hare in the envelope. In the sixth, Ola holds it, and Per the pond and glade."""
    solved = json.loads(cli("solve", DATA / "frozen" / "1-all-refute" / "notebook.json", "--json").out)
    assert (solved["deals"], solved["envelope"]["hare"]) == (6, pytest.approx(5 / 6))
