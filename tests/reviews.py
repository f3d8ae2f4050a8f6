"""Finished games to look back on. No bot plays them, so they stay the same when the bots change."""

from functools import cache
from random import Random

from helpers import act, edition, family, random_action, table_of, view_of
from whodunnit.deduction.witness import case_of
from whodunnit.engine.actions import Action

CAKE = "kakemysteriet"


def play_at_random(table, rng, turns, accusing=0.0):
    while table.now.to_act and (
        table.now.number <= turns or "accuse" not in table.glance(table.now.to_act).legal
    ):
        act(table, random_action(table.glance(table.now.to_act), rng, accusing or 1e-9))
    return table


def solve(table):
    """The seat to act names the envelope, whatever it knows."""
    if table.now.to_act:
        assert act(table, Action("accuse", tuple(table._game.match.state.deal.envelope))) is None
    return table


def table_with(pack, people, seed, **switches):
    pack = edition(pack) if isinstance(pack, str) else pack
    rules = pack.rules.model_copy(update={"accuse_from": "anywhere", "first": "first-pawn", **switches})
    return table_of(pack, family(people), seed, rules)


@cache
def finished(pack=CAKE, people=3, seed=1, turns=9, accusing=0.0, **switches):
    return solve(play_at_random(table_with(pack, people, seed, **switches), Random(seed), turns, accusing))


def case_after_turn(table, seat, turn):
    case = case_of(view_of(table, seat))
    log = (own for own in case.log if own.turn <= turn and not getattr(own, "correct", False))
    return case._replace(log=tuple(log))
