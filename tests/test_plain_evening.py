"""Sharing a keyboard, line by line."""

import json
import re
from pathlib import Path

import pytest

from helpers import CLEAR, DATA, view_of, write_json
from whodunnit.table.saves import open_game

pytestmark = pytest.mark.usefixtures("visible_clearing")
RECORD = json.loads((DATA / "scenarios" / "villa-door-blocked-from-outside.json").read_text("utf-8"))
IN_THE_LOUNGE = ["roll 6 6", "move lounge"]


def position(actions, **habits):
    players = {
        seat: {"name": name, **habits}
        for seat, name in zip(RECORD["seats"], ("Kari", "Ola", "Per"), strict=True)
    }
    return write_json(
        Path("game.json"), RECORD | {"actions": actions, "players": players, "positions": {}, "seed": 1}
    )


@pytest.mark.parametrize("keys", [["1"], ["notes", "1", "log", "1"], ["auto", "1", "no", *["1"] * 9]])
@pytest.mark.parametrize("seed", range(3))
def test_between_two_wipes_the_terminal_holds_one_persons_secrets_at_most(cli, seed, keys):
    flags = ("--players", "Kari,Ola,Per", "--bots", "1", "--seed", seed, "--save", "game.json")
    out = cli("play", "--edition", "boddy-mansion", *flags, keys=(keys * 200)[:200]).out
    table = open_game(Path("game.json"))
    hands = {
        player.name: [table.now.edition.cards[card].name.original for card in view_of(table, seat).hand]
        for seat, player in table.players.items()
    }
    checked = 0
    for screen in out.partition("The envelope is opened")[0].split(CLEAR):
        public, *opened = re.split(r"For the eyes of (\w+) only", screen)
        assert not re.search("Your cards:|shows you|You show|was shown|– yours|Only you", public)
        assert len(opened) in (0, 2)
        for listed in re.findall(r"Your cards: (.*)\.", screen):
            assert re.split(", | and ", listed) == hands[opened[0]]
            checked += 1
    assert checked > 5


def test_typed_ahead_enters_never_pass_a_hand_over(cli):
    out = cli("resume", position(IN_THE_LOUNGE), keys=["suggest", *[""] * 20]).out
    assert "Kari: type 1 or your name." in out and "For the eyes" not in out
    assert "For the eyes of Kari" in cli("resume", position(IN_THE_LOUNGE), keys=["suggest", "", "kari"]).out


@pytest.mark.parametrize(("calm", "is_opened"), [(3600, False), (0, True)])
def test_at_a_terminal_no_answer_that_was_typed_ahead_passes_a_hand_over(cli, monkeypatch, calm, is_opened):
    monkeypatch.setattr("whodunnit.screens.plain.scroll.is_interactive", lambda: True)
    monkeypatch.setattr("whodunnit.presenter.pace.CALM_SECONDS", calm)
    out = cli("resume", position(IN_THE_LOUNGE), keys=["suggest", "1", "", "kari"]).out
    assert ("For the eyes" in out, "too soon" in out) == (is_opened, not is_opened)


def test_showing_a_lone_card_takes_the_same_keys_as_choosing_one(cli):
    def asked(cards):
        path = position([*IN_THE_LOUNGE, f"suggest {cards} lounge"], shows_for_me=False)
        out = cli("resume", path, keys=["1", "", "1"]).out
        assert "Which card do you show Kari?" in out and "Ola shows Kari a card." in out.rpartition(CLEAR)[2]
        return len(re.findall("never shown", out)), re.findall(r"^\S*>.*|^<clear>", out, re.MULTILINE)

    suspect = next(
        card
        for card in RECORD["hands"]["multe"]
        if card in ("rose", "multe", "hvitveis", "bregne", "blaklokke")
    )
    weapon = next(
        card
        for card in RECORD["hands"]["multe"]
        if card in ("candlestick", "dagger", "pipe", "revolver", "wrench")
    )
    (few, lone), (more, several) = asked(f"{suspect} rope"), asked(f"{suspect} {weapon}")
    assert (few, more) == (1, 2) and lone == several


def test_the_envelope_is_wiped_before_the_next_player_is_named(cli):
    out = cli("resume", position(IN_THE_LOUNGE), keys=["accuse", "1", "rose", "rope", "yes", ""]).out
    private, _wipe, public = out.partition("For the eyes of Kari only")[2].partition(CLEAR)
    assert "Only you see" in private and "Turn 2" not in private
    assert "Kari is out" in public and "Turn 2: Ola" in public and "Only you" not in public


def test_cards_can_be_put_away_and_are_wiped_on_leaving(cli):
    out = cli("resume", position([]), keys=["notes", "1", "hide", "notes", "1"]).out
    assert [screen.count("Your cards") for screen in out.split(CLEAR)] == [1, 1, 0]


def test_an_accusation_says_so_when_a_card_is_ruled_out(cli):
    own = RECORD["hands"]["rose"][0]
    out = cli("resume", position(IN_THE_LOUNGE), keys=["accuse", "1", own]).out
    assert "Your notepad rules out" in out


def test_opening_rolls_are_told_of_a_new_deal_and_never_made_up_for_a_record(cli):
    flags = ("--players", "Kari,Ola", "--rule", "first=highest-roll")
    assert " got " in cli("play", "--edition", "boddy-mansion", *flags).out
    record = write_json(Path("record.json"), RECORD | {"actions": [], "rules": {"first": "highest-roll"}})
    out = cli("resume", record).out
    assert "Turn 1" in out and " got " not in out
