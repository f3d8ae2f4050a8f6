"""Opens records and saved games, and finds the unfinished ones."""

import os
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from whodunnit.bots.roster import NORMAL, is_available
from whodunnit.engine.actions import Action
from whodunnit.engine.match import Match
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, current_language
from whodunnit.i18n.safe_text import excerpt
from whodunnit.storage.documents import MAX_DOCUMENT_SIZE
from whodunnit.storage.files import read_bytes
from whodunnit.storage.folders import games_folder, latest_files, unused_file
from whodunnit.table.chance import draw
from whodunnit.table.players import MAX_NAME_LENGTH, Player
from whodunnit.table.record import read_record
from whodunnit.table.table import IllegalActionError, Table

MAX_OFFERED = 5


class Unfinished(NamedTuple):
    table: Table
    day: date


def replayed(path: Path) -> Iterator[Table]:
    """The same table at the start and after each of the record's actions, which are checked."""
    record, opening = read_record(path)
    match = Match(opening)
    # A bare record names no players: a person takes its first seat.
    players = record.players or {
        seat: Player(bot=NORMAL if index else None) for index, seat in enumerate(record.seats)
    }
    seed = draw(0, record.envelope, record.hands) if record.seed is None else record.seed
    # A record written by hand may hold more than a save would keep, so its game goes on in a new file.
    table = Table(match, players, seed, path if record.pack else new_save_path(opening.now.edition.id))
    yield table
    for number, text in enumerate(record.actions, 1):
        if refusal := match.play(Action.parse(text)):
            culprit = _(
                "{file}: Action {number}, “{action}”, is not allowed.",
                file=path,
                number=number,
                action=excerpt(text),
            )
            raise IllegalActionError(culprit, refusal, match.view(None))
        yield table


def open_game(path: Path) -> Table:
    *_earlier, table = replayed(path)
    for seat, player in table.players.items():
        if player.is_present and player.name is None:
            player.name = table.now.edition.cards[seat].name.get(current_language())[:MAX_NAME_LENGTH]
    return table


def seat_bots_again(table: Table, bots: Sequence[str]) -> None:
    """A saved game never loads code, so a plug-in plays on only if the command line names it again."""
    seated = [player for player in table.players.values() if player.bot]
    if len(bots) == len(seated):
        for player, bot in zip(seated, bots, strict=True):
            player.bot = bot
    elif not set(bots) <= {player.bot for player in seated}:
        raise UsageError(
            _("Give --bots one level for each bot in this game: {count} in all.", count=len(seated))
        )
    if missing := next((player.bot for player in seated if not is_available(player.bot or "")), None):
        raise UserError(
            _(
                "This game has the plug-in bot {name}. If you trust it, go on with: "
                "whodunnit resume FILE --bots {name}",
                name=excerpt(missing),
            )
        )


def unfinished_games() -> list[Unfinished]:
    """The latest first. One that can't be opened is left alone, for `resume FILE` to explain."""
    found: list[Unfinished] = []
    for modified, path in latest_files(games_folder()):
        try:
            if b'\n "over": true' not in read_bytes(path, MAX_DOCUMENT_SIZE):
                table = open_game(path)
                found += [Unfinished(table, date.fromtimestamp(modified))] if table.now.to_act else []
        except UserError:
            continue
        if len(found) == MAX_OFFERED:
            break
    return found


def new_save_path(edition_id: str) -> Path:
    return unused_file(games_folder(), edition_id[:60])


def check_unused(path: Path) -> None:
    if os.path.exists(path) and os.path.getsize(path):  # noqa: PTH110, PTH202 - the first never raises
        raise UserError(
            _(
                "{file} exists already. Go on with “whodunnit resume {file}”, or choose another name.",
                file=path,
            )
        )


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))
