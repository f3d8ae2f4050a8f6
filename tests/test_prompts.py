"""What one seat is asked."""

import pytest

from evenings import cake, suggestion_with
from helpers import act, bot_table, family, play_bots, table_of, view_of
from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import Action, Breach
from whodunnit.presenter.destinations import where_to_go
from whodunnit.presenter.device import Device
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.picking import pick_cards
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Choose, Wait
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names


def test_a_person_rolls_their_own_dice():
    table = table_of("villa-storslatt", family(1, 2), 1)
    keyboard = Keyboard(Presenter(table))
    assert not keyboard.go_on() and [o.action for o in keyboard.frame().prompt.options] == [Action("roll")]


def accusation(table, keyboard):
    keyboard.frame()
    keyboard.answer(Action("accuse"), table.sight(None).revision)
    return keyboard.frame().prompt.piles


@pytest.mark.parametrize("level", Help)
def test_an_accusation_never_starts_on_a_card_that_the_notepad_rules_out(level):
    table, keyboard = cake(1, 2, help=level)
    own = view_of(table, "fox").hand
    act(table, suggestion_with(table, *own))
    keyboard.acknowledge(keyboard.frame())
    piles = accusation(table, keyboard)
    starts = [pile.candidates[pile.start] for pile in piles]
    assert not any(start.warning or start.card in own for start in starts)
    assert all("rules out" in c.warning for pile in piles for c in pile.candidates if c.card in own)


def test_with_deduction_an_accusation_starts_on_the_likeliest_cards():
    table = play_bots(bot_table("boddy-mansion", ["easy"] * 4, 1))
    for view in (view for view in table.history(table.now.seats[0]) if "accuse" in view.legal):
        odds = notepad_of(case_of(view), Help.FULL).odds.envelope
        for pile in pick_cards("accuse", view, Notes(Help.FULL), Names(view.edition)).piles:
            chances = [odds[candidate.card] for candidate in pile.candidates]
            assert chances[pile.start] == max(chances)


@pytest.mark.parametrize(("column", "mark"), [(None, "no"), ("hare", "yes")])
def test_own_marks_rule_a_card_out_too(column, mark):
    table, keyboard = cake(1, 2, help=Help.MANUAL)
    rooms = accusation(table, keyboard)[2]
    keyboard.mark((rooms.candidates[rooms.start].card, column), mark)
    marked = keyboard.frame().prompt.piles[2]
    assert marked.start != rooms.start and marked.candidates[rooms.start].warning


def test_a_device_that_comes_back_gets_the_same_prompt_and_a_late_answer_is_refused():
    table, _keyboard = cake(3)
    presenter = Presenter(table)
    phone = Device(presenter, "fox")
    asking = suggestion_with(table, view_of(table, "hare").hand[0])
    assert Device(presenter, "hare").answer(asking, 0).breach is Breach.NOT_TO_ACT
    assert phone.answer(asking, 0) is None and phone.answer(asking, 0).breach is Breach.TOO_LATE
    (option,) = Device(presenter, "hare").frame().prompt.options
    assert isinstance(Device(presenter, None).frame().prompt, Wait)
    Device(presenter, "hare").answer(option.action, 1)
    assert (
        phone.frame() == Device(presenter, "fox").frame() and phone.frame().prompt.cards == option.action.args
    )
    phone.acknowledge(phone.frame())
    assert isinstance(Device(presenter, "fox").frame().prompt, Choose)


def test_a_place_that_is_only_for_accusing_says_so():
    now = table_of("nordlysekspressen", family(2), 1).now
    moves = (now.rules.accuse_from, now.edition.rooms[0])
    labels = [option.label for option in where_to_go(now._replace(moves=moves), Names(now.edition)).options]
    assert labels == ["Afterdeck", "Bridge (only for accusing)"]
