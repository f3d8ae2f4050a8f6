import gettext
import io
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from whodunnit.edition.rules import SWITCHES, Rules
from whodunnit.engine.actions import Action
from whodunnit.engine.json_form import event_as_json, seat_as_json, seen_as_json, status_as_json
from whodunnit.packs.library import shipped_packs
from whodunnit.packs.loader import load_edition
from whodunnit.table.bot_runner import BotRunner
from whodunnit.table.game import Game
from whodunnit.table.notes import Notes
from whodunnit.table.players import Player, Wish
from whodunnit.table.store import Store
from whodunnit.table.table import Table

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
# Two storeys, and every mechanism that a pack can have.
HUSET = DATA / "house" / "huset"
SHIPPED = list(shipped_packs())
_EMPTY_MO = b"\xde\x12\x04\x95" + bytes(24)
CLEAR = "<clear>"
LANGUAGES = ["en", "nb"]
STORM = "uvaersnatten"
# For random games: the house comes often, since it alone has every mechanism.
VARIED = [*SHIPPED, str(HUSET), str(HUSET)]
edition = cache(load_edition)


def random_rules(rng, pack):
    """Half of them hide cards, and none more than a full table allows."""
    values = {name: rng.choice(switch.choices(pack.space_ids)) for name, switch in SWITCHES.items()}
    hidden = rng.choice([0, min(values["hidden_cards"], pack.most_hidden_cards(pack.max_seats))])
    return Rules(**values | {"hidden_cards": hidden})


def table_of(pack, players, seed, rules=None, store=None, notes=None):
    """`players` is by pawn, or a list that takes the first pawns."""
    pack = edition(pack) if isinstance(pack, str) else pack
    by_pawn = players if isinstance(players, dict) else dict(zip(pack.suspects, players, strict=False))
    seated = {pawn: Wish(player, pawn, notes or Notes()) for pawn, player in by_pawn.items()}
    return Table(Game.deal(pack, rules or pack.rules, seated, seed), store or Store())


def family(people, bots=0):
    return [Player(name) for name in ("Kari", "Ola", "Per", "Åse")[:people]] + [Player(bot="normal")] * bots


def bot_table(pack, bots, seed, rules=None):
    return table_of(pack, [Player(bot=bot) for bot in bots], seed, rules)


def view_of(table, seat):
    return table.sight(seat).view


def view_as_json(view):
    """Put together plainly, from the pieces that a server encodes one by one."""
    events = list(map(event_as_json, view.events))
    return status_as_json(view) | seen_as_json(view) | seat_as_json(view) | {"events": events}


def act(table, action):
    """For the seat to act, at the latest revision."""
    action = Action.parse(action) if isinstance(action, str) else action
    return table.act(table.now.to_act, action, table.sight(None).revision)


def play_bots(table, actions=20_000):
    bots = BotRunner(table)
    for _ in range(actions):
        if not bots.step():
            break
    return table


def random_action(view, rng, accusing=0.03):
    """Any action that the view offers. Accusations are rare, or no game would get far."""
    verb = rng.choices(view.legal, [accusing if verb == "accuse" else 1 for verb in view.legal])[0]
    if verb in ("suggest", "accuse"):
        cards = [rng.choice(cards) for cards in view.deck]
        cards[2] = view.room_for(verb) or cards[2]
        return Action(verb, tuple(cards))
    options = words_offered(view).get(verb)
    return Action(verb, (rng.choice(options),) if options else ())


def words_offered(view):
    """For each verb that takes one word."""
    others, cards = view.now.after(view.seat), list(view.edition.category_of)
    return {"move": view.moves, "show": view.shows, "passage": view.passages, "peek": others, "ask": cards}


def write_json(path, data):
    path.write_text(json.dumps(data, ensure_ascii=False), "utf-8")
    return path


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def needed(found, what):
    """Skips a test that lacks a program, and says so; but not where nothing may be skipped."""
    if not found:
        (pytest.fail if "WHODUNNIT_SKIP_NOTHING" in os.environ else pytest.skip)(f"{what} was not found")
    return found


def run_program(*arguments, keys=b"", **environment):
    """In a process of its own, for what depends on real streams."""
    command = [sys.executable, "-m", "whodunnit", *map(str, arguments)]
    return subprocess.run(command, input=keys, capture_output=True, env=os.environ | environment, check=False)


def files_under(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def msgfmt(path):
    """GNU gettext's own reading of a catalog, with all its checks. None if it refuses the file."""
    command = [needed(shutil.which("msgfmt"), "msgfmt"), "--check", "--output-file=-", path]
    done = subprocess.run(command, capture_output=True, check=False)
    return None if done.returncode else gettext.GNUTranslations(io.BytesIO(done.stdout or _EMPTY_MO))
