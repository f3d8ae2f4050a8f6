"""What people are told and asked about hidden cards, second chances, special squares and twists."""

import pytest

from helpers import HUSET, STORM, act, edition
from houses import AT_THE_TWISTS, table_after
from whodunnit.engine.actions import Action
from whodunnit.presenter.aiming import aim_at
from whodunnit.presenter.device import Device
from whodunnit.presenter.house_rules import proposal_for
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.looks import just_for_me
from whodunnit.presenter.phone import Picks, question_for
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import Choose, HandOver, Look, PickCards, Wait
from whodunnit.presenter.stage import last_words, latest_claim, latest_twist, latest_walk

FIRST_CLOCK = "roll 1, move d4, draw klokke, end"
LAST_CLOCK = f"{FIRST_CLOCK}, roll 1, move m4, draw klokke"


def device_after(actions, positions=AT_THE_TWISTS, seat="mor", **rest):
    return Device(Presenter(table_after(actions, positions, **rest)), seat)


def labels(prompt):
    return [option.label for option in prompt.options]


def test_special_squares_and_hiding_places_are_offered_by_name_and_never_walked_onto_unawares():
    prompt = device_after("roll 2", {"mor": "e5"}, hides=True).frame().prompt
    assert labels(prompt)[:2] == ["Overraskelse: Draw a twist", "Nøkkelhull: Peek at a card"]
    toward = [option.place for option in prompt.options if option.label.startswith("Toward")]
    assert toward and not set(toward) & edition(str(HUSET)).special_at.keys()
    assert "Bod (2 hidden cards)" in labels(device_after("roll 1", {"mor": "f6"}, hides=True).frame().prompt)


def test_whoever_may_draw_the_last_clock_is_warned():
    device = device_after(f"{FIRST_CLOCK}, roll 1", seat="far")
    frame = device.frame()
    assert labels(frame.prompt)[-1] == "Overraskelse: You may draw the last clock"
    assert "one of the 5 twists left is the last clock" in aim_at("m4", frame.view.now, device.names).remark


@pytest.mark.parametrize(
    ("twist", "kind", "remark"),
    [
        ("sladder", PickCards, "Name any card"),
        ("snarvei", Choose, "Go straight to any room"),
        ("telefon", Choose, "You miss your next turn"),
        ("klokke", Choose, "1 clock is left"),
    ],
)
def test_a_twist_stays_before_its_drawer_until_they_answer(twist, kind, remark):
    prompt = device_after(f"roll 1, move d4, draw {twist}").frame().prompt
    assert isinstance(prompt, kind) and prompt.twist == twist and remark in prompt.remark


def test_an_ask_offers_the_whole_deck_with_the_open_cards_first_and_then_tells_the_answer():
    device = device_after("roll 1, move d4, draw sladder")
    (pile,) = (frame := device.frame()).prompt.piles
    assert len(pile.candidates) == 15 and [own.known for own in pile.candidates[-4:]] == ["yours"] * 4
    assert device.answer(Action("ask", ("gitar",)), frame.revision) is None
    assert device.frame().prompt.lines == ("Kari asks who holds “Gitar”, and Per does.",)


def test_a_peek_is_told_to_the_two_and_only_whose_it_was_to_the_rest():
    table = table_after("roll 1, move c5, peek far stue", AT_THE_TWISTS)
    presenter = Presenter(table)
    assert Device(presenter, "mor").frame().prompt.cards == ("stue",)
    act(table, "end")
    told = {seat: just_for_me(table.sight(seat).view, presenter.names) for seat in ("far", "tante")}
    assert told == {"far": "Kari peeks, and sees that you hold “Stue”.", "tante": ""}


def test_hidden_cards_are_looked_at_before_the_suggestion_and_only_the_first_time():
    table = table_after("roll 1, move bod", {"mor": "f6"}, hides=True)
    device = Device(Presenter(table), "mor")
    on_the_phone = question_for(table.sight("mor"), device.names, Picks())
    assert on_the_phone.frame.prompt.cards == ("soverom", "kontor") and not on_the_phone.onward
    device.acknowledge(device.frame())
    assert question_for(table.sight("mor"), device.names, Picks()).picking
    first_visit = "roll 1, move bod, suggest nabo rake bod, end"
    summons = "roll 1, move kontor, suggest mor rake kontor, show mor, end"
    back = f"{first_visit}, {summons}, roll 1, move c6, end, passage bod"
    assert isinstance(device_after(back, {"mor": "f6", "far": "o4"}, hides=True).frame().prompt, Choose)


def test_at_a_shared_keyboard_a_summoned_pawn_gets_its_find_behind_a_hand_over_on_its_own_turn():
    actions = "roll 1, move terrasse, suggest far rake terrasse, show far, end"
    keyboard = Keyboard(Presenter(table_after(actions, {"mor": "stue"}, hides=True)))
    frame = keyboard.frame()
    assert isinstance(frame.prompt, HandOver) and not frame.view.seen
    keyboard.hand_over(frame)
    assert keyboard.frame().prompt.cards == ("bod",)


@pytest.mark.parametrize(
    ("actions", "positions", "seat", "heading"),
    [
        ("accuse far rake bad", {"mor": "bad"}, "mor", "Wrong! But you may try again."),
        (LAST_CLOCK, AT_THE_TWISTS, "far", "The last clock! You are out."),
    ],
)
def test_a_public_setback_is_told_on_ones_own_device_but_takes_no_hand_over(
    actions, positions, seat, heading
):
    presenter = Presenter(table_after(actions, positions, accusations=2))
    assert isinstance(Keyboard(presenter).frame().prompt, Choose)
    device = Device(presenter, seat)
    look = (frame := device.frame()).prompt
    assert isinstance(look, Look) and (look.heading, look.cards) == (heading, ())
    device.acknowledge(frame)
    assert isinstance(device.frame().prompt, Wait)


@pytest.mark.parametrize(("accusations", "warning"), [(1, "you are out"), (3, "2 tries left")])
def test_the_last_question_says_what_a_wrong_accusation_costs(accusations, warning):
    device = device_after("", {"mor": "bad"}, accusations=accusations)
    device.answer(Action("accuse"), 0)
    assert warning in device.frame().prompt.last_question


def test_the_stage_has_the_latest_twist_and_a_game_may_end_without_an_accusation():
    view = device_after(LAST_CLOCK, seat=None).frame().view
    assert latest_twist(view, latest_claim(view))[1:3] == ("far", "klokke")
    assert last_words(view, device_after("").names) == ("far", "“Oh no, the last clock!”")


def test_a_walk_is_shown_also_when_it_ends_on_a_special_square():
    assert latest_walk(device_after("roll 2, move c5", {}).frame().view, "mor") == ["c6", "c5"]


def test_four_hidden_cards_are_proposed_to_two_players_alone():
    pack = edition("villa-storslatt")
    assert proposal_for(pack, pack.rules, 2)[2:] == ("hidden_cards", 4)
    assert not proposal_for(pack, pack.rules, 3)
    assert not proposal_for(pack, pack.rules.model_copy(update={"hidden_cards": 2}), 2)


def test_line_by_line_the_house_rules_can_be_changed_before_the_deal(cli):
    keys = ["Kari, Ola", 1, 1, "house", 1, "house", "tries", 2, 0, "rules"]
    out = cli("play", "--edition", "villa-storslatt", keys=keys).out
    assert "better with four cards hidden" in out
    rulebook = out[out.index("The rules of") :]
    assert "4 cards are hidden face down" in rulebook and "You get a second chance" in rulebook


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        (
            "en",
            [
                "A door joins “Stue” and “Terrasse”",
                "two squares that are marked A",
                "Klokka slår (2 of them)",
                "2 cards lie hidden",
                "isn't playing",
            ],
        ),
        (
            "nb",
            [
                "Det er en dør mellom",
                "feltene som er merket A",
                "Klokka slår (2 stk.)",
                "2 kort gjemt",
                "Ingen tur har mer enn ti kast",
            ],
        ),
    ],
)
def test_the_rulebook_tells_all_that_a_house_has(cli, language, sentences):
    out = cli("rules", HUSET, "--rule", "hidden_cards=3", "--rule", "accusations=2", "--lang", language).out
    assert [sentence for sentence in sentences if sentence not in " ".join(out.split())] == []


def test_the_rulebook_speaks_of_start_squares_only_if_there_are_some(cli):
    in_a_room, on_squares = (" ".join(cli("rules", pack).out.split()) for pack in (HUSET, STORM))
    assert "All the pawns start " in in_a_room and "start squares" not in in_a_room
    assert "start squares" in on_squares


def test_a_comparison_names_the_squares_and_twists_that_only_one_edition_has(cli):
    out = cli("rules", STORM, "--against", "villa-storslatt").out
    assert "Special squares" in out and "The Dumbwaiter" in out and "Stairs" not in out


def test_a_peek_is_told_again_only_at_a_shared_keyboard():
    table = table_after("roll 1, move c5, peek far stue, end, roll 1, move l5", AT_THE_TWISTS)
    assert isinstance(Device(Presenter(table), "far").frame().prompt, Wait)
    keyboard = Keyboard(Presenter(table))
    keyboard.hand_over(keyboard.frame())
    assert keyboard.frame().prompt.asides == ("Kari has peeked, and seen that you hold “Stue”.",)
