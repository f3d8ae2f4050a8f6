"""`edition new --floors`, the examples in a new pack's comments, and the manual's recipes."""

import re
import shlex
from pathlib import Path

import pytest

from helpers import LANGUAGES, ROOT, bot_table, play_bots
from small_packs import problems
from whodunnit.authoring.new_pack import Outline, write_new_pack
from whodunnit.edition.board import flood
from whodunnit.packs.loader import load_edition, open_pack

CARDS = ("--suspects", "Ann, Bob", "--weapons", "Axe, Saw")


def house(rooms, floors, seed):
    names = [
        [f"{word} {number}" for number in range(count)]
        for word, count in zip("SWR", (4, 6, rooms), strict=True)
    ]
    write_new_pack(Path("pack"), Outline("House", "en", "", *names, seed=seed, floors=floors))
    return open_pack(Path("pack"), thorough=True)


@pytest.mark.parametrize(
    ("rooms", "floors"),
    [(rooms, floors) for floors in (2, 3) for rooms in (*range(floors, 10), 13, 16, 21, 64)],
)
def test_a_new_house_is_sound_and_its_floors_meet_only_by_stairs(rooms, floors):
    pack = house(rooms, floors, seed=rooms)
    assert pack.report.problems == []
    board = pack.edition.board
    pieces = [
        {frozenset(flood(board.corridor[end], board.corridor.values())) for end in own}
        for own in board.stairs
    ]
    assert [len(own) for own in pieces] == [2] * (floors - 1) and len(set().union(*pieces)) == floors
    assert len(board.steps_to("entrance")) == len(board.corridor) + rooms + 1


def test_a_game_in_a_new_house_is_soon_won():
    pack = house(6, 2, seed=0).edition
    assert play_bots(bot_table(pack, ["normal"] * 3, 0), actions=400).now.winner


def test_the_entrance_takes_a_name_that_no_card_has(cli):
    cli("edition", "new", "pack", *CARDS, "--rooms", "Entrance, Porch, Front door", "--floors", 2)
    assert problems(cli, "pack") == [] and load_edition("pack").space_ids == ("entrance-2",)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--floors 0", "from 1 to 3"),
        ("--floors 4", "from 1 to 3"),
        ("--floors two", "from 1 to 3"),
        ("--floors 2 --no-board", "need a board"),
        ("--floors 2 --from villa-storslatt", "is inherited"),
        ("--floors 3 --rooms Attic,Barn", "needs a room"),
    ],
)
def test_floors_that_cannot_be_are_refused(cli, flags, said):
    status, _out, err = cli("edition", "new", "pack", *flags.split())
    assert status == 2 and said in err and not Path("pack").exists()


@pytest.mark.parametrize(("last", "flights"), [([], 0), ([""], 0), (["3", "2"], 1)])
def test_the_floors_are_asked_for_last_and_a_script_may_leave_them_out(cli, last, flights):
    assert cli("edition", "new", "pack", keys=["", "", "", "", "", "Attic, Barn", *last]).status == 0
    assert len(load_edition("pack").stairs) == flights


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("flags", ["", "--floors 2", "--no-board", "--from villa-storslatt", "--from home"])
def test_the_examples_in_the_comments_work(cli, flags, language):
    if "home" in flags:
        cli("edition", "new", "home", "--floors", 2)
        cli("edition", "install", "home")
    assert cli("edition", "new", "pack", "--language", language, *flags.split()).status == 0
    examples = r"\[(stairs|squares|twists|rooms|rules).*\]\n(# \w+ = .*\n)*|(hidden_in|doors) = .*"
    text = (path := Path("pack/edition.toml")).read_text("utf-8")
    text = re.sub(rf"(?m)^# ({examples})", lambda found: re.sub("(?m)^# ", "", found[0]), text)
    path.write_text(text.replace("# hidden_cards = 0", "hidden_cards = 4"), "utf-8")
    made = load_edition("pack")
    assert problems(cli, "pack") == [] and made.hidden_in and made.rules.hidden_cards == 4
    assert not made.board or (made.twists and made.squares and made.stairs[-1].id == "extra")
    if "home" in flags or "floors" in flags:
        assert made.board.inner_doors


def test_the_recipes_work_as_written(cli):
    """A block that follows a file's path and a colon is that file."""
    page = (ROOT / "docs/making-an-edition.md").read_text("utf-8").partition("\n## Recipes\n")[2]
    for file, kind, text in re.findall(r"(?:`([\w/.-]+)`:\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL):
        if kind == "sh":
            assert all(cli(*shlex.split(line)[1:]).status == 0 for line in text.splitlines())
        else:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(text, "utf-8")
    assert [problems(cli, pack) for pack in ("home", "duel", "spooky")] == [[]] * 3
    assert load_edition("home").board.next_door["terrace"] == ["living-room"]
    assert load_edition("duel").rules.hidden_cards == 4 and load_edition("spooky").twists
