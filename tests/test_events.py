import json
import pickle
from typing import NamedTuple, get_args
from unittest.mock import ANY

import pytest

from helpers import bot_table, edition, play_bots, view_as_json, view_of
from whodunnit.bots import Accused, Passed, Showed, Suggested
from whodunnit.engine import secrecy
from whodunnit.engine.events import Event, Stuck
from whodunnit.engine.json_form import event_as_json
from whodunnit.engine.secrecy import KINDS, as_seen_by, event


def test_every_kind_of_event_is_declared_under_a_name_of_its_own():
    assert set(get_args(Event)) == KINDS.keys()
    assert len({kind.name for kind in KINDS.values()}) == len(KINDS)


def test_an_event_that_is_not_declared_is_told_to_nobody():
    class Whispered(NamedTuple):
        card: str

    with pytest.raises(KeyError):
        as_seen_by(Whispered("rope"), "rose")


def test_a_field_that_is_not_declared_open_is_hidden(monkeypatch):
    monkeypatch.setattr(secrecy, "KINDS", {})

    @event("peeked", all_see="seat at", the_rest_is_for="seat at")
    class Peeked(NamedTuple):
        seat: str
        at: str | None
        card: str

    seen = [as_seen_by(Peeked("a", "b", "rope"), seat).card for seat in ("a", "b", "c", None)]
    assert seen == ["rope", "rope", None, None]
    assert as_seen_by(Peeked("a", None, "rope"), None).card is None


def test_events_of_two_kinds_are_never_equal():
    assert (Passed("a") == Stuck("a"), Passed("a") != Stuck("a")) == (False, True)
    assert len({Passed("a"), Stuck("a"), Passed("a")}) == 2


def test_the_exported_events_are_still_tuples():
    showed = Showed("a", "b", card=None)
    seat, to, card = showed
    assert (seat, to, card) == showed == ("a", "b", None) and showed[1] == "b" and showed != "a"
    assert (showed == ANY, showed != ANY) == (True, False)
    assert showed._replace(card="rope")._asdict() == {"seat": "a", "to": "b", "card": "rope"}
    assert pickle.loads(pickle.dumps(showed)) in {("a", "b", None)}


def test_an_event_is_tagged_by_kind_and_has_the_fields_that_bots_get():
    events = [
        Suggested("a", ("x", "y")),
        Passed("b"),
        Showed("c", "a", None),
        Accused("a", ("x",), False, None),
    ]
    assert list(map(event_as_json, events)) == [
        {"kind": "suggested", "seat": "a", "cards": ["x", "y"]},
        {"kind": "passed", "seat": "b"},
        {"kind": "showed", "seat": "c", "to": "a", "card": None},
        {"kind": "accused", "seat": "a", "cards": ["x"], "correct": False, "envelope": None},
    ]


def test_a_view_survives_json_unchanged():
    table = play_bots(bot_table(edition("villa-storslatt"), ["normal"] * 3, 1))
    for seat in ("rose", None):
        data = view_as_json(view := view_of(table, seat))
        assert json.loads(json.dumps(data)) == data
        assert (data["seat"], data["hand"], len(data["events"])) == (seat, list(view.hand), len(view.events))
        assert data["events"][-1]["kind"] == "game_over" and data["deck"][1][0] == "candlestick"
