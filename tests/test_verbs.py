"""The table of verbs, and what it must allow for: owed actions, and a second roll in a turn."""

from functools import partial

from helpers import edition
from whodunnit.engine.actions import Action, Breach, Refusal
from whodunnit.engine.verbs import VERBS, Verb, apply, legal_verbs, with_chance
from whodunnit.table.chance import draw, set_up, throw


def opening(**changes):
    pack = edition("villa-storslatt")
    state = set_up(1, pack, pack.rules, pack.suspects[:3])
    return state._replace(now=state.now._replace(**changes))


def test_a_verb_that_is_not_in_the_table_changes_nothing():
    assert apply(opening(), Action("dance")) == Refusal(Breach.UNKNOWN_VERB)


def test_one_row_makes_a_verb_that_is_offered_checked_and_done(monkeypatch):
    def sulk(now, _deal, _words, _events):
        return now._replace(out=frozenset([now.turn]))

    monkeypatch.setitem(VERBS, "sulk", Verb(lambda _now: None, None, sulk, words=0))
    assert legal_verbs(opening().now) == ("roll", "sulk")
    assert apply(opening(), Action("sulk", ("loudly",))) == Refusal(Breach.MALFORMED)
    assert apply(opening(), Action("sulk"))[0].now.out == {"rose"}


def test_while_an_action_is_owed_nothing_else_is_legal():
    for owed in (name for name, verb in VERBS.items() if verb.while_owed):
        state = opening(owed=owed)
        assert legal_verbs(state.now) == (owed,)
        assert {apply(state, Action(other)) for other in VERBS if other != owed} == {
            Refusal(VERBS[owed].while_owed)
        }


def test_a_second_roll_has_dice_of_its_own_and_the_first_keeps_the_turns():
    def dice(state, seed):
        return tuple(map(int, with_chance(state, Action("roll"), partial(draw, seed)).args))

    rolled, _events = apply(opening(), Action("roll", ("1", "1")))
    walked, _events = apply(rolled, Action("move", rolled.now.moves[:1]))
    again = walked._replace(now=walked.now._replace(owed="roll"))
    first, second = ([dice(state, seed) for seed in range(5)] for state in (opening(), again))
    assert first == [throw(seed, 1, 2) for seed in range(5)] != second
    assert legal_verbs(apply(again, Action("roll", ("2", "2")))[0].now) == ("move",)


def test_a_seat_cannot_bring_its_own_dice():
    assert with_chance(opening(), Action("roll", ("6", "6")), partial(draw, 1)) == Refusal(Breach.MALFORMED)
