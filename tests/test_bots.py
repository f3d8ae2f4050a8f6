import json
import re
from pathlib import Path
from random import Random

import pytest

import whodunnit.bots
from helpers import ROOT, SHIPPED, act, bot_table, edition, play_bots, random_rules, view_of
from whodunnit.bots.expert import Expert
from whodunnit.bots.roster import LEVELS
from whodunnit.engine.events import Accused
from whodunnit.engine.match import Match
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.chance import set_up
from whodunnit.table.game import Game
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player
from whodunnit.table.store import Store
from whodunnit.table.table import Table
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names


@pytest.mark.parametrize("seed", range(45))
def test_bots_finish_under_any_switches_and_only_experts_guess(seed):
    rng, pack = Random(seed), edition(SHIPPED[seed % len(SHIPPED)])
    bots = [rng.choice(LEVELS) for _ in range(rng.randint(2, min(5, pack.max_seats)))]
    table = play_bots(bot_table(pack, bots, seed, random_rules(rng, pack)), actions=5000)
    view = view_of(table, None)
    assert view.ending
    wrong = [event.seat for event in view.events if isinstance(event, Accused) and not event.correct]
    assert all(table.players[seat].bot == "expert" for seat in wrong)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_acts_the_same_when_the_cards_it_cannot_see_are_swapped(level):
    pack, compared = edition("boddy-mansion"), 0
    me, left, right = pack.suspects[:3]
    for seed in range(12):
        state = set_up(seed, pack, pack.rules, (me, left, right))
        hands = dict(state.deal.hands)
        hidden = state.deal.envelope[2]
        room = next((card for card in hands[left] if card in pack.rooms), hidden)
        hands[left] = tuple(hidden if card == room else card for card in hands[left])
        swapped = state.deal._replace(envelope=(*state.deal.envelope[:2], room), hands=hands)
        players = {me: Player(bot=level), left: Player(bot="normal"), right: Player(bot="normal")}
        notes = dict.fromkeys(players, Notes())
        real, other = (
            Table(Game(Match(one), seed, players, notes), Store())
            for one in (state, state._replace(deal=swapped))
        )
        real_bots, other_bots = BotRunner(real), BotRunner(other)
        while real.now.to_act and view_of(real, me) == view_of(other, me):
            seat = real.now.to_act
            action = real_bots.choice(players[seat].bot, view_of(real, seat))
            if real.now.to_act == me:
                assert other_bots.choice(level, view_of(other, me)) == action
                compared += 1
            act(real, action)
            act(other, action)
    assert compared > 60


def test_an_expert_made_in_mid_game_chooses_as_one_that_was_there_all_along():
    table = bot_table(edition("villa-storslatt"), ["expert"] * 3, 5)
    bots = BotRunner(table)
    while table.now.to_act:
        action = bots.choice("expert", view := view_of(table, table.now.to_act))
        assert Expert().act(view, table.rng()) == action
        hinted, words = hint_for(view, Names(view.edition), table.rng())
        assert hinted == action and words.count(".") >= 2
        act(table, action)


def test_each_level_beats_the_one_below(cli):
    for bots in ("normal,easy,easy", "expert,normal,normal"):
        result = json.loads(
            cli(
                "simulate",
                "--edition",
                "boddy-mansion",
                "--bots",
                bots,
                "--games",
                60,
                "--seed",
                1,
                "--cores",
                1,
                "--json",
            ).out
        )
        assert result["wins"][0] > max(result["wins"][1:])


def test_the_exported_names_stay():
    assert set(whodunnit.bots.__all__) == {
        "Accused",
        "Action",
        "Asked",
        "Bot",
        "Found",
        "Passed",
        "Peeked",
        "Showed",
        "Suggested",
        "View",
    }


def test_the_manuals_bot_plays_and_a_saved_game_never_loads_it(cli, monkeypatch):
    source = re.search(
        r"```python\n(.*?)```", (ROOT / "docs" / "writing-a-bot.md").read_text("utf-8"), re.DOTALL
    )[1]
    Path("mybot.py").write_text(source, "utf-8")
    status, out, _err = cli("play", "--watch", "--bots", "mybot:Plodder,mybot:Plodder", "--seed", 1)
    assert status == 0 and "solves the case" in out
    cli(
        "play",
        "--edition",
        "boddy-mansion",
        "--players",
        "Kari",
        "--bots",
        "mybot:Plodder",
        "--save",
        "game.json",
        "--seed",
        1,
    )
    monkeypatch.setattr("whodunnit.bots.roster._plugins", {})
    status, _out, err = cli("resume", "game.json")
    assert status == 1 and "--bots mybot:Plodder" in err
    assert cli("resume", "game.json", "--bots", "mybot:Plodder").status == 0


@pytest.mark.parametrize(
    ("module", "body", "mention"),
    [
        ("raiser", "1 / 0", "ZeroDivisionError"),
        ("quitter", "raise SystemExit", "SystemExit"),
        ("ender", "return 'end'", "can't end the turn"),
        ("cheater", "return 'roll 6 6'", "not allowed"),
        ("silent", "pass", "begins with"),
    ],
)
def test_a_bot_that_fails_gets_a_clear_message(cli, module, body, mention):
    Path(f"{module}.py").write_text(f"class Bot:\n    def act(self, view, rng):\n        {body}\n")
    for command in (("play", "--watch"), ("simulate", "--edition", "villa-storslatt", "--games", 4)):
        status, _out, err = cli(*command, "--bots", f"{module}:Bot,normal", "--seed", 1)
        assert status == 1 and f"{module}:Bot" in err and mention in err
