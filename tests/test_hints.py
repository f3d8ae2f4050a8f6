"""What hints say, held against the deal, in games where everyone follows them."""

from functools import cache
from typing import NamedTuple

from helpers import act, bot_table, view_of
from whodunnit.engine.actions import Action
from whodunnit.engine.state import Deal
from whodunnit.engine.view import View
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names


class Said(NamedTuple):
    view: View
    action: Action
    words: str
    names: Names
    deal: Deal


@cache
def all_hints():
    hints = []
    for seed in range(8):
        table = bot_table(("boddy-mansion", "villa-storslatt")[seed % 2], ["expert"] * 3, seed)
        names = Names(table.now.edition)
        while seat := table.now.to_act:
            view = view_of(table, seat)
            action, words = hint_for(view, names, table.rng())
            hints.append(Said(view, action, words, names, table._game.match.state.deal))
            act(table, action)
    return hints


def saying(words):
    found = [own for own in all_hints() if words in own.words]
    assert found, words
    return found


def test_a_hint_never_aims_for_the_room_that_you_are_in():
    assert all(f"Aim for {own.names.noun(own.view.now.here)}," not in own.words for own in saying("Aim for"))
    assert all(own.action.verb == "roll" for own in saying("Step out"))


def test_a_lone_card_is_shown_for_no_other_reason():
    assert saying("the only one") == [own for own in all_hints() if len(own.view.shows) == 1]


def test_a_likely_guess_is_named_and_so_is_the_room_to_accuse_it_from():
    for own in saying("too early"):
        assert int(own.words.split()[-1].rstrip("%.")) <= 50
    for own in saying("It was probably"):
        guess = own.words.split("probably")[1].split(":")[0]
        assert ("But you must go to" in own.words) == (
            own.names.phrase(own.view.now.here) not in guess if own.view.now.here else True
        )
    assert saying("But you must go to")


def test_what_must_have_been_was():
    assert all(own.names.theory(own.deal.envelope) in own.words for own in saying("It must have been"))


def test_a_room_that_is_said_to_be_ruled_out_is_not_in_the_envelope():
    assert all(own.action.args[0] not in own.deal.envelope for own in saying("rule that room out"))


def test_nobody_else_holds_a_card_that_the_answer_is_said_not_to_be_about():
    for own in (*saying("You hold"), *saying("Nobody can show you")):
        tested = own.words.split("must be about")[1]
        safe = {card for card in own.action.args if own.names.noun(card) not in tested}
        assert safe and safe <= {*own.view.hand, *(() if "You hold" in own.words else own.deal.envelope)}
