"""The expert against rivals who ask as people do. The benchmark has the figures; these see a collapse."""

import re
import subprocess
import sys
from random import Random
from statistics import mean

import pytest

from helpers import bot_table, view_of
from readings import NO_BOARD, positions
from strength import Cell, edition_of, lead_needed, play_batch, worst_tenth
from whodunnit.bots.expert import Expert, Why
from whodunnit.bots.outlook import Outlook
from whodunnit.bots.reading.outlook import ReadOutlook, outlook_of
from whodunnit.bots.sleuth import Normal
from whodunnit.deduction.odds import odds_of
from whodunnit.table.bot_runner import BotRunner
from whodunnit.wording.hints import hint_for
from whodunnit.wording.names import Names


def outlook_at(position):
    return outlook_of(position.view, position.case, Normal().in_doubt(position.view))


def chance_of_the_rivals_cards(position, odds):
    return mean(odds.chance(card, view.seat) for view in position.views[1:] for card in view.hand)


@pytest.mark.parametrize(("style", "least_gain"), [("Prober", 0.08), ("Honest", 0.03), ("AtRandom", -0.02)])
def test_questions_give_a_hand_away_unless_they_are_random(style, least_gain):
    gains = [
        chance_of_the_rivals_cards(own, outlook_at(own).odds)
        - chance_of_the_rivals_cards(own, odds_of(own.case))
        for own in positions(style)
    ]
    assert mean(gains) > least_gain


@pytest.mark.parametrize("style", ["Prober", "Anchor"])
def test_it_beats_those_who_name_their_own_cards_and_is_right_as_often_as_it_says(style):
    normal, expert = (
        play_batch((Cell(bot, style, NO_BOARD, 3, 25, 1), range(25))) for bot in ("normal", "expert")
    )
    guesses, said, right = map(sum, zip(*expert.tenths, strict=True))
    assert expert.wins >= normal.wins + 4
    assert guesses > 60 and abs(said - right) / guesses < 0.1


def test_the_benchmark_holds_the_targets_as_they_are_stated():
    assert [lead_needed(0.5, 3), lead_needed(0.5, 6), lead_needed(0.8, 3)] == pytest.approx([0.1, 0.05, 0.05])
    assert worst_tenth([[199, 100, 0], [200, 30, 60], [400, 200, 180]]) == -15


def test_to_name_the_envelope_teaches_the_others_more_than_to_name_ones_own_cards():
    differences = []
    for position in positions("Honest"):
        own = [[card for card in cards if card in position.view.hand] for cards in position.view.deck]
        if all(own):
            loud, quiet = outlook_at(position).leaks([position.envelope, tuple(cards[0] for cards in own)])
            differences.append(loud - quiet)
    assert len(differences) > 15 and mean(differences) > 0.05


@pytest.mark.parametrize("table", [NO_BOARD, "boddy-mansion"])
def test_the_per_cent_in_a_hint_is_the_chance_of_the_best_guess(table):
    game, checked = bot_table(edition_of(table), ["normal"] * 3, 3), 0
    bots = BotRunner(game)
    while game.now.to_act:
        view = view_of(game, game.now.to_act)
        if "end" in view.legal and Expert().advise(view, Random(0)).why in (Why.NOT_SURE_YET, Why.GAMBLE):
            (said,) = re.findall(r"(\d+)%", hint_for(view, Names(view.edition), Random(0))[1])
            assert int(said) == max(1, round(100 * Expert().best_guess(view)[1]))
            checked += 1
        bots.step()
    assert checked >= 3


def test_a_deck_too_large_to_imagine_is_played_by_logic():
    pack = edition_of(NO_BOARD).model_dump()
    weapons = pack["categories"][1]
    weapons["cards"] = [*weapons["cards"], *(weapons["cards"][0] | {"id": f"w{n}"} for n in range(50))]
    game = bot_table(type(edition_of(NO_BOARD)).model_validate(pack), ["expert", "normal", "normal"], 1)
    bots, view = BotRunner(game), view_of(game, game.now.seats[0])
    assert type(Expert()._outlook_of(view)) is Outlook
    assert type(outlook_at(positions("Honest")[0])) is ReadOutlook
    while game.now.to_act and game.now.number < 200:
        bots.step()
    assert game.now.winner


def test_numpy_waits_until_an_expert_has_to_think():
    program = "import sys, whodunnit.wording.hints; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
