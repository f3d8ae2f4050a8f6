"""Seats that change hands, steps that a page leaves to the server, and the rematch."""

import re
from itertools import islice

import pytest

from helpers import edition, table_of
from hosts import deeds_on, do, messages, seated, text_of, until
from whodunnit.engine.actions import Action
from whodunnit.presenter.hosting import seats
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.hosting.refusals import RefusedError
from whodunnit.presenter.hosting.steps import next_step
from whodunnit.table.guest_list import Guest, GuestList
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player


def answer_request(host, table, answer="agree"):
    own, screen = host.browser(is_host=True), f"{table.page}/screen"
    deed = next(deed for deed in deeds_on(own.get(screen).text) if deed.startswith(answer))
    assert do(own, screen, deed).status_code == 200
    return deed.split()[1]


def announced(table):
    return [(news["kind"], news["name"]) for news in table.view()["announcements"]]


def has_a_hand(browser, table):
    return 'id="strip"' in browser.get(table.page).text


def test_the_host_can_remove_someone_whose_token_then_ends(host):
    table = host.table(people=("Kari", "Ola"))
    with table.stream("rose") as response:
        next(views := messages(response))
        do(host.browser(is_host=True), table.page, "remove rose")
        assert list(views) == []
    assert host.get(f"{table.path}/view", table.tokens["rose"]).status_code == 401
    assert table.view()["seats"] == ["multe"]


def test_joining_twice_takes_one_seat(host):
    player = host.browser()
    player.get((table := host.table()).page)
    assert [do(player, table.page, "join", name="Kari").status_code for _ in range(2)] == [200, 200]
    assert table.view()["seats"] == ["rose"]


def test_a_seat_given_to_a_new_device_is_announced_and_ends_the_old_one(host):
    table = host.table(people=("Ola",))
    old, new = seated(table, "Kari"), host.browser()
    table.start()
    revision, link = table.view()["revision"], do(old, table.page, "own-seat").json()["sheet"]
    do(new, table.page, "ask multe")
    answer_request(host, table, "refuse")
    assert "did not give you that seat" in new.get(table.page).text and table.view()["revision"] == revision
    do(new, table.page, "ask multe")
    waiting = new.get(table.page).text
    with old.stream("GET", f"{table.page}?feed=stream") as response:
        pages = messages(response)
        assert 'id="strip"' in next(pages)["parts"][0]
        assert f">{answer_request(host, table)}<" in waiting
        assert "I am Kari" in next(page for page in pages if page)["parts"][0]
    assert has_a_hand(new, table) and do(old, table.page, "level full").status_code == 401
    assert do(old, table.page, "seat " + re.search(r"#seat=(\w+)", link)[1]).status_code == 401
    assert announced(table) == [("new_device", "Kari")] and table.view()["revision"] == revision + 1
    assert "The host has let a new device play as Kari." in old.get(f"{table.page}/screen").text


def test_a_latecomer_watches_or_takes_over_a_bots_own_seat(host):
    table, late = host.game(people=("Kari",), bots=["easy"]), host.browser()
    assert table.join("Per").status_code == 409 and 'id="board"' in late.get(f"{table.page}/watch").text
    assert do(late, table.page, "ask multe", name="kari").status_code == 409
    do(late, table.page, "ask multe", name="Per")
    answer_request(host, table)
    assert has_a_hand(late, table) and announced(table) == [("took_over", "Per")]
    assert table.saved["players"]["multe"]["name"] == "Per" and table.saved["players"]["multe"]["bot"] is None


def test_a_host_who_takes_a_seat_is_announced_and_still_has_no_hand_on_the_big_screen(host):
    table, own = host.game(), host.browser(is_host=True)
    do(own, table.page, "ask rose")
    assert has_a_hand(own, table) and announced(table) == [("new_device", "Kari")]
    assert host.get(f"{table.path}/view", table.tokens["rose"]).status_code == 401
    bare = host.browser(is_host=True)
    for page in (f"{table.page}/screen", f"{table.page}/watch", "/host"):
        assert own.get(page).text == bare.get(page).text


def test_a_chosen_seed_is_announced_on_every_page(host):
    table = host.table(people=("Ola",), seed=0)
    player = seated(table, "Kari")
    for _moment in ("before", "after"):
        assert all("chosen this game" in player.get(table.page + end).text for end in ("", "/screen"))
        table.start()
    assert announced(table) == [("chosen_seed", None)] and announced(host.game()) == []


def test_a_link_lets_a_second_device_share_a_seat_for_a_while(host, monkeypatch):
    table = host.table()
    ola, first, second = seated(table, "Ola"), seated(table, "Kari"), host.browser()
    table.start()
    secret = re.search(r"#seat=(\w+)", do(first, table.page, "own-seat").json()["sheet"])[1]
    assert do(second, table.page, f"seat {secret[::-1]}").status_code == 401
    do(second, table.page, f"seat {secret}")
    assert second.get(table.page).text == first.get(table.page).text and announced(table) == []
    assert (
        do(ola, table.page, f"seat {secret}").status_code == 409
        and 'class="name">Ola' in ola.get(table.page).text
    )
    party = party_of(table_of("kakemysteriet", [Player("Kari"), Player("Ola")], 1))
    secret = seats.invite_to_own_seat(party, "fox")
    monkeypatch.setattr("time.time", lambda: 10**11)
    with pytest.raises(RefusedError, match="expired"):
        seats.accept_invitation(party, "another", secret)


def test_a_bot_stands_in_and_hands_back_and_waits_when_all_are_away(host):
    table = host.table("kakemysteriet", seed=1)
    kari, ola = seated(table, "Kari"), seated(table, "Ola")
    table.start()
    do(kari, table.page, "away yes")
    until(lambda: table.view()["to_act"] == "hare")
    do(ola, table.page, "away yes")
    view = table.view()
    assert "so the bots wait" in ola.get(table.page).text
    assert do(ola, table.page, "act end", revision=view["revision"]).status_code == 403
    do(ola, table.page, "away no")
    assert table.view()["events"] == view["events"]
    assert announced(table)[1:] == [("bot_stands_in", "Kari"), ("bot_stands_in", "Ola"), ("came_back", "Ola")]
    do(ola, table.page, "away yes")
    do(kari, table.page, "finish")
    assert until(lambda: table.view()["over"])


def test_marks_and_picks_stir_nobody_else(host):
    table = host.table("kakemysteriet")
    kari = seated(table, "Kari")
    table.join("Ola")
    table.start()
    view = table.view()
    with (
        table.stream("hare") as response,
        host.browser().stream("GET", f"{table.page}/screen?feed=stream") as screen,
    ):
        views, pages = messages(response), messages(screen)
        next(views), next(pages)
        for deed in (
            "mark no tent hare",
            "level full",
            "show-for-me yes",
            "pick accuse fox",
            "hint",
            "why tent",
        ):
            assert do(kari, table.page, deed, revision=view["revision"]).status_code == 200
        assert table.view() == view
        do(kari, table.page, "act suggest fox barrow tent", revision=view["revision"])
        assert next(views)["revision"] == view["revision"] + 1
        assert "I suggest" in text_of("".join(next(filter(None, islice(pages, 9)))["parts"]))


def party_of(table, has_page=True, pace=1.5):
    guests = {
        seat: Guest(name=own.name, keys=(seat,), has_page=has_page) for seat, own in table.players.items()
    }
    return Party(GuestList(code="TESTS", pace=pace, guests=guests), table, lambda _path: table.store)


def asked_for(cards, shows_for_me):
    """A table where the second seat holds so many of the cards suggested."""
    pack, people = edition("kakemysteriet"), [Player("Kari"), Player("Ola")]
    table = table_of(
        pack,
        people,
        1,
        pack.rules.model_copy(update={"first": "first-pawn"}),
        notes=Notes(shows_for_me=shows_for_me),
    )
    hand = table.sight("hare").view.hand
    named = (
        next(own for own in pile if (own in hand) == (index < cards)) for index, pile in enumerate(pack.deck)
    )
    assert table.act("fox", Action("suggest", tuple(named)), 0) is None
    assert len(table.sight("hare").view.shows) == cards
    return table


@pytest.mark.parametrize("cards", [1, 2, 3])
def test_how_long_a_refutation_takes_does_not_depend_on_the_cards_held(cards):
    assert next_step(party_of(asked_for(cards, None))) is None
    assert next_step(party_of(asked_for(cards, True))).seconds == 1.5
    assert next_step(party_of(asked_for(cards, True), pace=0)).seconds == 0.2
    assert next_step(party_of(asked_for(cards, True), has_page=False)) is None


def test_a_rematch_begins_when_all_have_asked_in_the_same_seats(host):
    table = host.table("kakemysteriet", seed=1)
    kari, ola = seated(table, "Kari"), seated(table, "Ola")
    table.start()
    do(ola, table.page, "rematch")
    do(kari, table.page, "level manual")
    do(kari, table.page, "act accuse " + " ".join(table.saved["envelope"]), revision=table.view()["revision"])
    first, ended = table.file, table.view()
    do(kari, table.page, "rematch")
    assert "A rematch is waiting for Ola." in ola.get(table.page).text and table.view() == ended
    do(ola, table.page, "rematch")
    view = table.view()
    assert (view["over"], view["revision"], view["announcements"]) == (False, ended["revision"] + 1, [])
    assert (
        table.file != first and table.saved["players"]["fox"]["help"] == "manual" and has_a_hand(ola, table)
    )


def test_a_table_goes_on_to_another_edition_with_its_people_and_their_habits(host):
    table, own = host.table("kakemysteriet", bots=["easy"]), host.browser(is_host=True)
    kari = seated(table, "Kari")
    table.start()
    assert do(own, table.page, "edition boddy-mansion").status_code == 409
    do(kari, table.page, "level manual")
    do(kari, table.page, "act accuse " + " ".join(table.saved["envelope"]), revision=table.view()["revision"])
    ended = table.view()
    with kari.stream("GET", f"{table.page}?feed=stream") as response:
        next(pages := filter(None, messages(response)))
        assert "edition boddy-mansion" in deeds_on(do(own, table.page, "editions").json()["sheet"])
        do(own, table.page, "edition boddy-mansion")
        assert re.search("Miss Scarlet.*Welcome, Kari!", text_of(next(pages)["parts"][0]))
    assert table.start().json()["revision"] == ended["revision"] + 2
    assert [(own["name"], own["bot"], own["help"]) for own in table.saved["players"].values()] == [
        ("Kari", None, "manual"),
        (None, "easy", "facts"),
    ]
