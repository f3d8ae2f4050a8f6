"""The routes for programs, as docs/routes.md promises them."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise

import pytest

from helpers import ROOT
from hosts import Host, bearer, messages


def refused(answer):
    assert answer.json()["message"]
    return answer.status_code, answer.json()["error"]


def test_a_table_opens_with_a_code_and_a_link_in_the_browsers_language(host):
    answer = host.post("/tables", {"edition": "boddy-mansion"}, host.key)
    code = answer.json()["code"]
    assert (answer.status_code, answer.json()) == (201, {"code": code, "join_url": f"{host.url}/t/{code}"})
    assert host.ready.keys() == {"url", "host_key"}
    for wish, language in [("nb-NO,en;q=0.8", "nb"), ("de, en;q=0.2, no;q=0.5", "nb"), ("nb;q=0, fr", "en")]:
        page = host.http.get(f"/t/{code.lower()}", headers={"Accept-Language": wish})
        assert (
            page.status_code == 200 and f'<html lang="{language}"' in page.text and 'name="name"' in page.text
        )


@pytest.mark.parametrize(
    "wish",
    [
        {"edition": str(ROOT / "editions" / "boddy-mansion")},
        {"edition": "../editions/boddy-mansion"},
        {"edition": "villa-storslatt", "bots": ["os:getpid"]},
        {"edition": "kakemysteriet", "bots": ["easy"] * 5},
        {"edition": "villa-storslatt", "rules": {"dice": 4}},
        {"edition": "villa-storslatt", "rules": {"dice": [{}]}},
        {"edition": "villa-storslatt", "rules": {"first": "\ud800", "\ud800": 1}},
        {"edition": "\ud800"},
        {"edition": "villa-storslatt", "pace": -1},
        {"edition": "villa-storslatt", "seed": "7"},
        {"edition": "villa-storslatt", "sead": 7},
        {},
    ],
)
def test_an_edition_is_an_id_and_a_bot_is_a_level(host, wish):
    assert refused(host.post("/tables", wish, host.key)) == (422, "invalid")


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"\xff\xfe\x00", b"[" * 60_000])
def test_a_body_that_is_no_object_is_refused(host, body):
    answer = host.http.post("/api/1/tables", content=body, headers=bearer(host.key))
    assert refused(answer) == (400, "bad_request")


def test_seats_are_taken_until_the_table_is_full_or_begun(host):
    table = host.table("kakemysteriet", bots=["easy"])
    assert refused(table.start()) == (409, "too_few")
    assert table.join("Kari", pawn="hare").json()["seat"] == "hare"
    assert refused(table.join("KARI")) == refused(table.join("Ola", pawn="hare")) == (409, "taken")
    assert refused(table.join(" \u200b\u3164")) == refused(table.join("Ola", pawn="wolf")) == (422, "invalid")
    assert table.join("Ola\x1b\u202e").json()["seat"] == "fox"
    assert table.join("Per").status_code == 201 and refused(table.join("Åse")) == (409, "full")
    lobby = table.view("hare")
    assert (lobby["begun"], lobby["seat"], lobby["revision"]) == (False, "hare", 3)
    assert refused(table.act("hare", "end")) == (409, "not_begun")
    assert table.start().status_code == 200
    assert refused(table.start()) == refused(table.join("Åse")) == (409, "begun")
    view = table.view("hare")
    assert view.keys() == lobby.keys() and view["revision"] > 3
    assert (view["players"]["fox"]["name"], view["players"]["frog"]) == (
        "Ola",
        {"name": None, "bot": "easy"},
    )


def test_a_view_agrees_with_the_replay_of_the_saved_game(cli, host):
    table = host.game(rules={"dice": 1}, seed=3)
    table.play(40)
    replayed = json.loads(cli("replay", table.file, "--json").out.splitlines()[-1])
    assert table.file.parent.name == "games" and table.saved["rules"] == {"dice": 1}
    for seat in (*table.tokens, None):
        view, own = (
            table.view(seat),
            {} if seat == replayed["to_act"] else {"legal": [], "moves": [], "shows": []},
        )
        assert {key: view[key] for key in replayed} == replayed | own | {"seen": {seat: []} if seat else {}}
        assert (view["seat"], view["hand"]) == (seat, table.saved["hands"].get(seat, []))
        shown = [event for event in view["events"] if event["kind"] == "showed"]
        assert shown and all(
            (event["card"] is not None) == (seat in (event["seat"], event["to"])) for event in shown
        )
    assert host.get(f"{table.path}/view", host.key).json() == table.view()


def test_an_action_is_checked_for_its_revision_then_its_seat_then_the_rules(host):
    table = host.game()
    revision = table.view()["revision"]
    assert refused(table.act("multe", "fly", revision - 1)) == (409, "old_revision")
    assert refused(table.act("multe", "fly", revision)) == (403, "not_to_act")
    for action, rule in [("fly", "unknown_verb"), ("roll 6 6", "malformed"), ("move hall", "must_roll")]:
        answer = table.act("rose", action, revision)
        assert (*refused(answer), answer.json()["rule"]) == (422, "illegal", rule)
    assert (
        table.act("multe", "roll", **{"Accept-Language": "nb"}).json()["message"] == "Det er ikke ditt trekk."
    )
    answer = table.act("rose", "roll", revision)
    assert (
        answer.json() == table.view("rose")
        and answer.json()["revision"] == table.saved["revision"] == revision + 1
    )


def test_an_action_sent_many_times_at_once_is_done_once(host):
    table = host.game("kakemysteriet")
    view = table.view()
    wrong = [next(card for card in cards if card not in table.saved["envelope"]) for cards in view["deck"]]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(
            lambda _: table.act(view["to_act"], "accuse " + " ".join(wrong), view["revision"]), range(8)
        )
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert table.view()["out"] == [view["to_act"]]


def test_keys_and_tokens_open_only_their_own_doors(host):
    table, other = host.game(), host.game()
    token, deed = table.tokens["rose"], {"revision": table.view()["revision"], "action": "roll"}
    for secret in (None, token, host.key[:-1], "x" * 32):
        assert refused(host.post("/tables", {"edition": "kakemysteriet"}, secret)) == (401, "unauthorized")
        assert host.post(f"{host.table().path}/start", None, secret).status_code == 401
    for secret in (None, other.tokens["rose"], host.key):
        assert host.post(f"{table.path}/actions", deed, secret).status_code == 401
    for route in ("view", "stream"):
        assert host.get(f"{table.path}/{route}", other.tokens["rose"]).status_code == 401
        assert host.get(f"{table.path}/{route}", Authorization=f"Basic {token}").status_code == 401
    assert refused(host.get("/tables/NOPE/view", token)) == (404, "unknown_code")
    assert refused(host.get("/nothing")) == (404, "not_found") and refused(host.get("/tables"))[0] == 405


def test_a_stream_gives_the_whole_view_and_then_each_change(host):
    table = host.table(people=("Kari", "Ola"))
    with table.stream("multe") as response:
        views = messages(response)
        assert response.headers["content-type"].startswith("text/event-stream") and not next(views)["begun"]
        table.start()
        last = table.play(12)["revision"]
        told = list(islice(views, 13))
    assert [view["revision"] for view in told] == list(range(last - 12, last + 1))
    assert told[-1] == table.view("multe")
    assert all(later["events"][: len(own["events"])] == own["events"] for own, later in pairwise(told))


def test_a_view_waits_for_a_later_revision_but_not_for_good(tmp_path):
    with Host(tmp_path, prelude="from whodunnit.screens.web import api; api.LONGEST_WAIT = 2") as host:
        table = host.game()
        view = table.view()
        assert table.view(query=f"?after={view['revision']}") == view
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(table.view, None, f"?after={view['revision']}")
            table.act("rose", "roll")
            assert waiting.result()["revision"] == view["revision"] + 1
        assert refused(host.get(f"{table.path}/view?after=soon")) == (400, "bad_request")


def test_the_server_takes_no_step_for_a_programs_seat(host):
    table = host.game("nordlysekspressen", ("Kari", "Ola"), seed=1)
    seat = table.view()["to_act"]
    moves = table.act(seat, "roll").json()["moves"]
    view = table.act(seat, "move " + next(move for move in moves if re.search(r"\d", move))).json()
    # A game of bots gives the server all the time that it could want.
    bots = host.game("kakemysteriet", (), bots=["normal"] * 3)
    while not (seen := bots.view())["over"]:
        bots.view(query=f"?after={seen['revision']}")
    assert view["legal"] == ["end"] and table.view(seat) == view


def test_the_manuals_example_plays_a_game(host):
    example = (ROOT / "docs" / "routes.md").read_text("utf-8").split("```python\n")[1].split("```")[0]
    done = subprocess.run(
        [sys.executable, "-c", example, host.local, host.key], capture_output=True, timeout=60, check=True
    )
    assert done.stdout.endswith(b" wins\n")
