"""Games at a keyboard, played through the presenter."""

from functools import cache
from random import Random

from helpers import VARIED, edition, family, random_rules, table_of, view_of
from whodunnit.engine.actions import Action
from whodunnit.presenter.keyboard import Keyboard
from whodunnit.presenter.presenter import Presenter
from whodunnit.presenter.prompts import HandOver, Look, PickCards, Wait
from whodunnit.table.notes import Notes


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


@cache
def evening(seed, peeking, shows_for_me=None):
    """Each frame of a game of three people and a bot, under random house rules, short of the ending."""
    rng, pack = Random(seed), edition(VARIED[seed % len(VARIED)])
    notes = Notes(shows_for_me=shows_for_me)
    table = table_of(pack, family(3, bots=1), seed, random_rules(rng, pack), notes=notes)
    keyboard, frames = Keyboard(Presenter(table)), []
    while table.now.to_act and table.now.number < 60:
        frames.append(keyboard.frame())
        step(keyboard, frames[-1], rng, peeking)
    return tuple(frames)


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
