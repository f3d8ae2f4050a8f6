"""An evening at one keyboard, as the presenter leads it for both terminal screens."""

from collections import Counter
from random import Random

import pytest

from helpers import SHIPPED, act, edition, family, random_rules, table_of, view_of
from whodunnit.deduction.notepad import Help, notepad_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import Action, Breach
from whodunnit.engine.events import Accused, Showed, TurnBegan
from whodunnit.presenter.device import Device
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.options import best_square_toward, where_to_go
from whodunnit.presenter.picking import pick_cards
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Choose, Errand, HandOver, Look, Over, PickCards, Wait
from whodunnit.table.notes import Notes
from whodunnit.wording.names import Names


def step(keyboard, frame, rng, peeking=0.0):
    """Answers at random, and seldom accuses."""
    prompt = frame.prompt
    if isinstance(prompt, Wait):
        assert keyboard.go_on()
    elif isinstance(prompt, HandOver):
        keyboard.hand_over(frame)
    elif isinstance(prompt, Look):
        keyboard.acknowledge(frame)
    elif isinstance(prompt, PickCards):
        cards = tuple(rng.choice(pile.candidates).card for pile in prompt.piles)
        assert keyboard.answer(Action(prompt.verb, cards), frame.revision) is None
    elif frame.view.seat is None and rng.random() < peeking:
        keyboard.ask_for_cards()
    else:
        weights = [0.1 if option.action.verb == "accuse" else 1 for option in prompt.options]
        assert keyboard.answer(rng.choices(prompt.options, weights)[0].action, frame.revision) is None


def evening(seed, peeking=0.0, notes=None, people=3, pack=None):
    """Each frame of a game of people and a bot, under random house rules."""
    rng, pack = Random(seed), edition(pack or SHIPPED[seed % len(SHIPPED)])
    table = table_of(pack, family(people, bots=1), seed, random_rules(rng, pack), notes=notes)
    keyboard = Keyboard(Presenter(table))
    while not isinstance((frame := keyboard.frame()).prompt, Over) and table.now.number < 60:
        yield frame
        step(keyboard, frame, rng, peeking)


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
    for frame in evening(seed, 0.2, Notes(shows_for_me=shows_for_me)):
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
    asked = [frame for frame in evening(seed) if isinstance(frame.prompt, Choose)]
    moving = [frame for frame in asked if frame.prompt.options[0].action.verb in ("roll", "move")]
    assert moving and all(frame.view.seat is None for frame in moving)


@pytest.mark.parametrize("peeking", [0, 0.4])
@pytest.mark.parametrize("seed", range(10))
def test_each_card_shown_for_a_person_is_told_once_on_their_next_turn(seed, peeking):
    told, last = Counter(), None
    for last in evening(seed, peeking):
        if isinstance(last.prompt, Look) and last.prompt.asides:
            assert last.view.seat == last.view.now.turn
            told[last.view.seat] += len(last.prompt.asides)
    owed, waiting, turn = Counter(), Counter(), None
    for event in last.view.events:
        if isinstance(event, Showed) and last.players[event.seat].name:
            waiting[event.seat] += 1
        elif isinstance(event, TurnBegan):
            owed[turn] += 0 if turn in last.view.now.out else waiting.pop(turn, 0)
            turn = event.seat
    assert +owed <= told <= owed + waiting


def cake(people, bots=0, seed=2, **notes):
    pack = edition("kakemysteriet")
    rules = pack.rules.model_copy(update={"first": "first-pawn", "leftovers": "deal"})
    table = table_of(pack, family(people, bots), seed, rules, notes=Notes(**notes))
    return table, Keyboard(Presenter(table))


def suggestion_with(table, *cards):
    """Names these, and for the rest what nobody can show."""
    pack = table.now.edition
    held = {card for seat in table.now.after(table.now.turn) for card in view_of(table, seat).hand}
    return Action(
        "suggest",
        tuple(
            next((c for c in own if c in cards), None) or next(c for c in own if c not in held)
            for own in pack.deck
        ),
    )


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


def test_a_person_rolls_their_own_dice():
    table = table_of("villa-storslatt", family(1, 2), 1)
    keyboard = Keyboard(Presenter(table))
    assert not keyboard.go_on() and [o.action for o in keyboard.frame().prompt.options] == [Action("roll")]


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
    frames = (frame for seed in range(5) for frame in evening(seed, notes=Notes(Help.FULL), people=1))
    for frame in (frame for frame in frames if isinstance(frame.prompt, Look)):
        odds = notepad_of(case_of(frame.view), Help.FULL).odds.envelope
        for pile in pick_cards("accuse", frame.view, frame.notes, Names(frame.view.edition)).piles:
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


def test_a_place_that_is_only_for_accusing_says_so():
    now = table_of("nordlysekspressen", family(2), 1).now
    moves = (now.rules.accuse_from, now.edition.rooms[0])
    labels = [option.label for option in where_to_go(now._replace(moves=moves), Names(now.edition)).options]
    assert labels == ["Afterdeck", "Bridge (only for accusing)"]
