"""The review in each screen."""

import re
from contextlib import closing
from math import dist
from random import Random

import pytest
from playwright.sync_api import expect
from rich.cells import cell_len

from driving import drive, on_screen, until
from helpers import family, table_of
from hosts import Host, seated, text_of
from phones import PHONE, TV, misfits, serious_to_axe
from reviews import CAKE, finished, play_at_random, solve
from whodunnit.presenter.replay import Replay
from whodunnit.presenter.sitting import Sitting
from whodunnit.screens.fullscreen.app import WhodunnitApp
from whodunnit.screens.fullscreen.ending import EndingScreen
from whodunnit.screens.terminal.review_text import doubt_table
from whodunnit.screens.web.pages.doubt_chart import chart_of
from whodunnit.table.players import Player
from whodunnit.table.store import FileStore

pytestmark = pytest.mark.usefixtures("no_pauses")
MARKUP = "[/b]<i>Åse"


@pytest.fixture
def saved(tmp_path):
    table = table_of(CAKE, [*family(2), Player(MARKUP)], 2, store=FileStore(tmp_path / "game.json"))
    return solve(play_at_random(table, Random(2), 9))


def test_a_replay_has_a_lesson_for_each_person_or_for_the_seat_that_is_followed(cli, saved):
    out = cli("replay", "game.json").out
    assert re.findall(r"^For (.*)", out, re.MULTILINE) == [saved.players[own].name for own in saved.now.seats]
    assert "\nAfter turn " in out and "could know\n" in out and "▇" not in out
    out = cli("replay", "game.json", "--seat", seat := saved.now.seats[0]).out
    assert re.findall(r"^For (.*)", out, re.MULTILINE) == ["you"]
    assert cli("replay", "game.json", "--seat", saved.players[seat].name.upper()).out == out


def test_a_screen_reader_gets_the_doubt_in_sentences(cli, saved):
    out = cli("--screen-reader", "replay", "game.json").out
    for curve in Replay(saved).ending(None).review.graph.curves:
        turn, left = curve.falls[-1]
        assert re.search(rf": {curve.at(0)} at the start.* {left} after turn {turn}\.$", out, re.MULTILINE)
    assert "After turn" not in out and not re.search(r"^\W+ ", out[out.index("\nFor ") :], re.MULTILINE)


def test_bots_that_are_watched_get_no_lessons(cli):
    out = cli("play", "--watch", "--edition", CAKE, "--bots", "easy,easy", "--seed", 1).out
    assert "How the doubt fell" in out and "could know\n" in out and "\nFor " not in out


@pytest.mark.parametrize("width", [39, 72, 99])
def test_the_table_of_doubt_fits_and_has_the_turns_that_made_someone_sure(width):
    replay = Replay(finished(seed=3, turns=24))
    graph = replay.ending(None).review.graph
    head, *rows = lines = [own.plain for own in doubt_table(graph, replay.names, width, with_bars=True)]
    turns = [int(word) for word in head.split()[2:]]
    assert max(map(cell_len, lines)) <= width and {own.certain_on for own in graph.curves} - {None} <= {
        *turns
    }
    for curve, bars, numbers in zip(graph.curves, rows[::2], rows[1::2], strict=True):
        assert [int(word) for word in numbers.split()] == [curve.at(turn) for turn in turns]
        heights = bars.split()[2:]
        assert heights == sorted(heights, reverse=True) and heights[0] > heights[-1]
        assert len(heights) == sum(curve.at(turn) > 1 for turn in turns)


def test_the_turns_that_a_lesson_speaks_of_are_in_the_table_and_in_the_sentence():
    for seed in range(4):
        replay = Replay(table := finished("villa-storslatt", 4, seed, 60))
        for seat in table.now.seats:
            review = replay.ending(seat).review
            best = next((own.text for own in review.lessons[0].passages if "best" in own.title), None)
            for turn in re.findall(r"^On turn (\d+)", best or ""):
                assert turn in doubt_table(review.graph, replay.names, 72)[0].plain.split()
                assert re.search(rf"after turn {turn}\b", review.graph.in_words[seat])


def test_no_pawn_in_the_chart_covers_the_cross_of_one_that_is_out():
    graph = Replay(finished()).ending(None).review.graph
    level = [own._replace(falls=((0, 50),), last_turn=12) for own in graph.curves]
    for turn in range(1, 12):
        curves = (level[0]._replace(last_turn=turn, is_out=True), *level[1:])
        out, *others = chart_of(graph._replace(curves=curves), is_wide=True).lines
        assert all(dist(own.marker, out.end) > 12 for own in others)


def test_the_charts_lines_differ_without_colour_and_only_fall():
    chart = chart_of(Replay(finished()).ending(None).review.graph, is_wide=False)
    assert len({line.dashes for line in chart.lines}) == len({line.marker for line in chart.lines}) == 3
    for line in chart.lines:
        xs, ys = zip(*(map(float, point.split(",")) for point in line.points.split()), strict=True)
        assert list(xs) == sorted(xs) and list(ys) == sorted(ys) and ys[0] < ys[-1] < chart.size[1]


def test_the_full_screen_scrolls_through_the_whole_review(saved):
    async def script(pilot):
        await until(pilot, lambda: isinstance(pilot.app.screen, EndingScreen))
        await until(pilot, lambda: pilot.app.screen.query_one("#epilogue").size.height > 5)
        column, pages = pilot.app.screen.query_one(".column"), []
        for top in range(0, column.virtual_size.height, 20):
            column.scroll_to(y=top, animate=False, immediate=True)
            await pilot.pause()
            pages.append(on_screen(pilot.app))
        for words in (f"For {MARKUP}", "Your best question", "could know", "After turn", "▇▇▇", "The hands"):
            assert words in "\n".join(pages)

    drive(WhodunnitApp(sitting=Sitting(saved)), script)


def solved_by_the_first(table):
    seat = table.view()["to_act"]
    assert table.act(seat, " ".join(["accuse", *table.saved["envelope"]])).status_code == 200


def test_a_host_reviews_away_from_its_event_loop_and_only_after_the_end(tmp_path):
    prelude = """
import sys, threading
from whodunnit.table import review
def noted(*arguments, work=review._in_common):
    print("reviewed by", threading.current_thread().name, file=sys.stderr, flush=True)
    return work(*arguments)
review._in_common = noted
"""
    with Host(tmp_path / "host", prelude=prelude) as host:
        table = host.table(CAKE, ["Kari"], seed=1)
        with closing(seated(table, "Ola")) as phone, host.browser() as tv:
            table.start()
            assert "doubt" not in text_of(phone.get(table.page).text) and "reviewed" not in host.said
            with phone.stream("GET", f"{table.page}?feed=stream") as stream:
                next(news := stream.iter_lines())
                solved_by_the_first(table)
                assert any("For you" in line for line in news)
            page = text_of(tv.get(f"{table.page}/screen").text)
            assert "How the doubt fell" in page and "For you" not in page
            assert re.findall(r"reviewed by ([a-zA-Z]+)", host.said) == ["thinking"]


def test_a_phone_and_the_big_screen_show_a_chart_that_fits_and_can_be_heard(devices):
    table = devices.host.game(CAKE, ("Kari", MARKUP, "Per"), seed=2)
    table.play(30)
    while "accuse" not in table.view(table.view()["to_act"])["legal"]:
        table.play(1)
    solved_by_the_first(table)
    for path, size, language in (("/watch", PHONE, "nb"), ("/screen", TV, "en")):
        page = devices.open(table.page + path, size, language)
        expect(page.locator(".chart .marker")).to_have_count(3)
        expect(page.locator(".chart")).to_have_accessible_description(re.compile(re.escape(f"{MARKUP}: ")))
        assert misfits(page) == serious_to_axe(page) == []
