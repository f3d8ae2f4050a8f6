import json
from pathlib import Path

import pytest

from helpers import edition
from whodunnit.cli import simulating
from whodunnit.simulation.balance import findings
from whodunnit.simulation.games import Plan
from whodunnit.simulation.totals import Share, Totals

RUN = ("simulate", "--edition", "villa-storslatt", "--bots", "easy,normal,normal", "--games", 12, "--seed", 7)


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(cli):
    one, two = (json.loads(cli(*RUN, "--cores", cores, "--json").out) for cores in (1, 2))
    assert one == two
    assert sum(one["wins"]) + one["unsolved"] == one["games"] == 12 and one["mean_rounds"] > 1


def test_the_report_has_bars_and_a_comparison(cli):
    out = cli(*RUN, "--compare", "door_blocking=false").out
    for words in (
        "Wins by seat",
        "█",
        "Visits to each room",
        "too few games",
        "What door_blocking=false changes",
    ):
        assert words in out
    assert (
        json.loads(cli(*RUN, "--compare", "door_blocking=false", "--json").out)["compare"]["turns_blocked"]
        == 0
    )


def test_ctrl_c_reports_what_has_been_played(cli, monkeypatch):
    run_games = simulating.run_games

    def interrupted(*arguments):
        yield next(run_games(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(simulating, "run_games", interrupted)
    assert 0 < json.loads(cli(*RUN, "--cores", 1, "--json").out)["games"] < 12


def test_the_interval_is_wilsons():
    assert Share(50, 100).interval() == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(("first", "unfair"), [(520, set()), (700, {0, 1})])
def test_only_a_clear_imbalance_is_reported(first, unfair):
    pack, totals = edition("kakemysteriet"), Totals(games=1000)
    totals.wins_by_seat.update({0: first, 1: 1000 - first})
    assert findings(Plan(pack, pack.rules, ("normal", "normal"), 0), totals).seats.keys() == unfair


def test_a_worker_that_dies_is_told_of(cli, monkeypatch):
    monkeypatch.setattr(simulating, "usable_cores", lambda: 2)
    Path("dier.py").write_text("import os\nclass Bot:\n    def act(self, view, rng):\n        os._exit(3)\n")
    status, _out, err = cli("simulate", "--edition", "kakemysteriet", "--bots", "dier:Bot,easy")
    assert status == 1 and "--cores 1" in err
