"""Saves a game or a notebook again and again, and loses nothing that was in its file."""

from pathlib import Path

from whodunnit.i18n import _
from whodunnit.storage.documents import would_lose_something
from whodunnit.storage.watched import WatchedFile


class DocumentFile(WatchedFile):
    def __init__(self, path: Path, limit: int) -> None:
        super().__init__(path, limit)
        # What the user should be told, until someone takes it.
        self.notices: list[str] = []
        self._is_our_writing = False

    def save(self, content: bytes) -> None:
        """If another program has changed the file, `path` is a new one afterwards."""
        if not self._is_our_writing and would_lose_something(self.content) and not self.has_changed():
            self.notices.append(
                _(
                    "{file} is saved without its comments, and as UTF-8. It is kept as it was in {copy}.",
                    file=self.path,
                    copy=self.keep_a_copy(),
                )
            )
        self._is_our_writing = True
        self.write_here_or_beside(content)
