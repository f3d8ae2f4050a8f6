"""The bots among hidden cards, special squares and twists."""

import json
from random import Random

import pytest

from helpers import HUSET, STORM, VARIED, bot_table, edition, play_bots, view_of
from houses import AT_THE_TWISTS, match_of
from whodunnit.bots.expert import Expert, Why
from whodunnit.bots.roster import EXPERT, LEVELS, make_bot
from whodunnit.engine.events import Accused
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names


def advice_after(actions, positions, seat="mor", **rest):
    return Expert().advise(match_of(actions, positions, **rest).view(seat), Random(1))


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("pack", VARIED[:-1])
def test_with_hidden_cards_a_bot_that_does_not_gamble_solves_the_case_and_is_never_wrong(pack, level):
    for seed, stays in enumerate([False, True, False]):
        rules = edition(pack).rules.model_copy(
            update={"hidden_cards": 3 + 2 * seed, "stay_and_suggest": stays}
        )
        view = view_of(play_bots(bot_table(pack, [level] * 2, seed, rules), 3000), None)
        assert [event.correct for event in view.events if isinstance(event, Accused)] == [True]


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_risks_the_last_clock_for_a_square_that_it_takes_otherwise(level):
    def move(first_twist):
        actions = f"roll 1, move d4, draw {first_twist}, end, roll 1"
        positions = AT_THE_TWISTS | {"tante": "l5", "nabo": "n5"}
        return make_bot(level).act(match_of(actions, positions).view("far"), Random(1)).args[0]

    assert (move("telefon"), move("klokke")) == ("m4", "m6")


def test_the_expert_takes_a_peek_over_a_bare_square_and_a_room_over_a_peek():
    assert advice_after("roll 1", {"mor": "d5", "far": "d4"})[:2] == (("move", ("c5",)), Why.SPECIAL_SQUARE)
    assert advice_after("roll 1", {"mor": "c6", "far": "d4"}).action.args == ("c5",)
    assert advice_after("roll 2", {"mor": "b4"}).action.args == ("stue",)


def test_hidden_cards_tip_the_expert_toward_their_room():
    choice = ("roll 4", {"mor": "c6"})
    assert advice_after(*choice).action.args == ("stue",)
    assert advice_after(*choice, hides=True)[:2] == (("move", ("bod",)), Why.HIDDEN_CARDS)


def test_the_expert_peeks_at_the_hand_that_it_knows_least_and_asks_for_a_card_in_doubt():
    twice = "roll 1, move c5, peek far stue, end, roll 1, move l5, end, roll 1, move c6, end"
    rounds = f"{twice}, roll 1, move b5, end, roll 1, move m5, end, roll 1, move d6, end, roll 1, move c5"
    assert advice_after(rounds, AT_THE_TWISTS).action == ("peek", ("tante",))
    asked = advice_after("roll 1, move d4, draw sladder", AT_THE_TWISTS).action
    assert asked.verb == "ask" and asked.args[0] not in match_of().view("mor").hand


@pytest.mark.parametrize("seed", range(3))
def test_every_step_of_a_stormy_game_has_a_hint(seed):
    pack = edition([STORM, str(HUSET)][seed % 2])
    rules = pack.rules.model_copy(update={"hidden_cards": 2 * seed, "accusations": 2})
    table = play_bots(bot_table(pack, [EXPERT, "easy", "easy"], seed, rules))
    views = [view for view in table.history(table.now.seats[0]) if view.legal]
    assert all(hint_for(view, Names(pack), Random(1))[1].endswith(".") for view in views) and views


def test_the_report_counts_squares_twists_and_searches(cli):
    flags = (
        "simulate",
        "--edition",
        STORM,
        "--games",
        20,
        "--seed",
        1,
        "--cores",
        1,
        "--rule",
        "hidden_cards=2",
    )
    facts = json.loads(cli(*flags, "--json").out)
    assert facts["landings"]["thunder"] == sum(facts["twists"].values()) > 20
    assert list(facts["searches"]) == ["kitchen", "conservatory"] and all(facts["searches"].values())
    out = cli(*flags).out
    assert all(words in out for words in ("Thunderclap", "The Ghost", "find the hidden cards", "last clock"))


def test_the_expert_goes_into_a_space_for_its_hidden_cards_alone(monkeypatch):
    choice = ("roll 1", {"mor": "c6", "far": "c5"})
    assert advice_after(*choice, hides=True).action.args != ("gang",)
    monkeypatch.setattr("houses.HIDDEN", {"gang": ("soverom", "kontor", "bod")})
    assert advice_after(*choice, hides=True)[:2] == (("move", ("gang",)), Why.HIDDEN_CARDS)
