"""Rulings on hidden cards, second chances, special squares and twists, beyond the scenarios."""

import json
from collections import Counter
from itertools import product

import pytest

from helpers import DATA, HUSET, act, edition, family, table_of, view_of, write_json
from houses import AT_THE_TWISTS, HANDS, house, match_of, table_after
from whodunnit.edition.effects import Effect
from whodunnit.engine.actions import Action, Breach
from whodunnit.engine.events import (
    Accused,
    Asked,
    Found,
    OutOfRolls,
    Reshuffled,
    SteppedAside,
    Uncovered,
    Waited,
)
from whodunnit.errors import UsageError

RECORD = json.loads((DATA / "house" / "scenarios" / "who-enters-sees-the-hidden.json").read_text("utf-8"))


def with_squares(effect, *at, twists=None):
    own = edition(str(HUSET))
    square = own.squares[0].model_copy(update={"effect": effect, "at": at, "mark": None})
    kept = (
        own.twists
        if twists is None
        else [own.twist[twist].model_copy(update={"count": 1}) for twist in twists]
    )
    return house(squares=(square,), twists=tuple(kept))


def events_of(match, kind):
    return [event for event in match.events if isinstance(event, kind)]


def test_after_the_tenth_roll_again_does_nothing():
    back_and_forth = ", ".join(["roll 1, move e5, roll 1, move d5"] * 5)
    match = match_of(back_and_forth, {"mor": "d5"}, with_squares(Effect.AGAIN, "d5", "e5"))
    assert match.view("mor").legal == ("end",) and events_of(match, OutOfRolls) == [OutOfRolls("mor")]


def test_a_pawn_that_is_stuck_on_a_special_square_does_not_set_it_off_again():
    boxed_in = {"mor": "a5", "far": "b4", "tante": "a6", "nabo": "b5"}
    match = match_of("roll 1, move a4", boxed_in, with_squares(Effect.AGAIN, "a4"))
    assert match.view("mor").legal == ("roll",)
    match = match_of("roll 1", boxed_in | {"mor": "a4", "nabo": "a5"}, with_squares(Effect.AGAIN, "a4"))
    assert match.view("mor").legal == ("end",)


def test_a_draw_from_an_empty_deck_brings_all_the_twists_back():
    pack = with_squares(Effect.DRAW, "d4", "m4", "c6", twists=["sladder", "telefon"])
    drawn = (
        "roll 1, move d4, draw sladder, ask rake, end, roll 1, move m4, draw telefon, end, roll 1, move c6"
    )
    assert not events_of(match_of(drawn, AT_THE_TWISTS, pack), Reshuffled)
    match = match_of(f"{drawn}, draw telefon", AT_THE_TWISTS, pack)
    assert events_of(match, Reshuffled) and match.state.now.twists_to_draw == ("sladder",)


def test_the_last_clock_moves_its_drawer_off_the_doorstep_and_shows_neither_envelope_nor_hidden_cards():
    pack = with_squares(Effect.DRAW, "f6", twists=["klokke"])
    match = match_of("roll 1, move f6, draw klokke", {"mor": "f5"}, pack, hides=True, accusations=3)
    assert match.state.now.out == {"mor"} and events_of(match, SteppedAside) == [("mor", "bod")]
    assert not events_of(match, Accused | Found)


@pytest.mark.parametrize(("last_standing_wins", "winner"), [(True, "tante"), (False, None)])
def test_clocks_alone_can_end_a_game(last_standing_wins, winner):
    pack = with_squares(Effect.DRAW, "d4", "m4", "c6", twists=["klokke"])
    draws = [f"roll 1, move {square}, draw klokke" for square in ("d4", "m4", "c6")][: 3 - last_standing_wins]
    now = match_of(", ".join(draws), AT_THE_TWISTS, pack, last_standing_wins=last_standing_wins).state.now
    assert (now.to_act, now.winner) == (None, winner)


def test_when_all_wait_the_turn_goes_round_and_no_number_is_skipped():
    turns = ", ".join(f"roll 1, move {square}, end" for square in ("d4", "m4", "c6"))
    match = match_of(turns, AT_THE_TWISTS, with_squares(Effect.WAIT, "d4", "m4", "c6"))
    assert [event.seat for event in events_of(match, Waited)] == ["mor", "far", "tante"]
    assert (match.state.now.turn, match.state.now.number) == ("mor", 4)


def test_a_summons_keeps_while_its_pawn_waits():
    summoned = "roll 1, move d4, end, roll 1, move kontor, suggest mor rake kontor, show mor, end"
    others = "roll 1, move c6, end, roll 1, move o4, end, roll 1, move d6, end"
    match = match_of(f"{summoned}, {others}", {"mor": "d5", "far": "o4"}, with_squares(Effect.WAIT, "d4"))
    assert match.state.now.turn == "mor" and "suggest" in match.view("mor").legal


@pytest.mark.parametrize(
    ("card", "holder"), [("gitar", "tante"), ("kjevle", "mor"), ("rake", None), ("bod", None)]
)
def test_all_learn_who_holds_a_card_that_is_asked_for_and_a_hidden_one_is_in_no_hand(card, holder):
    match = match_of(f"roll 1, move d4, draw sladder, ask {card}", AT_THE_TWISTS, hides=True)
    assert match.view(None).events[-1] == Asked("mor", card, holder)


def test_go_finds_the_hidden_cards_and_starting_there_does_not():
    assert match_of("roll 1, move d4, draw snarvei, move bod", AT_THE_TWISTS, hides=True).view(
        "mor"
    ).seen == ("kontor", "soverom")
    stayed = match_of("suggest mor rake bod", {"mor": "bod"}, hides=True, stay_and_suggest=True)
    assert stayed.view("mor").seen == ()


def test_someone_who_is_out_finds_nothing_when_summoned():
    actions = "accuse far rake bad, roll 1, move terrasse, suggest mor rake terrasse"
    assert match_of(actions, {"mor": "bad", "far": "stue"}, hides=True).cards_seen() == {
        "mor": [],
        "far": ["bod"],
        "tante": [],
    }


def test_without_a_board_whoever_suggests_a_room_sees_its_cards():
    pack = edition("kakemysteriet")
    table = table_of(pack, family(2), 1, pack.rules.model_copy(update={"hidden_cards": 2}))
    seat = table.now.turn
    act(table, Action("suggest", tuple(cards[0] for cards in pack.deck)))
    assert dict(table.now.hidden) == dict.fromkeys(pack.rooms[:2], 1)
    assert {own: len(cards) for own, cards in table.cards_seen().items() if cards} == {seat: 1}


def test_an_early_wrong_accusation_shows_nobody_the_envelope():
    match = match_of("accuse far rake bad", {"mor": "bad"}, accusations=2)
    assert events_of(match, Accused)[0].envelope is None and match.state.now.tries_left("mor") == 1


def test_the_hidden_cards_are_uncovered_when_the_case_is_solved():
    view = match_of("accuse nabo rake bad", {"mor": "bad"}, hides=True).view(None)
    assert view.is_solved and view.events[-2] == Uncovered(
        {"bod": ("soverom", "kontor"), "terrasse": ("bod",)}
    )


def test_hidden_cards_go_round_the_rooms_with_a_passage_first():
    counts = edition("villa-storslatt").hidden_counts(11)
    assert list(counts.items())[:5] == [
        ("kitchen", 2),
        ("conservatory", 2),
        ("lounge", 1),
        ("study", 1),
        ("ballroom", 1),
    ]


@pytest.mark.parametrize(
    ("seats", "hidden", "is_dealt"), [(4, 8, True), (4, 9, False), (2, 10, True), (2, 11, False)]
)
def test_a_table_at_which_a_seat_would_get_no_card_is_refused(seats, hidden, is_dealt):
    pack = edition(str(HUSET))
    rules = pack.rules.model_copy(update={"hidden_cards": hidden, "leftovers": "face-up"})
    if is_dealt:
        assert set(view_of(table_of(pack, family(seats), 1, rules), None).hand_sizes.values()) == {1}
    else:
        with pytest.raises(UsageError, match=f"at most {hidden - 1} of its cards"):
            table_of(pack, family(seats), 1, rules)


@pytest.mark.parametrize("command", [("simulate", "--games", 1), ("play", "--players", "")])
def test_the_commands_refuse_such_a_table_in_words(cli, command):
    status, _out, err = cli(
        *command, "--edition", HUSET, "--bots", "easy,easy,easy", "--rule", "hidden_cards=10"
    )
    assert status == 2 and "someone would get no card" in err


@pytest.mark.parametrize(
    ("before", "action"), [("roll 1, move d4", "draw snarvei"), ("roll 1, move c5", "peek far stue")]
)
def test_a_seat_brings_no_luck_of_its_own(before, action):
    assert act(table_after(before, AT_THE_TWISTS), action).breach is Breach.MALFORMED


def test_the_table_draws_each_twist_and_each_card_of_a_hand_by_its_share():
    drawn = Counter()
    for seed, (before, action) in product(
        range(240), [("roll 1, move d4", "draw"), ("roll 1, move c5", "peek far")]
    ):
        table = table_after(before, AT_THE_TWISTS, seed=seed)
        assert act(table, action) is None
        drawn[table.actions[-1].args[-1]] += 1
    expected = {"sladder": 80, "klokke": 80, "snarvei": 40, "telefon": 40} | dict.fromkeys(HANDS["far"], 60)
    assert drawn == pytest.approx(expected, abs=20)


@pytest.mark.parametrize(
    ("change", "mention"),
    [
        ({"hidden": {"bodn": ["soverom", "kontor", "bod"]}}, "Did you mean “bod”"),
        ({"hidden": {"bod": ["soverom", "kontor"]}}, "exactly one place"),
        ({"hidden": {"bod": ["soverom", "kontor", "bod", "bod"]}}, "exactly one place"),
        ({"rules": {"hidden_cards": 2}}, "hidden_cards is 2"),
        (
            {"hands": RECORD["hands"] | {"mor": [], "far": [*HANDS["mor"][:3], *HANDS["far"][:3]]}},
            "at least one card",
        ),
        ({"actions": ["draw sladder"]}, "only when a special square"),
        ({"positions": {"mor": "d5"}, "actions": ["roll 1", "move d4", "draw"]}, "too few words"),
        (
            {"positions": {"mor": "d5"}, "actions": ["roll 1", "move d4", "draw snarvei", "move gang"]},
            "a room",
        ),
        ({"positions": {"mor": "d5"}, "actions": ["roll 1", "move d4", "draw sladder", "ask gang"]}, "cards"),
        ({"positions": {"mor": "d5"}, "actions": ["roll 1", "move c5", "peek nabo rake"]}, "another player"),
        ({"positions": {"mor": "b5"}, "actions": ["roll 6", "move terrasse"]}, "by way of another room"),
    ],
)
def test_a_bad_record_of_a_house_gets_a_message(cli, tmp_path, change, mention):
    path = write_json(tmp_path / "game.json", RECORD | {"edition": str(HUSET)} | change)
    status, _out, err = cli("replay", path, "--json")
    assert status == 1 and "game.json" in err and mention in err
