"""A host never loses a game, and no table waits for another."""

import json
import os
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from helpers import DATA, act, family, table_of
from hosts import Host, RemoteTable, deeds_on, do, messages, seated, text_of, until
from whodunnit.table.saves import open_game
from whodunnit.table.store import FileStore


@pytest.fixture
def host(home):
    with Host(home) as running:
        yield running


def test_after_a_kill_the_same_keys_go_on_in_lobbies_and_games(host):
    game, lobby = (
        host.game(seed=5),
        host.table("kakemysteriet", ("Ola",), bots=["easy"], rules={"refuters": "all"}),
    )
    player, own, key = seated(lobby, "Kari"), host.browser(is_host=True), host.key
    game.play(25)
    before = [table.view(seat) for table in (game, lobby) for seat in table.tokens]
    host.kill()
    host.start()
    assert [
        table.view(seat) for table in (game, lobby) for seat in table.tokens
    ] == before and host.key == key
    assert "Welcome, Kari!" in player.get(lobby.page).text and game.code in own.get("/host").text
    assert (
        do(own, lobby.page, "start").status_code == 200
        and game.play(5)["revision"] == before[0]["revision"] + 5
    )


def test_every_action_that_was_answered_outlives_a_kill_in_mid_play(host):
    tables = [host.game(seed=seed) for seed in range(4)]
    answered = dict.fromkeys(tables, 0)

    def play(table):
        with pytest.raises(httpx.TransportError):
            for step in range(5000):
                answered[table] = table.play(1, step)["revision"]

    with ThreadPoolExecutor(4) as pool:
        playing = [pool.submit(play, table) for table in tables]
        until(lambda: min(answered.values()) > 15)
        host.kill()
        assert [own.result() for own in playing] == [None] * 4
    host.start()
    assert all(table.view()["revision"] - answered[table] in (0, 1) for table in tables)


def test_bots_go_on_after_a_restart_with_no_page_open(host):
    table = host.game("kakemysteriet", (), bots=["normal"] * 3, pace=0.1, seed=3)
    host.kill()
    assert not table.saved["over"]
    host.start()
    assert until(lambda: table.saved["over"])


def test_an_action_that_cannot_be_saved_has_not_happened_and_bots_try_again(host):
    table = host.game(people=("Kari",), bots=["easy"])
    view, games = table.view("rose"), table.file.parent
    games.rename(aside := games.with_name("aside"))
    games.touch()
    answer = table.act("rose", "roll")
    assert (answer.status_code, answer.json()["error"]) == (503, "not_saved") and str(
        games
    ) not in answer.text
    assert table.view("rose") == view and "can't be written" in host.said
    own = host.browser(is_host=True)
    assert do(own, table.page, "stand-in rose").status_code == 503
    games.unlink()
    aside.rename(games)
    assert do(own, table.page, "stand-in rose").status_code == 200
    games.rename(aside)
    games.touch()
    do(own, table.page, "let-bots-finish")
    until(lambda: host.said.count("can't be written") == 2)
    games.unlink()
    aside.rename(games)
    assert until(lambda: table.saved["actions"])


@pytest.mark.skipif(os.name == "nt", reason="Windows sends no SIGINT to one process")
def test_ctrl_c_ends_the_streams_and_stops_without_a_word(host):
    table = host.game()
    with table.stream("rose") as response:
        next(views := messages(response))
        host.process.send_signal(signal.SIGINT)
        assert list(views) == []
    assert (host.process.communicate(timeout=20)[0], host.process.returncode, host.said) == (b"", 0, "")


def test_a_game_from_the_terminal_is_one_click_away_and_goes_back_there(cli, host, home):
    terminal = table_of("kakemysteriet", family(2, 1), 1, store=FileStore(home / "games" / "evening.json"))
    act(terminal, "suggest fox barrow tent")
    own, kari = host.browser(is_host=True), host.browser()
    assert "resume evening.json" in deeds_on(own.get("/host").text)
    assert do(own, "/host", f"resume {home}/games/evening.json").status_code == 400
    screen = do(own, "/host", "resume evening.json").json()["go"]
    assert do(own, "/host", "resume evening.json").json()["go"] == screen
    table = RemoteTable(host, screen.split("/")[2])
    assert "Not here yet: Kari and Ola" in own.get(screen).text and "I am Kari" in kari.get(table.page).text
    do(kari, table.page, "ask fox")
    assert "Your cards" not in kari.get(table.page).text
    do(own, screen, next(deed for deed in deeds_on(own.get(screen).text) if deed.startswith("agree")))
    assert do(kari, table.page, "mark maybe tent hare").status_code == 200
    host.kill()
    assert open_game(terminal.store.path).sight("fox").notes.mark_in(("tent", "hare")) == "maybe"
    assert "The envelope is opened" in cli("resume", terminal.store.path, keys=["1"] * 2000).out
    host.start(terminal.store.path)
    assert table.code in host.said and "The envelope is opened" in kari.get(table.page).text


def test_a_game_that_a_terminal_has_played_on_meanwhile_goes_on_in_a_file_of_its_own(host):
    table = host.game()
    (terminal := open_game(first := table.file)).hand_to_bot("multe", "easy")
    view = table.act("rose", "roll").json()
    host.kill()
    host.start()
    assert table.view("rose") == view and table.file != first and open_game(first).players == terminal.players


def test_a_second_host_leaves_the_first_ones_tables_alone(host):
    table = host.game()
    with Host(host.home) as second:
        assert (
            second.get(f"{table.path}/view").status_code == 404
            and f"{table.code} is hosted in another" in host.said
        )
        assert f"resume {table.file.name}" not in deeds_on(second.browser(is_host=True).get("/host").text)
        own = second.game()
        host.kill()
        host.start()
        assert [host.get(f"{each.path}/view").status_code for each in (table, own)] == [200, 404]


def test_a_game_goes_on_in_the_terminal_only_once_its_host_has_stopped(host, cli):
    table = host.game()
    host.browser(is_host=True).get("/host")  # Looking at the others' claims must not end its own.
    before = table.file.read_bytes()
    assert "no unfinished game" in cli("resume").err
    refusal = f"being played at the table {table.code}"
    assert refusal in cli("resume", table.file).err
    with pytest.raises(AssertionError, match=refusal), Host(host.home, table.file):
        pass
    assert [game.read_bytes() for game in table.file.parent.iterdir()] == [before]
    host.kill()
    assert "Turn 1" in cli("resume").out


@pytest.mark.parametrize("folder", ["games", "hosting"])
def test_a_seat_changes_hands_in_both_files_or_in_neither(host, folder):
    table, lobby = host.game(people=("Kari",), bots=["easy"]), host.table(people=("Kari", "Ola"))
    own, late, view = host.browser(is_host=True), host.browser(), table.view()
    do(late, table.page, "ask multe", name="Per")
    agree = next(deed for deed in deeds_on(own.get(f"{table.page}/screen").text) if deed.startswith("agree"))
    (blocked := host.home / folder).rename(aside := host.home / "aside")
    blocked.touch()
    assert [do(own, table.page, deed).status_code for deed in ("stand-in rose", agree)] == [503, 503]
    assert lobby.start().status_code == 503 and table.view() == view
    blocked.unlink()
    aside.rename(blocked)
    host.kill()
    host.start()
    assert table.view() == view and 'id="late"' in late.get(table.page).text
    assert len(list((host.home / "games").iterdir())) == 1


def test_a_table_whose_game_is_missing_waits_for_it_and_hides_no_other(host):
    gone, sound = host.game(), host.game()
    host.kill()
    (saved := gone.file).rename(aside := host.home / "aside")
    (host.home / "hosting" / "ZZZZZ.json").symlink_to("nowhere")
    host.start()
    assert f"The table {gone.code} can't go on." in host.said and sound.view()
    host.kill()
    aside.rename(saved)
    host.start()
    assert gone.view("rose")["hand"]


def test_a_damaged_table_is_left_as_it_is_and_an_old_one_gives_up_its_code(host):
    damaged, stale, sound = host.game(), host.game(), host.game()
    host.kill()
    saved, listed = stale.file, host.home / "hosting"
    damaged.file.write_text("{")
    for path in (saved, listed / f"{stale.code}.json"):
        os.utime(path, (0, time.time() - 91 * 24 * 3600))
    host.start()
    assert [host.get(f"{own.path}/view").status_code for own in (damaged, stale, sound)] == [404, 404, 200]
    assert f"The table {damaged.code} can't go on." in host.said and damaged.file.read_text() == "{"
    assert saved.exists() and not (listed / f"{stale.code}.json").exists()


def test_the_tables_of_format_1_open_whole(tmp_path):
    home = shutil.copytree(DATA / "frozen" / "1-hosting", tmp_path / "frozen", copy_function=shutil.copy)
    secrets = json.loads((home / "secrets.json").read_text("utf-8"))
    with Host(home) as host:
        game, lobby = RemoteTable(host, secrets["game"]), RemoteTable(host, secrets["lobby"])
        game.tokens, lobby.tokens = secrets["tokens"]["game"], secrets["tokens"]["lobby"]
        view = game.view("fox")
        assert (host.key, view["hand"], view["turn"]) == (secrets["host_key"], game.saved["hands"]["fox"], 3)
        assert [news["kind"] for news in view["announcements"]] == [
            "chosen_seed",
            "bot_stands_in",
            "came_back",
        ]
        assert lobby.start().status_code == 200 and lobby.view("fox")["rules"]["refuters"] == "all"
        assert lobby.view()["players"] == {
            "fox": {"name": "Åse", "bot": None},
            "hare": {"name": None, "bot": "expert"},
        }


# Whatever is named never returns from its thinking, and burns a core while at it.
THINKS_FOR_GOOD = """
import os, pathlib
def think(*_):
    pathlib.Path(os.environ["WHODUNNIT_HOME"], "thinking").touch()
    while True: pass
import whodunnit.bots.expert as expert, whodunnit.deduction.notepad as notepad
"""


@pytest.mark.parametrize("thinker", ["expert.Expert.act", "notepad.odds_of"])
def test_a_bot_or_a_notepad_that_thinks_long_holds_up_no_other_table(tmp_path, thinker):
    with Host(tmp_path, prelude=f"{THINKS_FOR_GOOD}{thinker} = think") as host:
        slow = host.table("kakemysteriet", bots=["expert"])
        do(player := host.browser(), slow.page, "join", name="Kari", pawn="frog")
        slow.start()
        with player.stream("GET", f"{slow.page}?feed=stream") as page:
            next(news := messages(page))
            if "odds" in thinker:
                do(player, slow.page, "level full")
            until((tmp_path / "thinking").exists)
            assert len(host.game().play(10)["events"]) > 10
            assert "Kari" in text_of(host.browser().get(f"{slow.page}/screen").text) and news
