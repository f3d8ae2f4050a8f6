from functools import cache
from random import Random

import pytest

from helpers import DATA, SHIPPED, act, bot_table, edition, random_action, table_of, view_of
from random_boards import random_pack, random_table
from small_packs import SMALL, problems, small_pack
from whodunnit.bots.expert import Expert, Why
from whodunnit.bots.roster import EXPERT, LEVELS
from whodunnit.edition.board import Board
from whodunnit.edition.rules import ANYWHERE, NAMED_ROOM, Rules
from whodunnit.engine.actions import ACCUSE, SUGGEST
from whodunnit.engine.reach import rooms_walled_off_by, walled_off_seats
from whodunnit.engine.situation import Phase
from whodunnit.packs.loader import load_edition
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.players import Player
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names

ENDLESS, UNWINNABLE = (str(DATA / "faults" / name) for name in ("endless", "unwinnable"))
GOOD = sorted(map(str, (DATA / "packs" / "good").iterdir()))
ROUNDS = 200


def table_with(pack, bots, seed=1, **switches):
    return bot_table(pack, bots, seed, edition(pack).rules.model_copy(update=switches))


def walled_off_by(now):
    """The pawns in the way, if no seat can even accuse."""
    place = now.rules.accuse_from
    return (
        ()
        if place == ANYWHERE
        else rooms_walled_off_by(now, now.edition.rooms if place == NAMED_ROOM else (place,))
    )


def play_out(table):
    """Until the game ends or is walled off. Only an expert may guess while anyone can still learn more."""
    bots = BotRunner(table)
    while (before := table.now).to_act and not walled_off_by(before):
        assert before.number <= ROUNDS * len(before.seats), "the game goes on and on"
        bots.step()
        if table.now.wrongly_accused != before.wrongly_accused and table.players[before.turn].bot != EXPERT:
            assert rooms_walled_off_by(before)
    return table


def verbs_offered_in_random_play(table, rng):
    offered = set()
    for _ in range(150):
        if (view := view_of(table, table.now.to_act)).ending:
            break
        offered.update(view.legal)
        assert act(table, random_action(view, rng, accusing=0)) is None
    return offered


def test_two_experts_do_not_shuttle_through_a_passage_for_ever():
    assert play_out(table_with("nordlysekspressen", [EXPERT] * 2, 11, dice=1)).now.winner


def test_a_lone_expert_does_not_repeat_one_suggestion_for_ever():
    assert play_out(table_with(ENDLESS, [EXPERT] * 2)).now.winner


def test_an_expert_made_in_mid_game_changes_course_as_one_that_was_there_all_along(monkeypatch):
    monkeypatch.setattr("whodunnit.bots.patience._TURNS_WITHOUT_NEWS", 1)
    table, hints = table_with("villa-storslatt", [EXPERT] * 2), set()
    bots = BotRunner(table)
    while table.now.to_act and table.now.number < ROUNDS:
        view = view_of(table, table.now.to_act)
        action, words = hint_for(view, Names(view.edition), table.rng())
        assert action == bots.choice(EXPERT, view)
        hints.add(words)
        act(table, action)
    assert any("nothing new" in words for words in hints)


@pytest.mark.parametrize("batch", range(8))
def test_a_game_of_bots_on_a_random_board_ends_unless_it_is_walled_off(batch, tmp_path):
    for seed in range(35 * batch, 35 * batch + 35):
        table = play_out(random_table(seed, tmp_path / "pack"))
        if table.now.to_act:
            assert verbs_offered_in_random_play(table, Random(seed)).isdisjoint({SUGGEST, ACCUSE})


def test_seats_that_are_said_to_be_walled_off_never_suggest_or_accuse(tmp_path, monkeypatch):
    # Without the loader's own refusal, such boards are common enough to try many.
    monkeypatch.setattr("whodunnit.packs.reach_checks.ReachCheck.check_boxed_in", lambda *_: None)
    tried = 0
    for seed in range(100):
        pack = random_pack(rng := Random(seed), tmp_path / "pack", is_house=False)
        if pack.board and (found := walled_off_in(pack, pack.rules)):
            table = table_of(pack, {seat: Player(name=seat) for seat in found[0]}, seed)
            assert rooms_walled_off_by(table.now) == found[1]
            barred = {SUGGEST, ACCUSE} if walled_off_by(table.now) else {SUGGEST}
            assert verbs_offered_in_random_play(table, rng).isdisjoint(barred)
            tried += 1
    assert tried >= 10


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("place", ["sp", "anywhere"])
def test_bots_that_can_accuse_but_never_suggest_end_the_game_with_a_guess(level, place):
    table = table_with(UNWINNABLE, [level] * 2, accuse_from=place)
    assert rooms_walled_off_by(table.now) == ("s_2",) and not walled_off_by(table.now)
    assert play_out(table).now.to_act is None


def test_a_guess_for_want_of_rooms_is_given_as_the_last_resort():
    table = table_with(UNWINNABLE, [EXPERT] * 2)
    while table.now.number < 30:
        act(table, random_action(view_of(table, table.now.to_act), table.rng(), accusing=0))
    assert Expert().advise(view_of(table, table.now.to_act), table.rng()).why is Why.LAST_RESORT


@cache
def shut_out(**switches):
    return table_with(UNWINNABLE, ["normal"] * 2, accuse_from="named-room", **switches).now


def test_a_pawn_that_nobody_plays_can_wall_a_game_off():
    assert walled_off_by(shut_out()) == ("s_2",)
    assert walled_off_by(shut_out(pass_pawns=True)) == ()


def test_a_pawn_that_is_out_walls_a_game_off_but_one_in_play_does_not():
    now = shut_out()._replace(seats=("s_0", "s_1", "s_2"))
    assert walled_off_by(now) == ()
    assert walled_off_by(now._replace(out=frozenset({"s_2"}))) == ("s_2",)


def test_a_seat_that_is_shut_into_a_room_is_walled_off_once_it_may_not_suggest_there():
    now = shut_out(door_blocking=True, stay_and_suggest=False, summoned_may_suggest=True)
    now = now._replace(pawns={"s_0": "r_0", "s_1": "h2", "s_2": "e1"}, out=frozenset({"s_1"}))
    assert rooms_walled_off_by(now) == ("s_2",)
    assert walled_off_by(now) == (), "it may still accuse there"
    assert rooms_walled_off_by(now._replace(phase=Phase.ENTERED)) == ()
    assert rooms_walled_off_by(now._replace(summoned=frozenset({"s_0"}))) == ()


def walled_off_in(pack, rules):
    starts = {pawn: pack.cards[pawn].start for pawn in pack.suspects}
    return walled_off_seats(pack.board, rules, starts, pack.rooms)


def test_the_seats_that_an_unplayed_pawn_walls_off_are_found():
    pack = edition(UNWINNABLE)
    assert walled_off_in(pack, pack.rules) == (("s_0", "s_1"), ("s_2",))


@pytest.mark.parametrize("name", [*SHIPPED, *GOOD])
def test_no_seats_are_walled_off_in_a_sound_pack(name):
    pack = edition(name)
    assert pack.board is None or walled_off_in(pack, pack.rules) is None


@pytest.mark.parametrize(
    ("pass_pawns", "door_blocking", "is_shut"),
    [(False, True, True), (True, True, True), (True, False, False), (False, False, False)],
)
def test_a_pawn_on_the_only_doorstep_walls_the_room_off_with_door_blocking(
    pass_pawns, door_blocking, is_shut
):
    rules = Rules(pass_pawns=pass_pawns, door_blocking=door_blocking)
    starts = {"one": "a1", "two": "b1", "porter": "d1"}
    found = walled_off_seats(Board(["...+A"], {"A": "hall"}), rules, starts, ["hall"])
    assert found == ((("one", "two"), ("porter",)) if is_shut else None)


def test_a_passage_from_a_space_leads_past_a_pawn():
    rows, marks = ["S+....+A"], {"S": "stairs", "A": "hall"}
    starts = {"one": "c1", "two": "d1", "porter": "e1"}
    assert walled_off_seats(Board(rows, marks), Rules(), starts, ["hall"])
    assert not walled_off_seats(Board(rows, marks, [("stairs", "hall")]), Rules(), starts, ["hall"])


def test_a_row_of_pawns_can_be_too_long_to_pass():
    board = Board(["........+A"], {"A": "hall"})
    starts = {square: square for square in board.corridor if square != "i1"}
    assert walled_off_seats(board, Rules(pass_pawns=True, dice=1), starts, ["hall"])
    assert not walled_off_seats(board, Rules(pass_pawns=True, dice=2), starts, ["hall"])


def test_check_warns_of_pawns_that_can_wall_the_rooms_off_and_watch_says_why_it_stops(cli, fault):
    [warning] = problems(cli, pack := fault("unwinnable"))
    assert (warning["code"], warning["line"], warning["column"]) == ("walled-off", 3, 6)
    assert "“Sus 0” and “Sus 1”, nobody gets past “Sus 2”" in warning["message"]
    status, out, _err = cli("play", "--watch", "--edition", pack, "--bots", 2, "--seed", 1)
    assert status == 0 and "no player can ever reach a room: Sus 2 stands in the way" in out


def test_watch_has_a_limit_of_rounds_and_says_so(cli, monkeypatch):
    monkeypatch.setattr("whodunnit.presenter.watching.MAX_ROUNDS", 2)
    status, out, _err = cli("play", "--watch", "--bots", "easy,easy,easy", "--seed", 1, "--save", "game.json")
    assert status == 0 and "limit of 2 rounds" in out and "Turn 7:" in out and "Turn 8:" not in out
    assert "Turn 13:" in cli("resume", "game.json").out


IN_A_ROW = "AABB\n^..^\n3###\n.###\n1###\n2###"
GO_SQUARE = '[squares]\nhatch = {name = "Hatch", effect = "go", at = ["a4"]}'


@pytest.mark.parametrize(
    ("board", "more", "is_refused"),
    [
        (IN_A_ROW, "", True),
        (IN_A_ROW, GO_SQUARE, False),
        (IN_A_ROW, '[rules]\naccuse_from = "anywhere"', False),
        ("AABB\n^###\n1###\n2###", "", True),
        ("AABB\n^###\n1###\n2###", "[rules]\ndoor_blocking = false", False),
    ],
)
def test_shut_in_starts_are_refused_only_if_nobody_there_can_ever_win(cli, board, more, is_refused):
    third = f'cy = {{name = "Cy", start = "{"3" if "3" in board else "a2"}"}}\n[weapons]'
    manifest = SMALL.replace("[weapons]", third).replace('mark = "B"', 'mark = "B", doors = ["attic"]')
    codes = [
        own["code"] for own in problems(cli, small_pack(manifest + more, board)) if own["severity"] == "error"
    ]
    assert codes == ["unwinnable"] * is_refused


@pytest.mark.parametrize("level", LEVELS)
def test_bots_that_are_shut_in_make_for_a_square_that_leads_to_any_room(level):
    board = "AABB\n^..^\n3###\n" + ".###\n" * 20 + "1###\n2###\n" + ".###\n" * 60
    manifest = SMALL.replace("[weapons]", 'cy.name = "Cy"\n[weapons]') + GO_SQUARE.replace("a4", "a85")
    table = bot_table(load_edition(small_pack(manifest, board)), [level] * 2, 1)
    assert rooms_walled_off_by(table.now) == () and play_out(table).now.winner
    assert table.now.number < 100, "to stray there takes twice as long"
