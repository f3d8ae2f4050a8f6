"""Pairs of games that differ only in what one seat may not know.

A twin is found from the rules alone, without asking the engine what it would reveal: another deal that gives
the same passes and answers, and the same cards to that seat.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from helpers import VARIED, act, edition, random_action, random_rules, view_of
from whodunnit.deduction.notepad import Help
from whodunnit.engine.actions import Action
from whodunnit.engine.match import Match
from whodunnit.table.chance import set_up
from whodunnit.table.game import Game
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player
from whodunnit.table.store import Store
from whodunnit.table.table import Table


class Script(NamedTuple):
    opening: object
    seed: int
    notes: dict
    actions: list

    def table(self, played=0):
        players = {seat: Player(seat.title()) for seat in self.opening.now.seats}
        table = Table(Game(Match(self.opening), self.seed, players, dict(self.notes)), Store())
        for action in self.actions[:played]:
            assert act(table, action) is None
        return table


@cache
def twins(seed, seat_number, length=120):
    """The seat, None for a spectator, and two scripts. Neither game comes to its end."""
    rng, pack = Random(seed), edition(VARIED[seed % len(VARIED)])
    opening = set_up(seed, pack, random_rules(rng, pack), rng.sample(pack.suspects, 4))
    seats = opening.now.seats
    me = None if seat_number is None else seats[seat_number]
    one = Script(opening, seed, dict.fromkeys(seats, Notes(Help.FULL, shows_for_me=False)), [])
    table, steps = one.table(), []
    while len(steps) < (length if pack.board else length // 5):
        view = view_of(table, table.now.to_act)
        action = random_action(view, rng, accusing=0.05 if len(view.now.out) < 2 else 1e-9)
        if goals := [move for move in view.moves if move in pack.rooms or move in pack.special_at]:
            action = Action("move", (rng.choice(goals),))
        if action.verb == "draw" and view.now.risks_the_last_clock(view.now.here) and len(view.now.out) > 1:
            break
        if action.verb != "accuse" or action.args != opening.deal.envelope:
            act(table, action)
            steps.append((view.now, table.actions[-1]))
            one.actions.append(action)
    deal = opening.deal
    for _ in range(400):
        if _looks_the_same(swapped := _swap(deal, pack, me, rng), opening.deal, steps, me):
            deal = swapped
    others = {seat: Notes(Help.MANUAL, {pack.rooms[0]: {"": "no"}}, False) for seat in seats if seat != me}
    actions = [
        _retold(now, action, deal, me) for (now, _whole), action in zip(steps, one.actions, strict=True)
    ]
    return me, one, Script(opening._replace(deal=deal), seed, one.notes | others, actions)


def _swap(deal, pack, me, rng):
    unseen = [card for card in pack.category_of if card not in (*deal.hands.get(me, ()), *deal.face_up)]
    one, other = rng.sample(unseen, 2)

    def swapped(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    if [pack.category_of[card] for card in swapped(deal.envelope)] != list(range(len(pack.deck))):
        return deal
    hands, hidden = ({key: swapped(own) for key, own in piles.items()} for piles in (deal.hands, deal.hidden))
    return deal._replace(envelope=swapped(deal.envelope), hands=hands, hidden=hidden)


def _looks_the_same(deal, real, steps, me):
    for now, (verb, cards) in steps:
        if verb == "accuse" and (
            cards == deal.envelope
            or (now.turn == me and now.tries_left(me) == 1 and deal.envelope != real.envelope)
        ):
            return False
        if verb == "show" and now.turn == me and cards[0] not in deal.hands[now.to_act]:
            return False
        if verb == "suggest" and _refuters(now, cards, deal) != _refuters(now, cards, real):
            return False
        if verb == "ask" and any(
            (cards[0] in deal.hands[s]) != (cards[0] in real.hands[s]) for s in now.seats
        ):
            return False
        # The same luck takes the card from the same place in the hand.
        if (
            verb == "peek"
            and now.turn == me
            and deal.hands[cards[0]][real.hands[cards[0]].index(cards[1])] != cards[1]
        ):
            return False
        if (place := _comes_to(me, now, verb, cards)) and deal.hidden.get(place) != real.hidden.get(place):
            return False
    return True


def _comes_to(me, now, verb, words):
    if verb in ("move", "passage") and now.turn == me:
        return words[0]
    if verb != "suggest" or me is None or me in now.out:
        return None
    is_brought = words[0] == me and now.pawns[me] != words[2] if now.pawns else now.turn == me
    return words[2] if is_brought else None


def _refuters(now, cards, deal):
    able = [seat for seat in now.after(now.turn) if set(cards) & set(deal.hands[seat])]
    return able if now.rules.refuters == "all" else able[:1]


def _retold(now, action, deal, me):
    """Between two others, another card is shown wherever one can be."""
    if action.verb != "show" or me in (now.turn, now.to_act):
        return action
    held = [card for card in now.suggestion if card in deal.hands[now.to_act]]
    return Action("show", (min(held, key=lambda card: card in action.args),))
