"""Where a table keeps its game. It is handed one of these, and knows no files itself."""

from pathlib import Path

from whodunnit.errors import NotSavedError, UserError
from whodunnit.i18n import _
from whodunnit.storage.documents import MAX_SAVE_SIZE, document_bytes
from whodunnit.storage.rewriting import DocumentFile
from whodunnit.table.game import Game
from whodunnit.table.record import MAX_ACTIONS, as_saved_game


class Store:
    """Keeps nothing, as suits a game that nobody will come back to."""

    def __init__(self) -> None:
        self.path: Path | None = None
        # Why the last save failed. The game goes on, and the next change tries again.
        self.error: str | None = None
        # What the players should be told, until someone takes it.
        self.notices: list[str] = []

    def take_over(self) -> None:
        """The game is about to be read from `path`. Only then may a save replace what is there."""

    def save(self, game: Game) -> None:
        """The table calls this after each change, and never twice at once."""


class FileStore(Store):
    path: Path

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self._file = path, DocumentFile(path, MAX_SAVE_SIZE)
        self.notices = self._file.notices

    def take_over(self) -> None:
        self._file.content = document_bytes(self.path)

    def save(self, game: Game) -> None:
        try:
            self._write(game)
        except UserError as error:
            if self.error is None:
                self.notices.append(
                    _("{problem} The game goes on, and is saved as soon as it can be.", problem=error)
                )
            self.error = str(error)

    def _write(self, game: Game) -> None:
        if len(game.match.actions) > MAX_ACTIONS:
            raise UserError(
                _("{file} has reached the limit of {count} actions.", file=self.path, count=MAX_ACTIONS)
            )
        self._file.save(as_saved_game(game))
        if self._file.path != self.path:
            self.path = self._file.path
            self.notices.append(
                _(
                    "The game has gone on in another window, so this one is now saved in {file}.",
                    file=self.path,
                )
            )
        self.error = None


class SureStore(FileStore):
    """For a game that others play from afar: what can't be saved has not happened."""

    def save(self, game: Game) -> None:
        try:
            self._write(game)
        except UserError as error:
            raise NotSavedError(str(error)) from error
