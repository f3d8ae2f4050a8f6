"""The packs that are open in the workshop, and the phones that have been let in to one of them."""

import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path
from threading import Lock

from whodunnit.authoring import works
from whodunnit.authoring.editing.bench import Bench
from whodunnit.authoring.editing.pack_folder import is_shipped, shipped_is_never_changed
from whodunnit.authoring.new_pack import ids_for
from whodunnit.i18n import _
from whodunnit.packs.home_made import is_loose_file
from whodunnit.packs.library import known_packs, pack_with_id
from whodunnit.packs.pack_files import MANIFEST, PackFiles
from whodunnit.presenter.hosting.refusals import RefusedError, Why
from whodunnit.table.keys import hashed, new_secret

INVITATION_MINUTES = 10


def name_of(folder: Path) -> str:
    """What addresses call it. From afar a pack is this name, and never a path."""
    real = Path(os.path.realpath(folder))
    return f"{ids_for([real.name])[real.name]}-{blake2b(os.fsencode(real), digest_size=3).hexdigest()}"


class Workshop:
    def __init__(self) -> None:
        # Where the command line wants the next new pack.
        self.wished_folder: Path | None = None
        # What an import has guessed, until it has been read.
        self.guesses: dict[str, list[str]] = {}
        self._benches: dict[str, Bench] = {}
        # By a secret's hash: the pack, and until when.
        self._invitations: dict[str, tuple[str, float]] = {}
        # A device's key, and its pack.
        self._guests: set[tuple[str, str]] = set()
        self._lock = Lock()

    def open(self, folder: Path) -> str:
        """Gives its name. All who open it share one bench, and so one history."""
        folder = Path(os.path.abspath(folder))  # noqa: PTH100 - a link keeps its name, which is the pack's id
        with self._lock:
            if (name := name_of(folder)) not in self._benches:
                self._benches[name] = Bench(folder)
            works.note_as_opened(folder)
        return name

    def begin(self, title: str, write: Callable[[Path], Sequence[str] | None]) -> str:
        """Opens the pack that is written. `write` may say what it has guessed."""
        with self._lock:
            guesses = write(folder := self.wished_folder or works.new_folder(title))
            self.wished_folder = None
        self.guesses[name := self.open(folder)] = list(guesses or ())
        return name

    def open_or_copy(self, path: Path) -> str:
        """A pack's folder is opened where it lies. A zip or a home-made board is left as it is."""
        files = PackFiles(path)
        if not files.is_zip and works.holds_a_pack(files.path):
            return self.open(files.path)
        if files.is_zip and not is_loose_file(files) and files.find(MANIFEST):
            return self.begin(files.id, partial(works.unpack, files))
        return self.begin(files.id, partial(works.imported, files))

    def open_or_begin_in(self, path: Path) -> str:
        """No name yet, where there is nothing: the first new pack goes there."""
        if not os.path.lexists(path) and (known := pack_with_id(str(path), known_packs())):
            path = known
        if is_shipped(path):
            raise shipped_is_never_changed(path.name)
        if os.path.lexists(path) and not (path.is_dir() and not any(path.iterdir())):
            return self.open_or_copy(path)
        self.wished_folder = path.absolute()
        return ""

    def folder_of(self, name: str) -> Path | None:
        if bench := self._benches.get(name):
            return bench.path
        return next((own for own in works.earlier_work() if name_of(own) == name), None)

    def bench(self, name: str) -> Bench:
        if name not in self._benches:
            if (folder := self.folder_of(name)) is None:
                raise RefusedError(Why.NOT_FOUND, _("There is nothing at this address."))
            self.open(folder)
        return self._benches[name]

    def close(self, name: str) -> None:
        self._benches.pop(name, None)
        self.shut_out(name)

    def invite(self, name: str) -> str:
        """A secret that lets one device in to this pack."""
        secret = new_secret()
        self._invitations[hashed(secret)] = (name, time.monotonic() + 60 * INVITATION_MINUTES)
        return secret

    def let_in(self, name: str, secret: str, key: str) -> None:
        invited_to, until = self._invitations.pop(hashed(secret), ("", 0.0))
        if invited_to == name and time.monotonic() < until:
            self._guests.add((key, name))
        elif not self.has_let_in(name, key):
            raise RefusedError(
                Why.UNAUTHORIZED,
                _("This QR code has been used, or has expired. Ask for a new one in the workshop."),
            )

    def has_let_in(self, name: str, key: str) -> bool:
        return (key, name) in self._guests

    def guests_of(self, name: str) -> int:
        return sum(own == name for _key, own in set(self._guests))

    def shut_out(self, name: str) -> None:
        self._guests = {guest for guest in self._guests if guest[1] != name}
        self._invitations = {key: own for key, own in self._invitations.items() if own[0] != name}
