"""One open pack: it takes one change at a time, saves it whole, and can take it back."""

import os
from collections.abc import Callable, Hashable, Mapping
from itertools import count
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from whodunnit.authoring.editing.change import Change, ChangedElsewhereError
from whodunnit.authoring.editing.pack_folder import PackFolder, is_shipped
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language
from whodunnit.packs.pack_files import PackFiles

STEPS = 200
_BYTES_IN_STEPS = 300_000_000
Contents = Mapping[str, bytes | None]


class Step(NamedTuple):
    number: int
    # What the page calls it, and where it can be seen.
    label: str
    place: str
    before: Contents
    after: Contents
    # Steps in a row with the same one, as the letters of a word are, are taken back together.
    run: Hashable = None

    @property
    def size(self) -> int:
        return sum(len(own or b"") for contents in (self.before, self.after) for own in contents.values())


def _stamps(files: PackFiles) -> Hashable:
    try:
        return tuple(file.stamp for file in files.all())
    except UserError:
        return None


def _inherited_stamps(snapshot: Snapshot) -> Hashable:
    """A parent of one's own may be open in another tab."""
    return tuple(_stamps(PackFiles(own)) for own in snapshot.pack.ancestors if not is_shipped(own))


class Bench:
    def __init__(self, path: Path) -> None:
        self.path, self._folder = path, PackFolder(Path(os.path.realpath(path)))
        self.done: list[Step] = []
        self.undone: list[Step] = []
        # Until the next change of our own.
        self.is_changed_from_outside = False
        self._lock, self._numbers = RLock(), count(1)
        self._stamps = _stamps(PackFiles(path))
        # A problem's words are in a language.
        self._snapshots: dict[str, tuple[Snapshot, Hashable]] = {}

    def now(self) -> Snapshot:
        with self._lock:
            if (stamps := _stamps(files := PackFiles(self.path))) != self._stamps:
                self._stamps, self._snapshots, self.is_changed_from_outside = stamps, {}, True
            known, inherited = self._snapshots.get(language := current_language(), (None, None))
            if known is None or inherited != _inherited_stamps(known):
                known = Snapshot(files)
                self._snapshots[language] = known, _inherited_stamps(known)
            return known

    def change(self, label: str, place: str, work: Callable[[Change], object], run: Hashable = None) -> None:
        with self._lock:
            work(change := Change(self.now()))
            if not (after := change.contents):
                return
            before = {name: change.found[name] for name in after}
            self._save(before, after)
            step = Step(next(self._numbers), label, place, before, after, run)
            if (
                run is not None
                and self.done
                and not self.undone
                and self._follows(last := self.done[-1], step)
            ):
                step = step._replace(before={**before, **last.before}, after={**last.after, **after})
                self.done.pop()
            self.undone = []
            self.done += [step] if step.before != step.after else []
            while len(self.done) > STEPS or sum(own.size for own in self.done[:-1]) > _BYTES_IN_STEPS:
                del self.done[0]

    @staticmethod
    def _follows(last: Step, step: Step) -> bool:
        return last.run == step.run and all(
            last.after.get(name, own) == own for name, own in step.before.items()
        )

    def undo(self, number: int) -> Step:
        return self._take(number, self.done, self.undone, lambda step: (step.after, step.before))

    def redo(self, number: int) -> Step:
        return self._take(number, self.undone, self.done, lambda step: (step.before, step.after))

    def _take(
        self,
        number: int,
        source: list[Step],
        target: list[Step],
        way: Callable[[Step], tuple[Contents, Contents]],
    ) -> Step:
        """Only the step that the page was offering."""
        with self._lock:
            if not source or source[-1].number != number:
                raise ChangedElsewhereError
            try:
                self._save(*way(source[-1]))
            except ChangedElsewhereError:
                source.clear()
                message = _(
                    "This can't be undone or redone, since another program has changed the same file."
                )
                raise UserError(f"{message} {_('Nothing was changed.')}") from None
            target.append(source.pop()._replace(run=None))
            return target[-1]

    def _save(self, before: Contents, after: Contents) -> None:
        try:
            self._folder.replace(before, after)
            self.is_changed_from_outside = False
        finally:
            # Also after a failure, which may have written a file and put it back.
            self._snapshots = {}
            self._stamps = _stamps(PackFiles(self.path))
