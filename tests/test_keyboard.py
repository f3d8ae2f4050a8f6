"""An evening at one keyboard, as the presenter leads it for both terminal screens."""

from collections import Counter

import pytest

from evenings import cake, evening, suggestion_with
from helpers import act, family, table_of, view_of
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Accused, Peeked, Showed, Spared, TurnBegan
from whodunnit.presenter.destinations import best_square_toward
from whodunnit.presenter.device import Device
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Choose, Errand, HandOver, Look, Over, PickCards, Wait


@pytest.mark.parametrize("peeking", [0, 0.4])
@pytest.mark.parametrize("seed", range(15))
def test_a_round_takes_at_most_one_hand_over_for_each_person(seed, peeking):
    handed = [frame for frame in evening(seed, peeking) if isinstance(frame.prompt, HandOver)]
    assert all(frame.prompt.seat == frame.view.now.turn for frame in handed), "and only on their own turn"
    assert max(Counter(frame.view.now.number for frame in handed).values()) == 1


@pytest.mark.parametrize("shows_for_me", [True, False])
@pytest.mark.parametrize("seed", range(10))
def test_a_hand_opens_only_after_a_hand_over_and_under_its_owners_name(seed, shows_for_me):
    before = None
    for frame in evening(seed, 0.2, shows_for_me):
        if seat := frame.view.seat:
            assert before.view.seat == seat or (
                isinstance(before.prompt, HandOver) and before.prompt.seat == seat
            )
            assert frame.pawn == seat and frame.players[seat].name in frame.heading
        else:
            assert not frame.view.hand and not isinstance(frame.prompt, Look | PickCards)
        before = frame


@pytest.mark.parametrize("seed", range(3))
def test_unless_someone_asks_all_watch_each_roll_and_walk(seed):
    asked = [frame for frame in evening(seed, 0) if isinstance(frame.prompt, Choose)]
    moving = [frame for frame in asked if frame.prompt.options[0].action.verb in ("roll", "move")]
    # A pawn that was summoned to hidden cards opens its turn with a look at them.
    assert moving and all(frame.view.seat is None or frame.view.seen for frame in moving)


@pytest.mark.parametrize("peeking", [0, 0.4])
@pytest.mark.parametrize("seed", range(10))
def test_each_card_shown_for_a_person_or_peeked_at_is_told_once_on_their_next_turn(seed, peeking):
    told, last = Counter(), None
    for last in evening(seed, peeking):
        if isinstance(last.prompt, Look) and last.prompt.asides:
            assert last.view.seat == last.view.now.turn
            told[last.view.seat] += len(last.prompt.asides)
    owed, waiting, turn = Counter(), Counter(), None
    for event in last.view.events:
        if isinstance(event, Showed) and last.players[event.seat].name:
            waiting[event.seat] += 1
        elif isinstance(event, Peeked) and last.players[event.at].name:
            waiting[event.at] += 1
        elif isinstance(event, Spared):
            turn = None
        elif isinstance(event, TurnBegan):
            owed[turn] += 0 if turn in last.view.now.out else waiting.pop(turn, 0)
            turn = event.seat
    assert +owed <= told <= owed + waiting


def test_the_card_shown_for_me_is_one_that_the_asker_has_seen_already():
    table, keyboard = cake(2)
    room, other = view_of(table, "hare").hand[-1], view_of(table, "hare").hand[0]
    for named in ((room,), (room, other)):
        act(table, suggestion_with(table, *named))
        assert keyboard.go_on() and table.actions[-1] == Action("show", (room,))
        for action in ("end", lambda: suggestion_with(table), "end"):
            act(table, action if isinstance(action, str) else action())


@pytest.mark.parametrize(
    ("people", "shows_for_me", "is_asked"),
    [(2, None, False), (2, False, True), (1, None, True), (1, True, False)],
)
def test_showing_for_me_is_on_by_default_at_a_shared_keyboard_alone(people, shows_for_me, is_asked):
    table, keyboard = cake(people, 2 - people, shows_for_me=shows_for_me)
    for action in (suggestion_with(table), "end"):
        act(table, action)
    act(table, suggestion_with(table, view_of(table, "fox").hand[0]))
    assert isinstance(keyboard.frame().prompt, Wait) != is_asked == (not keyboard.go_on())


def test_who_opens_their_cards_is_told_at_once_what_was_shown_for_them():
    table = table_of("villa-storslatt", family(2), 1)
    keyboard, room = Keyboard(Presenter(table)), "lounge"
    while room not in table.now.moves or table.now.turn != "rose":
        view = view_of(table, table.now.turn)
        towards = best_square_toward(table.now, room) if view.moves else None
        act(table, f"move {towards}" if towards else "roll" if "roll" in view.legal else "end")
    act(table, f"move {room}")
    act(table, Action("suggest", (*suggestion_with(table, *view_of(table, "multe").hand).args[:2], room)))
    assert keyboard.go_on() and act(table, "end") is None
    keyboard.ask_for_cards()
    keyboard.hand_over(keyboard.frame())
    (told,) = (frame := keyboard.frame()).prompt.asides
    assert told.startswith("Kari was shown")
    keyboard.acknowledge(frame)
    assert isinstance(keyboard.frame().prompt, Choose)


def test_someone_who_is_out_alone_is_not_kept_serving_the_bots():
    table, keyboard = cake(1, 2)
    act(table, Action("accuse", suggestion_with(table, *view_of(table, "fox").hand).args))
    keyboard.acknowledge(keyboard.frame())
    while keyboard.go_on():
        pass
    assert isinstance((frame := keyboard.frame()).prompt, Over)
    assert any(isinstance(event, Showed) and event.seat == "fox" for event in frame.view.events)


def test_no_device_shows_a_card_for_another_devices_seat():
    table, _keyboard = cake(2, shows_for_me=True)
    presenter = Presenter(table)
    act(table, suggestion_with(table, view_of(table, "hare").hand[0]))
    assert [Device(presenter, seat).go_on() for seat in (None, "fox", "hare")] == [False, False, True]


@pytest.mark.parametrize("people", [1, 3])
def test_a_wrong_accuser_sees_the_envelope_under_their_own_name(people):
    table, keyboard = cake(people, 3 - people)
    keyboard.ask_for_cards()
    keyboard.hand_over(keyboard.frame())
    keyboard.answer(Action("accuse", suggestion_with(table, view_of(table, "fox").hand[0]).args), 0)
    frame = keyboard.frame()
    assert len(frame.prompt.cards) == 3 and frame.pawn == "fox" and "Kari" in frame.heading
    assert isinstance(frame.view.events[-1], Accused)
    keyboard.acknowledge(frame)
    assert (keyboard.frame().pawn, keyboard.frame().view.seat) == ("hare", "fox" if people == 1 else None)


def test_bots_wait_for_someone_who_has_left_until_told_to_finish():
    _table, keyboard = cake(1, 2)
    keyboard.change_seat("fox")
    for errand in (Errand.LEAVE_IT_TO_THE_BOT, Errand.LET_THE_BOTS_FINISH):
        frame = keyboard.frame()
        assert frame.view.seat is None and frame.view.now.turn == "fox"
        keyboard.answer(errand, frame.revision)
        while isinstance(keyboard.frame().prompt, Wait):
            keyboard.go_on()
    assert isinstance(keyboard.frame().prompt, Over)
