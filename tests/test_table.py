"""The table checks who and when, and takes one change at a time."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from helpers import DATA, act, bot_table, edition, family, table_of, view_of, write_json
from whodunnit.engine.actions import Action, Breach, Refusal
from whodunnit.errors import NotSavedError
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.dealing import deal
from whodunnit.table.handle import Handle
from whodunnit.table.saves import open_game
from whodunnit.table.setup import Setup
from whodunnit.table.store import FileStore, Store, SureStore

GUESS = Action.parse("accuse fox barrow tent")


class CountingStore(Store):
    saves = 0

    def save(self, game):
        self.saves += 1


def test_a_wrong_accusation_sent_twice_puts_one_player_out():
    table = table_of("kakemysteriet", family(3), 1)
    seat = table.now.to_act
    assert [table.act(seat, GUESS, 0) for _ in range(2)] == [None, Refusal(Breach.TOO_LATE)]
    assert table.act(seat, GUESS, 1) == Refusal(Breach.NOT_TO_ACT)
    assert table.now.out == {seat}


def test_a_handle_acts_and_sees_for_its_own_seat_alone():
    table = table_of("villa-storslatt", family(3), 1)
    for seat in ("multe", None):
        handle = Handle(table, seat)
        assert handle.act(Action("roll"), 0) == Refusal(Breach.NOT_TO_ACT)
        assert handle.sight().view == view_of(table, seat)
    assert Handle(table, "rose").act(Action("roll"), 0) is None


def test_the_revision_grows_with_public_changes_alone_and_each_change_is_stored():
    table = table_of("villa-storslatt", family(3), 1, store=CountingStore())
    table.change_notes("rose", lambda notes: notes.marked(("rope", None), "no"))
    assert act(table, "end") and (table.sight(None).revision, table.store.saves) == (0, 1)
    act(table, "roll")
    table.hand_to_bot("multe", "normal")
    assert (table.sight(None).revision, table.store.saves) == (2, 3)


def test_the_revision_never_goes_back_in_a_game_that_is_opened_again():
    table = table_of("villa-storslatt", family(3), 1, store=FileStore(Path("game.json")))
    act(table, "roll")
    table.hand_to_bot("multe", "normal")
    assert open_game(Path("game.json")).sight(None) == table.sight(None)


def test_many_threads_make_one_game_in_one_file(tmp_path):
    table = bot_table(edition("villa-storslatt"), ["normal"] * 3, 2)
    table.store = FileStore(tmp_path / "games" / "game.json")

    def play(number):
        bots = BotRunner(table)
        while table.now.to_act:
            bots.step()
            table.change_notes("rose", lambda notes: notes._replace(looked=number))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(4)))
    assert [path.name for path in (tmp_path / "games").iterdir()] == ["game.json"]
    assert open_game(table.store.path).actions == table.actions and not table.store.notices


def test_a_bot_that_was_thinking_when_its_seat_was_taken_back_does_nothing(monkeypatch):
    table = table_of("villa-storslatt", family(3), 1)
    table.hand_to_bot("rose", "normal")

    def slow(_runner, _name, _view):
        (other := threading.Thread(target=table.hand_to_bot, args=("rose", None))).start()
        other.join(30)
        return Action("roll")

    monkeypatch.setattr(BotRunner, "choice", slow)
    assert BotRunner(table).step() is None and not table.actions


def saved_seed(table):
    table.save()
    return json.loads(table.store.path.read_text("utf-8"))["seed"]


def test_a_new_games_seed_has_128_bits_and_a_simulations_stays_short(cli):
    setup = Setup(edition("kakemysteriet"), [("Kari", "")], ["easy"])
    assert 120 < max(saved_seed(deal(setup, setup.wishes())).bit_length() for _ in range(8)) <= 128
    out = cli("simulate", "--edition", "kakemysteriet", "--games", 1, "--json").out
    assert json.loads(out)["seed"] < 2**48


@pytest.mark.parametrize("seed", [None, 0])
def test_only_a_record_without_a_seed_gets_a_random_one(tmp_path, seed):
    record = json.loads((DATA / "scenarios" / "villa-door-blocked-from-outside.json").read_text("utf-8"))
    path = write_json(tmp_path / "record.json", record | {"actions": [], "seed": seed})
    assert len({saved_seed(open_game(path)) for _ in range(3)}) == (3 if seed is None else 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda table: act(table, "roll"),
        lambda table: table.hand_to_bot("rose", "easy"),
        lambda table: table.change_notes("rose", lambda notes: notes._replace(looked=1)),
    ],
)
def test_what_a_sure_store_cannot_save_has_not_happened(tmp_path, change):
    table = table_of("villa-storslatt", family(3), 1, store=SureStore(path := tmp_path / "game.json"))
    before = table.sight("rose")
    path.mkdir()
    with pytest.raises(NotSavedError):
        change(table)
    assert table.sight("rose") == before and not table.actions
    path.rmdir()
    change(table)
    assert open_game(path).sight("rose") == table.sight("rose") != before


def test_a_sure_store_lets_no_game_grow_past_what_can_be_opened(tmp_path, monkeypatch):
    monkeypatch.setattr("whodunnit.table.store.MAX_ACTIONS", 1)
    table = table_of("villa-storslatt", family(3), 1, store=SureStore(tmp_path / "game.json"))
    act(table, "roll")
    with pytest.raises(NotSavedError, match="limit of 1 actions"):
        act(table, f"move {table.now.moves[0]}")
