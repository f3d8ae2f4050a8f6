"""What a page or a stream is sent: no secret of another's, and all that a fresh page would have."""

import json
import re
from random import Random

import pytest

from helpers import (
    HUSET,
    VARIED,
    act,
    edition,
    family,
    random_action,
    random_rules,
    table_of,
    view_as_json,
    view_of,
)
from twins import twins
from whodunnit.deduction.case import HIDDEN, Note, Source
from whodunnit.deduction.notepad import Help
from whodunnit.deduction.witness import case_of
from whodunnit.i18n import set_language
from whodunnit.presenter.hosting import errands
from whodunnit.presenter.hosting.hosted_table import HostedTable
from whodunnit.presenter.hosting.party import Party
from whodunnit.presenter.hosting.refusals import RefusedError
from whodunnit.presenter.hosting.venue import Venue
from whodunnit.presenter.stage import latest_claim
from whodunnit.screens.web.json_view import json_view
from whodunnit.screens.web.pages.notepad_parts import NotepadParts
from whodunnit.screens.web.pages.scenes import LivePage
from whodunnit.screens.web.pages.visit import Kind, Visit, commons_of
from whodunnit.screens.web.site import Site
from whodunnit.table.guest_list import Guest, GuestList


class Watched:
    """A table with an open page of every seat's, all of which draw on what the table's pages share."""

    def __init__(self, table):
        guests = {
            seat: Guest(name=own.name, keys=(seat,), has_page=True) for seat, own in table.players.items()
        }
        self.table, self.party = table, Party(GuestList(code="TESTS", pace=0, guests=guests), table, None)
        self.hosted, self.site = HostedTable(self.party, print), Site(Venue(print), "127.0.0.1", 1926, None)
        eyes = [*((seat, Kind.PHONE) for seat in guests), (None, Kind.SCREEN), (None, Kind.WATCH)]
        self.pages = {own: LivePage() for own in eyes}

    def visit(self, seat, kind):
        commons, outlook = (
            commons_of(self.hosted, self.table.now.edition, self.site),
            self.party.moment().outlook(seat or ""),
        )
        return Visit(self.site, kind, kind is Kind.SCREEN, commons, commons.art, outlook)

    def sent(self):
        return {
            eyes: (page.news(visit := self.visit(*eyes)), json_view(self.hosted, visit.outlook))
            for eyes, page in self.pages.items()
        }


def first_difference(seed, seat_number):
    me, *scripts = twins(seed, seat_number, length=70)
    pair = [Watched(script.table()) for script in scripts]
    for step, actions in enumerate(zip(*(script.actions for script in scripts), strict=True)):
        assert [act(own.table, action) for own, action in zip(pair, actions, strict=True)] == [None, None]
        one, other = (own.sent() for own in pair)
        if any(one[eyes] != other[eyes] for eyes in one if eyes[0] in (me, None)):
            return step
    return None


@pytest.mark.parametrize(
    ("seed", "seat_number"), [(seed, (0, 1, 3, None)[seed % 4]) for seed in (0, 1, 3, 5, 11, 12, 14, 15)]
)
def test_twin_games_send_a_seat_and_the_big_screen_the_same_bytes(seed, seat_number):
    assert first_difference(seed, seat_number) is None


def test_the_twins_catch_shared_parts_that_are_drawn_from_a_seats_sight(monkeypatch):
    def with_the_first_seats(watched, seat, kind, visit=Watched.visit):
        own, first = visit(watched, seat, kind), watched.table.sight(watched.table.now.seats[0])
        return own._replace(
            outlook=own.outlook._replace(spectators=first, sight=first if not seat else own.outlook.sight)
        )

    monkeypatch.setattr(Watched, "visit", with_the_first_seats)
    assert first_difference(3, None) is not None


def without_walks(markup):
    """A walk is told once, as it happens."""
    return re.sub(r' data-walk="[^"]*"', "", markup).strip()


@pytest.mark.parametrize("seed", range(len(VARIED) - 1))
def test_a_page_that_is_patched_all_game_has_what_a_fresh_one_has(seed):
    set_language(("en", "nb")[seed % 2])
    rng, pack = Random(seed), edition(VARIED[seed])
    watched = Watched(table := table_of(pack, family(3), seed, random_rules(rng, pack)))
    has = {eyes: ("", {}) for eyes in watched.pages}
    for step in range(90):
        newly_watched = Watched(table) if step % 6 == 0 else None
        for eyes, (news, as_json) in watched.sent().items():
            assert json.loads(as_json).items() >= view_as_json(view_of(table, eyes[0])).items()
            for part in map(without_walks, news.parts if news else ()):
                name = re.search(r'id="([^"]+)"', part)[1]
                has[eyes] = (part, {}) if name == "page" else (has[eyes][0], has[eyes][1] | {name: part})
            if newly_watched:
                visit, (whole, patches) = newly_watched.visit(*eyes), has[eyes]
                fresh = without_walks(LivePage().news(visit).parts[0])
                assert [
                    part for name, part in patches.items() if "turn-" not in name and part not in fresh
                ] == []
                sent = whole + "".join(patches.values())
                assert all(line in sent for line in re.findall(r'<p id="line-.*</p>|<h3>.*?</h3>', fresh))
                rows = re.findall(r'<tr id="(row-\d+)"(.*?)</tr>', fresh, re.S)
                assert all(row in patches.get(name, whole) for name, row in rows) and (
                    rows or eyes[1] is Kind.SCREEN
                )
        if (seat := table.now.to_act) is None:
            break
        if rng.random() < 0.1:
            errands.set_help(watched.party, seat, rng.choice([Help.FACTS, *Help]))
            errands.mark(watched.party, seat, (rng.choice(pack.rooms), None), "maybe")
        else:
            assert act(table, random_action(view_of(table, seat), rng, accusing=0.02)) is None


def huset(hidden, seed=0):
    pack = edition(str(HUSET))
    return table_of(pack, family(3), seed, pack.rules.model_copy(update={"hidden_cards": hidden}))


@pytest.mark.parametrize(("hidden", "seed"), [(1, 1), (4, 1), (0, 2)])
def test_a_phones_notepad_keeps_up_with_finds_peeks_and_asks(hidden, seed):
    watched, rng = Watched(table := huset(hidden, seed)), Random(seed)
    pages = {seat: (NotepadParts(), {}) for seat in table.now.seats}
    for _ in range(150):
        act(table, random_action(view_of(table, table.now.to_act), rng, 0))
        for seat, (page, has) in pages.items():
            visit, sight = watched.visit(seat, Kind.PHONE), table.sight(seat)
            patches, fresh = (
                own.of(visit, sight, latest_claim(sight.view)) for own in (page, NotepadParts())
            )
            has |= {part.id: part.key for part in patches}
            assert has == {part.id: part.key for part in fresh}
    notes = (
        entry for seat in pages for entry in case_of(view_of(table, seat)).log if isinstance(entry, Note)
    )
    assert {note.source for note in notes} >= {Source.FOUND if hidden else Source.ASKED}


def test_a_phone_marks_the_hidden_column_only_where_there_is_one():
    watched = Watched(huset(4))
    errands.mark(watched.party, "mor", ("rake", HIDDEN), "maybe")
    assert watched.table.sight("mor").notes.mark_in(("rake", HIDDEN)) == "maybe"
    page = watched.sent()["mor", Kind.PHONE][0].parts[0]
    assert len(re.findall(r'data-do="(?:why|mark \w+) \w+ \.hidden"', page)) == 15 and ">Hidden<" in page
    with pytest.raises(RefusedError):
        errands.mark(Watched(huset(0)).party, "mor", ("rake", HIDDEN), "no")
