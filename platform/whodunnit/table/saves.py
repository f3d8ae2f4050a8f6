"""Opens records and saved games, and finds the unfinished ones."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

from whodunnit.bots.roster import NORMAL, is_available
from whodunnit.engine.actions import Action
from whodunnit.engine.match import Match
from whodunnit.engine.state import State
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, current_wishes
from whodunnit.i18n.safe_text import excerpt
from whodunnit.storage.documents import document_bytes
from whodunnit.storage.folders import games_folder, latest_files, unused_file
from whodunnit.table.game import Game, new_seed
from whodunnit.table.illegal import IllegalActionError
from whodunnit.table.notes import Notes
from whodunnit.table.players import MAX_NAME_LENGTH, Player
from whodunnit.table.record import Record, SavedPlayer, read_record
from whodunnit.table.store import FileStore, Store
from whodunnit.table.table import Table
from whodunnit.table.unfinished import Unfinished

MAX_OFFERED = 5


def _opening_of(record: Record, opening: State) -> Game:
    # A bare record names no players: a person takes its first seat.
    saved = record.players or {
        seat: SavedPlayer(bot=NORMAL if index else None) for index, seat in enumerate(record.seats)
    }
    players, notes = {}, {}
    for seat in record.seats:
        players[seat], notes[seat] = saved[seat].parted()
    seed = new_seed() if record.seed is None else record.seed
    return Game(
        Match(opening), seed, players, notes, max(record.revision, len(record.actions)), record.other_keys
    )


def _play_through(record: Record, game: Game, path: Path) -> Iterator[Game]:
    yield game
    for number, text in enumerate(record.actions, 1):
        if refusal := game.match.play(Action.parse(text)):
            culprit = _(
                "{file}: Action {number}, “{action}”, is not allowed.",
                file=path,
                number=number,
                action=excerpt(text),
            )
            raise IllegalActionError(culprit, refusal, game.match.state.now.edition)
        yield game


def replayed(path: Path) -> Iterator[Table]:
    """The same table at the start and after each of the record's actions, which are checked."""
    record, opening = read_record(path)
    table = Table(game := _opening_of(record, opening), Store())
    return (table for _game in _play_through(record, game, path))


def open_game(path: Path, bots: Sequence[str] = (), store: Callable[[Path], Store] = FileStore) -> Table:
    (in_place := store(path)).take_over()
    record, opening = read_record(path)
    edition = opening.now.edition
    *_earlier, game = _play_through(record, _opening_of(record, opening), path)
    game.players = {
        seat: player
        if any(player)
        else Player(edition.cards[seat].name.get(*current_wishes())[:MAX_NAME_LENGTH])
        for seat, player in _with_bots(game.players, bots).items()
    }
    game.notes = _caught_up(game, record)
    # A record written by hand may hold more than a save would keep, so its game goes on in a new file.
    return Table(game, in_place if record.pack else store(new_save_path(edition.id)))


def _caught_up(game: Game, record: Record) -> dict[str, Notes]:
    """Where the file doesn't say what someone has looked at, they have seen all before this turn."""
    began = game.match.view(None).turn_began()
    recorded = {seat for seat, saved in record.players.items() if saved.looked is not None}
    return {seat: own if seat in recorded else own._replace(looked=began) for seat, own in game.notes.items()}


def _with_bots(players: Mapping[str, Player], bots: Sequence[str]) -> dict[str, Player]:
    """A saved game never loads code, so a plug-in plays on only if the command line names it again."""
    seated = {seat: player.bot for seat, player in players.items() if player.bot}
    if len(bots) == len(seated):
        seated = dict(zip(seated, bots, strict=True))
    elif not set(bots) <= set(seated.values()):
        raise UsageError(
            _("Give --bots one level for each bot in this game: {count} in all.", count=len(seated))
        )
    if missing := next((bot for bot in seated.values() if not is_available(bot)), None):
        raise UserError(
            _(
                "This game has the plug-in bot {name}. If you trust it, go on with: "
                "whodunnit resume FILE --bots {name}",
                name=excerpt(missing),
            )
        )

    return {seat: player._replace(bot=seated.get(seat)) for seat, player in players.items()}


def unfinished_games(most: int = MAX_OFFERED, but_for: Collection[Path] = ()) -> list[Unfinished]:
    """The latest first. One that can't be opened is left alone, for `resume FILE` to explain."""
    found: list[Unfinished] = []
    for modified, path in latest_files(games_folder()):
        try:
            if path.resolve() not in but_for and b'\n "over": true' not in document_bytes(path):
                *_earlier, table = replayed(path)
                game = Unfinished(path, date.fromtimestamp(modified), table.sight(None).view, table.players)
                found += [game] if table.now.to_act else []
        except UserError:
            continue
        if len(found) == most:
            break
    return found


def new_save_path(edition_id: str) -> Path:
    return unused_file(games_folder(), edition_id)


def check_unused(path: Path) -> None:
    if os.path.exists(path) and os.path.getsize(path):  # noqa: PTH110, PTH202 - the first never raises
        raise UserError(
            _(
                "{file} already exists. Continue it with “whodunnit resume {file}”, or choose another name.",
                file=path,
            )
        )
