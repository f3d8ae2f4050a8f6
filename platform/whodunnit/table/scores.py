"""Who has won how often. Each company of people has a score of its own."""

from collections import Counter
from hashlib import blake2b
from threading import Lock
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from whodunnit.i18n.matching import same_case
from whodunnit.storage.documents import (
    MAX_DOCUMENT_SIZE,
    read_document,
    to_json,
    validated,
    would_lose_something,
)
from whodunnit.storage.folders import home
from whodunnit.storage.watched import WatchedFile
from whodunnit.table.table import Table

FORMAT = 1
_one_at_a_time = Lock()


class _Result(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="allow")

    # Tells a game that has been counted already.
    game: str
    people: list[str]
    # A person's name; or None, where nobody won, or a bot did, also one that stood in.
    winner: str | None
    bot_won: bool = False


class _Scores(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="allow")

    games: list[_Result] = []


class Score(NamedTuple):
    games: int
    # By name, the best first.
    people: dict[str, int]
    bots: int


def _result(table: Table) -> _Result:
    ending, players = table.sight(None).view.ending, table.players
    assert ending
    people = sorted(player.name for player in players.values() if player.name)
    played = repr((ending, table.actions, people)).encode(errors="replace")
    seated = players[ending.winner] if ending.winner else None
    winner = seated.name if seated and seated.is_present else None
    game = blake2b(played, digest_size=8).hexdigest()
    return _Result(game=game, people=people, winner=winner, bot_won=bool(seated and not winner))


def count_in(table: Table) -> Score:
    """Adds a finished game, once. A file that can't be read raises, and is left as it is."""
    path, result = home() / "scores.json", _result(table)
    with _one_at_a_time:
        file = WatchedFile(path, MAX_DOCUMENT_SIZE).read()
        scores = validated(_Scores, read_document(path, FORMAT), path) if path.exists() else _Scores()
        if all(other.game != result.game for other in scores.games):
            scores.games.append(result)
            if would_lose_something(file.content):
                file.keep_a_copy()
            file.write(to_json({"format": FORMAT} | scores.model_dump()))
    company = set(map(same_case, result.people))
    theirs = [other for other in scores.games if set(map(same_case, other.people)) == company]
    wins = Counter(same_case(other.winner) for other in theirs if other.winner)
    best_first = sorted(result.people, key=lambda name: -wins[same_case(name)])
    return Score(
        len(theirs),
        {name: wins[same_case(name)] for name in best_first},
        sum(other.bot_won for other in theirs),
    )
