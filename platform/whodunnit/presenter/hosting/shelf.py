"""The editions that a host offers. From afar an edition is an id, and never a path."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whodunnit.drawing.screen_pictures import ScreenPictures, version_of
from whodunnit.edition.model import Edition
from whodunnit.packs.library import broken_edition, known_packs, pack_with_id, unknown_edition
from whodunnit.packs.loader import open_pack
from whodunnit.packs.pictures.rendering import Progress
from whodunnit.presenter.hosting.refusals import RefusedError, Why


class Box(NamedTuple):
    edition: Edition
    pictures: ScreenPictures


class Shelf:
    def __init__(self) -> None:
        # Those that the command line has named by their paths.
        self.named: dict[str, Path] = {}
        # Finds one that is not listed, by an id that it has here alone: two folders may have the same name.
        self.find_unlisted: Callable[[str], Path | None] = lambda _id: None
        self._opened: dict[str, Box] = {}

    def _paths(self) -> dict[str, Path]:
        return self.named | known_packs() | self.named

    def id_of(self, folder: Path) -> str | None:
        """If it is listed."""
        real = os.path.realpath(folder)
        return next((own for own, path in self._paths().items() if os.path.realpath(path) == real), None)

    def box(self, edition_id: str, progress: Progress | None = None) -> Box:
        """Read anew, since an author may be at work on it; but tables of the same edition share one."""
        listed = pack_with_id(edition_id[:200], self._paths())
        if (path := listed or self.find_unlisted(edition_id)) is None:
            raise RefusedError(Why.INVALID, unknown_edition(edition_id))
        pack = open_pack(path)
        if pack.edition is None or pack.draft is None:
            raise RefusedError(Why.INVALID, broken_edition(pack.files.id))
        if not listed:
            pack.edition = pack.edition.model_copy(update={"id": edition_id})
        known, sources = self._opened.get(pack.edition.id), (pack.draft.pictures, pack.edition.board)
        has_them = known and known.pictures.version == version_of(*sources)
        pictures = known.pictures if known and has_them else ScreenPictures(*sources, progress)
        is_unchanged = known and known.edition.model_dump() == pack.edition.model_dump()
        box = self._opened[pack.edition.id] = Box(
            known.edition if known and is_unchanged else pack.edition, pictures
        )
        return box

    def boxes(self) -> tuple[list[Box], list[str]]:
        """With what is wrong with the others."""
        boxes, problems = [], []
        for edition_id in self._paths():
            try:
                boxes.append(self.box(edition_id))
            except RefusedError as error:
                problems.append(str(error))
        return boxes, problems

    def look_for(self, edition_id: str) -> None:
        """A saved game may outlive its pack, and then has plain cards."""
        if edition_id not in self._opened:
            with suppress(RefusedError):
                self.box(edition_id)

    def opened(self, edition_id: str) -> Box | None:
        return self._opened.get(edition_id)
